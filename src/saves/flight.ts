// The shape of a stored flight, and of a recorded command. The compiler holds each schema to its type.

import * as v from 'valibot';
import { BASE_RULES } from '../content/flight-rules';
import { RAIDERS } from '../content/raiders';
import { STICK_STEPS, type FlightCommand } from '../flight/command';
import {
  CAUSES,
  CRAFT_KINDS,
  FLEEING,
  MOVES,
  ROCK_KINDS,
  SHOT_KINDS,
  SIDES,
  SUPPLIES,
  TRICKS,
  WAVE_KINDS,
  type FlightState,
} from '../flight/state';
import { amount, circle, count, DICE, place, point, real, size, upTo } from './figures';

const share = v.pipe(amount, v.maxValue(1));
const sign = v.picklist([1, -1]);
/** Any raider but a flagship. */
export const squadModel = v.custom<keyof typeof RAIDERS>(
  (name) => typeof name === 'string' && Object.hasOwn(RAIDERS, name),
);
const raiderModel = v.picklist(Object.keys(BASE_RULES.raiders));

const trick = v.nullable(v.picklist(TRICKS));
const mover = { ...circle, id: count, lastX: place, lastY: place, vx: place, vy: place, slowedTicks: count };
const solid = { ...mover, hull: amount, maxHull: amount };
const vessel = {
  ...solid,
  heading: real,
  turn: real,
  thrust: amount,
  shield: amount,
  maxShield: amount,
  armour: amount,
  calmTicks: count,
  reloadTicks: amount,
};

const player = v.object({
  ...vessel,
  kind: v.literal('player'),
  model: v.picklist(Object.keys(BASE_RULES.ships)),
  graceTicks: count,
});

const raider = v.object({
  ...vessel,
  kind: v.picklist(['raider', 'flagship']),
  model: raiderModel,
  move: v.picklist(MOVES),
  moveTicks: amount,
  flank: sign,
  post: v.object(point),
  preyId: upTo(Number.MAX_SAFE_INTEGER, FLEEING),
  aim: real,
  guard: share,
  trick,
  trickTicks: amount,
  fuse: v.nullable(v.object({ ticks: count, cause: v.picklist(CAUSES), depth: count })),
});

export const KIT = v.object({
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

const craft = v.object({ ...vessel, kind: v.picklist(CRAFT_KINDS), model: v.picklist(Object.keys(BASE_RULES.crafts)) });

const shot = v.object({
  ...mover,
  ...v.entriesFromList(['ownerId', 'targetId', 'hops'], count),
  ...v.entriesFromList(['damage', 'homing', 'pierce'], amount),
  side: v.picklist(SIDES),
  kind: v.picklist(SHOT_KINDS),
  metresLeft: real,
  shown: v.boolean(),
  blast: size,
});

const pickup = v.object({
  ...point,
  id: count,
  item: v.picklist([...SUPPLIES, 'salvage']),
  amount: count,
  vx: place,
  vy: place,
  ageTicks: count,
  homing: v.boolean(),
});

const wave = v.object({
  ...circle,
  id: count,
  slowedTicks: count,
  lastRadius: size,
  reach: size,
  speed: amount,
  crossed: v.array(count),
  kind: v.picklist(WAVE_KINDS),
  side: v.picklist(SIDES),
  damage: amount,
  depth: count,
  targetId: count,
  arc: v.nullable(v.object({ direction: real, halfAngle: amount })),
});

const duel = v.object({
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

export const FLIGHT = v.object({
  tick: count,
  arrivedTick: count,
  nextId: count,
  dice: DICE,
  player,
  kit: KIT,
  raiders: v.array(raider),
  crafts: v.array(craft),
  rocks: v.array(v.object({ ...solid, kind: v.picklist(ROCK_KINDS), salvage: count })),
  shots: v.array(shot),
  pickups: v.array(pickup),
  waves: v.array(wave),
  warps: v.array(v.object({ ...circle, model: raiderModel, trick, ticksLeft: count })),
  falls: v.array(v.object({ cliff: count, rumbleTicks: count, metres: size, crossed: v.array(count) })),
  duel: v.nullable(duel),
}) satisfies v.GenericSchema<unknown, FlightState>;

const stickStep = upTo(STICK_STEPS, -STICK_STEPS);

export const FLIGHT_COMMAND = v.object({
  x: stickStep,
  y: stickStep,
  ...v.entriesFromList(['turbo', 'brake', 'pulse', 'emp', 'stasis', 'repair', 'next'], v.boolean()),
  aim: v.nullable(count),
}) satisfies v.GenericSchema<unknown, FlightCommand>;

const racer = v.object({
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

export const RING_RACE = v.object({ startTick: count, racers: v.pipe(v.array(racer), v.minLength(1)) });
