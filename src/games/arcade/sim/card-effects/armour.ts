import type { ARMOUR_CARDS } from '../../content/cards/armour';
import { atan2 } from '@/engine/sim/maths';
import { seconds } from '@/engine/sim/ticks';
import { bearing, gap, nearest, sweep, type Point } from '@/engine/sim/vector';
import { isHullCritical, repairHull } from '@/space/sim/damage';
import type { Shot } from '@/space/sim/state';
import { startShockwave } from '@/space/sim/shockwaves';
import { BOLT, ringOf, raiderKilledIn, fireCardGun, raidersWithin, cardBlast, type CardEffects } from './card-effect';

const SPITE_GUN = ringOf({ ...BOLT, damage: 22, shotRadius: 6 }, 10);
const MIRROR = { metres: 45, ticks: seconds(3), gun: { ...BOLT, damage: 40, range: 420, homing: 5, shotRadius: 6 } };
const HALO = { metres: 115, damage: 34, ticks: seconds(2) };
/** A cooldown that outlasts any world. Cooldowns are cleared at each new world. */
const UNTIL_NEXT_WORLD_TICKS = seconds(3600);

export const ARMOUR_EFFECTS: CardEffects<keyof typeof ARMOUR_CARDS> = {
  leech: {
    react({ run }, event) {
      const { player } = run.flight;
      if (raiderKilledIn(event)) repairHull(player, player.maxHull * 0.01);
    },
  },
  spite: {
    react(context, event) {
      if (event.type !== 'hit' || event.target.kind !== 'player') return;
      const { player, raiders } = context.run.flight;
      const target = nearest(player, raiders);
      // The ring is turned half a step, so that one of its bolts goes straight at the target.
      fireCardGun(context, SPITE_GUN, (target ? bearing(player, target) : 0) + SPITE_GUN.spread / 2);
    },
  },
  secondWind: {
    tick(context) {
      const { flight } = context;
      const { player } = flight.state;
      if (!isHullCritical(player)) return;
      repairHull(player, player.maxHull * 0.4);
      startShockwave(flight, 'emp', player, flight.rules.waves.emp);
      context.events.push({ type: 'secondWind' });
      return UNTIL_NEXT_WORLD_TICKS;
    },
  },
  mirror: {
    tick(context) {
      const { state, events } = context.flight;
      const { player } = state;
      const path = (shot: Shot): Point => ({ x: shot.vx, y: shot.vy });
      const shot = state.shots.find(
        (one) => one.side !== 'player' && gap(one, player) < MIRROR.metres && sweep(one, path(one), player) <= 1,
      );
      if (!shot) return;
      state.shots = state.shots.filter((other) => other !== shot);
      events.push({ type: 'deflect', x: shot.x, y: shot.y });
      fireCardGun(context, MIRROR.gun, atan2(-shot.vy, -shot.vx), shot);
      return MIRROR.ticks;
    },
  },
  halo: {
    tick(context) {
      const { player } = context.run.flight;
      if (raidersWithin(context, HALO.metres * 0.75).length === 0) return;
      cardBlast(context, player, player.radius + HALO.metres, HALO.damage);
      return HALO.ticks;
    },
  },
};
