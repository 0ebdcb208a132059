import type { SPEED_CARDS } from '../../content/cards/speed';
import { atan2, clamp, TURN, wrapAngle } from '@/engine/sim/maths';
import { rulesetOf } from '../../content/rulesets';
import { seconds, TICK_SECONDS } from '@/engine/sim/ticks';
import { offset } from '@/engine/sim/vector';
import { GRACE_TICKS } from '@/space/sim/damage';
import { isSwarmer } from '@/space/sim/flight-context';
import { speedOf } from '@/space/sim/motion';
import type { Gun } from '@/space/sim/rules';
import type { Arc } from '@/space/sim/state';
import {
  addDevice,
  BOLT,
  cardBlast,
  devicesOf,
  fireCardGun,
  raiderKilledIn,
  raidersWithin,
  reloadTicks,
  type CardContext,
  type CardEffects,
} from './card-effect';
import { LASSO } from './lasso';
import { isAtSpeed, isCruising, isTurboOn, shareOfCruiseSpeed } from './piloting';
import { isInFight, quarryAmong } from './quarry';
import { showAction } from './strikes';
import { cardSweep } from './sweeps';

const RETRO_GUN: Gun = { ...BOLT, kind: 'scatter', range: 240 };
const AFTERBURNER = { reloadSeconds: 7 * TICK_SECONDS, behindMetres: 70 };
/** At cruise a ram's grace ends well before the next ram, or a ship in a crowd could not be hurt. */
const RAM = { touchMetres: 14, turboTicks: seconds(0.3), cruiseTicks: seconds(1.2) };
const CALTROP_SPREAD = 1.1;
/** A bow wave outruns the ship by this much. */
const BOW_WAVE_SPEED = 340;
const BOOMS = [
  { direction: 0, halfAngle: 0.7, share: 1 },
  { direction: 1.7, halfAngle: 0.75, share: 0.7 },
  { direction: -1.7, halfAngle: 0.75, share: 0.7 },
];
/** Embers drift faster from a slow ship, so that the ribbon is always long. It turns by at most `bend` radians at each. */
const RIBBON = { waitTicks: 4, drift: 150, bend: 0.16, flareSeconds: 0.5 };

/** The arc's direction is measured from the ship's course. */
function throwWave(context: CardContext, arc: Arc, reach: number, damage: number): void {
  const { player } = context.flight.state;
  const course = isAtSpeed(context.flight) ? atan2(player.vy, player.vx) : player.heading;
  const speed = BOW_WAVE_SPEED + (arc.direction === 0 ? speedOf(player) : 0);
  cardSweep(context, player, { reach, damage, speed, arc: { ...arc, direction: course + arc.direction } });
}

