// The effects of the cards of the armour and fortune builds.

import type { CardName } from '../../content/cards';
import { roll } from '@/engine/sim/dice';
import { atan2 } from '@/engine/sim/maths';
import { seconds } from '@/engine/sim/ticks';
import { bearing, gap, nearest, sweep, type Point } from '@/engine/sim/vector';
import { isHullCritical, repairHull } from '@/space/sim/damage';
import { dropItem } from '@/space/sim/pickups';
import type { Shot } from '@/space/sim/state';
import { startShockwave } from '@/space/sim/shockwaves';
import { comboOf } from '../scoring';
import { diceFor, type ArcadeState } from '../state';
import { ringOf, BOLT, raiderKilledIn, fireCardGun, raidersWithin, cardBlast, type CardEffect } from './card-effect';

const SPITE_GUN = ringOf({ ...BOLT, damage: 22, shotRadius: 6 }, 10);
const MIRROR = { metres: 45, ticks: seconds(3), gun: { ...BOLT, damage: 40, range: 420, homing: 5, shotRadius: 6 } };
const HALO = { metres: 115, damage: 34, ticks: seconds(2) };
const POWDER_KEG = { radii: 6, damage: 26 };
/** A cooldown that outlasts any world. Cooldowns are cleared at each new world. */
const UNTIL_NEXT_WORLD_TICKS = seconds(3600);

function rollLoadedDice(run: ArcadeState): number {
  return Math.round(roll(diceFor(run, 'luck'), 8, 17)) / 10;
}

export const ARMOUR_AND_FORTUNE_EFFECTS: Partial<Record<CardName, CardEffect>> = {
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
  scrapShield: {
    react({ run }, event) {
      const { player } = run.flight;
      if (event.type === 'pickup' && event.item === 'salvage')
        player.shield = Math.min(player.maxShield, player.shield + 2);
    },
  },
  powderKeg: {
    react(context, event) {
      const raider = raiderKilledIn(event);
      if (raider?.kind === 'raider') cardBlast(context, raider, raider.radius * POWDER_KEG.radii, POWDER_KEG.damage);
    },
  },
  quartermaster: {
    wave({ run }) {
      if (run.wave === 'flagship') dropItem(run.flight, run.flight.player, 'emp', 1);
    },
  },
  hotStreak: { power: ({ streak }) => 0.8 + 0.1 * comboOf(streak) },
  loadedDice: {
    wave({ run, events }) {
      run.luck = rollLoadedDice(run);
      events.push({ type: 'diceRolled', power: run.luck });
    },
    power: ({ luck }) => luck,
  },
};
