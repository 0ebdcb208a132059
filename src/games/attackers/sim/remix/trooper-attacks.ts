// The attacks of the troopers, and of what they let loose. Speeds are those of the first wave, in units a tick.

import { roll, rollSign } from '@/engine/sim/dice';
import { clamp, sin, wrapAngle } from '@/engine/sim/maths';
import { seconds } from '@/engine/sim/ticks';
import { bearing, type Point } from '@/engine/sim/vector';
import { FIELD, MIDDLE, PLAYER_Y } from '../../content/dimensions';
import { CAPTURE_TICKS, HALF_WIDTHS } from '../../content/remix/enemies';
import { fanOf, FANS } from '../../content/remix/fans';
import { insideField } from '../ship';
import { chargeDown, isBeat, laneFrom, shipPosition, wrapsRound, type Attack } from './attack';
import { advance, faceDown, postOf, turnToward } from './flight';
import { addHazard, fireBolts, hitShip, isExposed } from './hazards';
import { createEnemy, DOWN, isAttacking } from './roster';
import type { Enemy, RemixState, Scene } from './state';

/** A diver holds its line below this, so that it can be dodged. */
const COMMIT_Y = 96;
/** The farthest from straight down that a diver heads, in radians. */
const STEEPEST = 0.6;
const TRACTOR = { ticks: seconds(2), pull: 1.1 };
/** A mine below this has landed before any new attack can. */
const LOW_MINE_Y = 70;
/** How long a dart peels off for, and when it drops its bolt, in ticks of the first wave. */
const SWOOP = { peel: 22, bolt: 40 };
const SEEKER_COMMIT_Y = 76;
const MENDED_AT_ONCE = 3;

/** Curves toward the ship, then holds its line. `radius` is that of its tightest turn. */
function dive(enemy: Enemy, { state, tempo }: Scene, speed: number, radius: number): boolean {
  const slant = enemy.y > COMMIT_Y ? bearing(enemy, shipPosition(state)) : enemy.heading;
  turnToward(enemy, DOWN + clamp(wrapAngle(slant - DOWN), -STEEPEST, STEEPEST), (speed * tempo) / radius);
  advance(enemy, speed * tempo);
  return wrapsRound(enemy);
}

/** A point at this height, and up to `reach` to one side of the ship. */
function nearShip({ dice, player }: RemixState, y: number, reach: number): Point {
  return { x: clamp(player.x + rollSign(dice) * roll(dice, reach / 2, reach), 24, FIELD.width - 24), y };
}

function isAnyAt({ enemies }: RemixState, attack: Enemy['attack']): boolean {
  return enemies.some((enemy) => enemy.attack === attack && isAttacking(enemy));
}

/** Nets, mines and tractor beams each close much of the player's row, and two at once could leave nowhere to stand. */
function isGroundFree(state: RemixState): boolean {
  return (
    !(['weave', 'sow', 'tractor'] as const).some((attack) => isAnyAt(state, attack)) &&
    !state.hazards.some(({ shape }) => shape === 'net') &&
    !state.enemies.some(({ kind, y }) => kind === 'mine' && y > LOW_MINE_Y)
  );
}

/** The troopers that a nurse brings back next. */
export function mendedBy({ fallen }: RemixState): RemixState['fallen'] {
  return fallen.filter(({ kind }) => kind !== 'nurse').slice(0, MENDED_AT_ONCE);
}

