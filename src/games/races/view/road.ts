// A track's markings, measured out once: even stations along its line, its two edges, and its corners.

import { clamp, TURN, wrapAngle } from '@/engine/sim/maths';
import { memoisedByObject } from '@/engine/sim/memoise';
import { bearing, distance, minBy, offset, ORIGIN, type Point } from '@/engine/sim/vector';
import type { Pose } from '../sim/centre-line';
import { smoothed } from '../sim/design/knots';
import { offsetSideways, type Track } from '../sim/track-parts';

export const STATION_METRES = 50;
/** An open course's markings run on this many stations behind the grid and past the finish. */
const RUN_OFF_STATIONS = 9;
/** No ring is farther than this from the one before. */
const MAX_LEG_STATIONS = 30;
/** A bend is signed if it turns this far, and is not much wider than is usual on its course. */
const CORNER = { minRadiusMetres: 700, maxRadiusMetres: 2000, ofUsual: 1.3, radians: TURN / 8, window: 3 };
const SHARP = { radiusMetres: 520, radians: TURN / 4 };

export interface Corner {
  /** Its first and last stations. */
  from: number;
  to: number;
  /** How far it turns, to the left. */
  radians: number;
  sharp: boolean;
}

export interface Station extends Pose {
  /** The left edge and the right. One is hidden where it would lie on the track, as at a crossing. */
  edges: readonly (Point & { hidden: boolean })[];
  corner?: Corner;
}

export interface Road {
  stations: readonly Station[];
  corners: readonly Corner[];
  /** The station at each ring of a lap. */
  ringStations: readonly number[];
  loop: boolean;
}

/** Wraps round on a loop, and stops at the ends of any other course. */
export function stationAt<T extends Pose>(
  { stations, loop }: { stations: readonly T[]; loop: boolean },
  index: number,
): T {
  const { length } = stations;
  const station = stations[loop ? ((index % length) + length) % length : Math.max(0, Math.min(length - 1, index))];
  if (!station) throw new Error('A road has no stations.');
  return station;
}

function runOff(end: Pose, way: number): Point[] {
  return Array.from({ length: RUN_OFF_STATIONS }, (_, step) =>
    offset(end, end.direction, way * (step + 1) * STATION_METRES),
  );
}

function posesAlong({ line }: Track): Pose[] {
  const { loop } = line;
  const steps = Math.max(1, Math.round(line.metres / STATION_METRES));
  const raced = Array.from({ length: loop ? steps : steps + 1 }, (_, step) => line.at(step / steps));
  const whole = loop ? raced : [...runOff(line.at(0), -1).toReversed(), ...raced, ...runOff(line.at(1), 1)];
  const stations = smoothed(smoothed(whole, loop), loop).map((point) => ({ ...point, direction: 0 }));
  const near = (index: number): Pose => stationAt({ stations, loop }, index);
  return stations.map((point, index) => ({ ...point, direction: bearing(near(index - 1), near(index + 1)) }));
}

function cornersOf(stations: readonly Pose[], loop: boolean): Corner[] {
  const { window } = CORNER;
  const directionAt = (index: number): number => stationAt({ stations, loop }, index).direction;
  const turns = stations.map(
    (_, index) => wrapAngle(directionAt(index + window) - directionAt(index - window)) / (2 * window),
  );
  const usualTurn = turns.map(Math.abs).toSorted((a, b) => a - b)[turns.length >> 1] ?? 0;
  const widest = clamp((CORNER.ofUsual * STATION_METRES) / usualTurn, CORNER.minRadiusMetres, CORNER.maxRadiusMetres);
  const bends: Corner[] = [];
  for (const [index, turn] of turns.entries()) {
    const radius = STATION_METRES / Math.abs(turn);
    if (radius > widest) continue;
    const last = bends.at(-1);
    const continues = last && last.to >= index - window && last.radians * turn > 0;
    const bend = continues ? last : { from: index, to: index, radians: 0, sharp: false };
    if (!continues) bends.push(bend);
    Object.assign(bend, { to: index, radians: bend.radians + turn, sharp: bend.sharp || radius < SHARP.radiusMetres });
  }
  return bends
    .filter(({ radians }) => Math.abs(radians) >= CORNER.radians)
    .map((bend) => ({ ...bend, sharp: bend.sharp && Math.abs(bend.radians) >= SHARP.radians }));
}

/** The index of the station nearest to a place, among `count` of them from `first`. */
function nearestStation(
  road: Pick<Road, 'loop'> & { stations: readonly Pose[] },
  at: Point,
  first: number,
  count: number,
): number {
  const indices = Array.from({ length: count }, (_, step) => first + step);
  return minBy(indices, (index) => distance(stationAt(road, index), at)) ?? first;
}

export const roadOf = memoisedByObject((track: Track): Road => {
  const { halfWidth, line, lap } = track;
  const { loop } = line;
  const poses = posesAlong(track);
  const corners = cornersOf(poses, loop);
  const stations = poses.map((pose, index) => ({
    ...pose,
    edges: [1, -1].map((side) => {
      const edge = offsetSideways(pose, side * halfWidth);
      return { ...edge, hidden: poses.some((other) => distance(other, edge) < halfWidth * 0.94) };
    }),
    corner: corners.find(({ from, to }) => index >= from && index <= to),
  }));
  let reached = 0;
  const ringStations = lap.map((ring, index) => {
    const count = index === 0 ? RUN_OFF_STATIONS + 1 : MAX_LEG_STATIONS;
    return (reached = nearestStation({ stations, loop }, ring, reached, count));
  });
  return { stations, corners, ringStations, loop };
});

/** The station that a racer is at, on the leg to its next ring. The legs tell apart two stretches that cross. */
export function stationOfRacer(road: Road, ringsPassed: number, at: Point = ORIGIN): number {
  const { ringStations, stations, loop } = road;
  const { length } = ringStations;
  const last = loop ? (ringsPassed - 1) % length : ringsPassed - 1;
  const from = ringStations[last] ?? (ringStations[0] ?? 0) - RUN_OFF_STATIONS;
  const to = ringStations[last + 1] ?? stations.length;
  return nearestStation(road, at, from, Math.max(1, to - from + 1));
}
