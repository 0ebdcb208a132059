import * as drawings from '../../../../assets/sprites/3d/breaker';
import type { Colour } from '../../../content/looks';
import { lerp } from '../../../core/maths';
import { offset, type Point } from '../../../core/vector';
import { burstApart, upright, type Canvas, type Scenery, type Sparkle } from '../../../view/cabinet';
import { DYE } from '../../../view/models';
import { INK } from '../../../view/palette';
import { HEIGHT } from '../../../view/sprites';
import { BALL_RADIUS, BONUS_SIDE, BRICK, FIELD, PLATFORM } from '../rules/field';
import type { Ball, BonusType, BreakerEvent, BreakerState, Brick } from '../rules/state';

const FIRST: Scenery = { field: FIELD, sky: 4, scroll: 40, rim: INK.fire, drawings };
const SCENERIES: readonly Scenery[] = [
  FIRST,
  { ...FIRST, sky: 2, rim: INK.current },
  { ...FIRST, sky: 3, rim: INK.goal },
  { ...FIRST, sky: 1, rim: INK.emp },
  { ...FIRST, sky: 5, rim: INK.ore },
  { ...FIRST, sky: 7, rim: INK.fire },
  { ...FIRST, sky: 6, rim: INK.stasis },
  { ...FIRST, sky: 8, rim: INK.lightning },
];

/** Each level has another sky. */
export function sceneryOf({ level }: BreakerState): Scenery {
  return SCENERIES[(level - 1) % SCENERIES.length] ?? FIRST;
}

export const BONUSES: Record<BonusType, { drawing: string; word: string; good: boolean }> = {
  11: { drawing: 'slowBonus', word: 'Slower', good: true },
  12: { drawing: 'glueBonus', word: 'Glue', good: true },
  13: { drawing: 'growBonus', word: 'Wider', good: true },
  14: { drawing: 'ballBonus', word: 'Extra ball', good: true },
  15: { drawing: 'fastBonus', word: 'Faster', good: false },
  16: { drawing: 'shrinkBonus', word: 'Narrower', good: false },
  17: { drawing: 'levelBonus', word: 'Next level', good: true },
  18: { drawing: 'lifeBonus', word: 'Extra life', good: true },
};

const COLOURS: readonly Colour[] = [
  [1.2, 0.3, 0.32],
  [1.25, 0.62, 0.2],
  [1.2, 1.05, 0.28],
  [0.35, 1.1, 0.5],
  [0.3, 0.72, 1.3],
  [0.85, 0.45, 1.3],
];
/** A platform's drawing has a radius of 50 and is this wide. */
const DRAWN = { radius: 50, small: 90, normal: 140, large: 210 };
const TOUGH_HITS = 2;
/** A new level's rows drop in from the top, one after another. */
const LAYING = { ticks: 22, ticksPerUnit: 0.03 };

function colourOf({ colour }: { colour: number }): Colour {
  return COLOURS[colour] ?? INK.white;
}

function drawBrick({ models, sprites, seconds }: Canvas, brick: Brick, ageTicks: number): void {
  const { x, y, kind, hits } = brick;
  const unlaid = Math.min(1, Math.max(0, 1 - (ageTicks - (FIELD.height - y) * LAYING.ticksPerUnit) / LAYING.ticks));
  const pose = upright(
    { x, y: y + unlaid * unlaid * 40, radius: (BRICK.width / 2) * (1 - unlaid * 0.5) },
    { pitch: unlaid * 1.2 },
  );
  if (kind === 'steel') models.draw('steelBrick', pose);
  else if (kind === 'explosive') {
    models.draw('explosiveBrick', pose);
    sprites.glow(brick, BRICK.width * 0.9).tint(INK.fire, 0.5 + 0.25 * Math.sin(seconds * 6 + x));
  } else {
    models.draw(kind === 'plain' ? 'brick' : hits >= TOUGH_HITS ? 'toughBrick' : 'crackedBrick', pose, {
      colour: colourOf(brick),
      amount: DYE,
    });
    sprites.glow(brick, BRICK.width * 0.85).tint(colourOf(brick), 0.22);
  }
}

