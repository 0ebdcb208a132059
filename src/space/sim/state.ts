// The state of a flight. It is plain data, which is saved and hashed as it is.

import * as v from 'valibot';
import {
  amount,
  circle,
  coordinate,
  count,
  DiceSchema,
  point,
  real,
  shortText,
  size,
  upTo,
} from '@/engine/save/common-schemas';
import { atMost, listOf, within } from '@/engine/save/limits';
import type { Dice } from '@/engine/sim/dice';
import { DuelSchema } from './flagship/state';

export const ROCK_KINDS = [
  'asteroid',
  'ore',
  'debris',
  'wreck',
  'ice',
  'mine',
  'pylon',
  'cliff',
  'puck',
  'turret',
  'plate',
] as const;
export const CRAFT_KINDS = [
  'station',
  'outpost',
  'platform',
  'transport',
  'civilian',
  'drone',
  'rival',
  'freighter',
  'robot',
  'leviathan',
  'wingman',
  'sentry',
  'fixture',
] as const;
export const SHOT_KINDS = [
  'bolt',
  'scatter',
  'ion',
  'rail',
  'missile',
  'beam',
  'arc',
  'mine',
  'lance',
  'surge',
  'frost',
  'flak',
  'seeker',
  'shard',
] as const;
export const SUPPLIES = ['repair', 'emp', 'stasis'] as const;
export const ELITE_ABILITIES = ['ward', 'blink', 'barrage', 'mines', 'summon'] as const;
export const DAMAGE_CAUSES = [
  'shot',
  'ram',
  'crash',
  'pulse',
  'chain',
  'emp',
  'blast',
  'lightning',
  'flare',
  'hole',
  'radiation',
  'fall',
] as const;
/** The `preyId` of a raider that fights nobody and flies back to its post. */
export const FLEEING = -1;

const share = v.pipe(amount, v.maxValue(1));
const sign = v.picklist([1, -1]);
/** Wild fire, such as a shard of ice, is on nobody's side. */
const side = v.picklist(['player', 'raider', 'wild']);
/** An elite's ability, or null for an ordinary raider. */
const trick = v.nullable(v.picklist(ELITE_ABILITIES));
const look = v.optional(shortText);
const dice: v.GenericSchema<unknown, Dice> = DiceSchema;

const MovingEntitySchema = v.object({
  ...circle,
  id: count,
  /** The position one tick ago. */
  lastX: coordinate,
  lastY: coordinate,
  vx: coordinate,
  vy: coordinate,
  /** Ticks of stasis left. */
  slowedTicks: count,
});

const bodyRadius = atMost(1500, amount);
const bodyFields = {
  ...MovingEntitySchema.entries,
  radius: bodyRadius,
  vx: within(20_000),
  vy: within(20_000),
  hull: amount,
  maxHull: amount,
};

const RockSchema = v.object({ ...bodyFields, kind: v.picklist(ROCK_KINDS), salvage: atMost(10_000, count) });

const shipFields = {
  ...bodyFields,
  /** The key of its hull in the flight's rules. */
  model: v.string(),
  heading: real,
  /** The smoothed turn rate, in radians a second. Raiders lead their shots by it, and the view banks the ship by it. */
  turn: within(10_000),
  /** 0 at rest, 1 at cruise, more under turbo. */
  thrust: atMost(100, amount),
  shield: amount,
  maxShield: amount,
  armour: amount,
  /** Ticks since the ship was last hurt. */
  calmTicks: count,
  reloadTicks: amount,
};

/** `graceTicks` is the brief invulnerability after a hit. Until the tick `coveredUntil`, it carries its own shade from flares. */
const PlayerShipSchema = v.object({
  ...shipFields,
  kind: v.literal('player'),
  graceTicks: count,
  coveredUntil: v.optional(count),
});

const RaiderSchema = v.object({
  ...shipFields,
  kind: v.picklist(['raider', 'flagship']),
  move: v.picklist(['approach', 'attack', 'withdraw']),
  moveTicks: amount,
  /** The way that it circles the player. */
  flank: sign,
  /** The point that it patrols round while it has no target. */
  post: v.object(point),
  /** The ship that it must attack, `FLEEING`, or 0 to choose for itself. */
  preyId: upTo(Number.MAX_SAFE_INTEGER, FLEEING),
  /** The direction of the attack that it is telegraphing. */
  aim: real,
  /** The share of damage that it blocks. */
  guard: share,
  trick,
  /** The cooldown of its elite ability. */
  trickTicks: amount,
  /** Set once it is killed: it drifts for `ticks`, then explodes. `depth` counts the chained kills that led to it. */
  fuse: v.nullable(v.object({ ticks: count, cause: v.picklist(DAMAGE_CAUSES), depth: count })),
});

/** A craft may cast shade from flares, and may count as farther off than it is when a raider chooses its quarry. */
const craftTraits = { shadeRadius: v.optional(size), quarryDistanceFactor: v.optional(amount) };
/** A ship or building that is neither the player's ship nor hostile. The game flies it, not the flight. */
const CraftSchema = v.object({ ...shipFields, ...craftTraits, kind: v.picklist(CRAFT_KINDS) });

const ShotSchema = v.object({
  ...MovingEntitySchema.entries,
  side,
  kind: v.picklist(SHOT_KINDS),
  /** The ship that fired it, which it passes through. */
  ownerId: count,
  damage: amount,
  metresLeft: coordinate,
  /** The body that it was fired at, or 0. */
  targetId: count,
  /** Whether its path was telegraphed. If so, no current or gravity bends it. */
  shown: v.boolean(),
  /** These five are copied from its `Gun`. */
  look,
  blast: size,
  homing: amount,
  pierce: amount,
  hops: atMost(1000, count),
});

