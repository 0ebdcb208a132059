import type { Grid } from '../core/grid';
import type { FlightEvent } from './events';
import type { FlightRules, Hull, RaiderHull } from './rules';
import type { Body, FlightState, Ship } from './state';

/** A flight during one tick: its state, the figures that it runs by, and what is derived from them. */
export interface Flight {
  state: FlightState;
  rules: FlightRules;
  grid: Grid<Body>;
  events: FlightEvent[];
}

/** An optional mechanic that a mode adds. */
export interface Feature {
  /** After the helms have acted and before anything moves: the place for forces. */
  push(flight: Flight): void;
}

function row<T>(table: Readonly<Record<string, T>>, model: string): T {
  const found = table[model];
  if (!found) throw new Error(`There is no hull named "${model}".`);
  return found;
}

export function raiderHull(rules: FlightRules, model: string): RaiderHull {
  return row(rules.raiders, model);
}

export function hullOf(rules: FlightRules, ship: Pick<Ship, 'kind' | 'model'>): Hull {
  return row(ship.kind === 'player' ? rules.ships : rules.raiders, ship.model);
}
