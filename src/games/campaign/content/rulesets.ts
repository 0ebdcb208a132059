// What a campaign plays by. A released row is never edited, because replays name it. To change the game, add a row
// that keeps every layer and story addition of the one before, and make it `CURRENT_RULESET`.

import { TUNINGS, type FlightTuning } from '@/space/content/tunings';
import { ORIGINAL_CONTRACTS, type ContractPool } from './contracts';
import { WING_HULLS } from './wing/hulls';
import { STATION_HULLS } from './stations/hulls';
import { LAMP_HULLS } from './lamps/hulls';
import { SIEGE_HULLS } from './siege/hulls';
import { ASSIST_HULLS } from './assists/hulls';
import { FIND_HULLS } from './finds';
import { SIDE_EVENT_HULLS } from './side-events';
import { mergeHulls } from './hulls';
import type { MapLayer } from './map-layers';
import { PATROLS, type PatrolPools } from './patrols';

const FEATURES = [
  'finds',
  'sideEvents',
  'wingmen',
  'stations',
  'lamps',
  'siege',
  'assists',
  'talkUnderWay',
  'climaxes',
  'skirtsClusters',
] as const;
type Feature = (typeof FEATURES)[number];

/** Every ruleset has them, since a hull that nothing sends changes no play. */
export const CAMPAIGN_HULLS = mergeHulls([
  FIND_HULLS,
  SIDE_EVENT_HULLS,
  WING_HULLS,
  STATION_HULLS,
  LAMP_HULLS,
  SIEGE_HULLS,
  ASSIST_HULLS,
]);

export interface Ruleset {
  /** The systems that are in play. */
  features: readonly Feature[];
  tuning: FlightTuning;
  /** What has been added to the worlds' original maps. */
  mapLayers: readonly MapLayer[];
  /** The `addition` marks of the chapters, beats and lines that are in play. Unmarked ones always are. */
  storyAdditions: readonly string[];
  patrols: PatrolPools;
  contracts: ContractPool;
}

export const RULESET_IDS = ['original', 'second'] as const;
export type RulesetId = (typeof RULESET_IDS)[number];

const original: Ruleset = {
  features: [],
  tuning: TUNINGS.original,
  mapLayers: [],
  storyAdditions: [],
  patrols: PATROLS,
  contracts: ORIGINAL_CONTRACTS,
};

export const RULESETS: Readonly<Record<RulesetId, Ruleset>> = {
  original,
  second: { ...original, features: FEATURES, storyAdditions: ['second'] },
};

/** New games start with it, and a save moves to it when it is opened for play. */
export const CURRENT_RULESET: RulesetId = 'second';

export function hasFeature({ ruleset }: { ruleset: RulesetId }, feature: Feature): boolean {
  return RULESETS[ruleset].features.includes(feature);
}

export function tuningOf({ ruleset }: { ruleset: RulesetId }): FlightTuning {
  return RULESETS[ruleset].tuning;
}
