// The state, commands and events of an arcade run.

import * as v from 'valibot';
import { amount, coordinate, count, point, real, shortText, upTo } from '@/engine/save/common-schemas';
import { atMost, listOf, PAST_LIMIT, within } from '@/engine/save/limits';
import { createDice, type Dice } from '@/engine/sim/dice';
import { keySchemaOf } from '@/engine/sim/key-schema';
import type { Point } from '@/engine/sim/vector';
import { ShopFittingSchema, isGun, OutfitSchema, type Fitting } from '@/space/content/outfit';
import { FORMATIONS, SquadModelSchema } from '@/space/content/raiders';
import { SHIP_NAMES } from '@/space/content/ships';
import { FlightStateSchema } from '@/space/save/flight-schema';
import { FlightCommandSchema } from '@/space/sim/command';
import type { FlightContext } from '@/space/sim/flight-context';
import type { ShopRefusal } from '@/space/sim/shop';
import { ELITE_ABILITIES, SUPPLIES } from '@/space/sim/state';
import { ARENAS } from '../content/arenas';
import { CARDS, type CardName } from '../content/cards';
import { difficultyAt, type DifficultyStats } from '../content/difficulty';
import { ARCADE_LEVELS, LADDER } from '../content/levels';
import { RulesetIdSchema, rulesetOf } from '../content/rulesets';
import { CrowdStateSchema } from './crowd/state';
import { RunLogSchema } from './run-log/state';
import { LadderStateSchema, type RunRuleEvent } from './run-rules/state';
import { AcceptOrderSchema, SortieStateSchema, type SortieEvent } from './sortie/state';

export const WAVE_NAMES = ['assault', 'task', 'flagship'] as const;
/**
 * A lull comes before each wave, and salvage is gathered after one. From the flagship the ship flies home to the depot,
 * for its tally, the shop and the choice of the next world, which in a Sortie has a stop before it. A hand of cards may
 * break into any stage that is flown.
 */
export const RUN_STAGES = [
  'lull',
  'fight',
  'gather',
  'cards',
  'homing',
  'tally',
  'depot',
  'route',
  'stop',
  'finale',
  'won',
  'lost',
] as const;
export const GRADES = ['S', 'A', 'B', 'C'] as const;

export type WaveName = (typeof WAVE_NAMES)[number];
export type RunStage = (typeof RUN_STAGES)[number];

/** The flight stands still in these. */
export const MENU_STAGES: readonly RunStage[] = ['cards', 'tally', 'depot', 'route', 'stop'];

const world = upTo(ARENAS.length);
const card = keySchemaOf(CARDS);
const sold = v.boolean();

/** How one world went. */
const WorldTallySchema = v.object({
  ...v.entriesFromList(['ticks', 'kills', 'longestStreak', 'deepestChain', 'nearMisses'], count),
  damageTaken: amount,
  /** Whether the task was done before its time ran out. */
  taskDone: v.boolean(),
});

const QueuedSquadSchema = v.object({
  formation: v.picklist(FORMATIONS),
  raiders: listOf(SquadModelSchema, 1000),
  /** The abilities of its first raiders, which are elites. */
  tricks: listOf(v.picklist(ELITE_ABILITIES), 1000),
});

const TaskStateSchema = v.object({
  done: count,
  /** What is left to do. A goal's `id` is that of its body, whirlpool or fence, or 0, and `share` is its progress. */
  goals: listOf(v.object({ ...point, id: count, share: amount, direction: real }), 200),
  /** The rail battery's next volley. */
  salvo: v.nullable(v.object({ ...point, ticks: count })),
});

const DepotOfferSchema = v.union([
  v.object({ fitting: ShopFittingSchema, sold }),
  v.object({ ship: v.picklist(SHIP_NAMES), sold }),
  v.object({ supply: v.picklist(SUPPLIES), sold }),
  /** The next rank of a held card. */
  v.object({ card, sold }),
]);

const SalvageBarSchema = v.object({
  salvage: amount,
  /** Ticks flown since the last hand. */
  ticks: count,
  /** `deals` counts rerolls too. */
  ...v.entriesFromList(['hands', 'deals', 'rerolls', 'banishes'], count),
});

/** A thing that a card has put in the world, and that is no body: a blade of light, a fire, a marked spot. */
const DeviceSchema = v.object({
  ...point,
  lastX: coordinate,
  lastY: coordinate,
  id: count,
  card,
  heading: real,
  ageTicks: count,
  /** The body that it follows or stands for, or 0. */
  targetId: count,
  /** Whatever else its card needs to remember. */
  value: within(1e9),
});

