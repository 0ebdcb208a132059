import type { GunName } from '@/space/content/guns';
import type { ModuleName } from '@/space/content/modules';
import type { Squad } from '@/space/content/raiders';
import type { ShipName } from '@/space/content/ships';
import { type FlightTuning } from '@/space/content/tunings';
import type { WorldKey } from '@/space/content/worlds';
import type { Loadout } from '@/space/sim/spawn';
import type { EliteAbility, Supply } from '@/space/sim/state';
import { type CardName } from '../cards';
import { type DepotPrices } from '../depot-prices';
import { type DifficultyTables } from '../difficulty';
import type { SQUAD_TEMPLATES } from '../squads';
import type { CrowdPlan } from '../crowd';
import type { HandRules } from '../hands';
import type { Ladder } from '../rungs';
import type { SortiePlan } from '../sortie';
import type { Starter } from '../starters';

/** Dice draw from each pool, so its order matters as much as its members. */
export interface ArcadeRuleset extends DifficultyTables {
  tuning: FlightTuning;
  loadout: Omit<Loadout, 'model'>;
  /** The ships that a run can start in. */
  starters: Readonly<Partial<Record<ShipName, Starter>>>;
  /** Null where there are no rungs above the levels. */
  ladder: Ladder | null;
  maxPerSupply: number;
  /** The damage of each shot of the rail battery in Obsidian's task. */
  batteryDamage: number;
  /** The worlds whose asteroids stop the player's fire unhurt. Their laws need cover, which a build would sweep away. */
  coverWorlds: readonly WorldKey[];
  /** Whether ice bursts in a duel only under aimed fire. A build's stray shots would open the Orrery by themselves. */
  duelSparesIce: boolean;
  hands: HandRules;
  cardPool: readonly CardName[];
  evolutionPool: readonly CardName[];
  /** Whether a card's shots and blasts have the card's own look, which the state then holds. */
  cardLooks: boolean;
  /** Null for a run that has no swarms. */
  crowd: CrowdPlan | null;
  /** Null for a run of all eight worlds. */
  sortie: SortiePlan | null;
  /** Whether a run keeps a log of what it met and did, for the logbook. */
  logged: boolean;
  /** Whether the autopilot goes round rocks that are too close to pass between. */
  skirtsClusters: boolean;
  /** A flagship cannot be hurt or opened by a ship that has not been steered for this long. Null where it can. */
  maxUnsteeredSeconds: number | null;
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
