import * as drawings from '../../../../assets/sprites/3d/attackers';
import type { Colour } from '../../../content/looks';
import { lerp } from '../../../core/maths';
import { burstApart, upright, type Canvas, type Scenery, type Sparkle } from '../../../view/cabinet';
import { INK } from '../../../view/palette';
import { HEIGHT } from '../../../view/sprites';
import { placeOf } from '../rules/formation';
import { FIELD, PLAYER_Y, SHIP, type AttackersEvent, type AttackersState, type Shot } from '../rules/state';

export const SCENERY: Scenery = { field: FIELD, sky: 1, scroll: 420, rim: INK.emp, drawings };

const SCENERIES: readonly Scenery[] = [
  SCENERY,
  { ...SCENERY, sky: 2, rim: INK.current },
  { ...SCENERY, sky: 8, rim: INK.goal },
  { ...SCENERY, sky: 6, rim: INK.stasis },
  { ...SCENERY, sky: 4, rim: INK.lightning },
  { ...SCENERY, sky: 5, rim: INK.ore },
];

/** Each batch comes out of another sky. */
export function sceneryOf({ batch }: AttackersState): Scenery {
  return SCENERIES[(batch - 1) % SCENERIES.length] ?? SCENERY;
}

const KINDS: readonly { name: string; colour: Colour }[] = [
  { name: 'moth', colour: INK.goal },
  { name: 'pincer', colour: INK.hostile },
  { name: 'jelly', colour: INK.bolt },
  { name: 'beetle', colour: INK.fire },
];
const RADIUS = SHIP.width / 2;
const TOP_LINE = FIELD.height - 13;
const POSTER = { radius: 18, enemiesY: 194, shipY: 88 };
const DIGIT = { radius: 9, width: 8.4 };

function drawScoreAndLives({ sprites, models }: Canvas, { score, lives }: AttackersState): void {
  sprites.height = HEIGHT.under;
  String(score)
    .split('')
    .toReversed()
    .forEach((digit, place) => {
      sprites.text(
        { x: FIELD.width - 10 - place * DIGIT.width, y: TOP_LINE, radius: DIGIT.radius },
        digit,
        INK.white,
        1,
      );
    });
  for (let spare = 0; spare < lives - 1; spare++)
    models.draw('defender', upright({ x: 13 + spare * 17, y: TOP_LINE, radius: RADIUS * 0.8 }, { height: -40 }));
}

function drawEnemies({ sprites, models, seconds }: Canvas, { formation, enemies }: AttackersState): void {
  for (const enemy of enemies) {
    const { name = '', colour = INK.white } = KINDS[enemy.row] ?? {};
    const at = { ...placeOf(formation, enemy), radius: RADIUS };
    const roll = formation.direction * 0.12 + Math.sin(seconds * 2.6 + enemy.column * 0.8 + enemy.row) * 0.28;
    sprites.glow(at, RADIUS * 2).tint(colour, 0.3);
    models.draw(`${name}${formation.frame + 1}`, upright(at, { roll }));
  }
}

function drawPlayer({ sprites, models, blend, seconds }: Canvas, { player, lives }: AttackersState): void {
  if (lives === 0 || player.downTicks > 0) return;
  const x = lerp(player.lastX, player.x, blend);
  sprites.height = HEIGHT.under;
  sprites.glow({ x, y: PLAYER_Y }, RADIUS * 2.6).tint(INK.friend, 0.35);
  sprites.flame({ x, y: PLAYER_Y - 4 }, Math.PI / 2, 15 + 2 * Math.sin(seconds * 50), 3).tint(INK.friend);
  models.draw(
    'defender',
    upright({ x, y: PLAYER_Y, radius: RADIUS }, { roll: Math.sign(player.x - player.lastX) * 0.45, height: 20 }),
  );
  sprites.height = HEIGHT.over;
}

/** After the stars: score and lives, enemies, shots, player. */
export function paintAttackers(canvas: Canvas, state: AttackersState): void {
  const { sprites, blend } = canvas;
  const at = ({ x, y, lastY }: Shot): { x: number; y: number } => ({ x, y: lerp(lastY, y, blend) });
  drawScoreAndLives(canvas, state);
  sprites
    .beam({ x: 0, y: PLAYER_Y + SHIP.height / 2 }, { x: FIELD.width, y: PLAYER_Y + SHIP.height / 2 }, 1)
    .tint(INK.friend, 0.25);
  drawEnemies(canvas, state);
  // Over the enemies, and under the player.
  sprites.height = 12;
  if (state.shot) {
    sprites.flame(at(state.shot), Math.PI / 2, 20, 2.6).tint(INK.friend);
    sprites.glow(at(state.shot), 8).tint(INK.friend, 0.6);
  }
  if (state.enemyShot) {
    const shot = at(state.enemyShot);
    sprites.beam(shot, { x: shot.x, y: shot.y + 16 }, 2.6, 1).tint(INK.bolt, 0.8);
    sprites.orb(shot, 2.6).tint(INK.bolt);
  }
  drawPlayer(canvas, state);
  sprites.height = HEIGHT.over;
}

/** For the title, which lies between them: one of each enemy, close up, and the ship. */
export function paintPoster({ sprites, models, seconds }: Canvas): void {
  sprites.height = HEIGHT.under;
  KINDS.forEach(({ name, colour }, index) => {
    const sway = Math.sin(seconds * 1.6 + index);
    const at = {
      x: (FIELD.width * (index + 1)) / (KINDS.length + 1),
      y: POSTER.enemiesY + sway * 3,
      radius: POSTER.radius,
    };
    sprites.glow(at, POSTER.radius * 2.2).tint(colour, 0.4);
    models.draw(`${name}${1 + (Math.floor(seconds * 2) % 2)}`, upright(at, { roll: sway * 0.3 }));
  });
  const ship = { x: FIELD.width / 2 + Math.sin(seconds * 0.8) * 40, y: POSTER.shipY, radius: POSTER.radius };
  sprites.glow(ship, POSTER.radius * 2.4).tint(INK.friend, 0.35);
  sprites.flame({ x: ship.x, y: ship.y - 10 }, Math.PI / 2, 32 + 3 * Math.sin(seconds * 50), 6).tint(INK.friend);
  models.draw('defender', upright(ship, { roll: Math.cos(seconds * 0.8) * 0.4 }));
  sprites.height = HEIGHT.over;
}

export function showAttackersEvent(sparkle: Sparkle, event: AttackersEvent): void {
  const { particles, feel } = sparkle;
  if (event.type === 'kill') {
    burstApart(sparkle, event, RADIUS, KINDS[event.row]?.colour ?? INK.fire);
    feel.shake(0.3);
  } else if (event.type === 'death') {
    burstApart(sparkle, event, RADIUS * 2, INK.friend);
    particles.burst(event, { kind: 'puff', colour: INK.fire, count: 8, size: 26, speed: 90, seconds: 1.1 });
    feel.shake(1);
  } else if (event.type === 'shoot' || event.type === 'enemyShot') {
    particles.burst(event, {
      kind: 'glow',
      colour: event.type === 'shoot' ? INK.friend : INK.bolt,
      count: 1,
      size: 14,
      seconds: 0.12,
    });
  }
}
