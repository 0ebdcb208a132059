// How a card's weapon keeps time, and fires at a raider.

import { bearing, type Point } from '@/engine/sim/vector';
import { interceptPoint } from '@/space/sim/motion';
import type { Gun } from '@/space/sim/rules';
import { fireGun } from '@/space/sim/shots';
import type { Raider } from '@/space/sim/state';
import type { TickContext } from '../state';
import { cardLook, cardPower, reloadTicks, type CardContext } from './card-effect';

/** A weapon's beat, for a card that must go on reacting in between and so can have no cooldown. */
export function isOnBeat(context: TickContext, reloadSeconds: number, offsetTicks = 0): boolean {
  return (context.run.flight.tick + offsetTicks) % reloadTicks(context, reloadSeconds) === 0;
}

/** Fires a card's gun to meet a raider, or along `from.direction` if there is one, for a shot that then homes in. */
export function fireAtRaider(
  context: CardContext,
  gun: Gun,
  from: Point & { direction?: number },
  target: Raider | undefined,
): void {
  const { x, y, direction = target ? bearing(from, interceptPoint(from, gun.speed, target)) : 0 } = from;
  const aim = { x, y, direction, power: cardPower(context), targetId: target?.id ?? 0 };
  fireGun(context.flight, context.run.flight.player, { ...gun, look: cardLook(context) }, aim);
}
