// Everything that a flight remembers. It is plain data: this is the save, and what gets hashed.

import type { Dice } from '@/engine/sim/dice';
import type { Wavefront, Traveller } from '@/engine/sim/wavefront';
import type { Circle, Point } from '@/engine/sim/vector';
import type { Duel } from './flagship/state';

/** Wild fire, such as a shard of ice, is on nobody's side. */
export const SIDES = ['player', 'raider', 'wild'] as const;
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
export const SHOCKWAVE_KINDS = ['pulse', 'chain', 'emp', 'stasis', 'blast', 'burst', 'gap'] as const;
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
export const ELITE_ABILITIES = ['ward', 'blink', 'barrage', 'mines', 'summon'] as const;
export const RAIDER_MOVES = ['approach', 'attack', 'withdraw'] as const;

export type Side = (typeof SIDES)[number];
export type RockKind = (typeof ROCK_KINDS)[number];
export type CraftKind = (typeof CRAFT_KINDS)[number];
export type ShotKind = (typeof SHOT_KINDS)[number];
export type Supply = (typeof SUPPLIES)[number];
export type ShockwaveKind = (typeof SHOCKWAVE_KINDS)[number];
export type DamageCause = (typeof DAMAGE_CAUSES)[number];
export type RaiderMove = (typeof RAIDER_MOVES)[number];
export type EliteAbility = (typeof ELITE_ABILITIES)[number];
export type PickupItem = Supply | 'salvage';

export interface MovingEntity extends Traveller {
  vx: number;
  vy: number;
  /** Ticks of stasis left. */
  slowedTicks: number;
}

interface BodyBase extends MovingEntity {
  hull: number;
  maxHull: number;
}

export interface Rock extends BodyBase {
  kind: RockKind;
  salvage: number;
}

interface ShipBase extends BodyBase {
  /** A row of the hull table. */
  model: string;
  heading: number;
  /** Radians a second, smoothed. Raiders lead their shots by it, and the view banks the ship by it. */
  turn: number;
  /** 0 at rest, 1 at cruise, more under turbo. */
  thrust: number;
  shield: number;
  maxShield: number;
  armour: number;
  /** Ticks since it was last hurt. */
  calmTicks: number;
  reloadTicks: number;
}

export interface PlayerShip extends ShipBase {
  kind: 'player';
  graceTicks: number;
}

/** A ship that a wave has killed drifts on for a moment before it blows up. */
export interface DeathFuse {
  ticks: number;
  cause: DamageCause;
  depth: number;
}

/** A raider with this for its prey fights nobody, and makes for its post. */
export const FLEEING = -1;

export interface Raider extends ShipBase {
  kind: 'raider' | 'flagship';
  move: RaiderMove;
  moveTicks: number;
  /** Which way round the player it goes. */
  flank: 1 | -1;
  /** What it circles while the player is out of sight. */
  post: Point;
  /** The one craft that it is after, `FLEEING`, or 0 to choose for itself. */
  preyId: number;
  /** The direction of the line that it is showing. */
  aim: number;
  /** The share of harm that it turns away. */
  guard: number;
  /** What makes it an elite. */
  trick: EliteAbility | null;
  /** Until it can play its trick again. */
  trickTicks: number;
  fuse: DeathFuse | null;
}

/** A hull that is neither the player's nor hostile. Its mode flies it. */
export interface Craft extends ShipBase {
  kind: CraftKind;
}

export type Ship = PlayerShip | Raider | Craft;
export type Body = Ship | Rock;
export type BodyKind = Body['kind'];

export interface Shot extends MovingEntity {
  side: Side;
  kind: ShotKind;
  /** Who fired it; it never stops on its own ship. */
  ownerId: number;
  damage: number;
  metresLeft: number;
  /** What it steers for, or 0. */
  targetId: number;
  /** Its line was shown first, so no current or gravity takes it off that line. */
  shown: boolean;
  /** These four are its gun's. */
  blast: number;
  homing: number;
  pierce: number;
  hops: number;
}

