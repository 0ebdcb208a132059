import { TURN, wrapAngle } from '@/engine/sim/maths';
import { seconds, TICK_SECONDS } from '@/engine/sim/ticks';
import { bearing, distance, gap, minBy, offset, toward, type Point } from '@/engine/sim/vector';
import { applyDamage, repairHull } from '@/space/sim/damage';
import { isSwarmer } from '@/space/sim/flight-context';
import { speedOf } from '@/space/sim/motion';
import type { Gun } from '@/space/sim/rules';
import type { Raider, Shot } from '@/space/sim/state';
import type { FLEET_CARDS } from '../../content/cards/fleet';
import { statFactor } from '../modifiers';
import type { Device } from '../state';
import { fireAtRaider } from './aiming';
import { addDevice, BOLT, devicesOf, reloadTicks, type CardContext, type CardEffects } from './card-effect';
import { showAction } from './strikes';
import { targetsAround } from './target-choice';
import { bladeEffect, FLAIL_EFFECT, ORBIT, SAW_RINGS } from './fleet-blades';
import { DECOY_EFFECT, wingEffect, wingmenOf } from './fleet-crafts';

const WINGMAN_STAGGER_TICKS = 7;
const SWIFT = {
  gun: { ...BOLT, speed: 700, range: 420, homing: 12 } satisfies Gun,
  metres: 300,
  armTicks: seconds(0.4),
};
/** Swifts wait in a fan behind the ship. */
const SWIFT_FAN = { metres: 78, spread: 0.3 };
export const REARGUARD_METRES = 72;
const TUG = { metres: 800, hookMetres: 90, speed: 520 };
const SPOTTER = { metres: 330, speed: 900, reportTicks: seconds(0.4) };
const FOLLOWING_SPEED = 420;

/** Flies a device toward a place, faster by the ship's own speed so that it is never left behind. */
function flyDevice({ run }: CardContext, device: Device, place: Point, speed: number): void {
  const metres = distance(device, place);
  const step = toward(device, place, Math.min(metres / 3, (speed + speedOf(run.flight.player)) * TICK_SECONDS));
  if (metres > 8) device.heading = bearing(device, place);
  device.x += step.x;
  device.y += step.y;
}

/** Flies a device to its place in a fan behind the ship. */
function followShip(context: CardContext, device: Device, { metres, spread }: typeof SWIFT_FAN): void {
  const { player } = context.run.flight;
  const devices = devicesOf(context);
  const angle = (devices.indexOf(device) - (devices.length - 1) / 2) * spread;
  flyDevice(context, device, offset(player, player.heading + TURN / 2 + angle, metres), FOLLOWING_SPEED);
}

function keepDevices(context: CardContext, count: number): void {
  if (devicesOf(context).length < count) addDevice(context, context.run.flight.player);
}

function isTakenByAnother(context: CardContext, device: Device, id: number): boolean {
  return context.run.devices.some((other) => other !== device && other.card === device.card && other.targetId === id);
}

/** The toughest raider near the ship that no other spotter has. A spotter leaves its own only for a tougher one. */
function chooseMark(context: CardContext, spotter: Device): Raider | undefined {
  const { state, rules } = context.flight;
  return minBy(state.raiders, (raider) => {
    if (raider.hull <= 0 || isSwarmer(rules, raider) || gap(raider, state.player) > SPOTTER.metres) return Infinity;
    if (isTakenByAnother(context, spotter, raider.id)) return Infinity;
    return -raider.maxHull - Number(raider.id === spotter.targetId);
  });
}

