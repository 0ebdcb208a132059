// The figures that a mode hands to the flight. Speeds are metres a second, lengths metres.

import type { BodyKind, Side, Supply } from './state';

/** What a side's fire does to a thing: hurt it, stop on it, or fly through. */
type Effect = 'damage' | 'stop' | 'pass';

/** Where its health shows: over it once it is hit, across the top of the screen, or in the HUD's readouts. */
type Health = 'bar' | 'top' | 'readout';

export type DamageTable = Readonly<Record<BodyKind, Readonly<Record<Side, Effect> & { health: Health }>>>;

export interface Gun {
  damage: number;
  speed: number;
  range: number;
  shotRadius: number;
  reloadSeconds: number;
  /** Shots fired together, `spread` radians apart. */
  fan: number;
  spread: number;
}

export type Habit = 'hound' | 'strafe' | 'siege' | 'weave' | 'flagship';

export interface Hull {
  name: string;
  radius: number;
  mass: number;
  hull: number;
  shield: number;
  armour: number;
  cruise: number;
  acceleration: number;
  /** Radians a second. */
  turnRate: number;
  /** Times cruise. */
  turbo: number;
  gun?: Gun;
}

export interface RaiderHull extends Hull {
  habit: Habit;
  /** What touching the player does to the player. */
  ram?: { damage: number; fatal: boolean };
  /** What it breaks into. */
  brood?: { model: string; count: number };
  phases?: readonly Phase[];
  salvage: number;
  /** The share of a pulse that its death charges. */
  charge: number;
  drops?: readonly Supply[];
  points: number;
}

interface Timing {
  tellSeconds: number;
  restSeconds: number;
}

export type AttackPlan = Timing &
  (
    | { kind: 'ring'; gun: Gun; gapHalfAngle: number }
    | { kind: 'lanes'; gun: Gun; seconds: number }
    | { kind: 'sweep'; gun: Gun; seconds: number; halfAngle: number }
    | { kind: 'launch'; model: string; count: number }
  );

export interface Phase {
  /** It begins when the hull falls to this share. */
  from: number;
  /** How long its core stays open once the player has slipped through a ring. */
  openSeconds: number;
  attacks: readonly AttackPlan[];
}

export interface WaveFigures {
  reach: number;
  speed: number;
  damage: number;
}

export interface FlightRules {
  ships: Readonly<Record<string, Hull>>;
  raiders: Readonly<Record<string, RaiderHull>>;
  damage: DamageTable;
  waves: Readonly<Record<'pulse' | 'chain' | 'emp' | 'stasis', WaveFigures>>;
  /** A dying ship's blast, with reach and damage per metre of its radius; null where ships die harmlessly. */
  deathBlast: WaveFigures | null;
  /** Raiders farther than this from the player keep to their posts. */
  raiderSight: number;
}
