import { lerp } from '../../core/maths';
import { distance, type Circle } from '../../core/vector';
import type { Scene } from '../../flight/scene';
import type { Body, Mover } from '../../flight/state';
import type { Tint } from '../models';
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
  const flash = frame.flashOf(body) * Math.min(0.75, 13 / body.radius);
  return body.slowedTicks > 0 && flash < FROZEN.amount ? FROZEN : { colour: STRUCK, amount: flash };
}
