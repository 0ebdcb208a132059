// Everything that a flight remembers. It is plain data: this is the save, and what gets hashed.

import type { Dice } from '../core/dice';
import type { Front, Traveller } from '../core/front';
import type { Circle, Point } from '../core/vector';

export const SIDES = ['player', 'raider'] as const;
export const ROCK_KINDS = ['asteroid', 'ore', 'debris'] as const;
export const SUPPLIES = ['repair', 'emp', 'stasis'] as const;
export const WAVE_KINDS = ['pulse', 'chain', 'emp', 'stasis', 'blast', 'gap'] as const;
export const CAUSES = ['shot', 'ram', 'crash', 'pulse', 'chain', 'emp', 'blast'] as const;
export const MOVES = ['approach', 'attack', 'withdraw'] as const;

export type Side = (typeof SIDES)[number];
export type RockKind = (typeof ROCK_KINDS)[number];
export type Supply = (typeof SUPPLIES)[number];
export type WaveKind = (typeof WAVE_KINDS)[number];
export type Cause = (typeof CAUSES)[number];
export type Move = (typeof MOVES)[number];
export type Item = Supply | 'salvage';

export interface Mover extends Traveller {
  vx: number;
  vy: number;
  /** Ticks of stasis left. */
  slowedTicks: number;
}

interface Solid extends Mover {
  hull: number;
  maxHull: number;
}

export interface Rock extends Solid {
  kind: RockKind;
  salvage: number;
}

interface Vessel extends Solid {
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

export interface PlayerShip extends Vessel {
  kind: 'player';
  graceTicks: number;
}

/** A ship that a wave has killed drifts on for a moment before it blows up. */
export interface Fuse {
  ticks: number;
  cause: Cause;
  depth: number;
}

export interface Raider extends Vessel {
  kind: 'raider' | 'flagship';
  move: Move;
  moveTicks: number;
  /** Which way round the player it goes. */
  flank: 1 | -1;
  /** What it circles while the player is out of sight. */
  post: Point;
  fuse: Fuse | null;
}

export type Ship = PlayerShip | Raider;
export type Body = Ship | Rock;
export type BodyKind = Body['kind'];

export interface Shot extends Mover {
  side: Side;
  /** Who fired it; it never stops on its own ship. */
  ownerId: number;
  damage: number;
  metresLeft: number;
}

export interface Pickup extends Point {
  id: number;
  item: Item;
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

export interface Wave extends Front {
  id: number;
  kind: WaveKind;
  slowedTicks: number;
  damage: number;
  /** How many kills of a chain led to it. */
  depth: number;
  /** Null for a whole ring. */
  arc: Arc | null;
}

/** A raider that is about to arrive. */
export interface Warp extends Circle {
  model: string;
  ticksLeft: number;
}

/** What the player carries and how it is set. */
export interface Kit {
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
  /** What the guns are on, or 0. */
  targetId: number;
  barrel: 1 | -1;
}

/** A flagship's attack. Its place and direction are fixed when the tell begins, so a tell never lies. */
export interface Attack extends Point {
  direction: number;
  /** Ticks since the tell began. */
  ageTicks: number;
}

export interface Duel {
  flagshipId: number;
  phase: number;
  /** How far through the phase's attacks it is. */
  cursor: number;
  restTicks: number;
  /** Ticks for which its core stays open. */
  openTicks: number;
  attack: Attack | null;
}

export interface FlightState {
  tick: number;
  nextId: number;
  dice: Dice;
  player: PlayerShip;
  kit: Kit;
  raiders: Raider[];
  rocks: Rock[];
  shots: Shot[];
  pickups: Pickup[];
  waves: Wave[];
  warps: Warp[];
  duel: Duel | null;
}

export function isShip(body: Body): body is Ship {
  return body.kind === 'player' || isRaider(body);
}

export function isRaider(body: Body): body is Raider {
  return body.kind === 'raider' || body.kind === 'flagship';
}

/** Every solid thing. A ship whose fuse is burning is still one; a destroyed player is not. */
export function bodiesOf(state: FlightState): Body[] {
  const bodies: Body[] = state.player.hull > 0 ? [state.player] : [];
  return bodies.concat(state.raiders, state.rocks);
}

export function findTarget(state: FlightState, id: number): Raider | Rock | undefined {
  if (id === 0) return undefined;
  return state.raiders.find((raider) => raider.id === id) ?? state.rocks.find((rock) => rock.id === id);
}
