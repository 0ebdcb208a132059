import { lerp } from '../../core/maths';
import { distance, type Circle } from '../../core/vector';
import type { Scene } from '../../flight/scene';
import type { Body, Mover } from '../../flight/state';
import type { Tint } from '../models';
import { INK } from '../palette';
import type { Stage } from '../stage';

/** What each painter of the flight is given. */
export interface Frame extends Pick<Stage, 'lens' | 'models' | 'sprites'> {
  scene: Scene;
  /** How far it is from the last tick to this one. */
  blend: number;
  /** The view's clock. */
  seconds: number;
  /** Reduced motion. */
  calm: boolean;
  /** From 1 at the moment that a body is hit down to 0. */
  flashOf(body: Body): number;
  /** An ore rock with nothing left in it. */
  spent(body: Body): boolean;
}

export function placeOf({ blend }: Frame, mover: Mover): Circle {
  return { x: lerp(mover.lastX, mover.x, blend), y: lerp(mover.lastY, mover.y, blend), radius: mover.radius };
}

/** A mark on a hull is painted where the hull is, which between ticks is not quite where the rules have it. */
export function carried(frame: Frame, mark: Circle): Circle {
  const { crafts, raiders } = frame.scene.flight;
  const hull = [...crafts, ...raiders].find((one) => distance(one, mark) < 1);
  return hull ? { ...placeOf(frame, hull), radius: mark.radius } : mark;
}

const STRUCK: Tint['colour'] = [1, 0.96, 0.9];
const FROZEN: Tint = { colour: [0.55, 0.88, 1], amount: 0.45 };

/** Large things are hit often, and flash less. */
export function tintOf(frame: Frame, body: Body): Tint {
  const { player } = frame.scene.flight;
  // Squared, it is a blink: a raider under steady fire would otherwise stay as pale as a friend.
  const flash = frame.flashOf(body) ** 2 * Math.min(0.85, 16 / body.radius);
  if (body.slowedTicks > 0 && flash < FROZEN.amount) return FROZEN;
  // White would not show on the player's hull.
  if (body === player)
    return { colour: player.shield > 0 ? INK.friend : INK.hostile, amount: frame.flashOf(body) * 0.55 };
  return { colour: STRUCK, amount: flash };
}
