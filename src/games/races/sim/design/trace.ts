// Turns any stroke into a line that can be flown, by chasing it with something that turns no harder than a line may.

import { clamp, lerp, sin, TURN, wrapAngle } from '@/engine/sim/maths';
import { bearing, distance, minBy, offset, ORIGIN, type Point } from '@/engine/sim/vector';
import {
  BOARD_METRES,
  cellAt,
  DESIGN_LIMITS,
  KNOT_METRES,
  MAX_TURN,
  middleOfCell,
  writeMarks,
  type CourseDesign,
  type Mark,
} from '../../content/course-design';
import { HEADING_RADIANS, joinStrain, smoothed, stepFrom, writeLine, type Knot } from './knots';

const SAMPLE_METRES = 60;
const SMOOTHING_PASSES = 6;
/** A stroke is read no farther than this, however long the finger goes on. */
const MAX_SAMPLES = 1500;
/** The chase aims this far ahead. It is more than the tightest bend's radius, so that it never circles its aim. */
const AIM_METRES = 330;
const FULL_LOCK_RADIANS = MAX_TURN * HEADING_RADIANS;
const FULL_LOCK_METRES = KNOT_METRES / (2 * sin(FULL_LOCK_RADIANS / 2));
/** How far from the middle of the board a line keeps, so that its whole width shows. */
const BOUND_METRES = BOARD_METRES / 2 - 170;
/** Leaving the board by this much is as bad as turning one heading away from the stroke. */
const OVERRUN_METRES = 10;
const TURNS = Array.from({ length: 2 * MAX_TURN + 1 }, (_, index) => index - MAX_TURN);
/** A stroke is a loop if its last part comes this near its start. */
const CLOSING = { metres: 520, lastShare: 0.3, minSamples: 40, tries: 8 };
/** Rings are this many knots apart, or fewer where the line has turned by this many headings. */
const RING_GAP = { straight: 3, bent: 2, headings: 5 };

/** `aim` is the index of the sample that the chase had reached. */
type Chased = Knot & { aim: number };

/** Points at even steps along a stroke. */
export function resampled(stroke: readonly Point[], metres = SAMPLE_METRES): Point[] {
  const samples = stroke.slice(0, 1);
  for (const point of stroke) {
    let last = samples.at(-1) ?? point;
    while (distance(last, point) >= metres && samples.length < MAX_SAMPLES) {
      const share = metres / distance(last, point);
      last = { x: lerp(last.x, point.x, share), y: lerp(last.y, point.y, share) };
      samples.push(last);
    }
  }
  return samples;
}

function steadied(samples: readonly Point[], loop: boolean): readonly Point[] {
  let points = samples;
  for (let pass = 0; pass < SMOOTHING_PASSES; pass++) points = smoothed(points, loop);
  return points;
}

/** How far off the board a line would go from a knot, even if it turned as hard as it can. */
function overrunFrom(knot: Knot): number {
  const reaches = [1, -1].map((side) => {
    const inward = knot.heading * HEADING_RADIANS + side * (TURN / 4 + FULL_LOCK_RADIANS / 2);
    const { x, y } = offset(knot, inward, FULL_LOCK_METRES);
    return Math.max(Math.abs(x), Math.abs(y)) + FULL_LOCK_METRES;
  });
  return Math.max(0, Math.min(...reaches) - BOUND_METRES);
}

function aimFrom(at: Point, samples: readonly Point[], from: number): number {
  let aim = from;
  while (aim < samples.length - 1 && distance(at, samples[aim] ?? at) < AIM_METRES) aim++;
  return aim;
}

