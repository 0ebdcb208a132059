import * as drawings from './drawings';
import { clamp, lerp } from '@/engine/sim/maths';
import { offset, type Point } from '@/engine/sim/vector';
import type { CabinetEffects } from '@/engine/cabinet/effects';
import { themeAt, type CabinetPaintContext, type CabinetScenery } from '@/engine/cabinet/view';
import { memoised } from '@/engine/sim/memoise';
import { TINT_MULTIPLY } from '@/engine/render/model-renderer';
import { PALETTE, type Colour } from '@/engine/render/palette';
import { LAYER_HEIGHT } from '@/engine/render/sprites';
import { BALL_RADIUS, BONUS_SIZE, BRICK, FIELD, PLATFORM } from '../content/dimensions';
import { BONUSES, type BonusType } from '../content/bonuses';
import { BONUS_NAMES } from '../text/bonuses';
import type { Ball, BreakerEvent, BreakerState, Brick } from '../sim/state';
import { environmentOf } from '@/space/view/world-environments';
import { poseAt } from '@/engine/render/pose';
import { buildBrick } from './brick-mesh';
import { BRICK_COLOURS, THEMES } from './colours';
import { buildCourt, drawCourt } from './court';
import { drawBallPerks, drawFieldPerks, drawPlatformPerks, trailColour } from './paint-perks';
import { drawWarden } from './paint-warden';
import { runParSeconds } from '../sim/rounds';
import { TICK_SECONDS } from '@/engine/sim/ticks';
import { mirrorX } from '../sim/perks/passive';

const SCENERY = { field: FIELD, border: { side: 22, top: 34, bottom: 24 }, scroll: 24, drawings };

const sceneryIn = memoised(({ world, trim }: (typeof THEMES)[number]): CabinetScenery => ({
  ...SCENERY,
  sky: () => environmentOf(world),
  buildStructure: () => ({ ...buildCourt(trim), brick: buildBrick() }),
}));

/** A design is played in its own world, and the Warden waits in the last. */
export function themeNumberOf({ design, warden, level }: BreakerState): number {
  if (design) return THEMES.findIndex(({ world }) => world === design.world) + 1;
  return warden ? THEMES.length : level;
}

export function sceneryOfLevel(level: number): CabinetScenery {
  return sceneryIn(themeAt(THEMES, level));
}

export function bonusDrawing(type: BonusType): string {
  return `${BONUSES[type].effect}Bonus`;
}

/** A platform's drawing has a radius of 50 and is this wide. */
const PLATFORM_DRAWING_SIZE = { radius: 50, small: 90, normal: 140, large: 210 };
const TOUGH_HITS = 2;
/** By hits left, from one. */
const TOUGH_DRAWINGS = ['crackedBrick', 'toughBrick'];
const CRACKED_WEAR = 0.55;
/** A bonus's name keeps this far from the walls, to be whole on a phone. */
const LABEL_MARGIN = 130;
/** The second platform passes under the first. */
const MIRROR_HEIGHT = -24;
const BALL_HEIGHT = 30;
const SHADOW_OFFSET = 14;
const BALL_LIGHT = { colour: [0.7, 0.9, 1], radius: 230, strength: 1.9 } as const;
/** A new level's rows drop in from the top, one after another. */
const BRICK_DROP_IN = { ticks: 22, ticksPerUnit: 0.03 };

function colourOf({ colour }: { colour: number }): Colour {
  return BRICK_COLOURS[colour] ?? PALETTE.white;
}

