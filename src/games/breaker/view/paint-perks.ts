// What the perks add to the picture for as long as they are held: on the balls, on the platform and over the field.

import type { CabinetPaintContext } from '@/engine/cabinet/view';
import { PALETTE, type Colour } from '@/engine/render/palette';
import { poseAt } from '@/engine/render/pose';
import { SPRITE_SHAPE } from '@/engine/render/shaders/sprite';
import { LAYER_HEIGHT } from '@/engine/render/sprites';
import { TICK_SECONDS } from '@/engine/sim/ticks';
import { offset, type Point } from '@/engine/sim/vector';
import { BALL_RADIUS, BRICK, FIELD, PLATFORM, PLATFORM_LINE } from '../content/dimensions';
import { PERKS } from '../content/perks';
import { comboMultiplier, GUARD_LINE, isBoomerangReady, isWhiteHot, NET_LINE } from '../sim/perks/passive';
import { SHOTS, UP } from '../sim/perks/shots';
import { amountOf, holds, type Shot } from '../sim/perks/state';
import { CANNON_SPAN, COIN, magnetised } from '../sim/perks/timers';
import { halfWidth } from '../sim/platform';
import type { Ball, BreakerState, Brick } from '../sim/state';
import { PERK_COLOURS } from './colours';

const SHOT_LOOKS: Record<Shot['kind'], { colour: Colour; reach: number; width: number }> = {
  bolt: { colour: PERK_COLOURS.cannons, reach: 80, width: 10 },
  shard: { colour: PERK_COLOURS.shrapnel, reach: 46, width: 8 },
  rocket: { colour: PERK_COLOURS.phoenix, reach: 170, width: 16 },
  meteor: { colour: PALETTE.fire, reach: 260, width: 34 },
  lance: { colour: PERK_COLOURS.bullseye, reach: 460, width: 26 },
};
const NET_MESH = 50;
const SHIELD_COLOUR: Colour = [0.2, 0.7, 1];

function lineAcross(y: number): [Point, Point] {
  return [
    { x: 0, y },
    { x: FIELD.width, y },
  ];
}

export function trailColour(state: BreakerState): Colour {
  if (isWhiteHot(state)) return PERK_COLOURS.streak;
  return holds(state, 'ember') ? PERK_COLOURS.ember : PALETTE.friend;
}

export function drawBallPerks({ sprites, seconds }: CabinetPaintContext, state: BreakerState, ball: Ball): void {
  const heading = Math.atan2(ball.vy, ball.vx);
  const ringAt = (radius: number): Point & { radius: number } => ({ x: ball.x, y: ball.y, radius });
  if (ball.drill) sprites.arrow(offset(ball, heading, BALL_RADIUS * 1.7), heading, 20).tint(PERK_COLOURS.drill, 1);
  if (holds(state, 'wrecker'))
    for (let spike = 0; spike < 6; spike++) {
      const angle = seconds * 7 + (spike * Math.PI) / 3;
      sprites.arrow(offset(ball, angle, BALL_RADIUS * 1.3), angle, 10).tint(PERK_COLOURS.wrecker, 1);
    }
  // The lightning shows when the next hit will set it off.
  if (state.perks.charges.lightning === PERKS.lightning.everyHits - 1)
    sprites
      .ring(ringAt(BALL_RADIUS * 2), { width: 4, ripple: 1, direction: seconds * 20, halfAngle: 2 })
      .tint(PERK_COLOURS.lightning, 1.4);
  if (ball.frozen) sprites.dome(ringAt(BALL_RADIUS * 2.6)).tint(PERK_COLOURS.stasis, 0.8);
}

export function drawPlatformPerks(
  { models, sprites, seconds }: CabinetPaintContext,
  state: BreakerState,
  at: Point,
): void {
  const half = halfWidth(state.platform);
  if (holds(state, 'cannons'))
    for (const side of [-1, 1])
      models.draw('cannon', poseAt({ x: at.x + side * half * CANNON_SPAN, y: at.y + 4, radius: 30 }, { height: 16 }));
  if (holds(state, 'bullseye')) {
    const { reach } = PERKS.bullseye;
    sprites.ring({ ...at, radius: reach }, { width: 4, haze: 14 }).tint(PERK_COLOURS.bullseye, 1.1);
    sprites.beam(at, { x: at.x, y: at.y + 220 }, reach, 1).tint(PERK_COLOURS.bullseye, 0.22);
  }
  for (const pulled of magnetised(state))
    sprites.beam(pulled, at, 7, 1).tint(PERK_COLOURS.magnet, 0.4 + 0.15 * Math.sin(seconds * 20));
  if (holds(state, 'streak') && state.combo > 1) {
    const label = { x: at.x, y: at.y - 50, radius: 22 };
    sprites.text(label, `×${comboMultiplier(state)}`, isWhiteHot(state) ? PERK_COLOURS.streak : PALETTE.white, 1);
  }
}