export const ArcadeStateSchema = v.pipe(
  v.object({
    ruleset: RulesetIdSchema,
    /** Counts in menus too, unlike the flight's tick. */
    tick: count,
    seed: v.pipe(v.number(), v.integer()),
    /** Where the seed came from: 'typed', 'linked', the date of a daily run, or empty for chance. */
    source: shortText,
    /** The words that a typed seed was made from. */
    seedText: v.optional(shortText),
    level: v.picklist(ARCADE_LEVELS),
    rung: upTo(LADDER.rungs, 0),
    endless: v.boolean(),
    /** Cards that the player has not unlocked or has banished, which are never dealt. */
    withheld: listOf(card, 1000),
    world,
    /** One for each world freed. */
    reports: listOf(v.object({ ...WorldTallySchema.entries, world, grade: v.picklist(GRADES), bonus: count }), 5000),
    outfit: OutfitSchema,
    /** Every card taken, in order. Each copy is a rank. */
    cards: v.pipe(
      listOf(card, 1000),
      v.checkItems((one, _, all) => all.filter((other) => other === one).length <= CARDS[one].ranks.length, PAST_LIMIT),
    ),
    /** Each card's cooldown, in ticks. */
    clocks: v.record(card, count),
    /** What each card that counts something has counted in this world. */
    counters: v.record(card, atMost(1e9, amount)),
    devices: listOf(DeviceSchema, 1000),
    /** What Loaded Dice last rolled. */
    luck: atMost(1000, amount),
    flight: FlightStateSchema,
    wave: v.picklist(WAVE_NAMES),
    stage: v.picklist(RUN_STAGES),
    stageTicks: count,
    /** The stage that a hand broke into, and goes back to. */
    interrupted: v.nullable(v.object({ stage: v.picklist(RUN_STAGES), stageTicks: count })),
    /** Ticks flown since the stick was last used. Counted only where the ruleset has a limit to it. */
    unsteeredTicks: count,
    /** The squads of this wave that are still to come, how many have come, and the ticks since the last. */
    squads: listOf(QueuedSquadSchema, 200),
    squadsSent: count,
    squadTicks: count,
    task: TaskStateSchema,
    /** Whether the ship is flying itself to the depot. */
    autopilot: v.boolean(),
    /** The choices on offer: cards, the depot's stock, and next worlds. */
    hand: listOf(card, 100),
    stock: listOf(DepotOfferSchema, 500),
    ways: listOf(world, 100),
    score: count,
    /** Kills since the player was last hit. */
    streak: count,
    tally: WorldTallySchema,
    /** Each of these is null under a ruleset that has no such thing. */
    bar: v.nullable(SalvageBarSchema),
    crowd: v.nullable(CrowdStateSchema),
    sortie: v.nullable(SortieStateSchema),
    log: v.nullable(RunLogSchema),
    /** Null for a run that is on no rung. */
    ladder: v.nullable(LadderStateSchema),
  }),
  v.check((run) => run.level in rulesetOf(run).levels),
  v.check((run) => run.rung === 0 || (rulesetOf(run).ladder !== null && run.level === LADDER.level)),
  v.check(({ flight, outfit }) => flight.player.model === outfit.ship && outfit.fitted.some(isGun)),
  // Each level must exist in the run's own ruleset, or the run could not be stepped.
  v.check((run) => {
    const { gunTiers, modules } = rulesetOf(run).tuning;
    const { owned, fitted } = run.outfit;
    return fitted.every((one) => (owned[one] ?? 1) <= (isGun(one) ? gunTiers : modules[one].values).length);
  }),
);

/** A choice in a menu. */
const ArcadeOrderSchema = v.variant('type', [
  v.object({ type: v.literal('card'), card }),
  v.object({ type: v.literal('banish'), card }),
  v.object({ type: v.literal('reroll') }),
  v.object({ type: v.literal('skip') }),
  v.object({ type: v.literal('buy'), index: count }),
  v.object({ type: v.literal('world'), world }),
  // Leaves the tally, the depot or a stop, or skips the finale. It names which, so that a double tap does not leave two.
  v.object({ type: v.literal('leave'), stage: v.picklist(RUN_STAGES) }),
  v.object({ type: v.literal('dock') }),
  v.object({ type: v.literal('backToDepot') }),
  AcceptOrderSchema,
]);

export const ArcadeCommandSchema = v.object({ ...FlightCommandSchema.entries, order: v.nullable(ArcadeOrderSchema) });

