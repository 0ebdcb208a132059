// The shape of a stored flight, and of a recorded command. The compiler holds each schema to its type.

import * as v from 'valibot';
import { BASE_RULES } from '../content/base-rules';
import { RAIDERS } from '../content/raiders';
import { STICK_STEPS, type FlightCommand } from '../sim/command';
import {
  DAMAGE_CAUSES,
  CRAFT_KINDS,
  FLEEING,
  RAIDER_MOVES,
  ROCK_KINDS,
  SHOT_KINDS,
  SIDES,
  SUPPLIES,
  ELITE_ABILITIES,
  SHOCKWAVE_KINDS,
  type FlightState,
} from '../sim/state';
import { amount, circle, count, DiceSchema, coordinate, point, real, size, upTo } from '@/engine/save/common-schemas';

const share = v.pipe(amount, v.maxValue(1));
const sign = v.picklist([1, -1]);
/** Any raider but a flagship. */
export const SquadModelSchema = v.custom<keyof typeof RAIDERS>(
  (name) => typeof name === 'string' && Object.hasOwn(RAIDERS, name),
);
const RaiderModelSchema = v.picklist(Object.keys(BASE_RULES.raiders));

const EliteAbilitySchema = v.nullable(v.picklist(ELITE_ABILITIES));
const movingEntityFields = {
  ...circle,
  id: count,
  lastX: coordinate,
  lastY: coordinate,
  vx: coordinate,
  vy: coordinate,
  slowedTicks: count,
};
const bodyFields = { ...movingEntityFields, hull: amount, maxHull: amount };
const shipFields = {
  ...bodyFields,
  heading: real,
  turn: real,
  thrust: amount,
  shield: amount,
  maxShield: amount,
  armour: amount,
  calmTicks: count,
  reloadTicks: amount,
};

const PlayerShipSchema = v.object({
  ...shipFields,
  kind: v.literal('player'),
  model: v.picklist(Object.keys(BASE_RULES.ships)),
  graceTicks: count,
});

const RaiderSchema = v.object({
  ...shipFields,
  kind: v.picklist(['raider', 'flagship']),
  model: RaiderModelSchema,
  move: v.picklist(RAIDER_MOVES),
  moveTicks: amount,
  flank: sign,
  post: v.object(point),
  preyId: upTo(Number.MAX_SAFE_INTEGER, FLEEING),
  aim: real,
  guard: share,
  trick: EliteAbilitySchema,
  trickTicks: amount,
  fuse: v.nullable(v.object({ ticks: count, cause: v.picklist(DAMAGE_CAUSES), depth: count })),
});

export const PlayerKitSchema = v.object({
  pulseCharge: share,
  turboFuel: share,
  turboSpent: v.boolean(),
  supplies: v.object(v.entriesFromList(SUPPLIES, count)),
  salvage: count,
  aimedId: count,
  mounts: v.array(v.object({ reloadTicks: amount, targetId: count, streak: count, direction: real })),
  barrel: sign,
  handsOff: v.boolean(),
  guardTicks: count,
  dose: share,
  slingTicks: count,
  power: amount,
});

const CraftSchema = v.object({
  ...shipFields,
  kind: v.picklist(CRAFT_KINDS),
  model: v.picklist(Object.keys(BASE_RULES.crafts)),
});

const ShotSchema = v.object({
  ...movingEntityFields,
  ...v.entriesFromList(['ownerId', 'targetId', 'hops'], count),
  ...v.entriesFromList(['damage', 'homing', 'pierce'], amount),
  side: v.picklist(SIDES),
  kind: v.picklist(SHOT_KINDS),
  metresLeft: real,
  shown: v.boolean(),
  blast: size,
});

const PickupSchema = v.object({
  ...point,
  id: count,
  item: v.picklist([...SUPPLIES, 'salvage']),
  amount: count,
  vx: coordinate,
  vy: coordinate,
  ageTicks: count,
  homing: v.boolean(),
});

const ShockwaveSchema = v.object({
  ...circle,
  id: count,
  slowedTicks: count,
  lastRadius: size,
  reach: size,
  speed: amount,
  crossed: v.array(count),
  kind: v.picklist(SHOCKWAVE_KINDS),
  side: v.picklist(SIDES),
  damage: amount,
  depth: count,
  targetId: count,
  arc: v.nullable(v.object({ direction: real, halfAngle: amount })),
});

const DuelSchema = v.object({
  flagshipId: count,
  ageTicks: count,
  phase: count,
  cursor: count,
  restTicks: amount,
  openTicks: amount,
  waryTicks: amount,
  meter: real,
  refuge: v.nullable(v.object(point)),
  partIds: v.array(count),
  spin: real,
  attack: v.nullable(v.object({ ...point, direction: real, ageTicks: amount, spots: v.array(v.object(point)) })),
});

export const FlightStateSchema = v.object({
  tick: count,
  arrivedTick: count,
  nextId: count,
  dice: DiceSchema,
  player: PlayerShipSchema,
  kit: PlayerKitSchema,
  raiders: v.array(RaiderSchema),
  crafts: v.array(CraftSchema),
  rocks: v.array(v.object({ ...bodyFields, kind: v.picklist(ROCK_KINDS), salvage: count })),
  shots: v.array(ShotSchema),
  pickups: v.array(PickupSchema),
  waves: v.array(ShockwaveSchema),
  warps: v.array(v.object({ ...circle, model: RaiderModelSchema, trick: EliteAbilitySchema, ticksLeft: count })),
  falls: v.array(v.object({ cliff: count, rumbleTicks: count, metres: size, crossed: v.array(count) })),
  duel: v.nullable(DuelSchema),
}) satisfies v.GenericSchema<unknown, FlightState>;

const stickStep = upTo(STICK_STEPS, -STICK_STEPS);

export const FlightCommandSchema = v.object({
  x: stickStep,
  y: stickStep,
  ...v.entriesFromList(['turbo', 'brake', 'pulse', 'emp', 'stasis', 'repair', 'next'], v.boolean()),
  aim: v.nullable(count),
}) satisfies v.GenericSchema<unknown, FlightCommand>;

const RacerSchema = v.object({
  id: count,
  name: v.string(),
  splits: v.array(count),
  missed: v.boolean(),
  rival: v.nullable(
    v.object({
      style: v.object(v.entriesFromList(['throttle', 'daring', 'sloppiness'], amount)),
      helm: v.object({ x: real, y: real, turbo: v.boolean(), brake: v.boolean() }),
      error: real,
      turboFuel: amount,
      turboSpent: v.boolean(),
    }),
  ),
});

export const RingRaceSchema = v.object({ startTick: count, racers: v.pipe(v.array(RacerSchema), v.minLength(1)) });
