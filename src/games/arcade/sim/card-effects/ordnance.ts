import { length, lerp, TURN } from '@/engine/sim/maths';
import { seconds, TICK_SECONDS } from '@/engine/sim/ticks';
import { bearing, distance, offset } from '@/engine/sim/vector';
import { hullOf } from '@/space/sim/flight-context';
import { interceptPoint, speedOf } from '@/space/sim/motion';
import type { Gun } from '@/space/sim/rules';
import type { ORDNANCE_CARDS } from '../../content/cards/ordnance';
import { statFactor } from '../modifiers';
import type { Device } from '../state';
import { addDevice, BOLT, cardBlast, devicesOf, reloadTicks, type CardContext, type CardEffects } from './card-effect';
import { LOB_EFFECTS } from './lobs';
import { SENTRY_EFFECTS } from './sentries';
import { launch, sear, showAction, widened } from './strikes';
import { raidersAround, sharedOut, targetsAround, targetsToward, toughestAround } from './target-choice';

// Rockets and torpedoes are not of the kind `missile`, which the build's own blasts would set off at launch.
const ROCKET: Gun = { ...BOLT, speed: 430, range: 520, blast: 45, homing: 6 };
const ROCKET_POD = { metres: 380, fanRadians: 1.7 };
const TORPEDO: Gun = { ...BOLT, speed: 230, range: 560, shotRadius: 10, homing: 2.6 };
const TORPEDO_METRES = 420;
/** It slows from `speed` to a stop over `outSeconds`, veering as it goes, and gathers speed at the same rate on its way back. */
export const BOOMERANG = { metres: 320, speed: 900, outSeconds: 0.7, veer: 0.5, radius: 28, throwSeconds: 0.35 };
export const LIMPET = { fuseTicks: seconds(1.2), blastMetres: 90 };
/** A course is straight below `turnRate` radians a second, and above `cruiseShare` of cruising speed. */
const STRAFE = {
  turnRate: 0.9,
  cruiseShare: 0.6,
  halfAngle: 0.8,
  blasts: 4,
  blastTicks: 4,
  stepMetres: 72,
  blastMetres: 60,
  lineMetres: 85,
};

/** A boomerang's `value` is how fast its flight runs, which is the rate of the cards' weapons as it was thrown. */
function flyBoomerang(context: CardContext<{ damage: number }>, boomerang: Device): boolean {
  const { player } = context.run.flight;
  const elapsed = boomerang.value * TICK_SECONDS;
  const outward = 1 - (boomerang.ageTicks * elapsed) / BOOMERANG.outSeconds;
  const metres = Math.abs(outward) * BOOMERANG.speed * elapsed;
  if (outward <= 0 && distance(boomerang, player) < player.radius + BOOMERANG.radius + metres) return false;
  boomerang.heading = outward > 0 ? boomerang.heading + BOOMERANG.veer * elapsed : bearing(boomerang, player);
  Object.assign(boomerang, offset(boomerang, boomerang.heading, metres));
  const radius = widened(context, BOOMERANG.radius);
  for (const raider of raidersAround(context, boomerang, radius)) {
    const lastGap = length(raider.lastX - boomerang.lastX, raider.lastY - boomerang.lastY) - raider.radius;
    if (lastGap >= radius || boomerang.ageTicks === 1) sear(context, raider, context.numbers.damage);
  }
  return true;
}

export const ORDNANCE_EFFECTS: CardEffects<keyof typeof ORDNANCE_CARDS> = {
  ...LOB_EFFECTS,
  ...SENTRY_EFFECTS,
  rocketPod: {
    tick(context) {
      const { player } = context.run.flight;
      const { rockets, damage, everySeconds } = context.numbers;
      const targets = targetsAround(context, player, ROCKET_POD.metres);
      if (targets.length === 0) return;
      for (const [index, target] of sharedOut(targets, rockets).entries()) {
        const fan = lerp(-0.5, 0.5, index / (rockets - 1)) * ROCKET_POD.fanRadians;
        launch(context, { ...ROCKET, damage }, target, { from: player, direction: bearing(player, target) + fan });
      }
      return reloadTicks(context, everySeconds);
    },
  },
  torpedo: {
    tick(context) {
      const { player } = context.run.flight;
      const { damage, metres, everySeconds } = context.numbers;
      const [target] = toughestAround(context, player, TORPEDO_METRES);
      if (!target) return;
      launch(context, { ...TORPEDO, damage, blast: metres }, target, {
        from: player,
        direction: bearing(player, target),
      });
      return reloadTicks(context, everySeconds);
    },
  },
  boomerang: {
    tick(context) {
      const { run, numbers } = context;
      const { player } = run.flight;
      if (devicesOf(context).length >= numbers.boomerangs) return;
      const [target] = targetsAround(context, player, BOOMERANG.metres);
      if (!target) return;
      const heading = bearing(player, interceptPoint(player, BOOMERANG.speed * 0.7, target));
      addDevice(context, player, { heading, value: statFactor(run, 'cardRate') });
      showAction(context, player);
      return reloadTicks(context, BOOMERANG.throwSeconds);
    },
    device: flyBoomerang,
  },
  limpet: {
    tick(context) {
      const { player } = context.run.flight;
      const [host] = targetsAround(context, player, context.numbers.metres);
      if (!host) return;
      const heading = bearing(host, player);
      const place = offset(host, heading, host.radius / 2);
      addDevice(context, place, { heading, targetId: host.id });
      showAction(context, place, player);
      return reloadTicks(context, context.numbers.everySeconds);
    },
    // It goes off early if its host dies.
    device(context, limpet) {
      const host = context.run.flight.raiders.find(({ id }) => id === limpet.targetId);
      if (host) Object.assign(limpet, offset(host, limpet.heading, host.radius / 2));
      if (host && limpet.ageTicks < LIMPET.fuseTicks) return true;
      cardBlast(context, limpet, LIMPET.blastMetres, context.numbers.damage);
      return false;
    },
  },
  strafingRun: {
    // The counter holds the ticks flown straight, and once full it waits for a target. Each line is a device that runs ahead.
    tick(context) {
      const { run, flight, numbers } = context;
      const { player } = run.flight;
      const fast = speedOf(player) > hullOf(flight.rules, player).cruise * STRAFE.cruiseShare;
      const ticks = run.counters.strafingRun ?? 0;
      if (ticks < reloadTicks(context, numbers.straightSeconds)) {
        run.counters.strafingRun = fast && Math.abs(player.turn) < STRAFE.turnRate ? ticks + 1 : 0;
        return;
      }
      const [target] = targetsToward(context, player.heading, STRAFE.halfAngle, STRAFE.blasts * STRAFE.stepMetres);
      if (!target) return;
      const heading = bearing(player, target);
      run.counters.strafingRun = 0;
      for (let line = 0; line < numbers.lines; line++) {
        const across = (line - (numbers.lines - 1) / 2) * STRAFE.lineMetres;
        addDevice(context, offset(player, heading + TURN / 4, across), { heading });
      }
    },
    device(context, line) {
      Object.assign(line, offset(line, line.heading, STRAFE.stepMetres / STRAFE.blastTicks));
      if (line.ageTicks % STRAFE.blastTicks === 0) cardBlast(context, line, STRAFE.blastMetres, context.numbers.damage);
      return line.ageTicks < STRAFE.blasts * STRAFE.blastTicks;
    },
  },
};
