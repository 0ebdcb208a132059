import type { ARMOUR_CARDS } from '../../content/cards/armour';
import { atan2, TURN, wrapAngle } from '@/engine/sim/maths';
import { seconds, TICK_SECONDS } from '@/engine/sim/ticks';
import { bearing, gap, nearest, offset, sweep, type Point } from '@/engine/sim/vector';
import { isHullCritical, repairHull } from '@/space/sim/damage';
import type { FlightEvent } from '@/space/sim/events';
import { isSwarmer } from '@/space/sim/flight-context';
import { interceptPoint } from '@/space/sim/motion';
import type { Gun } from '@/space/sim/rules';
import { startShockwave } from '@/space/sim/shockwaves';
import type { Shot } from '@/space/sim/state';
import { statFactor } from '../modifiers';
import { fireAtRaider, isOnBeat } from './aiming';
import {
  addDevice,
  BOLT,
  cardBlast,
  devicesOf,
  fireCardGun,
  raiderKilledIn,
  raidersWithin,
  reloadTicks,
  ringOf,
  type CardContext,
  type CardEffects,
} from './card-effect';
import { showAction } from './strikes';
import { cardSweep } from './sweeps';
import { targetsAround, targetsToward } from './target-choice';

const SWARMERS_PER_KILL = 10;
const MIRROR = { metres: 45, gun: { ...BOLT, damage: 40, range: 420, homing: 5, shotRadius: 6, spread: 0.4 } };
/** Halo waits for a raider to come within this share of its reach, where it burns hotter. */
const HALO_TRIGGER_SHARE = 0.75;
/** A cooldown that outlasts any world. Cooldowns are cleared at each new world. */
const UNTIL_NEXT_WORLD_TICKS = seconds(3600);
const DISCHARGE_METRES = 220;
const BASH_METRES = 300;
const BASH_TRIGGER_SHARE = 0.8;
const SWEEP_SPEED = 900;
const LASH_HALF_ANGLE = 0.3;
const CAGE_TURN_RATE = 0.9;
const CAGE_RAY: Gun = { ...BOLT, kind: 'beam', speed: 24_000, range: 250 };

function isPlayerHit(event: FlightEvent): boolean {
  return event.type === 'hit' && event.target.kind === 'player';
}

/** Sends back one shot that is this near and on course to hit the ship. Returns whether there was one. */
function reflectShot(context: CardContext, metres: number, bolts: number): boolean {
  const { state, events } = context.flight;
  const { player } = state;
  const path = (shot: Shot): Point => ({ x: shot.vx, y: shot.vy });
  const shot = state.shots.find(
    (one) => one.side !== 'player' && gap(one, player) < metres && sweep(one, path(one), player) <= 1,
  );
  if (!shot) return false;
  state.shots = state.shots.filter((other) => other !== shot);
  events.push({ type: 'deflect', x: shot.x, y: shot.y });
  fireCardGun(context, { ...MIRROR.gun, fan: bolts }, atan2(-shot.vy, -shot.vx), shot);
  return true;
}

