import * as v from 'valibot';
import { BALL_SPEED } from '../content/dimensions';
import { LEVELS } from '../content/levels';
import { BONUS_TYPES, BRICK_KINDS, PLATFORM_SIZES, type BreakerCommand, type BreakerState } from '../sim/state';
import { length } from '@/engine/sim/maths';
import { count, DiceSchema, point, real, upTo } from '@/engine/save/common-schemas';

/** Rounding lets a ball's own speed stray from the shared one by far less than this. */
const SPEED_TOLERANCE = 0.01;

// A ball with no motion along an axis could not be swept.
const AxisVelocitySchema = v.pipe(real, v.notValue(0));

const BallSchema = v.object({
  ...point,
  ...v.entriesFromList(['lastX', 'lastY', 'offset'], real),
  vx: AxisVelocitySchema,
  vy: AxisVelocitySchema,
  stuck: v.boolean(),
  idleTicks: count,
});

const BrickSchema = v.object({
  ...point,
  id: count,
  kind: v.picklist(BRICK_KINDS),
  hits: v.pipe(count, v.minValue(1)),
  colour: upTo(5, 0),
});

export const BreakerStateSchema: v.GenericSchema<unknown, BreakerState> = v.pipe(
  v.object({
    ...v.entriesFromList(['tick', 'levelTick', 'lives', 'score', 'run', 'dryTicks', 'nextId'], count),
    outcome: v.picklist(['playing', 'won', 'lost']),
    level: upTo(LEVELS.length),
    speed: v.pipe(real, v.minValue(BALL_SPEED.min), v.maxValue(BALL_SPEED.max)),
    dice: DiceSchema,
    platform: v.object({ x: real, lastX: real, size: v.picklist(PLATFORM_SIZES), glued: v.boolean(), catches: count }),
    balls: v.array(BallSchema),
    bricks: v.array(BrickSchema),
    bonuses: v.array(v.object({ ...point, id: count, lastY: real, type: v.picklist(BONUS_TYPES) })),
    blasts: v.array(v.object({ ...point, ticksLeft: count })),
  }),
  v.check(
    ({ balls, speed }) => balls.every(({ vx, vy }) => Math.abs(length(vx, vy) - speed) < SPEED_TOLERANCE),
    'A ball is not at the speed of the game.',
  ),
);

export const BreakerCommandSchema: v.GenericSchema<unknown, BreakerCommand> = v.object({
  move: v.picklist([-1, 0, 1]),
  // A thumb may stray beyond the field; the platform then stops at the wall.
  to: v.nullable(v.pipe(v.number(), v.integer())),
  launch: v.boolean(),
});
