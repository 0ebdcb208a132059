// The fleet's weapons of light that cut what they pass through: blades and flails.

import { atan2, clamp, length, TURN, wrapAngle } from '@/engine/sim/maths';
import { TICK_SECONDS } from '@/engine/sim/ticks';
import { bearing, clampToRadius, distance, offset, ORIGIN, toward } from '@/engine/sim/vector';
import { applyDamage } from '@/space/sim/damage';
import { isFlagshipPart, isRaider } from '@/space/sim/body-kinds';
import type { RankOf } from '../../content/cards';
import { statFactor } from '../modifiers';
import type { Device } from '../state';
import { addDevice, cardPower, devicesOf, type CardContext, type CardEffect } from './card-effect';
import { showAction } from './strikes';

/** `metres` is from the ship's middle, `radius` is a blade's own, and `turnRate` is in radians a second. */
export interface BladeRing {
  metres: number;
  radius: number;
  turnRate: number;
}

/** It lies outside the blast of a raider that it cuts down. */
export const ORBIT: BladeRing = { metres: 110, radius: 30, turnRate: 3.4 };
export const SAW_RINGS: readonly BladeRing[] = [
  { metres: 118, radius: 42, turnRate: 3.2 },
  { metres: 215, radius: 52, turnRate: -2.4 },
];
export const FLAIL = { radius: 38, chainMetres: 140, shorterMetres: 50, fullSpeed: 420 };
/** `spring` pulls a ball back for each metre that its chain is stretched, and `damping` keeps it taut. `whip` turns the ship's turning into swing. */
const SWING = { spring: 60, damping: 0.1, whip: 330, drag: 0.992, maxSpeed: 950, maxStretch: 1.5, minShare: 0.3 };

/** Hurts each raider that the device has come into on this tick, so one pass cuts once. */
function cut(context: CardContext, device: Device, radius: number, damage: number): void {
  const { flight } = context;
  for (const body of flight.grid.near(device.x, device.y, radius)) {
    if (body.hull <= 0 || !(isRaider(body) || isFlagshipPart(body))) continue;
    if (length(body.lastX - device.lastX, body.lastY - device.lastY) <= radius + body.radius && device.ageTicks > 1)
      continue;
    const at = offset(body, bearing(body, device), body.radius);
    applyDamage(flight, body, {
      ...at,
      damage: damage * cardPower(context),
      cause: 'shot',
      byId: flight.state.player.id,
    });
    showAction(context, at, device);
  }
}

/** A blade's heading is its bearing from the ship, and its value is the index of its ring. */
export function bladeEffect(rings: readonly BladeRing[]): CardEffect<RankOf<'orbiters' | 'sawmill'>> {
  return {
    tick(context) {
      const { run, card, numbers } = context;
      if (devicesOf(context).length === numbers.blades * rings.length) return;
      run.devices = run.devices.filter((device) => device.card !== card);
      rings.forEach(({ metres }, value) => {
        for (let blade = 0; blade < numbers.blades; blade++) {
          const heading = (TURN * blade) / numbers.blades;
          addDevice(context, offset(run.flight.player, heading, metres * statFactor(run, 'cardReach')), {
            heading,
            value,
          });
        }
      });
    },
    device(context, blade) {
      const { run, numbers } = context;
      const ring = rings[blade.value];
      if (!ring) return false;
      const reach = statFactor(run, 'cardReach');
      blade.heading = wrapAngle(blade.heading + ring.turnRate * statFactor(run, 'cardRate') * TICK_SECONDS);
      Object.assign(blade, offset(run.flight.player, blade.heading, ring.metres * reach));
      cut(context, blade, ring.radius * reach, numbers.damage);
      return true;
    },
  };
}

/** A ball's heading and value are the direction and the speed of its flight. */
export const FLAIL_EFFECT: CardEffect<RankOf<'flail'>> = {
  tick(context) {
    const { player } = context.run.flight;
    if (devicesOf(context).length < context.numbers.balls)
      addDevice(context, offset(player, player.heading, -FLAIL.chainMetres));
  },
  device(context, ball) {
    const { run, numbers } = context;
    const { player } = run.flight;
    const reach = statFactor(run, 'cardReach');
    const chain = (FLAIL.chainMetres - devicesOf(context).indexOf(ball) * FLAIL.shorterMetres) * reach;
    const inward = toward(ball, player);
    const whip = clamp(player.turn, -3, 3) * SWING.whip * statFactor(run, 'cardRate') * TICK_SECONDS;
    const last = offset(ORIGIN, ball.heading, ball.value * SWING.drag);
    const closing = (last.x - player.vx) * inward.x + (last.y - player.vy) * inward.y;
    const pull = (distance(ball, player) - chain) * SWING.spring * TICK_SECONDS - closing * SWING.damping;
    const velocity = { x: last.x + inward.x * pull + inward.y * whip, y: last.y + inward.y * pull - inward.x * whip };
    ball.heading = atan2(velocity.y, velocity.x);
    ball.value = Math.min(SWING.maxSpeed, length(velocity.x, velocity.y));
    const next = offset(ball, ball.heading, ball.value * TICK_SECONDS);
    const held = clampToRadius({ x: next.x - player.x, y: next.y - player.y }, chain * SWING.maxStretch);
    Object.assign(ball, { x: player.x + held.x, y: player.y + held.y });
    cut(context, ball, FLAIL.radius * reach, numbers.damage * clamp(ball.value / FLAIL.fullSpeed, SWING.minShare, 1));
    return true;
  },
};