/** A resting ball shows which way it will leave. */
function drawBall({ models, sprites, blend, seconds }: Canvas, ball: Ball): void {
  const at = { x: lerp(ball.lastX, ball.x, blend), y: lerp(ball.lastY, ball.y, blend), radius: BALL_RADIUS };
  const heading = Math.atan2(ball.vy, ball.vx);
  models.draw('ball', upright(at, { heading: seconds * 6, height: 30 }), { colour: INK.white, amount: 0.35 });
  sprites.glow(at, BALL_RADIUS * 4, 0.25).tint(INK.friend, 0.8);
  if (!ball.stuck)
    sprites.flame(at, heading, Math.hypot(ball.vx, ball.vy) * 0.2, BALL_RADIUS * 1.2).tint(INK.friend, 0.7);
  else
    for (let dot = 1; dot < 6; dot++)
      sprites.glow(offset(at, heading, (dot + ((seconds * 2) % 1)) * 36), 11, 1).tint(INK.friend, 1 - dot / 6);
}

export function paintBreaker(canvas: Canvas, state: BreakerState): void {
  const { models, sprites, blend, seconds } = canvas;
  const { platform } = state;
  const at: Point = { x: lerp(platform.lastX, platform.x, blend), y: PLATFORM.y };
  const half = PLATFORM.widths[platform.size] / 2;
  sprites.height = HEIGHT.under;
  for (const brick of state.bricks)
    drawBrick(canvas, brick, state.level === 1 ? Infinity : state.tick - state.levelTick);
  sprites.beam({ x: 0, y: 0 }, { x: FIELD.width, y: 0 }, 34).tint(INK.hostile, 0.35);
  sprites.beam({ x: at.x - half, y: at.y - 10 }, { x: at.x + half, y: at.y - 10 }, 46).tint(INK.friend, 0.5);
  sprites.height = HEIGHT.over;
  models.draw(`${platform.size}Platform`, upright({ ...at, radius: (DRAWN.radius * 2 * half) / DRAWN[platform.size] }));
  const top = at.y + PLATFORM.height / 2;
  if (platform.glued) sprites.beam({ x: at.x - half, y: top }, { x: at.x + half, y: top }, 14).tint(INK.ore, 1.3);
  for (const { x, y, lastY, type, id } of state.bonuses) {
    const place = { x, y: lerp(lastY, y, blend), radius: BONUS_SIDE * 0.6 };
    models.draw(BONUSES[type].drawing, upright(place, { roll: Math.sin(seconds * 4 + id) * 0.5, height: 60 }));
    sprites.glow(place, BONUS_SIDE * 1.3).tint(BONUSES[type].good ? INK.ore : INK.bolt, 0.35);
  }
  for (const ball of state.balls) drawBall(canvas, ball);
}

export function showBreakerEvent(sparkle: Sparkle, event: BreakerEvent): void {
  const { particles, feel, text } = sparkle;
  const { x, y } = event;
  const sparks = (colour: Colour, count: number): void =>
    particles.burst(event, { kind: 'spark', colour, count, size: 4, speed: 520, seconds: 0.35 });
  if (event.type === 'break') {
    burstApart(sparkle, event, BRICK.height, colourOf(event));
    text.add({ x, y, text: 'points', amount: event.points, colour: INK.white });
    feel.shake(0.22);
  } else if (event.type === 'explosion') {
    particles.burst(event, { kind: 'puff', colour: INK.fire, count: 8, size: 120, speed: 420, seconds: 0.8 });
    burstApart(sparkle, event, BRICK.width * 0.7, INK.fire);
    feel.shake(0.7);
  } else if (event.type === 'bonus') {
    const { word, good } = BONUSES[event.bonus];
    text.add({ x, y: y + 70, text: word, colour: good ? INK.ore : INK.bolt });
    particles.burst(event, { kind: 'ring', colour: good ? INK.ore : INK.bolt, count: 1, size: 170, seconds: 0.5 });
  } else if (event.type === 'crack') sparks(colourOf(event), 7);
  else if (event.type === 'bounce') sparks(event.off === 'platform' ? INK.friend : INK.goal, 5);
  else if (event.type === 'lost') sparks(INK.hostile, 24);
  else if (event.type === 'life') feel.shake(0.9);
}
