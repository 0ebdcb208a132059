// Draws a frame of Remix, back to front.

import type { CabinetPaintContext } from '@/engine/cabinet/view';
import { drawHealthBar } from '@/engine/render/health-bar';
import { PALETTE } from '@/engine/render/palette';
import { poseAt } from '@/engine/render/pose';
import { LAYER_HEIGHT } from '@/engine/render/sprites';
import { lerp } from '@/engine/sim/maths';
import { FIELD, MIDDLE, PLAYER_Y } from '../../content/dimensions';
import { CAPTURE_TICKS, ENEMIES } from '../../content/remix/enemies';
import { CAPSULE } from '../../content/remix/power-ups';
import { fullHull, isBoss } from '../../sim/remix/roster';
import { CLOSE_Y, DARING_PER_MULTIPLE, multiplierOf } from '../../sim/remix/scoring';
import type { RemixState } from '../../sim/remix/state';
import { drawField, drawShip, SCORE_LINE_Y, SHADOW_OFFSET } from '../field';
import { SHOT_LOOKS } from './colours';
import { modelOf } from './drawings';
import { drawEnemies } from './enemies';
import { drawHazards } from './hazards';

const BOSS_BAR = { x: MIDDLE.x, y: SCORE_LINE_Y - 15, width: 130, height: 4 };
const DARING_BAR = { x: MIDDLE.x + 8, y: SCORE_LINE_Y, width: 30, height: 3 };
/** Only so many shots light the hulls, since the renderer has few lights. */
const LIT_SHOTS = 4;

function drawDaring({ sprites }: CabinetPaintContext, state: RemixState): void {
  const multiplier = multiplierOf(state);
  const colour = multiplier > 1 ? PALETTE.goal : PALETTE.stasis;
  sprites.text({ x: MIDDLE.x - 18, y: SCORE_LINE_Y, radius: 7 + multiplier * 0.5 }, `×${multiplier}`, colour, 1);
  drawHealthBar(sprites, DARING_BAR, Math.min(1, state.daring / DARING_PER_MULTIPLE - multiplier + 1), colour);
}

/** Notches mark where its phases change. */
function drawBossBar({ sprites }: CabinetPaintContext, { enemies, batch }: RemixState): void {
  const boss = enemies.find(isBoss);
  if (!boss) return;
  const { x, y, width, height } = BOSS_BAR;
  const { length } = ENEMIES[boss.kind].phases;
  drawHealthBar(sprites, BOSS_BAR, boss.hull / fullHull(boss.kind, batch), PALETTE.hostile);
  for (let notch = 1; notch < length; notch++) {
    const across = x + width * (notch / length - 0.5);
    sprites.beam({ x: across, y: y - height }, { x: across, y: y + height }, 1.2).tint(PALETTE.white);
  }
}

function drawCapsules({ sprites, models, blend, seconds }: CabinetPaintContext, { capsules }: RemixState): void {
  for (const { x, y, powerUp } of capsules) {
    const at = { x, y: y + CAPSULE.fallSpeed * (1 - blend), radius: CAPSULE.radius };
    sprites.glow(at, CAPSULE.radius * 3).tint(PALETTE.friend, 0.6);
    models.draw(modelOf(`${powerUp}Capsule`), poseAt(at, { roll: Math.sin(seconds * 5 + x) * 0.4, height: 14 }));
  }
}

function drawShots({ sprites, models, blend }: CabinetPaintContext, { shots }: RemixState): void {
  shots.forEach(({ gun, x, y, vx, vy }, index) => {
    const { colour, length, width } = SHOT_LOOKS[gun];
    const at = { x: x - vx * (1 - blend), y: y - vy * (1 - blend) };
    sprites.flame(at, Math.atan2(vy, vx), length, width).tint(colour);
    sprites.glow(at, width * 2.6).tint(colour, 0.5);
    if (index < LIT_SHOTS) models.addLight({ ...at, radius: 40 }, colour, 1.4);
  });
}

function drawPlayer(context: CabinetPaintContext, { player, ship, lives }: RemixState): void {
  const { sprites, blend, seconds } = context;
  if (lives === 0) return;
  const at = { x: lerp(player.lastX, player.x, blend), y: PLAYER_Y };
  // While the ship is down, a ring closes on where the next will be.
  if (player.downTicks > 0) {
    sprites.ring({ ...at, radius: 9 + player.downTicks * 0.25 }, { width: 1.2 }).tint(PALETTE.friend, 0.6);
    return;
  }
  if (ship.wingman) drawShip(context, ship.wingman, 0.85);
  drawShip(context, player);
  if (ship.shield) sprites.dome({ ...at, radius: 14 }).tint(PALETTE.ore, 0.8);
  if (ship.safeTicks > 0)
    sprites
      .ring({ ...at, radius: 13 }, { width: 1.4, haze: 4 })
      .tint(PALETTE.white, 0.55 + 0.25 * Math.sin(seconds * 14));
  if (ship.heldTicks > 0) {
    const halfAngle = (Math.PI * ship.heldTicks) / CAPTURE_TICKS;
    sprites.ring({ ...at, radius: 16 }, { width: 2.4, direction: Math.PI / 2, halfAngle }).tint(PALETTE.hostile);
  }
}

export function paintRemix(context: CabinetPaintContext, state: RemixState): void {
  const { sprites, models } = context;
  // Remix has far more in the air than the classic paces, so the world below is dimmed further.
  sprites.height = LAYER_HEIGHT.scenery;
  sprites.blot(MIDDLE, FIELD.height).tint(PALETTE.night, 0.22);
  drawField(context, state);
  // Below this line a kill is close, and pays most.
  for (let x = 4; x < FIELD.width; x += 12)
    sprites.beam({ x, y: CLOSE_Y }, { x: x + 4, y: CLOSE_Y }, 0.9).tint(PALETTE.goal, 0.35);
  models.shadowOffset = SHADOW_OFFSET;
  drawEnemies(context, state);
  drawCapsules(context, state);
  sprites.height = LAYER_HEIGHT.over;
  drawShots(context, state);
  drawPlayer(context, state);
  drawHazards(context, state);
  drawDaring(context, state);
  drawBossBar(context, state);
}
