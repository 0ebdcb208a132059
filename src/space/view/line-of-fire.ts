// The red beam that warns where a shot or a dash will go.

import { lerp } from '@/engine/sim/maths';
import { sweep, type Circle, type Point } from '@/engine/sim/vector';
import { isAnchored } from '../sim/body-kinds';
import type { FlightState } from '../sim/state';
import { PALETTE } from '@/engine/render/palette';
import type { FlightFrame } from './flight-frame';

/** Where a fixed rock will stop a shot, so that cover looks safe. A drifting rock may be gone by then. */
export function lineOfFireEnd({ rocks }: FlightState, shot: Circle, end: Point): Point {
  const path = { x: end.x - shot.x, y: end.y - shot.y };
  let share = 1;
  for (const rock of rocks) if (isAnchored(rock)) share = Math.min(share, sweep(shot, path, rock));
  return { x: lerp(shot.x, end.x, share), y: lerp(shot.y, end.y, share) };
}

interface WarningBeamStyle {
  readiness: number;
  taper?: number;
  width?: number;
  glowGain?: number;
  coreAlpha?: number;
}

/** `readiness` runs from 0 to 1, when it fires. By default the glow narrows to the radius of `from`. */
export function drawWarningBeam({ sprites }: FlightFrame, from: Circle, to: Point, style: WarningBeamStyle): void {
  const { readiness, taper = 0, width = from.radius + (1 - readiness) * 26, glowGain = 0.3, coreAlpha = 0.5 } = style;
  sprites.beam(from, to, width, taper).tint(PALETTE.bolt, 0.15 + readiness * glowGain);
  sprites.beam(from, to, 2.5, taper).tint(PALETTE.bolt, coreAlpha + readiness);
}