export const SPEED_EFFECTS: CardEffects<keyof typeof SPEED_CARDS> = {
  slipstream: { power: ({ flight, numbers }) => (isCruising(flight) ? numbers.power : 1) },
  afterburner: {
    tick(context) {
      const { flight, numbers } = context;
      const { player } = flight.state;
      const heat = isTurboOn(flight) ? 1 : isAtSpeed(flight) ? numbers.cruiseShare : 0;
      if (heat === 0) return;
      const wake = offset(player, player.heading, -AFTERBURNER.behindMetres);
      const trail = { reach: numbers.reach, damage: numbers.damage * heat };
      // A trail that burns all the time must leave the ship's missiles alone.
      if (numbers.cruiseShare > 0) cardSweep(context, wake, trail);
      else cardBlast(context, wake, trail.reach, trail.damage);
      return reloadTicks(context, AFTERBURNER.reloadSeconds);
    },
  },
  batteringRam: {
    tick(context) {
      const { flight, numbers } = context;
      const turbo = isTurboOn(flight);
      if (!turbo && (numbers.needsTurbo || !isAtSpeed(flight))) return;
      const touched = quarryAmong(context, raidersWithin(context, RAM.touchMetres));
      if (!touched) return;
      // The grace period keeps the raider's own ram from landing too. A swarmer dies first.
      const swarmer = isSwarmer(flight.rules, touched);
      if (!swarmer) flight.state.player.graceTicks = GRACE_TICKS;
      // The blast is centred on the raider, since a light one is knocked away faster than one from the ship could follow.
      cardBlast(context, touched, touched.radius + numbers.reach, numbers.damage);
      return turbo || swarmer ? RAM.turboTicks : RAM.cruiseTicks;
    },
  },
  retroBlast: {
    tick(context, command) {
      const { player } = context.run.flight;
      const travel = atan2(player.vy, player.vx);
      const steering = command.x !== 0 || command.y !== 0;
      const checked = command.brake || (steering && Math.abs(wrapAngle(atan2(command.y, command.x) - travel)) > 2);
      if (!checked || shareOfCruiseSpeed(context.flight) < 0.55) return;
      if (raidersWithin(context, RETRO_GUN.range).length === 0) return;
      const { pellets, damage, spread, reloadSeconds } = context.numbers;
      fireCardGun(context, { ...RETRO_GUN, fan: pellets, damage, spread }, travel);
      return reloadTicks(context, reloadSeconds);
    },
  },
  scavenger: {
    power: ({ flight, numbers }) => (isTurboOn(flight) ? numbers.turboPower : 1),
    react({ flight: { state, rules }, numbers }, event) {
      const raider = raiderKilledIn(event);
      if (!raider) return;
      const fuel = isSwarmer(rules, raider) ? numbers.swarmerFuel : numbers.fuel;
      state.kit.turboFuel = Math.min(1, state.kit.turboFuel + fuel);
      for (const pickup of state.pickups) pickup.homing ||= pickup.ageTicks === 0;
    },
  },
  caltrops: {
    tick(context) {
      if (raidersWithin(context, 400).length === 0) return;
      const { mines, damage, reloadSeconds } = context.numbers;
      const { gun } = rulesetOf(context.run).tuning.guns.mine;
      const caltrops = { ...gun, damage, fan: mines, spread: CALTROP_SPREAD };
      fireCardGun(context, caltrops, context.run.flight.player.heading + TURN / 2);
      return reloadTicks(context, reloadSeconds);
    },
  },
  bowWave: {
    tick(context) {
      if (!isAtSpeed(context.flight) || !isInFight(context)) return;
      const { degrees, reach, damage, reloadSeconds } = context.numbers;
      throwWave(context, { direction: 0, halfAngle: (degrees / 720) * TURN }, reach, damage);
      return reloadTicks(context, reloadSeconds);
    },
  },
  lasso: LASSO,
  /** Its devices are the ribbon's embers, oldest first. Each drifts astern of its `heading`, at `value` metres a second. */
  comet: {
    tick(context) {
      const { player } = context.flight.state;
      const last = devicesOf(context).at(-1)?.heading ?? player.heading;
      const heading = wrapAngle(last + clamp(wrapAngle(player.heading - last), -RIBBON.bend, RIBBON.bend));
      const value = Math.max(0, RIBBON.drift - speedOf(player) / 2);
      showAction(context, addDevice(context, player, { heading, value }));
      return RIBBON.waitTicks;
    },
    device(context, ember) {
      const { reach, damage, lifeSeconds } = context.numbers;
      Object.assign(ember, offset(ember, ember.heading, -ember.value * TICK_SECONDS));
      if (ember.ageTicks % reloadTicks(context, RIBBON.flareSeconds) === 1)
        cardSweep(context, ember, { reach, damage });
      return ember.ageTicks < seconds(lifeSeconds);
    },
  },
  sonicBoom: {
    tick(context) {
      if (!isInFight(context)) return;
      const { reach, damage, reloadSeconds } = context.numbers;
      for (const { share, ...arc } of BOOMS) throwWave(context, arc, reach * share, damage);
      showAction(context, context.flight.state.player);
      return reloadTicks(context, reloadSeconds * (isAtSpeed(context.flight) ? 1 : 2));
    },
  },
};