export const TROOPER_ATTACKS = {
  swoop: {
    strike(enemy, scene) {
      const { state, tempo } = scene;
      // It peels off outward before it turns on the ship.
      if (enemy.ticks * tempo < SWOOP.peel) {
        turnToward(enemy, DOWN - enemy.side * 1.3, 0.14 * tempo);
        advance(enemy, 1.6 * tempo);
        enemy.x = insideField(enemy.x);
        return false;
      }
      if (state.batch > 1 && enemy.ticks === Math.ceil(SWOOP.bolt / tempo) && enemy.y > COMMIT_Y)
        fireBolts(scene, enemy, [DOWN], 2.6);
      return dive(enemy, scene, 2.1, 42);
    },
  },
  snipe: {
    station: (_, state) => nearShip(state, roll(state.dice, 135, 165), 70),
    strike(enemy, scene) {
      if (isBeat(enemy, 3, 7)) fireBolts(scene, enemy, [bearing(enemy, enemy.aim)], 2.5);
      return enemy.ticks > seconds(0.7);
    },
  },
  drift: {
    strike(enemy, { state, tempo }) {
      const sway = sin(enemy.ticks / 14) * 0.8 + Math.sign(state.player.x - enemy.x) * 0.5;
      if (enemy.y > COMMIT_Y) enemy.x = insideField(enemy.x + sway * tempo);
      enemy.y -= 1.15 * tempo;
      return wrapsRound(enemy);
    },
  },
  plunge: chargeDown(170, 6),
  fan: {
    keepsPost: true,
    strike(enemy, scene) {
      if (enemy.ticks === 1) fireBolts(scene, enemy, fanOf(DOWN, FANS.fan), 1.7);
      // Its shield stays open meanwhile.
      return enemy.ticks > seconds(1.4);
    },
  },
  sow: {
    isReady: isGroundFree,
    station: ({ side }) => ({ x: MIDDLE.x - side * 96, y: 138 }),
    aim: ({ side, y }) => ({ x: MIDDLE.x + side * 96, y }),
    strike(enemy, { state, tempo }) {
      turnToward(enemy, enemy.side > 0 ? 0 : Math.PI, 0.3);
      enemy.x += enemy.side * 2 * tempo;
      if (isBeat(enemy, 4, Math.ceil(30 / tempo))) state.enemies.push(createEnemy(state, 'mine', enemy));
      return (enemy.aim.x - enemy.x) * enemy.side <= 0;
    },
  },
  tractor: {
    isReady: isGroundFree,
    ...laneFrom(112),
    strike(enemy, scene) {
      const { player, ship } = scene.state;
      if (isExposed(scene.state) && Math.abs(player.x - enemy.x) < HALF_WIDTHS.tractor) {
        player.x += clamp(enemy.x - player.x, -TRACTOR.pull, TRACTOR.pull);
        // One of these is taken off again in every tick.
        ship.heldTicks += 2;
        if (ship.heldTicks > CAPTURE_TICKS) hitShip(scene, enemy.kind);
      }
      return enemy.ticks > TRACTOR.ticks;
    },
  },
  ambush: {
    aim: (_, state) => nearShip(state, 100, 56),
    strike(enemy, scene) {
      if (enemy.ticks === 1) Object.assign(enemy, enemy.aim, { lastX: enemy.aim.x, lastY: enemy.aim.y });
      if (enemy.ticks === seconds(0.3))
        fireBolts(scene, enemy, fanOf(bearing(enemy, shipPosition(scene.state)), FANS.ambush), 1.4);
      return enemy.ticks > seconds(1.1);
    },
  },
  glare: {
    isReady: (state) => !isAnyAt(state, 'glare'),
    strike(enemy, { state, tempo }) {
      faceDown(enemy);
      enemy.x += clamp(state.player.x - enemy.x, -0.9 * tempo, 0.9 * tempo);
      enemy.y = Math.max(140, enemy.y - 1.5 * tempo);
      return enemy.ticks > seconds(2.6);
    },
  },
  weave: {
    isReady: isGroundFree,
    station: (_, state) => nearShip(state, 165, 80),
    strike(enemy, { state, tempo }) {
      addHazard(state, enemy, { shape: 'net', vy: -1.15 * tempo });
      return true;
    },
  },
  mend: {
    isReady: (state) => mendedBy(state).length > 0 && !isAnyAt(state, 'mend'),
    keepsPost: true,
    strike(_, { state, events }) {
      const mended = mendedBy(state);
      for (const { kind, slot } of mended) {
        const post = postOf(state, kind, slot);
        state.enemies.push(createEnemy(state, kind, post, { slot, mode: 'parked' }));
        events.push({ type: 'revived', ...post });
      }
      state.fallen = state.fallen.filter((one) => !mended.includes(one));
      return true;
    },
  },
  launch: {
    isReady: (state) => !isAnyAt(state, 'launch') && state.enemies.filter(({ kind }) => kind === 'seeker').length <= 2,
    keepsPost: true,
    strike(enemy, { state }) {
      for (const heading of fanOf(DOWN, FANS.launch))
        state.enemies.push(createEnemy(state, 'seeker', enemy, { heading }));
      return true;
    },
  },
  scatter: { strike: (enemy, scene) => dive(enemy, scene, 1.8, 40) },
  sink: {
    strike(enemy, { state, events, tempo }) {
      enemy.y -= 0.7 * tempo;
      if (enemy.y > PLAYER_Y) return false;
      addHazard(state, enemy, { shape: 'blast', y: PLAYER_Y, lifeTicks: seconds(0.25) });
      events.push({ type: 'blast', x: enemy.x, y: PLAYER_Y });
      return true;
    },
  },
  seek: {
    strike(enemy, { state, tempo }) {
      // It gathers speed, and follows the ship lower than a diver does.
      const speed = Math.min(2.3, 0.8 + enemy.ticks * 0.02) * tempo;
      if (enemy.y > SEEKER_COMMIT_Y) turnToward(enemy, bearing(enemy, shipPosition(state)), speed / 30);
      advance(enemy, speed);
      return wrapsRound(enemy);
    },
  },
} satisfies Record<string, Attack>;
