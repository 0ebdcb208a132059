// What the pilot knows of the finds.

import { TURN } from '@/engine/sim/maths';
import { memoised } from '@/engine/sim/memoise';
import { seconds } from '@/engine/sim/ticks';
import { bearing, distance, nearest, offset, rounded, SPIRAL_RADIANS, type Circle } from '@/engine/sim/vector';
import { WORLD_NUMBERS } from '@/space/content/worlds';
import { FINDS, type Find } from '../../content/finds';
import { findIdOf, type FindId, type FindKind } from '../../content/finds/ids';
import { hasFeature } from '../../content/rulesets';
import { isBusy, type CampaignState } from '../state';
import { storyPosition } from '../story/queries';
import type { EncounterId, FindRecord } from './state';

const UNKNOWN: Readonly<FindRecord> = { rumoured: false, seen: false, failures: 0, outcome: null };
/** A rumour's circle holds its find, but not at its middle. */
const RUMOUR = { radius: 800, errorMetres: 480 };
const FIRST_JOB_TICKS = seconds(60);
export const SIGNAL = { metres: 1800, bars: 4, bearings: 8 };

export function findRecordOf({ discovery }: CampaignState, id: FindId): Readonly<FindRecord> {
  return discovery.finds[id] ?? UNKNOWN;
}

export function updateFindRecord(campaign: CampaignState, id: FindId, changes: Partial<FindRecord>): void {
  campaign.discovery.finds[id] = { ...findRecordOf(campaign, id), ...changes };
}

/** How a find ended, which is what its consequences hang on. */
export function outcomeOf(campaign: CampaignState, id: FindId): string | null {
  return findRecordOf(campaign, id).outcome;
}

export const isFound = (campaign: CampaignState, world: number, kind: FindKind): boolean =>
  outcomeOf(campaign, findIdOf(world, kind)) !== null;

export const isSecretFound = (campaign: CampaignState): boolean => outcomeOf(campaign, 'secret') !== null;

export const relicCount = (campaign: CampaignState): number =>
  WORLD_NUMBERS.filter((world) => isFound(campaign, world, 'relic')).length;

export const isSecretOpen = (campaign: CampaignState): boolean => relicCount(campaign) === WORLD_NUMBERS.length;

export const findById = memoised((id: EncounterId): Find | undefined => FINDS.find((find) => find.id === id));

const placedIn = memoised((world: number) => FINDS.filter((find) => find.world === world));

/** The finds that a world has in play. */
export function openFindsIn(campaign: CampaignState, world = campaign.world): readonly Find[] {
  if (!hasFeature(campaign, 'finds')) return [];
  return placedIn(world).filter(({ id }) => id !== 'secret' || isSecretOpen(campaign));
}

function rumourCircleOf(find: Find): Circle {
  const centre = offset(find.place, FINDS.indexOf(find) * SPIRAL_RADIANS, RUMOUR.errorMetres);
  return { ...rounded(centre), radius: RUMOUR.radius };
}

export type KnownFind = Find & { rumour: Circle; rumoured: boolean; seen: boolean; found: boolean };

/** A chart may show a find's place only once it is `seen`. */
export function findsIn(campaign: CampaignState, world = campaign.world): KnownFind[] {
  return openFindsIn(campaign, world).map((find) => {
    const { rumoured, seen, outcome } = findRecordOf(campaign, find.id);
    return { ...find, rumour: rumourCircleOf(find), rumoured, seen, found: outcome !== null };
  });
}

/** In one world, or in all. */
export function foundCount(campaign: CampaignState, world?: number): number {
  const finds = world === undefined ? FINDS : placedIn(world);
  return finds.filter(({ id }) => id !== 'secret' && outcomeOf(campaign, id) !== null).length;
}

/** A new pilot's first job is left in peace, for as long as it should take. */
export function isLearningToFly(campaign: CampaignState): boolean {
  const { chapterIndex, beatIndex } = storyPosition(campaign);
  return (
    campaign.flight.tick < FIRST_JOB_TICKS && campaign.pilot.following === 'story' && chapterIndex + beatIndex === 0
  );
}

export interface Signal {
  bars: number;
  /** To the nearest of `SIGNAL.bearings` points of the compass. */
  direction: number;
}

/** The signal of the nearest find that has not been seen. It is silent while the pilot is at something else. */
export function signalOf(campaign: CampaignState): Signal | undefined {
  const { player } = campaign.flight;
  if (campaign.visit.docked || campaign.visit.encounter?.started || isBusy(campaign)) return undefined;
  if (isLearningToFly(campaign)) return undefined;
  const unseen = openFindsIn(campaign).filter(({ id }) => !findRecordOf(campaign, id).seen);
  const source = nearest(
    player,
    unseen.map(({ place }) => place),
  );
  if (!source || distance(source, player) >= SIGNAL.metres) return undefined;
  const share = (SIGNAL.metres - distance(source, player)) / (SIGNAL.metres - source.radius);
  const step = TURN / SIGNAL.bearings;
  return {
    bars: Math.min(SIGNAL.bars, Math.ceil(share * SIGNAL.bars)),
    direction: Math.round(bearing(player, source) / step) * step,
  };
}

/** Whether the pilot has taken up a find or a side event, so that no job or raid should begin unasked. */
export const isInEncounter = ({ visit }: CampaignState): boolean => visit.encounter?.started === true;

/** Whether the autopilot should keep to real time, so that the pilot can see what has come up and answer it. */
export function needsAttention(campaign: CampaignState): boolean {
  const { encounter } = campaign.visit;
  return encounter !== null && (encounter.started || !findById(encounter.id));
}
