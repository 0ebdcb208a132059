// Why a design cannot be raced.

import * as v from 'valibot';
import type { DesignFault } from '@/engine/game/rules';
import { isWithin, ORIGIN } from '@/engine/sim/vector';
import { BOARD_METRES, CourseDesignSchema, type CourseDesign } from '../../content/course-design';
import { joinStrain, readLine } from './knots';
import { layoutOf } from './layout';

export const COURSE_FAULTS = ['blank', 'short', 'offBoard', 'join', 'ringGap'] as const;
const MIN_KNOTS = 9;
/** With rings any farther apart, the way between them would leave the track. */
const MAX_RING_GAP_KNOTS = 6;
/** A line that starts at the board's edge may need this much beyond it to turn round in. */
const OVERHANG_METRES = 500;

export interface CourseFault extends DesignFault {
  id: (typeof COURSE_FAULTS)[number];
}

export function faultOf(design: CourseDesign): CourseFault | null {
  const knots = readLine(design.line);
  const [first, last] = [knots[0], knots.at(-1)];
  if (!first || !last) return { id: 'blank' };
  if (knots.length < MIN_KNOTS) return { id: 'short', at: last };
  if (!knots.every((knot) => isWithin(knot, ORIGIN, BOARD_METRES / 2 + OVERHANG_METRES))) return { id: 'offBoard' };
  if (design.loop && joinStrain(last, first) > 1) return { id: 'join', at: first };
  const rings = layoutOf(design).marks.flatMap(({ kind, knot }) => (kind === 'ring' ? [knot] : []));
  let before = 0;
  for (const knot of [...rings, design.loop ? knots.length : knots.length - 1]) {
    if (knot - before > MAX_RING_GAP_KNOTS) return { id: 'ringGap', at: knots[Math.round((before + knot) / 2)] };
    before = knot;
  }
  return null;
}

export const PlayableDesignSchema = v.config(
  v.pipe(
    CourseDesignSchema,
    v.check((design) => faultOf(design) === null),
  ),
  { abortPipeEarly: true },
);