export interface Pickup extends Point {
  id: number;
  item: PickupItem;
  amount: number;
  vx: number;
  vy: number;
  ageTicks: number;
  /** Once the ship has drawn it, it follows until it is aboard. */
  homing: boolean;
}

export interface Arc {
  direction: number;
  halfAngle: number;
}

export interface Shockwave extends Wavefront {
  id: number;
  kind: ShockwaveKind;
  side: Side;
  slowedTicks: number;
  damage: number;
  /** How many kills of a chain led to it. */
  depth: number;
  /** Null for a whole ring. */
  arc: Arc | null;
  /** What the shot that burst was fired at, or 0. */
  targetId: number;
}

/** A raider that is about to arrive. */
export interface Warp extends Circle {
  model: string;
  trick: EliteAbility | null;
  ticksLeft: number;
}

/** One of the player's guns. */
export interface GunMount {
  reloadTicks: number;
  /** What it is on, or 0. */
  targetId: number;
  /** How many shots running it has fired at that. */
  streak: number;
  direction: number;
}

/** What the player carries and how it is set. */
export interface PlayerKit {
  /** The pulse fires at 1. */
  pulseCharge: number;
  /** From 0 to 1. */
  turboFuel: number;
  /** An empty turbo stays off until it has partly refilled. */
  turboSpent: boolean;
  supplies: Record<Supply, number>;
  salvage: number;
  /** What the player tapped, or 0. */
  aimedId: number;
  mounts: GunMount[];
  barrel: 1 | -1;
  /** The ship is flying itself: its guns leave rocks alone unless aimed, and its thrusters do not fight the autopilot. */
  handsOff: boolean;
  /** Until point defense can fire again. */
  guardTicks: number;
  /** Radiation taken, from 0 to 1. */
  dose: number;
  /** Counts down from a close pass by a hole. */
  slingTicks: number;
  /** Times the damage of every gun. */
  power: number;
}

/** A cliff that has been broken. It rumbles, and then its front runs down its zone. */
export interface CliffFall {
  /** Which of the world's cliffs. */
  cliff: number;
  rumbleTicks: number;
  /** How far the front has got. */
  metres: number;
  /** Ids already struck. */
  crossed: number[];
}

export interface FlightState {
  tick: number;
  /** When the ship came out of warp. */
  arrivedTick: number;
  nextId: number;
  dice: Dice;
  player: PlayerShip;
  kit: PlayerKit;
  raiders: Raider[];
  crafts: Craft[];
  rocks: Rock[];
  shots: Shot[];
  pickups: Pickup[];
  waves: Shockwave[];
  warps: Warp[];
  falls: CliffFall[];
  duel: Duel | null;
}

export function isShip(body: Body): body is Ship {
  return 'model' in body;
}

export function isRaider(body: Body): body is Raider {
  return body.kind === 'raider' || body.kind === 'flagship';
}

export function isCraft(body: Body): body is Craft {
  return isShip(body) && body.kind !== 'player' && !isRaider(body);
}

export function isIndestructible({ kind }: Body): boolean {
  return kind === 'station' || kind === 'pylon' || kind === 'puck' || kind === 'leviathan';
}

/** A piece of a flagship that is a body of its own. */
export function isFlagshipPart({ kind }: Body): boolean {
  return kind === 'turret' || kind === 'plate';
}

const ANCHORED: ReadonlySet<BodyKind> = new Set([
  'ore',
  'wreck',
  'ice',
  'pylon',
  'cliff',
  'station',
  'outpost',
  'platform',
]);

/** Asked of every body several times a tick, so the commonest kinds are answered first. */
export function isAnchored({ kind }: Body): boolean {
  if (kind === 'asteroid') return true;
  if (kind === 'debris' || kind === 'raider') return false;
  return ANCHORED.has(kind);
}

export function beginMove(raider: Raider, move: RaiderMove): void {
  raider.move = move;
  raider.moveTicks = 0;
}

/** Every hull that is still whole enough to be hurt. */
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
