// A race's readings of the stick, as a link holds them: a character for each change, which deflates far better than the readings do.

import * as v from 'valibot';
import { STICK_STEPS } from '@/space/sim/command';
import { DIGITS } from '../content/course-design';
import { RULESETS } from '../content/rulesets';
import { notchOf, STICK_DIRECTIONS, stickAt, THROTTLES, type Notch } from '../sim/notched-stick';
import { MAX_RACE_TICKS, type StickSample } from '../sim/state';

const STICK_POSITIONS = 2 * STICK_STEPS + 1;
const [TURBO, BRAKE] = [1, 2];
/** The longest race, with room for its countdown. */
export const MAX_LOG_TICKS = MAX_RACE_TICKS * 1.1;
const MAX_READINGS = MAX_LOG_TICKS / RULESETS.original.stick.sampleTicks;

function column(pattern: RegExp, maxLength = MAX_READINGS): v.GenericSchema<unknown, string> {
  return v.pipe(v.string(), v.maxLength(maxLength), v.regex(pattern));
}

function buttonsOf({ turbo, brake }: StickSample): number {
  return (turbo ? TURBO : 0) + (brake ? BRAKE : 0);
}

function pressed(buttons: number): Pick<StickSample, 'turbo' | 'brake'> {
  return { turbo: (buttons & TURBO) !== 0, brake: (buttons & BRAKE) !== 0 };
}

const axis = column(/^[A-Za-z\d-]*$/);

/** The fine stick: for each reading, the change in x, the change in y, and the buttons. */
export const FineLogSchema = v.object({ x: axis, y: axis, buttons: column(/^[0-3]*$/) });
type FineLog = v.InferOutput<typeof FineLogSchema>;

function packAxis(positions: readonly number[]): string {
  return positions
    .map((position, index) => DIGITS[(position - (positions[index - 1] ?? 0) + STICK_POSITIONS) % STICK_POSITIONS])
    .join('');
}

function unpackAxis(digits: string): number[] {
  let position = STICK_STEPS;
  return Array.from(digits, (digit) => {
    position = (position + DIGITS.indexOf(digit)) % STICK_POSITIONS;
    return position - STICK_STEPS;
  });
}

export function packFineLog(log: readonly StickSample[]): FineLog {
  return {
    x: packAxis(log.map(({ x }) => x)),
    y: packAxis(log.map(({ y }) => y)),
    buttons: log.map(buttonsOf).join(''),
  };
}

export function unpackFineLog(log: FineLog): StickSample[] {
  const [xs, ys] = [unpackAxis(log.x), unpackAxis(log.y)];
  return Array.from(log.buttons, Number).map((buttons, index) => ({
    x: xs[index] ?? 0,
    y: ys[index] ?? 0,
    ...pressed(buttons),
  }));
}

/**
 * The notched stick: for each reading, a digit below 32 for how far it turned. A digit from 32 up comes first wherever
 * the throttle or the buttons change, and says what they become.
 */
export const NotchedLogSchema = column(/^[A-Za-r]*$/, 2 * MAX_READINGS);

export function packNotchedLog(log: readonly StickSample[]): string {
  let held: Notch = { direction: 0, throttle: 0 };
  let heldMode = 0;
  const digits = log.flatMap((sample) => {
    const notch = notchOf(sample, held);
    const mode = notch.throttle + THROTTLES.length * buttonsOf(sample);
    const turn = (notch.direction - held.direction + STICK_DIRECTIONS) % STICK_DIRECTIONS;
    const changes = mode === heldMode ? [turn] : [STICK_DIRECTIONS + mode, turn];
    [held, heldMode] = [notch, mode];
    return changes;
  });
  return digits.map((digit) => DIGITS[digit]).join('');
}

export function unpackNotchedLog(digits: string): StickSample[] {
  let [direction, mode] = [0, 0];
  return Array.from(digits, (digit) => DIGITS.indexOf(digit)).flatMap((digit) => {
    if (digit >= STICK_DIRECTIONS) {
      mode = digit - STICK_DIRECTIONS;
      return [];
    }
    direction = (direction + digit) % STICK_DIRECTIONS;
    const throttle = mode % THROTTLES.length;
    return [{ ...stickAt({ direction, throttle }), ...pressed(Math.floor(mode / THROTTLES.length)) }];
  });
}
