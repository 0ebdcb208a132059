// Raiders that telegraph a line, and then strike along it.

import { seconds } from '@/engine/sim/ticks';
import { bearing, distance, offset, ORIGIN, toward } from '@/engine/sim/vector';
import { predictPosition } from '../motion';
import { fireGun } from '../shots';
import { beginMove } from '../state';
import {
  orbitQuarry,
  TURN_ONLY_THROTTLE,
  peelAway,
  type DesiredCourse,
  type BehaviourContext,
  type RaiderBehaviour,
} from './behaviour-helpers';

const DASH = { fromMetres: 270, ticks: seconds(0.6), restTicks: seconds(1.8) };
const SNIPE_METRES = { min: 270, max: 380 };

/** Fixes the line of attack and stops the raider dead, so that the attack goes exactly where it is shown. */
function beginTelegraph({ flight, raider, quarry }: BehaviourContext, leadSeconds: number): void {
  beginMove(raider, 'attack');
  Object.assign(raider, { aim: bearing(raider, predictPosition(quarry, leadSeconds)), vx: 0, vy: 0 });
  flight.events.push({ type: 'signal', x: raider.x, y: raider.y });
}

function holdStill({ raider }: BehaviourContext): DesiredCourse {
  return { ...offset(ORIGIN, raider.aim, TURN_ONLY_THROTTLE), committed: 'still' };
}

export const dash: RaiderBehaviour = (context) => {
  const { flight, raider, hull, quarry } = context;
  if (raider.move === 'withdraw') return peelAway(context);
  if (raider.move === 'approach') {
    if (raider.reloadTicks > 0) return orbitQuarry(context, DASH.fromMetres);
    if (distance(raider, quarry) > DASH.fromMetres) return toward(raider, quarry);
    beginTelegraph(context, 0.6);
    raider.reloadTicks = seconds(hull.line?.seconds ?? 0) + DASH.ticks + DASH.restTicks;
  }
  const dashing = raider.moveTicks - seconds(hull.line?.seconds ?? 0);
  if (dashing < 0) return holdStill(context);
  if (dashing < 1) flight.events.push({ type: 'dash', x: raider.x, y: raider.y });
  if (dashing >= DASH.ticks) beginMove(raider, 'withdraw');
  return { ...offset(ORIGIN, raider.aim, 1), committed: 'dash' };
};

export const snipe: RaiderBehaviour = (context) => {
  const {
    flight,
    raider,
    hull: { gun, line },
    quarry,
  } = context;
  const away = distance(raider, quarry);
  if (raider.move !== 'attack') {
    if (away > SNIPE_METRES.max) return toward(raider, quarry);
    if (raider.reloadTicks > 0)
      return away < SNIPE_METRES.min ? toward(quarry, raider) : orbitQuarry(context, SNIPE_METRES.max - 30);
    beginTelegraph(context, 0.9);
  }
  if (gun && raider.moveTicks >= seconds(line?.seconds ?? 0)) {
    fireGun(flight, raider, gun, { ...offset(raider, raider.aim, raider.radius), direction: raider.aim });
    raider.reloadTicks = seconds(gun.reloadSeconds);
    beginMove(raider, 'approach');
  }
  return holdStill(context);
};
