import type { Grid } from '@/engine/sim/spatial-grid';
import type { FlightEvent } from './events';
import type { CraftHull, FireEffect, FlightRules, HullStats, RaiderHull } from './rules';
import type { Body, BodyKind, FlightState, Raider, Ship, Side } from './state';

/** A flight during one tick: its state, the figures that it runs by, and what is derived from them. */
export interface FlightContext {
  state: FlightState;
  rules: FlightRules;
  grid: Grid<Body>;
  events: FlightEvent[];
}

/** An optional mechanic that a mode adds. */
export interface FlightFeature {
  /** After the helms have acted and before anything moves: the place for forces. */
  beforeMove?(flight: FlightContext): void;
  /** After everything has moved and before collisions: the place to carry things along, whatever their speed. */
  afterMove?(flight: FlightContext): void;
  /** When everything is in its place and the grid is filled: the place to steer, fire and hurt. */
  afterCollisions?(flight: FlightContext): void;
}

export interface FlightConfig {
  rules: FlightRules;
  features: readonly FlightFeature[];
}

function lookUpHull<T>(table: Readonly<Record<string, T>>, model: string): T {
  const found = table[model];
  if (!found) throw new Error(`There is no hull named "${model}".`);
  return found;
}

export function raiderHull(rules: FlightRules, model: string): RaiderHull {
  return lookUpHull(rules.raiders, model);
}

/** It never moves, as a digger does not. */
export function isParked(rules: FlightRules, { model }: Raider): boolean {
  return raiderHull(rules, model).cruise === 0;
}

export function craftHull(rules: FlightRules, model: string): CraftHull {
  return lookUpHull(rules.crafts, model);
}

export function hullOf(rules: FlightRules, ship: Pick<Ship, 'kind' | 'model'>): HullStats {
  if (ship.kind === 'raider' || ship.kind === 'flagship') return raiderHull(rules, ship.model);
  return lookUpHull(ship.kind === 'player' ? rules.ships : rules.crafts, ship.model);
}

/** Law 2. Wild fire hurts whatever either side's does. */
export function fireEffectOn(rules: FlightRules, kind: BodyKind, side: Side): FireEffect {
  const effects = rules.damage[kind];
  if (side !== 'wild') return effects[side];
  return effects.player === 'damage' || effects.raider === 'damage' ? 'damage' : 'stop';
}
