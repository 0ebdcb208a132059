import { GOAL_TRACK_NAMES, GOAL_TRACKS, type Goal, type GoalMetric, type GoalTrackName } from '../content/goals';
import { GUN_NAMES } from '@/space/content/guns';
import { MERIT_REWARDS, rankAt } from '../content/ranks';
import { minBy } from '@/engine/sim/vector';
import { intactBuildings } from './economy/construction';
import type { Building, CampaignEvent, CampaignState, WorldRecord } from './state';

function intactOutposts({ buildings }: WorldRecord): Building[] {
  return intactBuildings(buildings, 'outpost');
}

export function goalProgress({ pilot, worlds }: CampaignState, what: GoalMetric): number {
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
      return total((record) => intactOutposts(record).length > 0);
    case 'platforms':
      return total(({ buildings }) => intactBuildings(buildings, 'platform').length);
    case 'lines':
      return total(({ line }) => line !== null);
    case 'payingWorlds':
      return total(({ line }) => (line?.earned ?? 0) > 0);
    case 'outpostLevel':
      return Math.max(0, ...worlds.flatMap(intactOutposts).map(({ level }) => level));
  }
}

export function currentGoal({ pilot }: CampaignState, track: GoalTrackName): Goal | undefined {
  return GOAL_TRACKS[track].goals[pilot.reached[track]];
}

/** The track that the card is leading along; none once both are done. */
export function activeGoalTrack(campaign: CampaignState): GoalTrackName | undefined {
  return minBy(GOAL_TRACK_NAMES, (track) => {
    const order = currentGoal(campaign, track)?.order ?? Infinity;
    return track === campaign.pilot.following && order < Infinity ? 0 : order;
  });
}

export function awardMerit({ pilot }: CampaignState, merit: number, events: CampaignEvent[]): void {
  const before = rankAt(pilot.merit);
  pilot.merit += merit;
  if (rankAt(pilot.merit) !== before) events.push({ type: 'rank', name: rankAt(pilot.merit).name });
}

export function awardGoals(campaign: CampaignState, events: CampaignEvent[]): void {
  for (const track of GOAL_TRACK_NAMES) {
    const goal = currentGoal(campaign, track);
    if (!goal || goalProgress(campaign, goal.measure) < goal.count) continue;
    campaign.pilot.reached[track]++;
    campaign.pilot.rewards += goal.reward;
    events.push({ type: 'goal', text: goal.text, reward: goal.reward });
    awardMerit(campaign, MERIT_REWARDS.goal, events);
  }
}
