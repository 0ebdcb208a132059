// A stick with a few notches, which keeps a whole race small enough for a link. A notch holds until the thumb has
// clearly left it, so a tremor changes nothing.

import { atan2, length, TURN, wrapAngle } from '@/engine/sim/maths';
import { offset, ORIGIN, type Point } from '@/engine/sim/vector';
import { quantiseStick, STICK_STEPS } from '@/space/sim/command';

export const STICK_DIRECTIONS = 32;
const DIRECTION_RADIANS = TURN / STICK_DIRECTIONS;
/** How far the thumb may stray from a direction, in directions. It is short of the next, even as whole steps round that. */
const DIRECTION_SLACK = 0.75;
/** Rest, slow and full. Each is taken up above `enter`, and is kept down to `leave`. */
export const THROTTLES = [
  { push: 0, enter: 0, leave: 0 },
  { push: 0.55, enter: 0.15, leave: 0.08 },
  { push: 1, enter: 0.75, leave: 0.6 },
] as const;

export interface Notch {
  direction: number;
  /** An index of `THROTTLES`. */
  throttle: number;
}

const AT_REST: Notch = { direction: 0, throttle: 0 };

/** The notch that a stick, in a command's steps, is in after being in `held`. At rest it keeps its direction. */
export function notchOf({ x, y }: Point, held = AT_REST): Notch {
  const push = length(x, y) / STICK_STEPS;
  const throttle = THROTTLES.findLastIndex(
    ({ enter, leave }, index) => push >= (index <= held.throttle ? leave : enter),
  );
  const strayed = wrapAngle(atan2(y, x) - held.direction * DIRECTION_RADIANS) / DIRECTION_RADIANS;
  const holds = throttle === 0 || (held.throttle > 0 && Math.abs(strayed) < DIRECTION_SLACK);
  const direction = holds
    ? held.direction
    : (held.direction + Math.round(strayed) + STICK_DIRECTIONS) % STICK_DIRECTIONS;
  return { direction, throttle };
}

export function stickAt({ direction, throttle }: Notch): Point {
  return quantiseStick(offset(ORIGIN, direction * DIRECTION_RADIANS, THROTTLES[throttle]?.push ?? 0));
}
