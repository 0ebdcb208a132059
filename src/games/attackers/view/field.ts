// What every pace shows: the stars, the two warships, the score, the spare ships and the player's own.

import type { CabinetEffects } from '@/engine/cabinet/effects';
import type { CabinetPaintContext } from '@/engine/cabinet/view';
import { cellNoise } from '@/engine/render/far-view';
import { PALETTE } from '@/engine/render/palette';
import { poseAt } from '@/engine/render/pose';
import { LAYER_HEIGHT } from '@/engine/render/sprites';
import { clamp, lerp } from '@/engine/sim/maths';
import type { Point } from '@/engine/sim/vector';
import { FIELD, PLAYER_Y, SHIP_SIZE } from '../content/dimensions';
import type { SharedState } from '../sim/ship';
import { drawWarships } from './warships';

export const RADIUS = SHIP_SIZE.width / 2;
export const SCORE_LINE_Y = FIELD.height - 13;
export const SHADOW_OFFSET = 6;
const DIGIT = { radius: 9, width: 8.4 };
/** The nearest stars, which show the speed of the flight. The fastest cross the screen this often in a second. */
const STREAKS = { count: 22, perSecond: 0.55 };

/** Dims the world behind the field, and draws stars that rush by above it. */
export function drawStarStreaks({ sprites, camera, seconds }: CabinetPaintContext): void {
  sprites.height = LAYER_HEIGHT.scenery;
  sprites.blot({ x: FIELD.width / 2, y: FIELD.height / 2 }, FIELD.height * 0.8).tint(PALETTE.night, 0.28);
  for (let star = 0; star < STREAKS.count; star++) {
    const nearness = 0.4 + 0.6 * cellNoise(star, 0, 0);
    const passes = seconds * STREAKS.perSecond * nearness + cellNoise(star, 0, 1);
    const x = camera.x + camera.halfWidth * (2 * cellNoise(star, Math.floor(passes), 2) - 1);
    const y = camera.y + camera.halfHeight * (1 - 2.3 * (passes % 1));
    sprites.beam({ x, y }, { x, y: y + 22 * nearness }, 0.7, 1).tint(PALETTE.stasis, 0.4 * nearness);
  }
}

function drawScoreAndLives({ sprites, models }: CabinetPaintContext, { score, lives }: SharedState): void {
  sprites.height = LAYER_HEIGHT.under;
  String(score)
    .split('')
    .toReversed()
    .forEach((digit, place) => {
      sprites.text(
        { x: FIELD.width - 10 - place * DIGIT.width, y: SCORE_LINE_Y, radius: DIGIT.radius },
        digit,
        PALETTE.white,
        1,
      );
    });
  for (let spare = 0; spare < lives - 1; spare++)
    models.draw('defender', poseAt({ x: 13 + spare * 17, y: SCORE_LINE_Y, radius: RADIUS * 0.8 }, { height: -40 }));
}

/** Draws all that lies under the fight, and leaves the sprites' height under the hulls. */
export function drawField(context: CabinetPaintContext, state: SharedState): void {
  const y = PLAYER_Y + SHIP_SIZE.height / 2;
  drawStarStreaks(context);
  drawWarships(context);
  drawScoreAndLives(context, state);
  context.sprites.beam({ x: 0, y }, { x: FIELD.width, y }, 1).tint(PALETTE.friend, 0.25);
}

export function drawShip(context: CabinetPaintContext, ship: { x: number; lastX: number }, scale = 1): void {
  const { sprites, models, blend, seconds } = context;
  const at = { x: lerp(ship.lastX, ship.x, blend), y: PLAYER_Y, radius: RADIUS * scale };
  sprites.height = LAYER_HEIGHT.under;
  sprites.glow(at, at.radius * 2.6).tint(PALETTE.friend, 0.35);
  sprites.flame({ x: at.x, y: PLAYER_Y - 4 }, Math.PI / 2, 15 + 2 * Math.sin(seconds * 50), 3).tint(PALETTE.friend);
  models.draw('defender', poseAt(at, { roll: clamp(ship.x - ship.lastX, -1, 1) * 0.45, height: 20 }));
  sprites.height = LAYER_HEIGHT.over;
}

export function showShipLost(effects: CabinetEffects, at: Point): void {
  effects.burstApart(at, RADIUS * 2, PALETTE.friend);
  effects.particles.burst(at, { kind: 'puff', colour: PALETTE.fire, count: 8, size: 26, speed: 90, seconds: 1.1 });
  effects.shockWave(at, FIELD.width * 0.6);
  effects.feel.shake(1);
}
