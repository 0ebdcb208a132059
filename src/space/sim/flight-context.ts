import type { Grid } from '@/engine/sim/spatial-grid';
import type { FlightEvent } from './events';
import type { CraftHull, FireEffect, FlightRules, HullStats, RaiderHull } from './rules';
import type { Body, BodyKind, FlightState, Raider, Ship, Side } from './state';

/** A flight during one tick. */
export interface FlightContext {
  state: FlightState;
  rules: FlightRules;
  grid: Grid<Body>;
  events: FlightEvent[];
}

/** An optional mechanic that a game adds to the flight. */
export interface FlightFeature {
  /** Runs after steering and before anything moves. Use it for forces. */
  beforeMove?(flight: FlightContext): void;
  /** Runs after movement and before collisions. Use it to carry things without changing their velocity. */
  afterMove?(flight: FlightContext): void;
  /** Runs once positions are final and the grid is filled. Use it to steer, fire and deal damage. */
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

/** Whether a raider cannot move, like a digger. */
export function isParked(rules: FlightRules, { model }: Raider): boolean {
  return raiderHull(rules, model).cruise === 0;
}

export function isSwarmer(rules: FlightRules, { model }: Pick<Raider, 'model'>): boolean {
  return raiderHull(rules, model).swarm === true;
}

export function isSwarmBody(rules: FlightRules, body: Body): boolean {
  return body.kind === 'raider' && isSwarmer(rules, body);
}

export function withoutSwarmers(rules: FlightRules, raiders: readonly Raider[]): Raider[] {
  return raiders.filter((raider) => !isSwarmer(rules, raider));
}

export function craftHull(rules: FlightRules, model: string): CraftHull {
  return lookUpHull(rules.crafts, model);
}

export function hullOf(rules: FlightRules, ship: Pick<Ship, 'kind' | 'model'>): HullStats {
  if (ship.kind === 'raider' || ship.kind === 'flagship') return raiderHull(rules, ship.model);
  return lookUpHull(ship.kind === 'player' ? rules.ships : rules.crafts, ship.model);
}

/** What a side's fire does to a kind of body. Wild fire hurts whatever either side's does. */
export function fireEffectOn(rules: FlightRules, kind: BodyKind, side: Side): FireEffect {
  const effects = rules.damage[kind];
  if (side !== 'wild') return effects[side];
  return effects.player === 'damage' || effects.raider === 'damage' ? 'damage' : 'stop';
}

/** As much of a flight as it takes to add things to it, which a game may do between ticks. */
export type SpawnContext = Pick<FlightContext, 'state' | 'rules'>;
