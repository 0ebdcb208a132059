// Currents and gravity. They carry a thing without changing its speed, so being swept into a rock is no crash.

import { length } from '@/engine/sim/maths';
import { TICK_SECONDS } from '@/engine/sim/ticks';
import { distance, type Point } from '@/engine/sim/vector';
import { driftVelocityAt, currentVelocityAt, type DriftSources } from '../currents';
import { applyDamage } from '../damage';
import { isSwarmer, raiderHull, type FlightFeature, type FlightContext } from '../flight-context';
import { isClosingOnPlayer } from '../gravity';
import type { BlackHole } from '../hazards';
import type { FlightRules } from '../rules';
import { isAnchored, isRaider } from '../body-kinds';
import { bodiesOf, type Body } from '../state';

/** The share of a body's full hull that a hole's core takes each second. */
const CORE_DAMAGE_SHARE_PER_SECOND = 0.9;
const CORE_DAMAGE_INTERVAL_TICKS = 10;
/** Multiplies the drift of a raider that is closing on the player, so that it can be lured into a hole. */
const CLOSING_RAIDER_PULL_FACTOR = 1.9;
/** A current this fast breaks up a swarmer, within this many ticks. */
const RAPIDS = { speed: 170, ticks: 70 };

function applyDrift(thing: Point, speed: Point, share: number): void {
  thing.x += speed.x * share * TICK_SECONDS;
  thing.y += speed.y * share * TICK_SECONDS;
}

function damageBodiesInCores(flight: FlightContext, holes: readonly BlackHole[]): void {
  if (flight.state.tick % CORE_DAMAGE_INTERVAL_TICKS !== 0) return;
  for (const hole of holes) {
    for (const body of flight.grid.near(hole.x, hole.y, hole.radius)) {
      if (distance(body, hole) > hole.radius || body.kind === 'flagship') continue;
      const damage = body.maxHull * CORE_DAMAGE_SHARE_PER_SECOND * CORE_DAMAGE_INTERVAL_TICKS * TICK_SECONDS;
      applyDamage(flight, body, { damage, cause: 'hole' });
    }
  }
}

function breakSwarmersInRapids(flight: FlightContext, gyres: DriftSources['gyres']): void {
  const { state, rules } = flight;
  for (const raider of state.raiders) {
    // Each has its own turn, so that a swarm breaks up one by one along the stream.
    if ((state.tick + raider.id * 11) % RAPIDS.ticks !== 0 || !isSwarmer(rules, raider)) continue;
    const { x, y } = currentVelocityAt(gyres, raider);
    if (length(x, y) >= RAPIDS.speed) applyDamage(flight, raider, { damage: raider.hull, cause: 'crash' });
  }
}

/** Flagships, the Leviathan and raiders in a telegraphed attack do not drift, so that attacks go where they were shown. */
function ignoresDrift(rules: FlightRules, body: Body): boolean {
  if (body.kind === 'flagship' || body.kind === 'leviathan') return true;
  return body.kind === 'raider' && body.move === 'attack' && raiderHull(rules, body.model).line !== undefined;
}

/** Carries bodies and pickups. Currents also carry shots, except telegraphed ones. */
export function driftFeature(sources: DriftSources): FlightFeature {
  return {
    afterMove({ state, rules }) {
      for (const body of bodiesOf(state)) {
        if (isAnchored(body) || ignoresDrift(rules, body)) continue;
        const lured = rules.gravity && isRaider(body) && isClosingOnPlayer(body, state.player);
        const share = body === state.player ? 1 - rules.gear.anchor : lured ? CLOSING_RAIDER_PULL_FACTOR : 1;
        applyDrift(body, driftVelocityAt(sources, body), share);
      }
      for (const pickup of state.pickups) applyDrift(pickup, driftVelocityAt(sources, pickup), 1);
      for (const shot of state.shots) if (!shot.shown) applyDrift(shot, currentVelocityAt(sources.gyres, shot), 1);
    },
    afterCollisions(flight) {
      damageBodiesInCores(flight, sources.holes);
      breakSwarmersInRapids(flight, sources.gyres);
    },
  };
}
