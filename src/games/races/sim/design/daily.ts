// The course of a date, drawn and furnished with the editor's parts. A link names it by its date alone, so what a date
// gives never changes.

import { WORLDS } from '@/space/content/worlds';
import { createDice, pick, pickDistinct, roll, rollSign, type Dice } from '@/engine/sim/dice';
import { cos, sin, TURN } from '@/engine/sim/maths';
import { memoised } from '@/engine/sim/memoise';
import { distance, offset, ORIGIN, type Point } from '@/engine/sim/vector';
import {
  BLANK_DESIGN,
  cellAt,
  DESIGN_LIMITS,
  readMarks,
  writeMarks,
  type CourseDesign,
  type Mark,
} from '../../content/course-design';
import { offsetSideways } from '../track-parts';
import { faultOf } from './faults';
import { readLine, type Knot } from './knots';
import { layoutOf, pruned } from './layout';
import { traceStroke } from './trace';

const REACH_METRES = 1700;
/** The whole race is at least this many knots long. */
const MIN_RACE_KNOTS = 62;
/** Knots of different stretches that are this near each other make a crossing, of which a course may have one or two. */
const CROSSING = { metres: 340, knotsApart: 4, maxPairs: 14 };
/** A stretch is straight if it turns by no more than this many headings. */
const STRAIGHT = { knots: 4, headings: 9 };
const PARTS = { pads: 5, hazards: 7, rocksOnTrack: 4, rocksBeside: 36 };

/** A ring, pushed in and out at even angles. */
function circuit(dice: Dice): Point[] {
  const count = Math.floor(roll(dice, 6, 11));
  const corners = Array.from({ length: count }, (_, index) =>
    offset(ORIGIN, (TURN * index) / count, REACH_METRES * roll(dice, 0.35, 1.2)),
  );
  return [...corners, ...corners.slice(0, 1)];
}

function figureOfEight(dice: Dice): Point[] {
  const [lean, width] = [roll(dice, -0.35, 0.35), roll(dice, 0.55, 1)];
  return Array.from({ length: 25 }, (_, step) => {
    const angle = (TURN * step) / 24;
    return { x: REACH_METRES * cos(angle), y: REACH_METRES * width * sin(2 * angle) * (1 + lean * cos(angle)) };
  });
}

/** To and fro across the board. */
function switchbacks(dice: Dice): Point[] {
  return [-1, -1 / 3, 1 / 3, 1].flatMap((row, index) =>
    [-1, 0, 1].map((column) => ({
      x: REACH_METRES * column * (index % 2 === 0 ? 1 : -1) * roll(dice, 0.7, 1),
      y: REACH_METRES * (row + roll(dice, -0.2, 0.2)),
    })),
  );
}

function spiralIn(dice: Dice): Point[] {
  return Array.from({ length: 15 }, (_, step) =>
    offset(ORIGIN, (TURN * step) / 7, REACH_METRES * (1.25 - step * 0.068 + roll(dice, -0.1, 0.1))),
  );
}

/** Through the squares of a noughts-and-crosses board, in any order. */
function tour(dice: Dice): Point[] {
  const squares = [-1, 0, 1].flatMap((x) => [-1, 0, 1].map((y) => ({ x: x * REACH_METRES, y: y * REACH_METRES })));
  return pickDistinct(dice, squares, 7).map((square) => offset(square, roll(dice, 0, TURN), REACH_METRES / 5));
}

const SHAPES = [circuit, circuit, figureOfEight, switchbacks, spiralIn, tour, tour];

/** Mirrored, turned on its side and run backwards, each by chance. */
function reoriented(dice: Dice, stroke: readonly Point[]): Point[] {
  const [across, up, swap, order] = [rollSign(dice), rollSign(dice), rollSign(dice), rollSign(dice)];
  const points = stroke.map(({ x, y }) => (swap > 0 ? { x: x * across, y: y * up } : { x: y * across, y: x * up }));
  return order > 0 ? points : points.toReversed();
}

function isGoodLine(design: CourseDesign): boolean {
  if (faultOf(design)) return false;
  const { poses, track } = layoutOf(design);
  const closePairs = poses.flatMap((pose, index) =>
    poses
      .slice(index + CROSSING.knotsApart, design.loop ? poses.length + index - CROSSING.knotsApart : undefined)
      .filter((other) => distance(pose, other) < CROSSING.metres),
  );
  return poses.length * track.laps >= MIN_RACE_KNOTS && closePairs.length <= CROSSING.maxPairs;
}

function drawLine(dice: Dice, world: number): CourseDesign {
  const shape = pick(dice, SHAPES);
  for (;;) {
    const design = { ...BLANK_DESIGN, world, ...traceStroke(reoriented(dice, shape(dice))) };
    if (isGoodLine(design)) return design;
  }
}

function isStraightFrom(knots: readonly Knot[], knot: number): boolean {
  const headings = knots.slice(knot, knot + STRAIGHT.knots + 1).map(({ heading }) => heading);
  return headings.length > STRAIGHT.knots && Math.max(...headings) - Math.min(...headings) <= STRAIGHT.headings;
}

function furnished(dice: Dice, design: CourseDesign): CourseDesign {
  const [knots, { poses }] = [readLine(design.line), layoutOf(design)];
  const weaves = roll(dice) < 0.5;
  const rings = readMarks(design.marks).map((ring, index) =>
    weaves && isStraightFrom(knots, ring.knot - 1) ? { ...ring, side: index % 2 === 0 ? 1 : -1 } : ring,
  );
  const marks: Mark[] = [...rings];
  const isFree = (knot: number): boolean =>
    knot > 2 && marks.every((mark) => Math.abs(mark.knot - knot) > (mark.kind === 'ring' ? 0 : 2));
  const scatter = (kind: Mark['kind'], count: number, suits: (knot: number) => boolean): void => {
    for (let made = 0; made < count; made++) {
      const free = [...knots.keys()].filter((knot) => isFree(knot) && suits(knot));
      if (free.length > 0) marks.push({ kind, knot: pick(dice, free), side: pick(dice, [-1, 0, 1]) });
    }
  };
  scatter('pad', PARTS.pads, (knot) => isStraightFrom(knots, knot));
  scatter('hazard', Math.min(PARTS.hazards, Math.round(knots.length / 9)), () => true);
  const rocksAt = (count: number, nearMetres: number, farMetres: number): string[] =>
    pickDistinct(dice, poses, count).map((pose) =>
      cellAt(offsetSideways(pose, rollSign(dice) * roll(dice, nearMetres, farMetres))),
    );
  const rocks = [...rocksAt(PARTS.rocksOnTrack, 70, 130), ...rocksAt(PARTS.rocksBeside, 220, 420)];
  return pruned({ ...design, marks: writeMarks(marks), rocks: rocks.slice(0, DESIGN_LIMITS.rocks).join('') });
}

/** `day` is a UTC date, as YYYY-MM-DD. The worlds take turns, so that no two days running share one. */
export const dailyDesign = memoised((day: string): CourseDesign => {
  const [year = 0, month = 0, date = 0] = day.split('-').map(Number);
  const dice = createDice(year * 10_000 + month * 100 + date);
  return furnished(dice, drawLine(dice, (((month * 31 + date) * 3) % WORLDS.length) + 1));
});
