// What each tool's stroke does to a design. Strokes here are in the world's metres.

import { distance, inFrameOf, minBy, type Point } from '@/engine/sim/vector';
import {
  cellAt,
  cellsIn,
  DESIGN_LIMITS,
  readMarks,
  writeMarks,
  type CourseDesign,
  type MarkKind,
} from '../content/course-design';
import type { Pose } from '../sim/centre-line';
import { readLine } from '../sim/design/knots';
import { layoutOf, pruned } from '../sim/design/layout';
import { resampled, traceStroke } from '../sim/design/trace';

/** A stroke any shorter is a slip, and must not wipe out the line. */
const MIN_LINE_METRES = 450;
/** A stroke that begins this near an open line's end carries it on. */
const EXTEND_METRES = 300;
/** A mark goes to a knot within this reach of a tap. Whirlpools and holes stand well off the line. */
const REACH_METRES = { ring: 420, pad: 420, hazard: 720 };
/** A tap this far off the line is to one side of it. */
const SIDE_METRES = 70;
const FINGER_METRES = 130;
/** A drag leaves a mark this often. */
const TRAIL_METRES = 450;

export type Refusal = 'drag' | 'lineLimit' | 'noLine' | 'offLine' | 'noRoom' | 'limit' | 'nothing' | 'lineStays';

export interface CourseEdit {
  design: CourseDesign;
  refusal?: Refusal;
}

function lengthOf(stroke: readonly Point[]): number {
  return stroke.reduce((metres, point, index) => metres + distance(stroke[index - 1] ?? point, point), 0);
}

export function drawLine(design: CourseDesign, stroke: readonly Point[]): CourseEdit {
  const [knots, [start]] = [readLine(design.line), stroke];
  const end = design.loop ? undefined : knots.at(-1);
  const carriesOn = end !== undefined && start !== undefined && distance(end, start) < EXTEND_METRES;
  if (lengthOf(stroke) < (carriesOn ? EXTEND_METRES : MIN_LINE_METRES)) return { design, refusal: 'drag' };
  const traced = traceStroke(carriesOn ? [...knots, ...stroke] : stroke);
  // A loop starts afresh from wherever it closes best, so the old marks would no longer be where they were put.
  const keepsMarks = carriesOn && !traced.loop;
  const kept = keepsMarks ? readMarks(design.marks) : [];
  const added = readMarks(traced.marks).filter(({ knot }) => !keepsMarks || knot >= knots.length - 1);
  const drawn = pruned({ ...design, ...traced, marks: writeMarks([...kept, ...added]) });
  const full = !drawn.loop && readLine(drawn.line).length === DESIGN_LIMITS.knots;
  return { design: drawn, refusal: full ? 'lineLimit' : undefined };
}

function sideOf(pose: Pose, at: Point): number {
  const { across } = inFrameOf(pose, at);
  return Math.abs(across) < SIDE_METRES ? 0 : Math.sign(across);
}

function addMark(design: CourseDesign, at: Point, kind: MarkKind): CourseEdit {
  const { poses } = layoutOf(design);
  const marks = readMarks(design.marks);
  if (poses.length === 0) return { design, refusal: 'noLine' };
  if (kind !== 'ring' && marks.filter((mark) => mark.kind === kind).length >= DESIGN_LIMITS[kind])
    return { design, refusal: 'limit' };
  const near = poses
    .map((pose, knot) => ({ pose, knot, metres: distance(pose, at) }))
    .filter(({ metres }) => metres < REACH_METRES[kind])
    .toSorted((a, b) => a.metres - b.metres);
  // The nearest knot may be taken, and then its neighbour is what the tap meant.
  for (const { pose, knot } of near.slice(0, 3)) {
    if (marks.some((mark) => mark.knot === knot)) continue;
    const added = pruned({ ...design, marks: writeMarks([...marks, { kind, knot, side: sideOf(pose, at) }]) });
    if (readMarks(added.marks).length > marks.length) return { design: added };
  }
  return { design, refusal: near.length === 0 ? 'offLine' : 'noRoom' };
}

/** A stroke is refused only if it added nothing at all, or ran into a limit. */
export function addMarks(design: CourseDesign, stroke: readonly Point[], kind: MarkKind): CourseEdit {
  let last: CourseEdit = { design };
  for (const at of resampled(stroke, TRAIL_METRES)) {
    last = addMark(last.design, at, kind);
    if (last.refusal === 'limit') return last;
  }
  return last.design === design ? last : { design: last.design };
}

/** A tap on a ring moves it across the track, to the side that was tapped. Anywhere else it adds one. */
export function placeRings(design: CourseDesign, stroke: readonly Point[]): CourseEdit {
  const { marks, poses } = layoutOf(design);
  const [tap] = stroke.length === 1 ? stroke : [];
  const nearest = tap && minBy(poses, (pose) => distance(pose, tap));
  const ring = marks.find(({ kind, knot }) => kind === 'ring' && poses[knot] === nearest);
  if (!tap || !nearest || !ring || distance(nearest, tap) > REACH_METRES.ring) return addMarks(design, stroke, 'ring');
  const side = sideOf(nearest, tap);
  const others = marks.filter((mark) => mark !== ring);
  // A tap that would leave the ring where it is takes it away instead.
  return {
    design: pruned({ ...design, marks: writeMarks(side === ring.side ? others : [...others, { ...ring, side }]) }),
  };
}

/** A drag offers a rock in every cell that it crosses, and the layout keeps those that have room. */
export function addRocks(design: CourseDesign, stroke: readonly Point[]): CourseEdit {
  const offered = [...new Set(resampled(stroke).map(cellAt))].join('');
  const cells = cellsIn(pruned({ ...design, rocks: design.rocks + offered }).rocks);
  const rocks = cells.slice(0, DESIGN_LIMITS.rocks).join('');
  if (cells.length > DESIGN_LIMITS.rocks) return { design: { ...design, rocks }, refusal: 'limit' };
  return rocks === design.rocks ? { design, refusal: 'noRoom' } : { design: { ...design, rocks } };
}

/** A tap takes only the nearest thing, and a drag all that it passes over. */
export function erase(design: CourseDesign, stroke: readonly Point[]): CourseEdit {
  const { marks, rocks, poses } = layoutOf(design);
  const points = resampled(stroke);
  const metresTo = (at: Point): number => Math.min(...points.map((point) => distance(point, at)));
  const things = [...marks.map(({ at }) => at), ...rocks];
  const touched = things.filter((at) => metresTo(at) < FINGER_METRES * (points.length === 1 ? 1.5 : 1));
  const gone = new Set(points.length === 1 ? [minBy(touched, metresTo)] : touched);
  if (touched.length === 0)
    return { design, refusal: poses.some((pose) => metresTo(pose) < FINGER_METRES) ? 'lineStays' : 'nothing' };
  const left = rocks.filter((rock) => !gone.has(rock)).map(({ cell }) => cell);
  return { design: { ...design, marks: writeMarks(marks.filter(({ at }) => !gone.has(at))), rocks: left.join('') } };
}
