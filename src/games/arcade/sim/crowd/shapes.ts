// The shape and motion of each kind of swarm.

import { clamp, cos, inverseLerp, lerp, sin, TURN, wrapAngle } from '@/engine/sim/maths';
import { seconds, TICK_SECONDS } from '@/engine/sim/ticks';
import { bearing, distance, offset, SPIRAL_RADIANS, toward, type Point } from '@/engine/sim/vector';
import type { SwarmerModel } from '@/space/content/swarmers';
import type { Swarm } from './state';

interface SwarmShape {
  /** How far from the ship it forms and gathers. At 0 it forms round the ship. */
  arrivalMetres: number;
  tellTicks: number;
  /** It gathers for this long before it attacks: at the edge of the guns' reach, keeping pace with the ship, to be seen and read. */
  gatherTicks: number;
  /** After this long its members leave. */
  lifeTicks: number;
  maxSize: number;
  /** Advances the swarm by one tick. */
  move(swarm: Swarm, ship: Point): void;
  placeOf(swarm: Swarm, index: number): Point;
}

const TELL_TICKS = seconds(0.7);

export function isGathering({ model, ageTicks }: Swarm): boolean {
  return ageTicks < SWARM_SHAPES[model].gatherTicks;
}

/** Where a swarm gathers. */
export function stationOf({ model, side }: Swarm, ship: Point): Point {
  return offset(ship, side, SWARM_SHAPES[model].arrivalMetres);
}

function secondsOf({ ageTicks }: Swarm): number {
  return ageTicks * TICK_SECONDS;
}

function advance(swarm: Swarm, speed: number): void {
  swarm.x += cos(swarm.direction) * speed * TICK_SECONDS;
  swarm.y += sin(swarm.direction) * speed * TICK_SECONDS;
}

function turnToward(swarm: Swarm, direction: number, turnRate: number): void {
  const most = turnRate * TICK_SECONDS;
  swarm.direction = wrapAngle(swarm.direction + clamp(wrapAngle(direction - swarm.direction), -most, most));
}

function moveToward(swarm: Swarm, place: Point, speed: number): void {
  const step = toward(swarm, place, Math.min(distance(swarm, place), speed * TICK_SECONDS));
  swarm.x += step.x;
  swarm.y += step.y;
}

/** The place that is `along` ahead of the swarm's middle and `across` to its left. */
function placeInFrame({ x, y, direction }: Swarm, along: number, across: number): Point {
  const [east, north] = [cos(direction), sin(direction)];
  return { x: x + east * along - north * across, y: y + north * along + east * across };
}

const FLOCK = { wheelSpeed: 140, wheelRate: 1.9, diveSpeed: 290, spacing: 23 };
const DIVE = { cycleTicks: seconds(9), turnTicks: seconds(4.6), fromTicks: seconds(5.6) };

/** Whether a flock is turning in for its dive, or in it. */
export function isDiving({ model, ageTicks }: Swarm): boolean {
  return model === 'gnat' && ageTicks % DIVE.cycleTicks >= DIVE.turnTicks;
}

/** Wheels, slows and turns in, then dives straight: a step aside is enough. It wheels again on the far side. */
const flock: SwarmShape = {
  arrivalMetres: 420,
  tellTicks: TELL_TICKS,
  gatherTicks: DIVE.turnTicks,
  lifeTicks: 2 * DIVE.cycleTicks,
  maxSize: 26,
  move(swarm, ship) {
    if (swarm.ageTicks % DIVE.cycleTicks >= DIVE.fromTicks) {
      advance(swarm, FLOCK.diveSpeed);
      swarm.side = swarm.direction;
    } else if (isDiving(swarm)) {
      turnToward(swarm, bearing(swarm, ship), 3.2);
      advance(swarm, FLOCK.wheelSpeed / 2);
    } else {
      turnToward(swarm, bearing(swarm, stationOf(swarm, ship)) + swarm.spin * 0.9, FLOCK.wheelRate);
      advance(swarm, FLOCK.wheelSpeed);
    }
  },
  placeOf(swarm, index) {
    const time = secondsOf(swarm);
    const metres = FLOCK.spacing * Math.sqrt(index + 0.5) * (1 + 0.12 * sin(time * 2.2 + index));
    const angle = index * SPIRAL_RADIANS + swarm.spin * time * 0.5;
    return placeInFrame(swarm, cos(angle) * metres * 1.3, sin(angle) * metres * 0.9);
  },
};

const WALL = { speed: 90, spacing: 42, rankMetres: 46, maxFiles: 14, doorMetres: 120 };

/** Marches straight on, in one rank or two, with a door that the broadest ship fits. */
const wall: SwarmShape = {
  arrivalMetres: 365,
  tellTicks: TELL_TICKS,
  gatherTicks: seconds(3),
  lifeTicks: seconds(16),
  maxSize: 2 * WALL.maxFiles,
  move(swarm, ship) {
    if (isGathering(swarm)) moveToward(swarm, stationOf(swarm, ship), WALL.speed);
    else advance(swarm, WALL.speed);
  },
  placeOf(swarm, index) {
    const ranks = Math.ceil(swarm.size / WALL.maxFiles);
    const files = Math.ceil(swarm.size / ranks);
    const file = index % files;
    const door = (file < Math.round(files / 3) ? -0.5 : 0.5) * WALL.doorMetres;
    const ripple = 7 * sin(secondsOf(swarm) * 3 - file * 0.7);
    const across = swarm.spin * ((file - (files - 1) / 2) * WALL.spacing + door);
    return placeInFrame(swarm, ripple - Math.floor(index / files) * WALL.rankMetres, across);
  },
};

