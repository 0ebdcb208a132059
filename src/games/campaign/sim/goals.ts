// Measures and awards the goals, and says which track the mission card leads along.

import { minBy } from '@/engine/sim/vector';
import { GUN_NAMES } from '@/space/content/guns';
import {
  GOAL_TRACK_NAMES,
  GOAL_TRACKS,
  TALLIES,
  type Goal,
  type GoalMetric,
  type GoalTrackName,
  type Tally,
} from '../content/goals';
import { MERIT_REWARDS, rankAt } from '../content/ranks';
import { intactBuildings } from './economy/construction';
import type { Building, CampaignEvent, CampaignState, WorldRecord } from './state';
import { WORLD_NUMBERS } from '@/space/content/worlds';
import { hasFeature } from '../content/rulesets';
import { nextStageCost } from './lamps/queries';

const isTally = (metric: GoalMetric): metric is Tally => TALLIES.some((tally) => tally === metric);
const intactOutposts = ({ buildings }: WorldRecord): Building[] => intactBuildings(buildings, 'outpost');

export function goalProgress({ pilot, worlds }: CampaignState, metric: GoalMetric): number {
  if (isTally(metric)) return pilot.tally[metric];
  const total = (of: (record: WorldRecord) => number | boolean): number =>
    worlds.reduce((sum, record) => sum + Number(of(record)), 0);
  const measures: Record<Exclude<GoalMetric, Tally>, () => number> = {
    drones: () => pilot.drones,
    ships: () => pilot.ships.length,
    gunTier: () => Math.max(...GUN_NAMES.map((gun) => pilot.owned[gun] ?? 0)),
    beacons: () => total(({ beacons }) => beacons.length),
    worlds: () => total(({ docked }) => docked),
    deepest: () => worlds.findLastIndex(({ visited }) => visited) + 1,
    outpostWorlds: () => total((record) => intactOutposts(record).length > 0),
    platforms: () => total(({ buildings }) => intactBuildings(buildings, 'platform').length),
    lines: () => total(({ line }) => line !== null),
    payingWorlds: () => total(({ line }) => (line?.earned ?? 0) > 0),
    outpostLevel: () => Math.max(0, ...worlds.flatMap(intactOutposts).map(({ level }) => level)),
  };
  return measures[metric]();
}

export function currentGoal({ pilot }: CampaignState, track: GoalTrackName): Goal | undefined {
  return GOAL_TRACKS[track][pilot.reached[track]];
}

/** The goal track that the card turns to when no job leads it. There is none once both are done. */
export function activeGoalTrack(campaign: CampaignState): GoalTrackName | undefined {
  return minBy(GOAL_TRACK_NAMES, (track) => {
    const order = currentGoal(campaign, track)?.order ?? Infinity;
    return track === campaign.pilot.following && order < Infinity ? 0 : order;
  });
}

/** Once the story is told, its track goes on into the siege. */
export function storyGoesOn(campaign: CampaignState): boolean {
  return campaign.story.beat !== null || hasFeature(campaign, 'siege');
}

export type Track = GoalTrackName | 'contracts' | 'story' | 'lamps';

/** What the mission card is set to: a contract first, then the story or the lamps if followed, and else the goals. None while the ship is bound for a world. */
export function leadingTrack(campaign: CampaignState): Track | undefined {
  const { following, contractId } = campaign.pilot;
  if (campaign.bound) return undefined;
  if (contractId) return 'contracts';
  if (following === 'story' && storyGoesOn(campaign)) return 'story';
  if (following === 'lamps' && WORLD_NUMBERS.some((world) => nextStageCost(campaign, world))) return 'lamps';
  return activeGoalTrack(campaign);
}

export function awardMerit({ pilot }: CampaignState, merit: number, events: CampaignEvent[]): void {
  const before = rankAt(pilot.merit);
  pilot.merit += merit;
  if (rankAt(pilot.merit) !== before) events.push({ type: 'rank', rank: rankAt(pilot.merit).id });
}

export function awardGoals(campaign: CampaignState, events: CampaignEvent[]): void {
  for (const track of GOAL_TRACK_NAMES) {
    const goal = currentGoal(campaign, track);
    if (!goal || goalProgress(campaign, goal.measure) < goal.count) continue;
    campaign.pilot.reached[track]++;
    campaign.pilot.rewards += goal.reward;
    events.push({ type: 'goal', goal });
    awardMerit(campaign, MERIT_REWARDS.goal, events);
  }
}
