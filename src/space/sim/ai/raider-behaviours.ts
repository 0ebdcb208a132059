// How each kind of raider flies: those that close in, those that strike along a line, and those that hang back.

import { sin, wrapAngle } from '@/engine/sim/maths';
import { seconds, TICK_SECONDS } from '@/engine/sim/ticks';
import { bearing, distance, offset, ORIGIN, toward, minBy, type Point } from '@/engine/sim/vector';
import { predictPosition } from '../motion';
import { fireGun } from '../shots';
import { beginMove } from '../state';
import {
  TURN_ONLY_THROTTLE,
  FIRING_METRES,
  peelAway,
  WIND_UP_TICKS,
  updateBurstFire,
  orbitQuarry,
  type RaiderBehaviour,
  type DesiredCourse,
  type BehaviourContext,
} from './behaviour-helpers';
import { repairHull } from '../damage';
import { isSwarmer } from '../flight-context';
import { MINE_RADIUS } from '../mines';
import { addRock, emitArrival, launchRaider } from '../spawn';

const BURST_SHOTS = 3;
const STRAFE_METRES = 190;
const SIEGE_METRES = 150;
const WALL_METRES = 110;
const JOUST = { passTicks: seconds(1.7), halfAngle: 0.3, gapTicks: seconds(0.13), missBy: 0.22 };
const DASH = { fromMetres: 270, ticks: seconds(0.6), restTicks: seconds(1.8) };
const SNIPE_METRES = { min: 270, max: 380 };
const CARRIER = { metres: 280, launchMetres: 420, launchSpeed: 200 };
const MINE_LAYING = { aheadSeconds: 1.4, metres: 200, dropMetres: 340, ticks: seconds(1.5), maxMines: 6 };
const LOB_METRES = 215;
const MEND = { metres: 190, ticks: seconds(0.25), hull: 7, hideMetres: 110, aloneMetres: 260 };
/** Launched raiders and laid mines within this distance count against a raider's limit. */
const SPAWN_LIMIT_METRES = 900;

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

/** Fixes the line of attack and stops the raider dead, so that the attack goes exactly where it is shown. */
function beginTelegraph({ flight, raider, quarry }: BehaviourContext, leadSeconds: number): void {
  beginMove(raider, 'attack');
  Object.assign(raider, { aim: bearing(raider, predictPosition(quarry, leadSeconds)), vx: 0, vy: 0 });
  flight.events.push({ type: 'signal', x: raider.x, y: raider.y });
}

function holdStill({ raider }: BehaviourContext): DesiredCourse {
  return { ...offset(ORIGIN, raider.aim, TURN_ONLY_THROTTLE), committed: 'still' };
}

const dash: RaiderBehaviour = (context) => {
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

const snipe: RaiderBehaviour = (context) => {
  const { flight, raider, hull, quarry } = context;
  const { gun, line } = hull;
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

function countNear(things: readonly Point[], place: Point): number {
  return things.filter((thing) => distance(thing, place) < SPAWN_LIMIT_METRES).length;
}

const carry: RaiderBehaviour = (context) => {
  const { flight, raider, quarry } = context;
  const { bay } = context.hull;
  if (bay && raider.reloadTicks <= 0 && distance(raider, quarry) < CARRIER.launchMetres) {
    raider.reloadTicks = seconds(bay.seconds);
    const launched = flight.state.raiders.filter(({ model }) => model === bay.model);
    if (countNear(launched, raider) < bay.max) {
      const bays = { x: raider.x, y: raider.y, radius: raider.radius + 14 };
      const velocity = { direction: bearing(raider, quarry), speed: CARRIER.launchSpeed };
      emitArrival(flight, launchRaider(flight, bay.model, bays, velocity));
    }
  }
  return orbitQuarry(context, CARRIER.metres);
};

/** Crosses ahead of the quarry, and leaves mines in its way. */
const sow: RaiderBehaviour = ({ flight: { state }, raider, quarry }) => {
  if (raider.reloadTicks <= 0 && distance(raider, quarry) < MINE_LAYING.dropMetres) {
    raider.reloadTicks = MINE_LAYING.ticks;
    const mines = state.rocks.filter(({ kind }) => kind === 'mine');
    const astern = offset(raider, raider.heading, -raider.radius - MINE_RADIUS - 4);
    if (countNear(mines, raider) < MINE_LAYING.maxMines)
      addRock(state, { ...astern, kind: 'mine', radius: MINE_RADIUS });
  }
  const ahead = predictPosition(quarry, MINE_LAYING.aheadSeconds);
  return toward(raider, offset(ahead, bearing(ahead, raider) + raider.flank * 0.8, MINE_LAYING.metres));
};

/** Keeps to the edge of its range, and lets its missiles do the chasing. */
const lob: RaiderBehaviour = (context) => {
  const { raider, quarry } = context;
  updateBurstFire(context, 1);
  return raider.move === 'attack'
    ? toward(raider, quarry, distance(raider, quarry) > LOB_METRES ? 1 : TURN_ONLY_THROTTLE)
    : orbitQuarry(context, LOB_METRES);
};

/** Hides behind the raider that is worst hurt, and mends it. It cannot mend itself, another mender or a swarmer. */
const mend: RaiderBehaviour = (context) => {
  const { flight, raider, quarry } = context;
  const patient = minBy(flight.state.raiders, (other) =>
    other.model === raider.model ||
    other.hull <= 0 ||
    isSwarmer(flight.rules, other) ||
    distance(other, raider) > SPAWN_LIMIT_METRES / 2
      ? Infinity
      : other.hull - other.maxHull + distance(other, raider) / 100,
  );
  if (!patient) return orbitQuarry(context, MEND.aloneMetres);
  if (patient.hull < patient.maxHull && raider.reloadTicks <= 0 && distance(patient, raider) < MEND.metres) {
    raider.reloadTicks = MEND.ticks;
    repairHull(patient, MEND.hull);
    flight.events.push({ type: 'mend', x: patient.x, y: patient.y, from: { x: raider.x, y: raider.y } });
  }
  const hide = offset(patient, bearing(quarry, patient), patient.radius + MEND.hideMetres / 2 + raider.radius);
  return toward(raider, hide, Math.min(1, distance(raider, hide) / MEND.hideMetres));
};

export const RAIDER_BEHAVIOURS = { hound, strafe, siege, weave, joust, wall, dash, snipe, carry, sow, lob, mend };
