// Draws the lamps on a hull's wing tips.

import type { Drawing } from '@assets/sprites/3d/drawing';
import { outlinesOf } from '@assets/sprites/outlines';
import { memoised } from '@/engine/sim/memoise';
import { PALETTE } from '@/engine/render/palette';
import { pointOn, type Pose } from '@/engine/render/pose';
import { isRaider } from '../sim/body-kinds';
import type { Ship } from '../sim/state';
import type { FlightFrame } from './flight-frame';
import { SIDES } from './part-poses';

const BLINK = { seconds: 1.4, lit: 0.14 };

/** The corner that lies furthest from the keel, in radii. */
const wingTipOf = memoised((drawing: Drawing | undefined) => {
  const { parts = [], radius = 1 } = drawing ?? {};
  let tip = { along: 0, across: 0, up: 0 };
  for (const part of parts)
    for (const [across, along] of outlinesOf(part).flat())
      if (across / radius > tip.across)
        tip = { along: along / radius, across: across / radius, up: (part.base + part.height) / radius };
  return tip;
});

export function drawRunningLights(frame: FlightFrame, ship: Ship, pose: Pose, model: string): void {
  const { sprites, seconds, calm } = frame;
  const { along, across, up } = wingTipOf(frame.drawingOf(model));
  const blink = calm ? 0 : Math.max(0, 1 - ((seconds / BLINK.seconds + ship.id * 0.37) % 1) / BLINK.lit);
  const size = (3.2 + pose.radius * 0.05) * (1 + blink * 0.9);
  const colour = isRaider(ship) ? PALETTE.fire : PALETTE.friend;
  const { height } = sprites;
  sprites.height = Math.max(height, pose.height + pose.radius);
  for (const side of SIDES)
    sprites.glow(pointOn(pose, [along, across * side, up]), size, 0.3 + blink * 0.4).tint(colour, 0.8 + blink * 0.5);
  sprites.height = height;
}