const PickupSchema = v.object({
  ...point,
  id: count,
  item: v.picklist([...SUPPLIES, 'salvage']),
  amount: count,
  vx: coordinate,
  vy: coordinate,
  ageTicks: count,
  /** Whether the ship's magnet has caught it. It then follows the ship until it is collected. */
  homing: v.boolean(),
});

/** A `Wavefront` with an effect. */
const ShockwaveSchema = v.object({
  ...circle,
  lastRadius: size,
  reach: size,
  speed: amount,
  crossed: listOf(count, 20_000),
  id: count,
  kind: v.picklist(['pulse', 'chain', 'emp', 'stasis', 'blast', 'burst', 'sweep', 'gap']),
  side,
  slowedTicks: count,
  damage: amount,
  /** How many chained kills led to it. */
  depth: count,
  /** The sector that it covers, or null for the whole ring. */
  arc: v.nullable(v.object({ direction: real, halfAngle: amount })),
  /** The target of the shot that set it off, or 0. */
  targetId: count,
  look,
});

/** What the player carries, and the state of the ship's equipment. */
export const PlayerKitSchema = v.object({
  /** The pulse is ready at 1. */
  pulseCharge: share,
  turboFuel: share,
  /** Whether the turbo ran dry. It then stays off until it has partly refilled. */
  turboSpent: v.boolean(),
  supplies: v.object(v.entriesFromList(SUPPLIES, count)),
  salvage: count,
  /** The body that the player aimed the guns at, or 0. */
  aimedId: count,
  /** One for each gun. `streak` counts the shots in a row that it has fired at `targetId`. */
  mounts: listOf(v.object({ reloadTicks: amount, targetId: count, streak: count, direction: real }), 100),
  /** The side that the last shot left from. */
  barrel: sign,
  /** Whether an autopilot is flying. The guns then leave rocks alone unless aimed, and evasive steering is off. */
  handsOff: v.boolean(),
  /** The cooldown of point defense. */
  guardTicks: count,
  /** Radiation taken. */
  dose: share,
  /** Counts down from a gravity sling. */
  slingTicks: count,
  /** Multiplies the damage of every gun. */
  power: amount,
});

export const FlightSchema = v.object({
  tick: count,
  /** The tick at which the player arrived in this world. */
  arrivedTick: count,
  nextId: count,
  dice,
  player: PlayerShipSchema,
  kit: PlayerKitSchema,
  raiders: listOf(RaiderSchema, 2000),
  crafts: listOf(CraftSchema, 1000),
  rocks: listOf(RockSchema, 4000),
  shots: listOf(ShotSchema, 20_000),
  pickups: listOf(PickupSchema, 30_000),
  waves: listOf(ShockwaveSchema, 2000),
  /** Raiders that are about to arrive. */
  warps: listOf(v.object({ ...point, radius: bodyRadius, model: v.string(), trick, ticksLeft: count }), 1000),
  /** Broken cliffs, by index in the hazards. Each rumbles, then its front advances `metres` and hits each ship once. */
  falls: listOf(v.object({ cliff: count, rumbleTicks: count, metres: size, crossed: listOf(count, 20_000) }), 100),
  duel: v.nullable(DuelSchema),
});

export type FlightState = v.InferOutput<typeof FlightSchema>;
export type MovingEntity = v.InferOutput<typeof MovingEntitySchema>;
export type Rock = v.InferOutput<typeof RockSchema>;
export type PlayerShip = v.InferOutput<typeof PlayerShipSchema>;
export type Raider = v.InferOutput<typeof RaiderSchema>;
export type Craft = v.InferOutput<typeof CraftSchema>;
export type Shot = v.InferOutput<typeof ShotSchema>;
export type Pickup = v.InferOutput<typeof PickupSchema>;
export type Shockwave = v.InferOutput<typeof ShockwaveSchema>;
export type PlayerKit = v.InferOutput<typeof PlayerKitSchema>;
export type Ship = PlayerShip | Raider | Craft;
export type Body = Ship | Rock;
export type Arc = NonNullable<Shockwave['arc']>;
export type DeathFuse = NonNullable<Raider['fuse']>;
export type GunMount = PlayerKit['mounts'][number];
export type CliffFall = FlightState['falls'][number];

export type Side = Shot['side'];
export type BodyKind = Body['kind'];
export type RockKind = Rock['kind'];
export type CraftKind = Craft['kind'];
export type ShotKind = Shot['kind'];
export type ShockwaveKind = Shockwave['kind'];
export type PickupItem = Pickup['item'];
export type Supply = (typeof SUPPLIES)[number];
export type DamageCause = (typeof DAMAGE_CAUSES)[number];
export type EliteAbility = (typeof ELITE_ABILITIES)[number];

export function beginMove(raider: Raider, move: Raider['move']): void {
  raider.move = move;
  raider.moveTicks = 0;
}

/** Every ship that has hull left. */
export function shipsOf({ player, raiders, crafts }: FlightState): Ship[] {
  return [player, ...raiders, ...crafts].filter((ship) => ship.hull > 0);
}

/** Every solid thing. A ship whose fuse is burning is still one; a destroyed player is not. */
export function bodiesOf(state: FlightState): Body[] {
  const bodies: Body[] = state.player.hull > 0 ? [state.player] : [];
  return bodies.concat(state.raiders, state.crafts, state.rocks);
}

export function findTarget(state: FlightState, id: number): Raider | Rock | undefined {
  if (id === 0) return undefined;
  return state.raiders.find((raider) => raider.id === id) ?? state.rocks.find((rock) => rock.id === id);
}