export type ArcadeState = v.InferOutput<typeof ArcadeStateSchema>;
export type ArcadeCommand = v.InferOutput<typeof ArcadeCommandSchema>;
export type ArcadeOrder = v.InferOutput<typeof ArcadeOrderSchema>;
export type WorldTally = v.InferOutput<typeof WorldTallySchema>;
export type SalvageBar = v.InferOutput<typeof SalvageBarSchema>;
export type Device = v.InferOutput<typeof DeviceSchema>;
export type QueuedSquad = v.InferOutput<typeof QueuedSquadSchema>;
export type TaskState = v.InferOutput<typeof TaskStateSchema>;
export type DepotOffer = v.InferOutput<typeof DepotOfferSchema>;
export type TaskGoal = TaskState['goals'][number];
export type WorldReport = ArcadeState['reports'][number];
export type Grade = WorldReport['grade'];

export type DepotRefusal =
  | ShopRefusal
  | { id: 'raidersLeft' | 'tooFar' | 'notStocked' | 'sold' | 'modulesWouldNotFit' };

/** A gun that was bought with every mount taken, and the one that it replaced. */
export interface GunSwap {
  fitted: Fitting;
  removed: Fitting;
}

export type ArcadeEvent =
  | SortieEvent
  | RunRuleEvent
  | (Point & { type: 'score'; points: number; depth: number })
  | (Point & { type: 'nearMiss'; points: number })
  /** A goal of the task was met, or with `lost`, undone. */
  | (Point & { type: 'goal'; done: number; of: number; lost: boolean })
  | { type: 'taskOver'; done: boolean; points: number }
  | { type: 'card'; card: CardName; rank: number }
  | { type: 'banished'; card: CardName }
  | { type: 'skipped'; salvage: number }
  /** `resumed` ends a hand that broke into the flight. */
  | { type: 'rerolled' | 'resumed' }
  /** A card has done something that only its look shows. */
  | (Point & { type: 'cardActed'; card: CardName; from?: Point })
  /** Coin Toss has won this card, or with `tails`, lost. */
  | { type: 'heads'; card: CardName }
  | { type: 'tails' | 'secondWind' }
  | { type: 'bought'; swap?: GunSwap }
  /** Loaded Dice has rolled this multiplier of the guns' damage. */
  | { type: 'diceRolled'; power: number }
  | { type: 'refused'; refusal: DepotRefusal }
  | { type: 'stage'; stage: RunStage; wave: WaveName };

/** A run during one tick. */
export interface TickContext {
  run: ArcadeState;
  flight: FlightContext;
  events: ArcadeEvent[];
}

/** The flight stands still behind a menu. It does after a win too, or hazards could wreck the ship that Endless needs. */
export function isFlightFrozen({ stage }: ArcadeState): boolean {
  return stage === 'won' || MENU_STAGES.includes(stage);
}

export function newTask(): TaskState {
  return { done: 0, goals: [], salvo: null };
}

export function newTally(): WorldTally {
  return { ticks: 0, kills: 0, longestStreak: 0, deepestChain: 0, nearMisses: 0, damageTaken: 0, taskDone: false };
}

/** The number of worlds freed before this one. A world's report is made at the depot, but counts only once it is left. */
export function worldsFreedBefore({ reports, stage }: ArcadeState): number {
  return reports.length - (['tally', 'depot', 'route', 'finale', 'won'].includes(stage) && reports.length > 0 ? 1 : 0);
}

/** The step that a fight's figures follow. A Sortie's plan names one for each of its worlds. */
export function difficultyStepOf(run: ArcadeState): number {
  const worlds = worldsFreedBefore(run);
  return rulesetOf(run).sortie?.steps[worlds] ?? worlds;
}

export function difficultyOf(run: ArcadeState, level = run.level): DifficultyStats {
  return difficultyAt(rulesetOf(run), difficultyStepOf(run), level);
}

/** The dice of a bar's hands depend only on the seed, and on how many deals came before. */
export function diceForDeal(seed: number, deals: number): Dice {
  return createDice((Math.imul(seed, 0x85eb_ca6b) - deals - 1) | 0);
}

const DICE_PURPOSES = ['squads', 'cards', 'stock', 'ways', 'luck'] as const;

/** Dice that do not depend on how the fights went, so that everyone who flies a seed is dealt the same. */
export function diceFor(run: ArcadeState, purpose: (typeof DICE_PURPOSES)[number]): Dice {
  const occasion =
    (difficultyStepOf(run) * WAVE_NAMES.length + WAVE_NAMES.indexOf(run.wave)) * DICE_PURPOSES.length +
    DICE_PURPOSES.indexOf(purpose);
  return createDice((Math.imul(run.seed, 0x9e37_79b1) + occasion) | 0);
}
