import { TRACK_NAMES, TRACKS, type Goal, type Measure, type TrackName } from '../../content/goals';
import { GUN_NAMES } from '../../content/guns';
import { MERITS, rankAt } from '../../content/ranks';
import { leastBy } from '../../core/vector';
import { standing } from './building';
import type { Building, CampaignEvent, CampaignState, WorldRecord } from './state';

function outposts({ buildings }: WorldRecord): Building[] {
  return standing(buildings, 'outpost');
}

export function measure({ pilot, worlds }: CampaignState, what: Measure): number {
  const total = (of: (record: WorldRecord) => number | boolean): number =>
    worlds.reduce((sum, record) => sum + Number(of(record)), 0);
  switch (what) {
    case 'caches':
    case 'kills':
    case 'wrecks':
    case 'mined':
    case 'sold':
    case 'traded':
    case 'raids':
      return pilot.tally[what];
    case 'drones':
      return pilot.drones;
    case 'ships':
      return pilot.ships.length;
    case 'gunTier':
      return Math.max(...GUN_NAMES.map((gun) => pilot.owned[gun] ?? 0));
    case 'beacons':
      return total(({ beacons }) => beacons.length);
    case 'worlds':
      return total(({ docked }) => docked);
    case 'deepest':
      return worlds.findLastIndex(({ visited }) => visited) + 1;
    case 'outpostWorlds':
      return total((record) => outposts(record).length > 0);
    case 'platforms':
      return total(({ buildings }) => standing(buildings, 'platform').length);
    case 'lines':
      return total(({ line }) => line !== null);
    case 'payingWorlds':
      return total(({ line }) => (line?.earned ?? 0) > 0);
    case 'outpostLevel':
      return Math.max(0, ...worlds.flatMap(outposts).map(({ level }) => level));
  }
}

export function openGoal({ pilot }: CampaignState, track: TrackName): Goal | undefined {
  return TRACKS[track].goals[pilot.reached[track]];
}

/** The track that the card is leading along; none once both are done. */
export function leadingTrack(campaign: CampaignState): TrackName | undefined {
  return leastBy(TRACK_NAMES, (track) => {
    const turn = openGoal(campaign, track)?.turn ?? Infinity;
    return track === campaign.pilot.following && turn < Infinity ? 0 : turn;
  });
}

export function commend({ pilot }: CampaignState, merit: number, events: CampaignEvent[]): void {
  const before = rankAt(pilot.merit);
  pilot.merit += merit;
  if (rankAt(pilot.merit) !== before) events.push({ type: 'rank', name: rankAt(pilot.merit).name });
}

export function awardGoals(campaign: CampaignState, events: CampaignEvent[]): void {
  for (const track of TRACK_NAMES) {
    const goal = openGoal(campaign, track);
    if (!goal || measure(campaign, goal.measure) < goal.count) continue;
    campaign.pilot.reached[track]++;
    campaign.pilot.rewards += goal.reward;
    events.push({ type: 'goal', text: goal.text, reward: goal.reward });
    commend(campaign, MERITS.goal, events);
  }
}