const RING = {
  widest: 375,
  tightest: 30,
  coilMetres: 42,
  coils: 3,
  seconds: 11,
  followSpeed: 120,
  spinSpeed: 75,
  openShare: 0.14,
};

const RING_GATHER_SECONDS = 2;

/** As it tightens, a ring folds into coils, which leaves room for all its members. */
function ringRadiusOf(swarm: Swarm, index = RING.coils - 1): number {
  const tightest = RING.tightest + (index % RING.coils) * RING.coilMetres;
  const time = Math.max(0, secondsOf(swarm) - RING_GATHER_SECONDS);
  return lerp(tightest, RING.widest, (1 + cos((time * TURN) / RING.seconds)) / 2);
}

/** Forms round the ship, and turns as it tightens and opens again. It has one break, and a cruising ship outruns it. */
const ring: SwarmShape = {
  arrivalMetres: 0,
  tellTicks: seconds(0.9),
  gatherTicks: seconds(RING_GATHER_SECONDS),
  lifeTicks: seconds(RING_GATHER_SECONDS + RING.seconds),
  maxSize: 36,
  move(swarm, ship) {
    moveToward(swarm, ship, RING.followSpeed);
    swarm.direction = wrapAngle(swarm.direction + (swarm.spin * RING.spinSpeed * TICK_SECONDS) / ringRadiusOf(swarm));
  },
  placeOf: (swarm, index) =>
    offset(swarm, swarm.direction + (TURN * (1 - RING.openShare) * index) / swarm.size, ringRadiusOf(swarm, index)),
};

const SNAKE = { speed: 135, linkTicks: 16, sway: 1.05, swaySeconds: 3.2, turnRate: 2.2, coilRate: 1.4 };
const LINK_METRES = SNAKE.speed * SNAKE.linkTicks * TICK_SECONDS;

/** Before its head has passed that way, a snake lies in a wave behind it. */
function trailAt(swarm: Swarm, index: number): Point {
  return swarm.trail[index] ?? placeInFrame(swarm, -index * LINK_METRES * 0.85, swarm.spin * 36 * sin(index * 0.6));
}

/** Winds after the ship, each link where the one before it was. It never gives up, but is slower than any ship. */
const snake: SwarmShape = {
  arrivalMetres: 410,
  tellTicks: TELL_TICKS,
  gatherTicks: seconds(3.5),
  lifeTicks: seconds(22),
  maxSize: 16,
  move(swarm, ship) {
    if (swarm.trail.length === 0)
      swarm.trail = Array.from({ length: swarm.size + 1 }, (_, index) => trailAt(swarm, index));
    const sway = swarm.spin * SNAKE.sway * sin((secondsOf(swarm) * TURN) / SNAKE.swaySeconds);
    const course = isGathering(swarm)
      ? bearing(swarm, stationOf(swarm, ship)) + swarm.spin
      : bearing(swarm, ship) + sway;
    turnToward(swarm, course, isGathering(swarm) ? SNAKE.coilRate : SNAKE.turnRate);
    advance(swarm, SNAKE.speed);
    if (swarm.ageTicks % SNAKE.linkTicks === 0) swarm.trail = [{ x: swarm.x, y: swarm.y }, ...swarm.trail.slice(0, -1)];
  },
  placeOf(swarm, index) {
    const [from, to] = [trailAt(swarm, index + 1), trailAt(swarm, index)];
    const share = (swarm.ageTicks % SNAKE.linkTicks) / SNAKE.linkTicks;
    return { x: lerp(from.x, to.x, share), y: lerp(from.y, to.y, share) };
  },
};

const BLOOM = { speed: 65, closed: 17, open: 30, openSeconds: 2.5 };

/** Opens like a flower and drifts after the ship, swelling and shrinking. Pops run through it while it is tight. */
const bloom: SwarmShape = {
  arrivalMetres: 400,
  tellTicks: TELL_TICKS,
  gatherTicks: seconds(3.5),
  lifeTicks: seconds(24),
  maxSize: 28,
  move(swarm, ship) {
    turnToward(swarm, bearing(swarm, ship), 0.6);
    if (isGathering(swarm)) moveToward(swarm, stationOf(swarm, ship), BLOOM.speed);
    else advance(swarm, BLOOM.speed);
  },
  placeOf(swarm, index) {
    const time = secondsOf(swarm);
    const rank = Math.sqrt(index + 0.5);
    const openness = inverseLerp(time, 0, BLOOM.openSeconds) * (0.6 + 0.4 * sin(time * 1.5 - rank * 0.6));
    const metres = lerp(BLOOM.closed, BLOOM.open, openness) * rank;
    return offset(swarm, index * SPIRAL_RADIANS + swarm.spin * time * 0.35, metres);
  },
};

export const STREAM = { speed: 330, spacing: 30, halfWidth: 34, laneMetres: 1300 };

/** Races down a lane through where the ship was, which is shown first. */
const stream: SwarmShape = {
  arrivalMetres: 560,
  tellTicks: seconds(1.1),
  gatherTicks: 0,
  lifeTicks: seconds(STREAM.laneMetres / STREAM.speed),
  maxSize: 12,
  move: (swarm) => advance(swarm, STREAM.speed),
  placeOf: (swarm, index) => placeInFrame(swarm, -index * STREAM.spacing, (index % 2 === 0 ? 1 : -1) * 15),
};

export const SWARM_SHAPES: Readonly<Record<SwarmerModel, SwarmShape>> = {
  gnat: flock,
  picket: wall,
  burr: ring,
  eel: snake,
  spore: bloom,
  dart: stream,
};
