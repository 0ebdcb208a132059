import * as drawings from './drawings';
import { lerp } from '@/engine/sim/maths';
import type { CabinetEffects } from '@/engine/cabinet/effects';
import { themeAt, type CabinetPaintContext, type CabinetScenery } from '@/engine/cabinet/view';
import { cellNoise } from '@/engine/render/far-view';
import { memoised } from '@/engine/sim/memoise';
import { PALETTE, type Colour } from '@/engine/render/palette';
import { LAYER_HEIGHT } from '@/engine/render/sprites';
import { enemyPosition } from '../sim/formation';
import { FIELD, PLAYER_Y, SHIP_SIZE } from '../content/dimensions';
import type { AttackersEvent, AttackersState, Shot } from '../sim/state';
import { environmentOf } from '@/space/view/world-environments';
import { poseAt } from '@/engine/render/pose';
import { buildWarships, drawWarships } from './warships';

const WORLDS = [1, 2, 8, 6, 4, 5, 3, 7] as const;
const SCENERY = { field: FIELD, scroll: 120, drawings, buildStructure: buildWarships };

const sceneryOver = memoised((world: number): CabinetScenery => ({ ...SCENERY, sky: () => environmentOf(world) }));

export function sceneryOfWave(wave: number): CabinetScenery {
  return sceneryOver(themeAt(WORLDS, wave));
}

const ENEMY_LOOKS: readonly { name: string; colour: Colour }[] = [
  { name: 'moth', colour: PALETTE.goal },
  { name: 'pincer', colour: PALETTE.hostile },
  { name: 'jelly', colour: PALETTE.bolt },
  { name: 'beetle', colour: PALETTE.fire },
];
const RADIUS = SHIP_SIZE.width / 2;
const SCORE_LINE_Y = FIELD.height - 13;
const POSTER = { radius: 18, enemiesY: 194, shipY: 88 };
const DIGIT = { radius: 9, width: 8.4 };
const SHADOW_OFFSET = 6;
/** The nearest stars, which show the speed of the flight. The fastest cross the screen this often in a second. */
const STREAKS = { count: 22, perSecond: 0.55 };

/** Dims the world behind the field, and draws stars that rush by above it. */
function drawStarStreaks({ sprites, camera, seconds }: CabinetPaintContext): void {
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

function drawScoreAndLives({ sprites, models }: CabinetPaintContext, { score, lives }: AttackersState): void {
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

function drawEnemies({ sprites, models, seconds }: CabinetPaintContext, { formation, enemies }: AttackersState): void {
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

function drawPlayer({ sprites, models, blend, seconds }: CabinetPaintContext, { player, lives }: AttackersState): void {
  if (lives === 0 || player.downTicks > 0) return;
  const x = lerp(player.lastX, player.x, blend);
  sprites.height = LAYER_HEIGHT.under;
  sprites.glow({ x, y: PLAYER_Y }, RADIUS * 2.6).tint(PALETTE.friend, 0.35);
  sprites.flame({ x, y: PLAYER_Y - 4 }, Math.PI / 2, 15 + 2 * Math.sin(seconds * 50), 3).tint(PALETTE.friend);
  models.draw(
    'defender',
    poseAt({ x, y: PLAYER_Y, radius: RADIUS }, { roll: Math.sign(player.x - player.lastX) * 0.45, height: 20 }),
  );
  sprites.height = LAYER_HEIGHT.over;
}

/** Draws back to front: score and lives, enemies, shots, player. */
export function paintAttackers(context: CabinetPaintContext, state: AttackersState): void {
  const { sprites, models, blend } = context;
  const at = ({ x, y, lastY }: Shot): { x: number; y: number } => ({ x, y: lerp(lastY, y, blend) });
  drawStarStreaks(context);
  drawWarships(context);
  drawScoreAndLives(context, state);
  sprites
    .beam({ x: 0, y: PLAYER_Y + SHIP_SIZE.height / 2 }, { x: FIELD.width, y: PLAYER_Y + SHIP_SIZE.height / 2 }, 1)
    .tint(PALETTE.friend, 0.25);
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
  drawPlayer(context, state);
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

export function showAttackersEvent(effects: CabinetEffects, event: AttackersEvent): void {
  const { particles, feel } = effects;
  if (event.type === 'kill') {
    effects.burstApart(event, RADIUS, ENEMY_LOOKS[event.row]?.colour ?? PALETTE.fire);
    particles.burst(event, { kind: 'puff', colour: PALETTE.fire, count: 3, size: 13, speed: 40, seconds: 0.6 });
    effects.shockWave(event, RADIUS * 4);
    feel.shake(0.3);
  } else if (event.type === 'death') {
    effects.burstApart(event, RADIUS * 2, PALETTE.friend);
    particles.burst(event, { kind: 'puff', colour: PALETTE.fire, count: 8, size: 26, speed: 90, seconds: 1.1 });
    effects.shockWave(event, FIELD.width * 0.6);
    feel.shake(1);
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