/** The first step is straight on, since the first knot's heading is that step's. */
function chase(first: Chased, samples: readonly Point[], maxKnots: number): Chased[] {
  let knot = { ...stepFrom(first, 0), aim: first.aim };
  const knots = [first, knot];
  while (knots.length < maxKnots) {
    const from = knot;
    const aim = aimFrom(from, samples, from.aim);
    const target = samples[aim] ?? from;
    const wanted = wrapAngle(bearing(from, target) - from.heading * HEADING_RADIANS);
    // The line stops beside the stroke's end, rather than come round again for it.
    const nearEnough = Math.abs(wanted) > TURN / 4 ? 2 * FULL_LOCK_METRES : KNOT_METRES * 0.7;
    if (aim === samples.length - 1 && distance(from, target) < nearEnough) break;
    // A near aim is steered for gently, or the line would end in a hook.
    const ideal = (wanted / HEADING_RADIANS) * Math.min(1, distance(from, target) / AIM_METRES);
    const costOf = (turn: number): number =>
      Math.abs(turn - ideal) + overrunFrom(stepFrom(from, turn)) / OVERRUN_METRES;
    knot = { ...stepFrom(from, minBy(TURNS, costOf) ?? 0), aim };
    knots.push(knot);
  }
  return knots;
}

function firstKnotOf(samples: readonly Point[]): Chased {
  const start = middleOfCell(cellAt(samples[0] ?? ORIGIN));
  const aim = aimFrom(start, samples, 0);
  return { ...start, heading: Math.round(bearing(start, samples[aim] ?? start) / HEADING_RADIANS), aim };
}

/** The samples of one lap, if the stroke comes back to its start. What runs on past the start is dropped. */
function lapIn(samples: readonly Point[]): Point[] | undefined {
  const [start = ORIGIN] = samples;
  const tail = samples.slice(Math.max(CLOSING.minSamples, Math.floor(samples.length * (1 - CLOSING.lastShare))));
  const end = minBy(tail, (sample) => distance(sample, start));
  if (!end || distance(end, start) > CLOSING.metres) return undefined;
  return resampled([...samples.slice(0, samples.indexOf(end) + 1), start]);
}

/** A chase that has been round once has settled, so a lap that starts from one of its later knots meets itself. */
function chaseLoop(lap: readonly Point[]): Knot[] | undefined {
  const laps = [...lap, ...lap, ...lap];
  const settled = chase(firstKnotOf(laps), laps, DESIGN_LIMITS.knots + CLOSING.tries);
  for (const knot of settled.filter(({ aim }) => aim >= lap.length).slice(1, CLOSING.tries)) {
    const heading = settled[settled.indexOf(knot) + 1]?.heading ?? knot.heading;
    const first = { ...middleOfCell(cellAt(knot)), heading, aim: knot.aim - lap.length };
    const knots = chase(first, laps, DESIGN_LIMITS.knots);
    const ends = knots.filter(({ aim }) => Math.abs(aim - knot.aim) < lap.length / 2);
    const last = minBy(ends, (end) => joinStrain(end, first));
    if (last && joinStrain(last, first) <= 1) return knots.slice(0, knots.indexOf(last) + 1);
  }
  return undefined;
}

function ringsAlong(knots: readonly Knot[], loop: boolean): Mark[] {
  const rings: Mark[] = [];
  const finish = loop ? knots.length : knots.length - 1;
  for (let knot = 1, last = 0; knot <= finish - RING_GAP.bent; knot++) {
    const turned = Math.abs((knots[knot + 1]?.heading ?? 0) - (knots[last]?.heading ?? 0));
    if (knot - last < (turned >= RING_GAP.headings ? RING_GAP.bent : RING_GAP.straight)) continue;
    rings.push({ kind: 'ring', knot, side: 0 });
    last = knot;
  }
  return rings;
}

/** The line that a stroke comes to, with its rings. The stroke is in metres. */
export function traceStroke(stroke: readonly Point[]): Pick<CourseDesign, 'line' | 'loop' | 'marks'> {
  const inside = (metres: number): number => clamp(metres, -BOUND_METRES, BOUND_METRES);
  const samples = resampled(stroke.map(({ x, y }) => ({ x: inside(x), y: inside(y) })));
  const lap = lapIn(samples);
  const closed = lap && chaseLoop(steadied(lap, true));
  const open = steadied(samples, false);
  const knots = closed ?? chase(firstKnotOf(open), open, DESIGN_LIMITS.knots);
  const loop = closed !== undefined;
  return { line: writeLine(knots), loop, marks: writeMarks(ringsAlong(knots, loop)) };
}