/** One shield is a frame of light, and a second a ring inside it. */
function drawShields({ sprites }: CabinetPaintContext, { x, y, shields }: Brick): void {
  if (!shields) return;
  const [across, up] = [BRICK.width / 2 - 4, BRICK.height / 2 - 4];
  for (const side of [-1, 1]) {
    sprites.beam({ x: x - across, y: y + side * up }, { x: x + across, y: y + side * up }, 6).tint(SHIELD_COLOUR, 0.9);
    sprites.beam({ x: x + side * across, y: y - up }, { x: x + side * across, y: y + up }, 6).tint(SHIELD_COLOUR, 0.9);
  }
  if (shields > 1) sprites.ring({ x, y, radius: up - 5 }, { width: 3 }).tint(SHIELD_COLOUR, 1);
}

function drawFlames({ sprites, seconds }: CabinetPaintContext, brick: Brick): void {
  for (const tongue of [-1, 0, 1]) {
    const flicker = Math.sin(seconds * 13 + brick.id * 2 + tongue * 2.1);
    const root = { x: brick.x + tongue * 20, y: brick.y + 2 };
    sprites.flame(root, -UP + flicker * 0.2, 48 + flicker * 14, 12).tint(PALETTE.fire, 0.65);
  }
}

function drawGuards({ sprites, seconds }: CabinetPaintContext, state: BreakerState): void {
  sprites.height = LAYER_HEIGHT.under;
  if (holds(state, 'stasis')) {
    const half = (GUARD_LINE - PLATFORM_LINE) / 2;
    const band = { x: FIELD.width / 2, y: PLATFORM_LINE + half, angle: 0, length: FIELD.width / 2, width: half };
    sprites.quad(band, SPRITE_SHAPE.pane).tint(PERK_COLOURS.stasis, amountOf(state, 'stasis') / 400);
    sprites.beam(...lineAcross(GUARD_LINE), 8).tint(PERK_COLOURS.stasis, 0.5);
  }
  if (isBoomerangReady(state))
    for (let x = NET_MESH; x < FIELD.width; x += 2 * NET_MESH)
      sprites.arrow({ x, y: GUARD_LINE + 5 * Math.sin(seconds * 6) }, UP, 16).tint(PERK_COLOURS.boomerang, 0.8);
  sprites.height = LAYER_HEIGHT.over;
  // The net has a strand for each save that is left.
  for (let strand = 0; strand < Math.min(state.perks.netSaves, PERKS.net.amounts[2]); strand++) {
    const y = NET_LINE - BALL_RADIUS - strand * 12;
    for (let x = 0; x < FIELD.width; x += NET_MESH) {
      const sag = (x / NET_MESH + strand) % 2 === 0 ? 6 : -6;
      sprites.beam({ x, y: y + sag }, { x: x + NET_MESH, y: y - sag }, 7).tint(PERK_COLOURS.net, 1);
    }
  }
}

function drawShot({ sprites, blend }: CabinetPaintContext, shot: Shot): void {
  const { colour, reach, width } = SHOT_LOOKS[shot.kind];
  const direction = Math.atan2(shot.dy, shot.dx);
  const at = offset(shot, direction, (blend - 1) * SHOTS[shot.kind].speed * TICK_SECONDS);
  sprites.flame(at, direction, reach, width).tint(colour, 1.2);
  sprites.glow(at, width * 2, 1).tint(colour, 0.9);
}

export function drawFieldPerks(context: CabinetPaintContext, state: BreakerState): void {
  const { models, sprites, seconds, blend } = context;
  drawGuards(context, state);
  for (const brick of state.bricks) {
    drawShields(context, brick);
    if (brick.burnTicks) drawFlames(context, brick);
  }
  for (const shot of state.perks.shots) drawShot(context, shot);
  for (const { x, y } of state.perks.coins) {
    const at = { x, y: y + (1 - blend) * COIN.fallSpeed * TICK_SECONDS, radius: COIN.radius };
    models.draw('coin', poseAt(at, { roll: Math.sin(seconds * 7 + y / 90), height: PLATFORM.height * 2 }));
    sprites.glow(at, COIN.radius * 2).tint(PERK_COLOURS.midas, 0.4);
  }
}
