// Currents and gravity. They carry a thing without changing its speed, so being swept into a rock is no crash.

import { TICK_SECONDS } from '@/engine/sim/ticks';
import { distance, type Point } from '@/engine/sim/vector';
import { driftVelocityAt, currentVelocityAt, type DriftSources } from '../currents';
import { applyDamage } from '../damage';
import { raiderHull, type FlightFeature, type FlightContext } from '../flight-context';
import { isClosingOnPlayer } from '../gravity';
import type { BlackHole } from '../hazards';
import type { FlightRules } from '../rules';
import { bodiesOf, isAnchored, isRaider, type Body } from '../state';

/** The share of a whole hull that the core takes each second. */
const CORE_DAMAGE_SHARE_PER_SECOND = 0.9;
const CORE_DAMAGE_INTERVAL_TICKS = 10;
/** Times the pull on a raider that has forgotten it. */
const CLOSING_RAIDER_PULL_FACTOR = 1.9;

function applyDrift(thing: Point, speed: Point, share: number): void {
  thing.x += speed.x * share * TICK_SECONDS;
  thing.y += speed.y * share * TICK_SECONDS;
}

function damageBodiesInCores(flight: FlightContext, holes: readonly BlackHole[]): void {
  if (flight.state.tick % CORE_DAMAGE_INTERVAL_TICKS !== 0) return;
  for (const hole of holes) {
    for (const body of flight.grid.near(hole.x, hole.y, hole.radius)) {
      if (distance(body, hole) > hole.radius || body.kind === 'flagship') continue;
      applyDamage(flight, body, {
        x: body.x,
        y: body.y,
        damage: body.maxHull * CORE_DAMAGE_SHARE_PER_SECOND * CORE_DAMAGE_INTERVAL_TICKS * TICK_SECONDS,
        cause: 'hole',
      });
    }
  }
}

/** A flagship, the Leviathan, or a raider that is showing a line or dashing along it, is not carried off it: a tell never lies. */
function ignoresDrift(rules: FlightRules, body: Body): boolean {
  if (body.kind === 'flagship' || body.kind === 'leviathan') return true;
  return body.kind === 'raider' && body.move === 'attack' && raiderHull(rules, body.model).line !== undefined;
}

/** A current carries shots too, all but one whose line was shown first. */
export function driftFeature(waters: DriftSources): FlightFeature {
  return {
    afterMove({ state, rules }) {
      for (const body of bodiesOf(state)) {
        if (isAnchored(body) || ignoresDrift(rules, body)) continue;
        const heedless = rules.gravity && isRaider(body) && isClosingOnPlayer(body, state.player);
        applyDrift(
          body,
          driftVelocityAt(waters, body),
          body === state.player ? 1 - rules.gear.anchor : heedless ? CLOSING_RAIDER_PULL_FACTOR : 1,
        );
      }
      for (const pickup of state.pickups) applyDrift(pickup, driftVelocityAt(waters, pickup), 1);
      for (const shot of state.shots) if (!shot.shown) applyDrift(shot, currentVelocityAt(waters.gyres, shot), 1);
    },
    afterCollisions: (flight) => damageBodiesInCores(flight, waters.holes),
  };
}
