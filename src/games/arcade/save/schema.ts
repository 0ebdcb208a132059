import * as v from 'valibot';
import { ARENAS } from '../content/arenas';
import { CARD_NAMES } from '../content/cards';
import { MODULE_PRICE_FACTORS } from '../content/depot-prices';
import { GUN_TIERS } from '@/space/content/guns';
import { FITTING_NAMES, isGun } from '@/space/content/outfit';
import { FORMATIONS } from '@/space/content/raiders';
import { SHIP_NAMES } from '@/space/content/ships';
import { LEVEL_NAMES } from '@/engine/sim/game';
import { SUPPLIES, ELITE_ABILITIES } from '@/space/sim/state';
import { GRADES, RUN_STAGES, WAVE_NAMES, type ArcadeCommand, type ArcadeState } from '../sim/state';
import { amount, count, point, real, upTo } from '@/engine/save/common-schemas';
import { FlightStateSchema, FlightCommandSchema, SquadModelSchema } from '@/space/save/flight-schema';

const world = upTo(ARENAS.length);
const card = v.picklist(CARD_NAMES);
const fitting = v.picklist(FITTING_NAMES);
const stage = v.picklist(RUN_STAGES);
const ship = v.picklist(SHIP_NAMES);
const sold = v.boolean();

const tally = {
  ...v.entriesFromList(['ticks', 'kills', 'longestStreak', 'deepestChain', 'nearMisses'], count),
  damageTaken: amount,
  taskDone: v.boolean(),
};

const outfit = v.pipe(
  v.object({ ship, owned: v.record(fitting, upTo(GUN_TIERS.length)), fitted: v.array(fitting) }),
  v.check(
    ({ owned, fitted }) =>
      fitted.some(isGun) && fitted.every((one) => isGun(one) || (owned[one] ?? 1) <= MODULE_PRICE_FACTORS.length),
  ),
);

const queuedSquad = v.object({
  formation: v.picklist(FORMATIONS),
  raiders: v.array(SquadModelSchema),
  tricks: v.array(v.picklist(ELITE_ABILITIES)),
});

const RunFieldsSchema = v.object({
  ...v.entriesFromList(['tick', 'stageTicks', 'sortiesSent', 'sortieTicks', 'score', 'streak'], count),
  ...v.entriesFromList(['withheld', 'cards', 'hand'], v.array(card)),
  seed: v.pipe(v.number(), v.integer()),
  source: v.string(),
  level: v.picklist(LEVEL_NAMES),
  endless: v.boolean(),
  world,
  reports: v.array(v.object({ ...tally, world, grade: v.picklist(GRADES), bonus: count })),
  outfit,
  clocks: v.record(card, count),
  luck: amount,
  flight: FlightStateSchema,
  wave: v.picklist(WAVE_NAMES),
  stage,
  sorties: v.array(queuedSquad),
  task: v.object({
    done: count,
    goals: v.array(v.object({ ...point, id: count, share: amount, direction: real })),
    salvo: v.nullable(v.object({ ...point, ticks: count })),
  }),
  autopilot: v.boolean(),
  stock: v.array(
    v.union([v.object({ fitting, sold }), v.object({ ship, sold }), v.object({ supply: v.picklist(SUPPLIES), sold })]),
  ),
  ways: v.array(world),
  tally: v.object(tally),
});

export const ArcadeStateSchema: v.GenericSchema<unknown, ArcadeState> = v.pipe(
  RunFieldsSchema,
  v.check((run) => run.flight.player.model === run.outfit.ship),
);

export const ArcadeCommandSchema: v.GenericSchema<unknown, ArcadeCommand> = v.object({
  ...FlightCommandSchema.entries,
  order: v.nullable(
    v.variant('type', [
      v.object({ type: v.literal('card'), card }),
      v.object({ type: v.literal('buy'), index: count }),
      v.object({ type: v.literal('world'), world }),
      v.object({ type: v.literal('leave'), stage }),
      v.object({ type: v.literal('dock') }),
    ]),
  ),
});
