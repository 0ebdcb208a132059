import type { Drawing } from '@assets/sprites/3d/drawing';
import { lerp } from '@/engine/sim/maths';
import { distance, type Circle } from '@/engine/sim/vector';
import type { FlightScene } from '../sim/scene';
import { isRaider, isShip } from '../sim/body-kinds';
import type { Body, MovingEntity, Ship } from '../sim/state';
import { TINT_MULTIPLY, type Tint } from '@/engine/render/model-renderer';
import { PALETTE } from '@/engine/render/palette';
import type { Renderer } from '@/engine/render/renderer';

/** What each painter of the flight is given. */
export interface FlightFrame extends Pick<Renderer, 'camera' | 'models' | 'sprites'> {
  scene: FlightScene;
  /** Interpolation from the previous tick, at 0, to the current one, at 1. */
  blend: number;
  /** The view's clock. */
  seconds: number;
  /** Reduced motion. */
  calm: boolean;
  /** From 1 at the moment that a body is hit down to 0. */
  hitFlashOf(body: Body): number;
  easedThrustOf(ship: Ship): number;
  /** Bends the picture, unless motion is reduced. */
  bend: Renderer['bend'];
  /** A shared drawing, or one of the game's own. */
  drawingOf(model: string): Drawing | undefined;
  /** Whether an ore rock has been mined out. */
  isDepleted(body: Body): boolean;
}

export function interpolatedCircle({ blend }: FlightFrame, mover: MovingEntity): Circle {
  return { x: lerp(mover.lastX, mover.x, blend), y: lerp(mover.lastY, mover.y, blend), radius: mover.radius };
}

/** Moves a mark to the interpolated position of the ship that it sits on, so that it does not lag between ticks. */
export function attachedToHull(frame: FlightFrame, mark: Circle): Circle {
  const { crafts, raiders } = frame.scene.flight;
  const hull = [...crafts, ...raiders].find((one) => distance(one, mark) < 1);
  return hull ? { ...interpolatedCircle(frame, hull), radius: mark.radius } : mark;
}

const HIT_FLASH_COLOUR: Tint['colour'] = [1, 0.96, 0.9];
/** Rocks and small hulls scorch less, so that they keep their outline against the dark ground. */
const ROCK_WEAR = 0.3;
const SMALL_HULL = { radius: 45, wear: 0.62 };
const FROZEN_TINT: Tint = { colour: [0.55, 0.88, 1], amount: 0.45 };

/** The share of its hull that a body has lost. */
export function wearOf({ hull, maxHull }: Body): number {
  return maxHull > 0 && hull < maxHull ? 1 - hull / maxHull : 0;
}

/** A body's tint from hits, wear and frost. Large bodies are hit often, so they flash less. */
export function tintOf(frame: FlightFrame, body: Body): Tint {
  const { player } = frame.scene.flight;
  const wear = wearOf(body) * (!isShip(body) ? ROCK_WEAR : body.radius < SMALL_HULL.radius ? SMALL_HULL.wear : 1);
  // Squaring shortens the flash, which steady fire would otherwise keep lit.
  const flash = frame.hitFlashOf(body) ** 2 * Math.min(0.6, 13 / body.radius);
  if (body.slowedTicks > 0 && flash < FROZEN_TINT.amount) return { ...FROZEN_TINT, wear };
  // White would not show on the player's hull.
  if (body === player)
    return {
      colour: player.shield > 0 ? PALETTE.friend : PALETTE.hostile,
      amount: frame.hitFlashOf(body) * 0.55,
      wear,
    };
  // A raider flares in its own paint, and so keeps its outline.
  if (isRaider(body) && flash > 0)
    return { colour: [1 + flash * 2.2, 1 + flash * 2, 1 + flash * 1.6], amount: TINT_MULTIPLY, wear };
  return { colour: HIT_FLASH_COLOUR, amount: flash, wear };
}
