// Draws the classic paces, and the start screen's poster.

import { lerp } from '@/engine/sim/maths';
import type { CabinetEffects } from '@/engine/cabinet/effects';
import type { CabinetPaintContext } from '@/engine/cabinet/view';
import { PALETTE, type Colour } from '@/engine/render/palette';
import { LAYER_HEIGHT } from '@/engine/render/sprites';
import { enemyPosition } from '../sim/formation';
import { FIELD } from '../content/dimensions';
import type { ClassicEvent, ClassicState, Shot } from '../sim/classic-state';
import { poseAt } from '@/engine/render/pose';
import { drawField, drawShip, drawStarStreaks, RADIUS, SHADOW_OFFSET, showShipLost } from './field';
import { drawWarships } from './warships';

const ENEMY_LOOKS: readonly { name: string; colour: Colour }[] = [
  { name: 'moth', colour: PALETTE.goal },
  { name: 'pincer', colour: PALETTE.hostile },
  { name: 'jelly', colour: PALETTE.bolt },
  { name: 'beetle', colour: PALETTE.fire },
];
const POSTER = { radius: 18, enemiesY: 194, shipY: 88 };

function drawEnemies({ sprites, models, seconds }: CabinetPaintContext, { formation, enemies }: ClassicState): void {
  for (const enemy of enemies) {
    const { name = '', colour = PALETTE.white } = ENEMY_LOOKS[enemy.row] ?? {};
    const at = { ...enemyPosition(formation, enemy), radius: RADIUS };
    const roll = formation.direction * 0.12 + Math.sin(seconds * 2.6 + enemy.column * 0.8 + enemy.row) * 0.28;
    sprites.blot(at, RADIUS * 1.7).tint(PALETTE.night, 0.3);
    sprites.glow(at, RADIUS * 1.9).tint(colour, 0.28);
    sprites.flame({ x: at.x, y: at.y + 3 }, -Math.PI / 2, 9 + Math.sin(seconds * 37 + at.x), 2).tint(colour, 0.55);
    models.draw(`${name}${formation.frame + 1}`, poseAt(at, { roll }));
  }
}

/** Draws back to front: score and lives, enemies, shots, player. */
export function paintClassic(context: CabinetPaintContext, state: ClassicState): void {
  const { sprites, models, blend } = context;
  const at = ({ x, y, lastY }: Shot): { x: number; y: number } => ({ x, y: lerp(lastY, y, blend) });
  drawField(context, state);
  models.shadowOffset = SHADOW_OFFSET;
  drawEnemies(context, state);
  // Over the enemies, and under the player.
  sprites.height = 12;
  if (state.shot) {
    sprites.flame(at(state.shot), Math.PI / 2, 20, 2.6).tint(PALETTE.friend);
    sprites.glow(at(state.shot), 8).tint(PALETTE.friend, 0.6);
    models.addLight({ ...at(state.shot), radius: 46 }, PALETTE.friend, 2);
  }
  if (state.enemyShot) {
    const shot = at(state.enemyShot);
    sprites.beam(shot, { x: shot.x, y: shot.y + 16 }, 2.6, 1).tint(PALETTE.bolt, 0.8);
    sprites.glow(shot, 13).tint(PALETTE.bolt, 0.6);
    sprites.orb(shot, 3.2).tint(PALETTE.bolt);
    models.addLight({ ...shot, radius: 50 }, PALETTE.bolt, 2);
  }
  if (state.lives > 0 && state.player.downTicks === 0) drawShip(context, state.player);
  sprites.height = LAYER_HEIGHT.over;
}

/** The start screen's backdrop: one of each enemy above the title, and the ship below it. */
export function paintPoster(context: CabinetPaintContext): void {
  const { sprites, models, seconds } = context;
  drawStarStreaks(context);
  drawWarships(context);
  models.shadowOffset = SHADOW_OFFSET;
  sprites.height = LAYER_HEIGHT.under;
  ENEMY_LOOKS.forEach(({ name, colour }, index) => {
    const sway = Math.sin(seconds * 1.6 + index);
    const at = {
      x: (FIELD.width * (index + 1)) / (ENEMY_LOOKS.length + 1),
      y: POSTER.enemiesY + sway * 3,
      radius: POSTER.radius,
    };
    sprites.glow(at, POSTER.radius * 2.2).tint(colour, 0.4);
    models.draw(`${name}${1 + (Math.floor(seconds * 2) % 2)}`, poseAt(at, { roll: sway * 0.3 }));
  });
  const ship = { x: FIELD.width / 2 + Math.sin(seconds * 0.8) * 40, y: POSTER.shipY, radius: POSTER.radius };
  sprites.glow(ship, POSTER.radius * 2.4).tint(PALETTE.friend, 0.35);
  sprites.flame({ x: ship.x, y: ship.y - 10 }, Math.PI / 2, 32 + 3 * Math.sin(seconds * 50), 6).tint(PALETTE.friend);
  models.draw('defender', poseAt(ship, { roll: Math.cos(seconds * 0.8) * 0.4 }));
  sprites.height = LAYER_HEIGHT.over;
}

export function showClassicEvent(effects: CabinetEffects, event: ClassicEvent): void {
  const { particles, feel } = effects;
  if (event.type === 'kill') {
    effects.burstApart(event, RADIUS, ENEMY_LOOKS[event.row]?.colour ?? PALETTE.fire);
    particles.burst(event, { kind: 'puff', colour: PALETTE.fire, count: 3, size: 13, speed: 40, seconds: 0.6 });
    effects.shockWave(event, RADIUS * 4);
    feel.shake(0.3);
  } else if (event.type === 'death') {
    showShipLost(effects, event);
  } else if (event.type === 'shoot' || event.type === 'enemyShot') {
    particles.burst(event, {
      kind: 'glow',
      colour: event.type === 'shoot' ? PALETTE.friend : PALETTE.bolt,
      count: 1,
      size: 14,
      seconds: 0.12,
    });
  }
}
