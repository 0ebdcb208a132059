// Currents and gravity. They carry a thing without changing its speed, so being swept into a rock is no crash.

import { TICK_SECONDS } from '../../core/time';
import { distance, type Point } from '../../core/vector';
import { driftAt, flowAt, type Waters } from '../currents';
import { hurt } from '../damage';
import { raiderHull, type Feature, type Flight } from '../flight';
import { isClosing } from '../gravity';
import type { Hole } from '../hazards';
import type { FlightRules } from '../rules';
import { bodiesOf, isAnchored, isRaider, type Body } from '../state';

/** The share of a whole hull that the core takes each second. */
const CORE_BITE = 0.9;
const BITE_TICKS = 10;
/** Times the pull on a raider that has forgotten it. */
const HEEDLESS_PULL = 1.9;

function shift(thing: Point, speed: Point, share: number): void {
  thing.x += speed.x * share * TICK_SECONDS;
  thing.y += speed.y * share * TICK_SECONDS;
}

function swallow(flight: Flight, holes: readonly Hole[]): void {
  if (flight.state.tick % BITE_TICKS !== 0) return;
  for (const hole of holes) {
    for (const body of flight.grid.near(hole.x, hole.y, hole.radius)) {
      if (distance(body, hole) > hole.radius || body.kind === 'flagship') continue;
      hurt(flight, body, {
        x: body.x,
        y: body.y,
        damage: body.maxHull * CORE_BITE * BITE_TICKS * TICK_SECONDS,
        cause: 'hole',
      });
    }
  }
}

/** A flagship, the Leviathan, or a raider that is showing a line or dashing along it, is not carried off it: a tell never lies. */
function holdsLine(rules: FlightRules, body: Body): boolean {
  if (body.kind === 'flagship' || body.kind === 'leviathan') return true;
  return body.kind === 'raider' && body.move === 'attack' && raiderHull(rules, body.model).line !== undefined;
}

/** A current carries shots too, all but one whose line was shown first. */
export function drift(waters: Waters): Feature {
  return {
    carry({ state, rules }) {
      for (const body of bodiesOf(state)) {
        if (isAnchored(body) || holdsLine(rules, body)) continue;
        const heedless = rules.gravity && isRaider(body) && isClosing(body, state.player);
        shift(
          body,
          driftAt(waters, body),
          body === state.player ? 1 - rules.gear.anchor : heedless ? HEEDLESS_PULL : 1,
        );
      }
      for (const pickup of state.pickups) shift(pickup, driftAt(waters, pickup), 1);
      for (const shot of state.shots) if (!shot.shown) shift(shot, flowAt(waters.gyres, shot), 1);
    },
    act: (flight) => swallow(flight, waters.holes),
  };
}
