import type { GUN_CARDS } from '../../content/cards/guns';
import { length, TURN, wrapAngle } from '@/engine/sim/maths';
import { seconds } from '@/engine/sim/ticks';
import { bearing, offset } from '@/engine/sim/vector';
import { isSwarmer } from '@/space/sim/flight-context';
import { interceptPoint } from '@/space/sim/motion';
import type { Gun } from '@/space/sim/rules';
import { addShot } from '@/space/sim/shots';
import { isRaider } from '@/space/sim/body-kinds';
import type { FlightState, Raider } from '@/space/sim/state';
import { statBonus, statFactor } from '../modifiers';
import {
  BOLT,
  cardBlast,
  cardPower,
  fireCardGun,
  raiderKilledIn,
  raidersWithin,
  reloadTicks,
  ringOf,
  type CardContext,
  type CardEffects,
} from './card-effect';
import { isSteady } from './piloting';
import { PRISM, SUNLANCE } from './prism';
import { isInFight, quarryAmong } from './quarry';
import { showAction, widened } from './strikes';
import { targetsToward } from './target-choice';

const TAIL_GUN: Gun = { ...BOLT, spread: 0.07 };
const SPLINTER: Gun = { ...BOLT, kind: 'scatter', range: 190, shotRadius: 5 };
const GLASS_SHARD: Gun = { ...SPLINTER, damage: 45, range: 260 };
const BROADSIDE = { gun: { ...BOLT, range: 280, shotRadius: 5 }, halfAngle: 0.6, apartMetres: 7 };
const CAROUSEL = { gun: { ...BOLT, speed: 270, range: 280, shotRadius: 9 }, waitTicks: 3, radiansPerTick: 0.05 };
const CAROUSEL_TUNE_TICKS = seconds(1.6);

export function isHalfDead({ hull, maxHull }: Raider): boolean {
  return hull < maxHull / 2;
}

/** The raider that the ship's first gun last fired at. */
export function gunTargetOf({ kit, raiders }: FlightState): Raider | undefined {
  return raiders.find(({ id }) => id === kit.mounts[0]?.targetId);
}

/** Returns whether there was a raider on that side to fire at. */
function fireBroadside(context: CardContext<{ barrels: number; damage: number }>, side: number): boolean {
  const { player } = context.flight.state;
  const { barrels, damage } = context.numbers;
  const { gun, halfAngle, apartMetres } = BROADSIDE;
  const [target] = targetsToward(context, player.heading + (side * TURN) / 4, halfAngle, gun.range);
  if (!target) return false;
  const direction = bearing(player, interceptPoint(player, gun.speed, target));
  for (let barrel = 0; barrel < barrels; barrel++) {
    const port = offset(player, player.heading, (barrel - (barrels - 1) / 2) * apartMetres);
    fireCardGun(context, { ...gun, damage }, direction, port);
  }
  return true;
}

/** The bolts keep the ship's velocity, so that the spiral stays centred on it. */
function turnCarousel(context: CardContext<{ arms: number; damage: number }>): void {
  const { run, flight, numbers, card } = context;
  const { player, tick } = flight.state;
  const gun = { ...CAROUSEL.gun, damage: numbers.damage, hops: Math.min(1, statBonus(run, 'hops')), look: card };
  // Its pace is fixed, which bounds its bolts. A faster rate makes each stronger.
  const power = cardPower(context) * statFactor(run, 'cardRate');
  const lifeSeconds = widened(context, gun.range) / gun.speed;
  for (let arm = 0; arm < numbers.arms; arm++) {
    const direction = tick * CAROUSEL.radiansPerTick + (arm * TURN) / numbers.arms;
    const bolt = addShot(flight, player, gun, { x: player.x, y: player.y, direction, power });
    bolt.vx += player.vx;
    bolt.vy += player.vy;
    bolt.metresLeft = length(bolt.vx, bolt.vy) * lifeSeconds;
  }
  if (tick % CAROUSEL_TUNE_TICKS <= CAROUSEL.waitTicks) showAction(context, player);
}

export const GUN_EFFECTS: CardEffects<keyof typeof GUN_CARDS> = {
  bloodhound: {
    power({ flight, numbers }) {
      const target = gunTargetOf(flight.state);
      return target && isHalfDead(target) ? numbers.finishing : 1;
    },
  },
  tailGunner: {
    tick(context) {
      const { player } = context.run.flight;
      const astern = raidersWithin(context, TAIL_GUN.range).filter(
        (raider) => Math.abs(wrapAngle(bearing(player, raider) - player.heading)) > TURN / 4,
      );
      const target = quarryAmong(context, astern);
      if (!target) return;
      const gun = { ...TAIL_GUN, fan: context.numbers.barrels, damage: context.numbers.damage };
      fireCardGun(context, gun, bearing(player, interceptPoint(player, gun.speed, target)));
      return reloadTicks(context, 0.3);
    },
  },
  shrapnel: {
    react(context, event) {
      const raider = raiderKilledIn(event);
      if (!raider) return;
      const { splinters, swarmerSplinters, damage, homing } = context.numbers;
      const count = isSwarmer(context.flight.rules, raider) ? swarmerSplinters : splinters;
      fireCardGun(context, ringOf({ ...SPLINTER, damage, homing }, count), raider.heading, raider);
    },
  },
  deadeye: { power: ({ flight, numbers }) => (isSteady(flight) ? numbers.power : 1) },
  heavyRounds: {
    react(context, event) {
      const { burst } = context.numbers;
      if (!burst || event.type !== 'hit' || event.cause !== 'shot' || !isRaider(event.target)) return;
      if (event.target.id !== context.flight.state.kit.mounts[0]?.targetId) return;
      cardBlast(context, event, burst.reach, burst.damage);
      return reloadTicks(context, burst.reloadSeconds);
    },
  },
  glassCannon: {
    react(context, event) {
      const { shards } = context.numbers;
      if (shards === 0 || event.type !== 'hit' || event.target.kind !== 'player') return;
      fireCardGun(context, ringOf(GLASS_SHARD, shards), event.target.heading);
      // Radiation hurts on every tick.
      return seconds(0.35);
    },
  },
  prism: PRISM,
  broadside: {
    tick(context) {
      const fired = [fireBroadside(context, 1), fireBroadside(context, -1)];
      return fired.includes(true) ? reloadTicks(context, context.numbers.reloadSeconds) : undefined;
    },
  },
  carousel: {
    tick(context) {
      if (!isInFight(context)) return;
      turnCarousel(context);
      return CAROUSEL.waitTicks;
    },
  },
  sunlance: SUNLANCE,
};