function drawBrick({ models, sprites, seconds }: CabinetPaintContext, brick: Brick, ageTicks: number): void {
  const { x, y, kind, hits } = brick;
  if (kind === 'warden') return;
  const unlaid = Math.min(
    1,
    Math.max(0, 1 - (ageTicks - (FIELD.height - y) * BRICK_DROP_IN.ticksPerUnit) / BRICK_DROP_IN.ticks),
  );
  const pose = poseAt(
    { x, y: y + unlaid * unlaid * 40, radius: (BRICK.width / 2) * (1 - unlaid * 0.5) },
    { pitch: unlaid * 1.2 },
  );
  if (kind === 'steel') models.draw('steelBrick', pose);
  else if (kind === 'explosive') {
    models.draw('explosiveBrick', pose);
    sprites.glow(brick, BRICK.width * 0.9).tint(PALETTE.fire, 0.5 + 0.25 * Math.sin(seconds * 6 + x));
  } else {
    models.draw(kind === 'plain' ? 'brick' : (TOUGH_DRAWINGS[hits - 1] ?? 'armouredBrick'), pose, {
      colour: colourOf(brick),
      amount: TINT_MULTIPLY,
      wear: kind === 'tough' && hits < TOUGH_HITS ? CRACKED_WEAR : 0,
    });
    sprites.glow(brick, BRICK.width * 0.85).tint(colourOf(brick), 0.22);
  }
}

/** A resting ball shows which way it will leave. */
function drawBall({ models, sprites, blend, seconds }: CabinetPaintContext, ball: Ball, trail: Colour): Point {
  const at = { x: lerp(ball.lastX, ball.x, blend), y: lerp(ball.lastY, ball.y, blend), radius: BALL_RADIUS };
  const heading = Math.atan2(ball.vy, ball.vx);
  models.draw('ball', poseAt(at, { heading: seconds * 6, height: BALL_HEIGHT }), {
    colour: PALETTE.white,
    amount: 0.6,
  });
  models.addLight({ ...at, radius: BALL_LIGHT.radius }, BALL_LIGHT.colour, BALL_LIGHT.strength);
  sprites.height = LAYER_HEIGHT.under;
  sprites.glow(at, BALL_LIGHT.radius).tint(trail, 0.2);
  // Its halo and its trail are under it, which keeps its outline sharp.
  sprites.height = BALL_HEIGHT - BALL_RADIUS;
  sprites.glow(at, BALL_RADIUS * 4).tint(trail, 0.8);
  if (!ball.stuck) sprites.flame(at, heading, Math.hypot(ball.vx, ball.vy) * 0.2, BALL_RADIUS * 1.2).tint(trail, 0.7);
  else
    for (let dot = 1; dot < 6; dot++)
      sprites.glow(offset(at, heading, (dot + ((seconds * 2) % 1)) * 36), 11, 1).tint(PALETTE.friend, 1 - dot / 6);
  return at;
}

/** A run's par time, as a fuse along the roof that burns in from both ends. */
function drawPar({ sprites }: CabinetPaintContext, state: BreakerState): void {
  if (!state.run || state.parTicks === 0 || state.run.offer.length > 0) return;
  const half = (FIELD.width / 2) * Math.min(1, (state.parTicks * TICK_SECONDS) / runParSeconds(state));
  const [left, right] = [FIELD.width / 2 - half, FIELD.width / 2 + half];
  sprites.beam({ x: left, y: FIELD.height }, { x: right, y: FIELD.height }, 10).tint(PALETTE.goal, 1.2);
  for (const x of [left, right]) sprites.glow({ x, y: FIELD.height }, 26, 1).tint(PALETTE.fire, 1);
}

