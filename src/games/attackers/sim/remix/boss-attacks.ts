// The attacks of the bosses, and the moves of their parts. Speeds are those of the first wave, in units a tick.

import { clamp, sin, TURN } from '@/engine/sim/maths';
import { seconds } from '@/engine/sim/ticks';
import { bearing, distance, offset } from '@/engine/sim/vector';
import { FIELD, MIDDLE, PLAYER_Y } from '../../content/dimensions';
import { fanOf, FANS } from '../../content/remix/fans';
import { chargeDown, isBeat, laneFrom, shipPosition, type Attack } from './attack';
import { addHazard, fireBolts } from './hazards';
import { createEnemy, DOWN, isBoss } from './roster';

export const SPRINKLE_RADIANS = 0.75;
export const BEAM_WAIT_TICKS = seconds(0.9);
const SWEEP = { share: 0.66, ticks: seconds(1.5) };
const CAGE = { apart: 56, ticks: seconds(0.5), secondTick: seconds(1.2) };
const COIL_SPACING = 13;
const ORBIT = { radius: 36, ticksPerRadian: 42, places: 4 };

export const BOSS_ATTACKS = {
  volley: {
    keepsPost: true,
    strike(boss, scene) {
      if (isBeat(boss, 2, 32))
        fireBolts(scene, boss, fanOf(DOWN, boss.ticks > 1 ? FANS.secondVolley : FANS.volley), 1.7);
      return boss.ticks > seconds(0.9);
    },
  },
  brood: {
    keepsPost: true,
    strike(boss, { state }) {
      if (isBeat(boss, 3, 16))
        for (const heading of fanOf(DOWN, FANS.brood))
          state.enemies.push(createEnemy(state, 'mite', boss, { heading }));
      return boss.ticks > seconds(1);
    },
  },
  slam: {
    ...laneFrom(190),
    strike(boss, { events, tempo }) {
      boss.y = Math.max(PLAYER_Y + 10, boss.y - 5 * tempo);
      if (boss.y > PLAYER_Y + 10) return false;
      events.push({ type: 'blast', x: boss.x, y: PLAYER_Y });
      // It backs straight out, since a turn down here would sweep ground that was never marked.
      boss.heading = -DOWN;
      return true;
    },
  },
  sprinkle: {
    keepsPost: true,
    strike(boss, scene) {
      if (isBeat(boss, 22, 6))
        fireBolts(scene, boss, [DOWN + boss.side * SPRINKLE_RADIANS * sin(boss.ticks / 13)], 1.8);
      return boss.ticks > seconds(2.3);
    },
  },
  spit: {
    keepsPost: true,
    strike(boss, scene) {
      if (isBeat(boss, 4, 22)) fireBolts(scene, boss, fanOf(bearing(boss, shipPosition(scene.state)), FANS.spit), 1.9);
      return boss.ticks > seconds(1.4);
    },
  },
  shed: {
    keepsPost: true,
    strike(boss, scene) {
      const body = [boss, ...scene.state.enemies.filter(({ kind }) => kind === 'coil')];
      // The ripple runs down the body, and round again if the body is short.
      const coil = body[Math.floor(boss.ticks / 7) % body.length];
      if (coil && isBeat(boss, 12, 7)) fireBolts(scene, coil, [DOWN], 1.6);
      return boss.ticks > seconds(1.5);
    },
  },
  lunge: chargeDown(200, 4.2),
  sweep: {
    keepsPost: true,
    strike(boss, { state }) {
      // It starts at the edge nearer the ship, and leaves the far third safe.
      const way = boss.aim.x < MIDDLE.x ? 1 : -1;
      const vx = (way * FIELD.width * SWEEP.share) / SWEEP.ticks;
      const x = MIDDLE.x - way * MIDDLE.x;
      if (boss.ticks === 1)
        addHazard(state, boss, { shape: 'beam', x, vx, waitTicks: BEAM_WAIT_TICKS, lifeTicks: SWEEP.ticks });
      return boss.ticks > BEAM_WAIT_TICKS + SWEEP.ticks;
    },
  },
  cage: {
    keepsPost: true,
    strike(boss, { state }) {
      // One bar falls on the ship, and the second set falls between the first.
      const first = (boss.aim.x + (boss.ticks > 1 ? CAGE.apart / 2 : 0)) % CAGE.apart;
      if (isBeat(boss, 2, CAGE.secondTick)) {
        for (let bar = 0; bar < FIELD.width / CAGE.apart; bar++) {
          const x = first + bar * CAGE.apart;
          addHazard(state, boss, { shape: 'beam', x, waitTicks: BEAM_WAIT_TICKS, lifeTicks: CAGE.ticks });
        }
      }
      return boss.ticks > CAGE.secondTick + BEAM_WAIT_TICKS + CAGE.ticks;
    },
  },
  nova: {
    keepsPost: true,
    strike(boss, scene) {
      if (isBeat(boss, 3, 28)) fireBolts(scene, boss, fanOf(DOWN + boss.ticks * 0.004, FANS.nova), 1.35);
      return boss.ticks > seconds(1.4);
    },
  },
  trail: {
    strike(coil, { state }) {
      const ahead = state.enemies.findLast((other) => other.id < coil.id && (other.kind === 'coil' || isBoss(other)));
      if (!ahead) return true;
      const apart = distance(coil, ahead);
      // The one ahead has left by the bottom and come in at the top, so this one does the same.
      if (ahead.y - coil.y > FIELD.height / 2) {
        coil.y -= Math.max(4, distance(ahead, { x: ahead.lastX, y: ahead.lastY }));
        if (coil.y < -COIL_SPACING)
          Object.assign(coil, { x: ahead.x, lastX: ahead.x, y: FIELD.height + 30, lastY: FIELD.height + 30 });
      } else if (apart > COIL_SPACING) {
        coil.heading = bearing(coil, ahead);
        const pace = clamp(distance(ahead, { x: ahead.lastX, y: ahead.lastY }) * 1.5, 2, apart);
        Object.assign(coil, offset(coil, coil.heading, Math.min(pace, apart - COIL_SPACING)));
      }
      return false;
    },
  },
  orbit: {
    strike(eyelid, { state }) {
      const boss = state.enemies.find(isBoss);
      if (!boss) return true;
      eyelid.heading = state.waveTicks / ORBIT.ticksPerRadian + (eyelid.id * TURN) / ORBIT.places;
      Object.assign(eyelid, offset(boss, eyelid.heading, ORBIT.radius));
      return false;
    },
  },
} satisfies Record<string, Attack>;
