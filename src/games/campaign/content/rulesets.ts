// What a campaign plays by. A released row is never edited, because replays name it. To change the game, add a row
// that keeps every layer and story addition of the one before, and make it `CURRENT_RULESET`.

import { TUNINGS, type FlightTuning } from '@/space/content/tunings';
import { ORIGINAL_CONTRACTS, type ContractPool } from './contracts';
import type { MapLayer } from './map-layers';
import { PATROLS, type PatrolPools } from './patrols';

export interface Ruleset {
  tuning: FlightTuning;
  /** What has been added to the worlds' original maps. */
  mapLayers: readonly MapLayer[];
  /** The `addition` marks of the chapters, beats and lines that are in play. Unmarked ones always are. */
  storyAdditions: readonly string[];
  patrols: PatrolPools;
  contracts: ContractPool;
}

export const RULESET_IDS = ['original'] as const;
export type RulesetId = (typeof RULESET_IDS)[number];

export const RULESETS: Readonly<Record<RulesetId, Ruleset>> = {
  original: {
    tuning: TUNINGS.original,
    mapLayers: [],
    storyAdditions: [],
    patrols: PATROLS,
    contracts: ORIGINAL_CONTRACTS,
  },
};

/** New games start with it, and a save moves to it when it is opened for play. */
export const CURRENT_RULESET: RulesetId = 'original';

export function tuningOf({ ruleset }: { ruleset: RulesetId }): FlightTuning {
  return RULESETS[ruleset].tuning;
}
