// The stats and pools that a run plays by. Saves, replays and links name their row, so a released row never changes.
// To retune or add content, end `RULESETS` with a new row that spreads the one before:
//   const second = { ...original, tuning: TUNINGS.tougher, cardPool: [...original.cardPool, 'newCard'] };

import * as v from 'valibot';
import { keySchemaOf } from '@/engine/sim/key-schema';
import type { GunName } from '@/space/content/guns';
import type { ModuleName } from '@/space/content/modules';
import type { Squad } from '@/space/content/raiders';
import type { ShipName } from '@/space/content/ships';
import { TUNINGS, type FlightTuning } from '@/space/content/tunings';
import * as version1 from '@/space/save/v1/flight';
import type { Loadout } from '@/space/sim/spawn';
import type { EliteAbility, Supply } from '@/space/sim/state';
import { CARDS as VERSION_1_CARDS } from '../save/v1/state';
import { CARDS, type CardBonus, type CardFactor, type CardName } from './cards';
import { DEPOT_PRICES, type DepotPrices } from './depot-prices';
import { DIFFICULTY_LEVELS, DIFFICULTY_STEPS, ENDLESS_INCREASE_PER_STEP, type DifficultyTables } from './difficulty';
import { EXTRA_RAIDERS, FIRST_ASSAULT, FIRST_GUARDS, SQUAD_TEMPLATES } from './squads';

/** Dice draw from each pool, so its order matters as much as its members. */
export interface ArcadeRuleset extends DifficultyTables {
  tuning: FlightTuning;
  loadout: Omit<Loadout, 'model'>;
  maxPerSupply: number;
  cards: typeof CARDS;
  cardPool: readonly CardName[];
  firstAssault: readonly Squad[];
  firstGuards: readonly Squad[];
  extraRaiders: Squad['raiders'];
  squadPool: readonly (keyof typeof SQUAD_TEMPLATES)[];
  elitePool: readonly EliteAbility[];
  prices: DepotPrices;
  gunPool: readonly GunName[];
  modulePool: readonly ModuleName[];
  /** Modules of the pool that are shuffled with it, but never offered. */
  unsoldModules: readonly ModuleName[];
  shipPool: readonly ShipName[];
  supplyPool: readonly Supply[];
}

/** The first release. Its pools are the lists that were frozen with its save format, and so never grow. */
const original: ArcadeRuleset = {
  tuning: TUNINGS.original,
  steps: DIFFICULTY_STEPS,
  endlessIncrease: ENDLESS_INCREASE_PER_STEP,
  levels: DIFFICULTY_LEVELS,
  loadout: { supplies: { repair: 2, emp: 1, stasis: 1 }, pulseCharge: 0.3 },
  maxPerSupply: 4,
  cards: CARDS,
  cardPool: VERSION_1_CARDS,
  firstAssault: FIRST_ASSAULT,
  firstGuards: FIRST_GUARDS,
  extraRaiders: EXTRA_RAIDERS,
  squadPool: [
    'scouts',
    'lancerColumn',
    'firingLine',
    'chaserRing',
    'tankEscort',
    'dasherPincer',
    'bulwarkEscort',
    'mineColumn',
    'marksmanEscort',
    'carrierEscort',
    'lancerPincer',
    'missileWall',
    'menderPack',
    'sniperRing',
    'missileEscort',
    'heavyColumn',
  ],
  elitePool: version1.EliteAbilitySchema.options,
  prices: DEPOT_PRICES,
  gunPool: version1.GUNS,
  modulePool: version1.MODULES,
  // A run has no cargo, no fog and little radiation.
  unsoldModules: ['pods', 'radar', 'lining'],
  shipPool: version1.SHIPS,
  supplyPool: version1.SUPPLIES,
};

export const RULESETS = { original } satisfies Record<string, ArcadeRuleset>;
export type RulesetId = keyof typeof RULESETS;
export const RulesetIdSchema = keySchemaOf(RULESETS);

/** New runs play by the last row. */
export function currentRuleset(): RulesetId {
  return v.parse(RulesetIdSchema, Object.keys(RULESETS).at(-1));
}

export function rulesetOf({ ruleset }: { ruleset: RulesetId }): ArcadeRuleset {
  return RULESETS[ruleset];
}

interface CardsHeld {
  ruleset: RulesetId;
  cards: readonly CardName[];
}

export function cardFactor(run: CardsHeld, stat: CardFactor): number {
  return run.cards.reduce((product, card) => product * (rulesetOf(run).cards[card].times?.[stat] ?? 1), 1);
}

export function cardBonus(run: CardsHeld, stat: CardBonus): number {
  return run.cards.reduce((sum, card) => sum + (rulesetOf(run).cards[card].plus?.[stat] ?? 0), 0);
}
