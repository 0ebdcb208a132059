// The behaviours of raiders that close with their quarry, and the table of all behaviours.

import { sin, wrapAngle } from '@/engine/sim/maths';
import { seconds, TICK_SECONDS } from '@/engine/sim/ticks';
import { bearing, distance, offset, ORIGIN, toward } from '@/engine/sim/vector';
import { predictPosition } from '../motion';
import type { BehaviourName } from '../rules';
import { fireGun } from '../shots';
import { beginMove } from '../state';
import {
  TURN_ONLY_THROTTLE,
  FIRING_METRES,
  peelAway,
  WIND_UP_TICKS,
  updateBurstFire,
  type RaiderBehaviour,
} from './behaviour-helpers';
import { dash, snipe } from './telegraphed-behaviours';
import { carry, lob, mend, sow } from './support-behaviours';

const BURST_SHOTS = 3;
const STRAFE_METRES = 190;
const SIEGE_METRES = 150;
const WALL_METRES = 110;
const JOUST = { passTicks: seconds(1.7), halfAngle: 0.3, gapTicks: seconds(0.13), missBy: 0.22 };

/** Heads for where the quarry is going. A pack fans out on the way, and so arrives from several sides. */
const hound: RaiderBehaviour = (context) => {
  const { raider, hull, quarry } = context;
  if (raider.move === 'withdraw') return peelAway(context);
  const away = distance(raider, quarry);
  const meeting = predictPosition(quarry, Math.min(1.1, away / (hull.cruise * 1.4)));
  const fan = Math.min(0.55, Math.max(0, away - 120) / 500);
  return offset(ORIGIN, bearing(raider, meeting) + raider.flank * fan, 1);
};

/** Works round to the flank, turns in, fires a burst and moves on. */
const strafe: RaiderBehaviour = (context) => {
  const { raider, quarry } = context;
  updateBurstFire(context, BURST_SHOTS);
  if (raider.move === 'attack')
    return toward(raider, quarry, distance(raider, quarry) > STRAFE_METRES ? 1 : TURN_ONLY_THROTTLE);
  const ahead = predictPosition(quarry, 0.6);
  return toward(raider, offset(ahead, bearing(ahead, raider) + raider.flank * 0.7, STRAFE_METRES));
};

/** Plods straight in and holds its ground behind a fan of heavy bolts. */
const siege: RaiderBehaviour = (context) => {
  const { raider, quarry } = context;
  updateBurstFire(context, 1);
  return toward(raider, predictPosition(quarry, 0.8), distance(raider, quarry) > SIEGE_METRES ? 1 : TURN_ONLY_THROTTLE);
};

/** Snakes toward the quarry, which throws off a led shot. */
const weave: RaiderBehaviour = (context) => {
  const { raider, quarry } = context;
  if (raider.move === 'withdraw') return peelAway(context);
  const swing = Math.min(0.9, distance(raider, quarry) / 220) * raider.flank;
  const sway = sin(raider.moveTicks * TICK_SECONDS * 4 + raider.id) * swing;
  return offset(ORIGIN, bearing(raider, predictPosition(quarry, 0.3)) + sway, 1);
};

/** Lines up, then flies one straight pass with a stream of fire ahead of it, and comes round from the far side. */
const joust: RaiderBehaviour = ({ flight, raider, hull: { gun }, quarry }) => {
  const away = distance(raider, quarry);
  const direction = bearing(raider, predictPosition(quarry, 0.5));
  if (raider.move !== 'attack') {
    const linedUp = Math.abs(wrapAngle(direction - raider.heading)) < JOUST.halfAngle;
    if (!linedUp || away > FIRING_METRES + 90) return offset(ORIGIN, direction, 1);
    beginMove(raider, 'attack');
    raider.aim = direction;
  }
  const ahead = Math.abs(wrapAngle(bearing(raider, quarry) - raider.aim)) < 2 * JOUST.halfAngle;
  if (gun && ahead && away <= FIRING_METRES && raider.moveTicks >= WIND_UP_TICKS && raider.reloadTicks <= 0) {
    const muzzle = offset(raider, raider.aim, raider.radius);
    fireGun(flight, raider, gun, { ...muzzle, direction: raider.aim, targetId: quarry.id });
    raider.reloadTicks = JOUST.gapTicks;
  }
  if (raider.moveTicks >= JOUST.passTicks) beginMove(raider, 'approach');
  return offset(ORIGIN, raider.aim + (away < WALL_METRES ? raider.flank * JOUST.missBy : 0), 1);
};

/** Keeps its shield toward the quarry and leans on it. It turns slowly, so it can be flanked. */
const wall: RaiderBehaviour = (context) => {
  const { raider, quarry } = context;
  const facing = Math.abs(wrapAngle(bearing(raider, quarry) - raider.heading)) < 0.8;
  if (facing || raider.move === 'attack') updateBurstFire(context, 2);
  // Any closer, the raider would have to steer round its quarry and expose its side.
  if (distance(raider, quarry) <= WALL_METRES)
    return { ...toward(raider, quarry, TURN_ONLY_THROTTLE), committed: 'still' };
  return toward(raider, quarry, facing ? 1 : TURN_ONLY_THROTTLE);
};

export const RAIDER_BEHAVIOURS: Record<Exclude<BehaviourName, 'flagship'>, RaiderBehaviour> = {
  hound,
  strafe,
  siege,
  weave,
  joust,
  wall,
  dash,
  snipe,
  carry,
  sow,
  lob,
  mend,
};