export const FLEET_EFFECTS: CardEffects<keyof typeof FLEET_CARDS> = {
  orbiters: bladeEffect([ORBIT]),
  sawmill: bladeEffect(SAW_RINGS),
  flail: FLAIL_EFFECT,
  wingmen: wingEffect(WINGMAN_STAGGER_TICKS),
  armada: wingEffect(0),
  decoy: DECOY_EFFECT,
  swifts: {
    tick(context) {
      if (devicesOf(context).length >= context.numbers.swifts) return;
      addDevice(context, context.run.flight.player);
      return reloadTicks(context, context.numbers.reloadSeconds);
    },
    // Swifts save themselves for squads and flagships. Only the first of a full fan goes for a swarmer.
    device(context, swift) {
      const { run, flight, numbers } = context;
      followShip(context, swift, SWIFT_FAN);
      const target = swift.ageTicks >= SWIFT.armTicks && targetsAround(context, run.flight.player, SWIFT.metres)[0];
      if (!target) return true;
      if (isSwarmer(flight.rules, target) && devicesOf(context).at(-numbers.swifts) !== swift) return true;
      const gun = { ...SWIFT.gun, damage: numbers.damage, blast: numbers.blast * statFactor(run, 'cardReach') };
      fireAtRaider(context, gun, swift, target);
      return false;
    },
  },
  // The counter is the shots stopped since the screen last rested.
  rearguard: {
    tick(context) {
      const { run, card, numbers } = context;
      const { flight } = run;
      const { player } = flight;
      const isStopped = (shot: Shot): boolean =>
        shot.side !== 'player' &&
        distance(shot, player) < REARGUARD_METRES &&
        (player.x - shot.x) * shot.vx + (player.y - shot.y) * shot.vy > 0 &&
        Math.abs(wrapAngle(bearing(shot, player) - player.heading)) < numbers.halfAngle;
      const shot = flight.shots.find(isStopped);
      if (!shot) return;
      flight.shots = flight.shots.filter((other) => other !== shot);
      showAction(context, shot);
      run.counters[card] = ((run.counters[card] ?? 0) + 1) % numbers.shots;
      return run.counters[card] === 0 ? seconds(numbers.restSeconds) : 0;
    },
  },
  // The medic's value is the ticks since the ship was last hurt.
  medic: {
    tick: (context) => keepDevices(context, 1),
    react(context, event) {
      if (event.type === 'hit' && event.target.kind === 'player')
        for (const medic of devicesOf(context)) medic.value = 0;
    },
    device(context, medic) {
      const { run, numbers } = context;
      const { player, tick } = run.flight;
      flyDevice(context, medic, offset(player, tick * TICK_SECONDS * 0.8, player.radius + 34), FOLLOWING_SPEED);
      if (medic.value < seconds(numbers.calmSeconds)) medic.value++;
      else
        for (const ship of [player, ...wingmenOf(run)])
          repairHull(ship, (ship.maxHull * numbers.share * TICK_SECONDS) / numbers.mendSeconds);
      return true;
    },
  },
  tug: {
    tick: (context) => keepDevices(context, context.numbers.tugs),
    device(context, tug) {
      const { player, pickups } = context.run.flight;
      const loose = pickups.filter(({ item, homing }) => item === 'salvage' && !homing);
      const piece =
        loose.find(({ id }) => id === tug.targetId) ??
        minBy(loose, (one) =>
          distance(one, player) > TUG.metres || isTakenByAnother(context, tug, one.id) ? Infinity : distance(one, tug),
        );
      tug.targetId = piece?.id ?? 0;
      if (!piece) followShip(context, tug, { metres: 96, spread: 0.6 });
      else if (distance(tug, piece) > TUG.hookMetres / 3) flyDevice(context, tug, piece, TUG.speed);
      else {
        for (const one of loose) one.homing = distance(one, tug) < TUG.hookMetres;
        showAction(context, tug);
      }
      return true;
    },
  },
  // A spotter's value is the extra damage that its mark has earned, which it deals a few times a second.
  spotter: {
    tick: (context) => keepDevices(context, context.numbers.marks),
    react({ run, card, numbers }, event) {
      if (event.type !== 'hit') return;
      for (const spotter of run.devices)
        if (spotter.card === card && spotter.targetId === event.target.id && event.byId !== spotter.id)
          spotter.value += event.damage * numbers.share;
    },
    device(context, spotter) {
      const mark = chooseMark(context, spotter);
      if (mark?.id !== spotter.targetId) Object.assign(spotter, { targetId: mark?.id ?? 0, value: 0 });
      if (!mark) {
        followShip(context, spotter, { metres: 120, spread: 1.6 });
        return true;
      }
      flyDevice(context, spotter, offset(mark, spotter.ageTicks * TICK_SECONDS * 1.5, mark.radius + 46), SPOTTER.speed);
      if (spotter.value === 0 || mark.guard === 1 || spotter.ageTicks % SPOTTER.reportTicks !== 0) return true;
      // The hits that earned it have been through the mark's guard and armour already.
      const damage = spotter.value / (1 - mark.guard);
      applyDamage(context.flight, mark, { damage, cause: 'shot', pierce: mark.armour, byId: spotter.id });
      showAction(context, mark, spotter);
      spotter.value = 0;
      return true;
    },
  },
};