export const ARMOUR_EFFECTS: CardEffects<keyof typeof ARMOUR_CARDS> = {
  leech: {
    react(context, event) {
      const { run, flight, numbers } = context;
      const { player } = run.flight;
      const raider = raiderKilledIn(event);
      if (!raider) return;
      const swarmer = isSwarmer(flight.rules, raider);
      if (!swarmer && player.hull < player.maxHull) showAction(context, player, raider);
      repairHull(player, (player.maxHull * numbers.share) / (swarmer ? SWARMERS_PER_KILL : 1));
    },
  },
  spite: {
    react(context, event) {
      if (!isPlayerHit(event)) return;
      const { bolts, damage, homing, restSeconds } = context.numbers;
      const { player, raiders } = context.run.flight;
      const gun = ringOf({ ...BOLT, damage, homing, shotRadius: 6 }, bolts);
      const target = nearest(player, raiders);
      // The ring is turned half a step, so that one of its bolts goes straight at the target.
      fireCardGun(context, gun, (target ? bearing(player, target) : 0) + gun.spread / 2);
      return seconds(restSeconds);
    },
  },
  secondWind: {
    tick({ run, flight, events, card, numbers }) {
      const { player } = flight.state;
      if (!isHullCritical(player)) return;
      repairHull(player, player.maxHull * numbers.share);
      startShockwave(flight, 'emp', player, flight.rules.waves.emp);
      events.push({ type: 'secondWind' });
      if (numbers.uses === 1) return UNTIL_NEXT_WORLD_TICKS;
      const used = (run.counters[card] ?? 0) + 1;
      run.counters[card] = used;
      return used < numbers.uses ? 0 : UNTIL_NEXT_WORLD_TICKS;
    },
    // A rank with more uses, taken after the first was spent, leaves the rest for this world.
    taken({ run, card, numbers }) {
      if (numbers.uses === 1 || !run.clocks[card]) return;
      run.clocks[card] = 0;
      run.counters[card] = 1;
    },
  },
  mirror: {
    tick(context) {
      const { bolts, reloadSeconds } = context.numbers;
      return reflectShot(context, MIRROR.metres, bolts) ? reloadTicks(context, reloadSeconds) : 0;
    },
  },
  halo: {
    tick(context) {
      const { run, numbers } = context;
      const { player } = run.flight;
      if (raidersWithin(context, numbers.metres * HALO_TRIGGER_SHARE * statFactor(run, 'cardReach')).length === 0)
        return;
      cardBlast(context, player, player.radius + numbers.metres, numbers.damage);
      return reloadTicks(context, numbers.reloadSeconds);
    },
  },
  bulkheads: {
    wave({ run: { flight }, numbers }) {
      if (numbers.mendShare > 0) repairHull(flight.player, flight.player.maxHull * numbers.mendShare);
    },
  },
  capacitors: {
    react(context, event) {
      const { damage, restSeconds } = context.numbers;
      if (damage === 0 || event.type !== 'shieldDown' || event.target.kind !== 'player') return;
      cardBlast(context, event, DISCHARGE_METRES, damage);
      return seconds(restSeconds);
    },
  },
  shieldBash: {
    tick(context) {
      const { share, halfAngle, reloadSeconds } = context.numbers;
      const { player } = context.run.flight;
      const metres = BASH_METRES * statFactor(context.run, 'cardReach');
      if (
        player.shield === 0 ||
        targetsToward(context, player.heading, halfAngle, metres * BASH_TRIGGER_SHARE).length === 0
      )
        return;
      const arc = { direction: player.heading, halfAngle };
      cardSweep(context, player, { reach: BASH_METRES, damage: player.shield * share, speed: SWEEP_SPEED, arc });
      return reloadTicks(context, reloadSeconds);
    },
  },
  temper: {
    react({ run, card, numbers }, event) {
      if (isPlayerHit(event)) run.counters[card] = Math.min(numbers.hits, (run.counters[card] ?? 0) + 1);
    },
    power: ({ run, card, numbers }) => 1 + numbers.gain * (run.counters[card] ?? 0),
  },
  corona: {
    tick(context) {
      const { run, numbers } = context;
      const { player } = run.flight;
      const reach = statFactor(run, 'cardReach');
      const target = targetsAround(context, player, numbers.lashMetres * reach)[0];
      if (!target) return;
      if (raidersWithin(context, numbers.metres * reach).length > 0)
        cardSweep(context, player, { reach: player.radius + numbers.metres, damage: numbers.damage });
      const direction = bearing(player, interceptPoint(player, SWEEP_SPEED, target));
      const arc = { direction, halfAngle: LASH_HALF_ANGLE };
      cardSweep(context, player, { reach: numbers.lashMetres, damage: numbers.lashDamage, speed: SWEEP_SPEED, arc });
      return reloadTicks(context, numbers.reloadSeconds);
    },
  },
  kaleidoscope: {
    tick(context) {
      if (devicesOf(context).length === 0) addDevice(context, context.run.flight.player);
    },
    // The one device is the cage. Its value is the ticks until it can send back another shot.
    device(context, cage) {
      const { facets, metres, mirrorSeconds, reloadSeconds, rays, damage } = context.numbers;
      const { player } = context.run.flight;
      Object.assign(cage, {
        x: player.x,
        y: player.y,
        heading: wrapAngle(cage.heading + CAGE_TURN_RATE * TICK_SECONDS),
      });
      if (cage.value > 0) cage.value--;
      else if (reflectShot(context, metres - player.radius, 1)) cage.value = seconds(mirrorSeconds);
      if (!isOnBeat(context, reloadSeconds)) return true;
      const target = targetsAround(context, player, CAGE_RAY.range + metres / 2)[0];
      if (!target) return true;
      // The facets that face the target fire at it. Those on the far side throw their rays outward.
      const step = TURN / facets;
      const facing = Math.round((bearing(player, target) - cage.heading) / step - (rays - 1) / 2);
      for (let ray = 0; ray < rays; ray++) {
        const angle = cage.heading + (facing + ray) * step;
        fireAtRaider(context, { ...CAGE_RAY, damage }, offset(player, angle, metres), target);
        for (const direction of [angle + (TURN * 3) / 8, angle - (TURN * 3) / 8])
          fireCardGun(
            context,
            { ...CAGE_RAY, damage, range: CAGE_RAY.range * 0.7 },
            direction,
            offset(player, direction, metres),
          );
      }
      return true;
    },
  },
};