export function paintBreaker(context: CabinetPaintContext, state: BreakerState): void {
  const { models, sprites, blend, seconds } = context;
  const { platform } = state;
  const at: Point = { x: lerp(platform.lastX, platform.x, blend), y: PLATFORM.y };
  const half = PLATFORM.widths[platform.size] / 2;
  drawCourt(context, themeAt(THEMES, themeNumberOf(state)).trim);
  models.shadowOffset = SHADOW_OFFSET;
  sprites.height = LAYER_HEIGHT.under;
  for (const brick of state.bricks)
    drawBrick(context, brick, state.level === 1 ? Infinity : state.tick - state.levelTick);
  sprites.glow(at, half * 1.8).tint(PALETTE.friend, 0.25);
  for (const x of [at.x - half * 0.6, at.x + half * 0.6])
    sprites.flame({ x, y: at.y - 8 }, Math.PI / 2, 56 + 5 * Math.sin(seconds * 47), 11).tint(PALETTE.friend, 0.8);
  sprites.height = LAYER_HEIGHT.over;
  const radius = (PLATFORM_DRAWING_SIZE.radius * 2 * half) / PLATFORM_DRAWING_SIZE[platform.size];
  models.draw(`${platform.size}Platform`, poseAt({ ...at, radius }));
  if (mirrorX(state) !== undefined) {
    const image = poseAt({ x: FIELD.width - at.x, y: at.y, radius }, { height: MIRROR_HEIGHT });
    models.draw(`${platform.size}Platform`, image, { colour: PALETTE.emp, amount: 0.6 });
    sprites.glow(image, half * 1.5).tint(PALETTE.emp, 0.3);
  }
  drawPlatformPerks(context, state, at);
  drawWarden(context, state);
  drawPar(context, state);
  const top = at.y + PLATFORM.height / 2;
  if (platform.glued) sprites.beam({ x: at.x - half, y: top }, { x: at.x + half, y: top }, 14).tint(PALETTE.ore, 1.3);
  for (const { x, y, lastY, type, id } of state.bonuses) {
    const place = { x, y: lerp(lastY, y, blend), radius: BONUS_SIZE * 0.6 };
    models.draw(bonusDrawing(type), poseAt(place, { roll: Math.sin(seconds * 4 + id) * 0.5, height: 60 }));
    const colour = BONUSES[type].good ? PALETTE.ore : PALETTE.bolt;
    sprites.glow(place, BONUS_SIZE * 1.3).tint(colour, 0.35);
    models.addLight({ ...place, radius: BONUS_SIZE * 2.5 }, colour);
  }
  for (const ball of state.balls)
    drawBallPerks(context, state, { ...ball, ...drawBall(context, ball, trailColour(state)) });
  drawFieldPerks(context, state);
  sprites.height = LAYER_HEIGHT.over;
}

export function showBreakerEvent(effects: CabinetEffects, event: BreakerEvent): void {
  const { particles, feel, text } = effects;
  const { x, y } = event;
  const sparks = (colour: Colour, count: number): void => {
    particles.burst(event, { kind: 'spark', colour, count, size: 4, speed: 520, seconds: 0.35 });
    effects.light(event, BRICK.width * 2.5, colour);
  };
  if (event.type === 'break') {
    effects.burstApart(event, BRICK.height, event.kind === 'steel' ? PALETTE.white : colourOf(event));
    if (event.points > 0) text.add({ x, y, id: 'points', amount: event.points, colour: PALETTE.white });
    feel.shake(0.22);
  } else if (event.type === 'explosion') {
    particles.burst(event, { kind: 'puff', colour: PALETTE.fire, count: 8, size: 120, speed: 420, seconds: 0.8 });
    effects.burstApart(event, BRICK.width * 0.7, PALETTE.fire);
    effects.shockWave(event, BRICK.width * 4);
    feel.shake(0.7);
  } else if (event.type === 'bonus') {
    const { effect, good } = BONUSES[event.bonus];
    const colour = good ? PALETTE.ore : PALETTE.bolt;
    text.add({
      x: clamp(x, LABEL_MARGIN, FIELD.width - LABEL_MARGIN),
      y: y + 70,
      id: `bonus${event.bonus}`,
      text: BONUS_NAMES[effect](),
      colour,
    });
    particles.burst(event, { kind: 'ring', colour, count: 1, size: 170, seconds: 0.5 });
  } else if (event.type === 'crack') sparks(colourOf(event), 7);
  else if (event.type === 'bounce') sparks(event.off === 'platform' ? PALETTE.friend : PALETTE.goal, 5);
  else if (event.type === 'lost') {
    sparks(PALETTE.hostile, 24);
    effects.shockWave(event, BRICK.width * 4);
  } else if (event.type === 'life') feel.shake(0.9);
}
