// Currents and gravity. They carry a thing without changing its speed, so being swept into a rock is no crash.

import { progress } from '../../core/maths';
import { TICK_SECONDS } from '../../core/time';
import { distance, toward, type Point } from '../../core/vector';
import { hurt } from '../damage';
import { raiderHull, type Feature, type Flight } from '../flight';
import type { Gyre, Hazards, Hole } from '../hazards';
import type { FlightRules } from '../rules';
import { bodiesOf, isAnchored, type Body } from '../state';

/** At the core's edge. Only a turbo gets away from there. */
const STRONGEST_PULL = 330;
/** The share of a whole hull that the core takes each second. */
const CORE_BITE = 0.9;
const BITE_TICKS = 10;

type Waters = Pick<Hazards, 'holes' | 'gyres'>;

function pullAt(hole: Hole, metres: number): number {
  const nearness = progress(metres, hole.reach, hole.radius);
  return STRONGEST_PULL * nearness * nearness;
}

/** The distance from a hole at which it pulls at a given speed. */
export function pullingDistance(hole: Hole, speed: number): number {
  return hole.reach - (hole.reach - hole.radius) * Math.sqrt(speed / STRONGEST_PULL);
}

function flowAt(gyres: readonly Gyre[], at: Point): Point {
  const flow = { x: 0, y: 0 };
  for (const gyre of gyres) {
    const across = (distance(gyre, at) - gyre.radius) / gyre.halfWidth;
    if (Math.abs(across) >= 1) continue;
    const out = toward(gyre, at, gyre.speed * (1 - across * across));
    flow.x -= out.y;
    flow.y += out.x;
  }
  return flow;
}

/** How fast a loose thing at a place is carried. */
export function driftAt({ gyres, holes }: Waters, at: Point): Point {
  const sum = flowAt(gyres, at);
  for (const hole of holes) {
    const metres = distance(at, hole);
    if (metres >= hole.reach) continue;
    const pull = toward(at, hole, Math.min(pullAt(hole, metres), metres / TICK_SECONDS));
    sum.x += pull.x;
    sum.y += pull.y;
  }
  return sum;
}

function shift(thing: Point, speed: Point, share: number): void {
  thing.x += speed.x * share * TICK_SECONDS;
  thing.y += speed.y * share * TICK_SECONDS;
}

function swallow(flight: Flight, holes: readonly Hole[]): void {
  if (flight.state.tick % BITE_TICKS !== 0) return;
  for (const hole of holes) {
    for (const body of flight.grid.near(hole.x, hole.y, hole.radius)) {
      if (distance(body, hole) > hole.radius) continue;
      hurt(flight, body, {
        x: body.x,
        y: body.y,
        damage: body.maxHull * CORE_BITE * BITE_TICKS * TICK_SECONDS,
        cause: 'hole',
      });
    }
  }
}

/** A raider that is showing a line, or dashing along it, is not carried off it: a tell never lies. */
function holdsLine(rules: FlightRules, body: Body): boolean {
  return body.kind === 'raider' && body.move === 'attack' && raiderHull(rules, body.model).line !== undefined;
}

/** A hole only pulls: it bends no shot. A current carries shots too, all but one whose line was shown first. */
export function drift(waters: Waters): Feature {
  return {
    carry({ state, rules }) {
      for (const body of bodiesOf(state)) {
        if (isAnchored(body) || holdsLine(rules, body)) continue;
        shift(body, driftAt(waters, body), body === state.player ? 1 - rules.gear.anchor : 1);
      }
      for (const pickup of state.pickups) shift(pickup, driftAt(waters, pickup), 1);
      for (const shot of state.shots) if (shot.kind !== 'lance') shift(shot, flowAt(waters.gyres, shot), 1);
    },
    act: (flight) => swallow(flight, waters.holes),
  };
}
