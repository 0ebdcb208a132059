// Draws what leads the pilot to a find, and through it.

import { PALETTE } from '@/engine/render/palette';
import { drawCaption, LINE_PIXELS } from '@/space/view/captions';
import { attachedToHull, interpolatedCircle, type FlightFrame } from '@/space/view/flight-frame';
import { drawDial, drawInwardArrows } from '@/space/view/ring-shapes';
import { SIGNAL, type Signal } from '../../sim/discovery/queries';
import type { Cue } from '../../sim/discovery/script';
import { DISCOVERY_COLOUR } from './common-props';

const ARCS = { firstPixels: 44, apartPixels: 8, halfAngle: 0.36 };

/** Arcs fan out from the ship toward the source, one for each bar, and ripple faster as it nears. */
export function drawSignal(frame: FlightFrame, { bars, direction }: Signal): void {
  const { sprites, seconds, camera, calm } = frame;
  const ship = interpolatedCircle(frame, frame.scene.flight.player);
  const pixel = camera.metresPerPixel;
  for (let bar = 0; bar < SIGNAL.bars; bar++) {
    const ripple = calm ? 1 : 0.7 + 0.3 * Math.sin(seconds * (1.5 + bars) - bar);
    const arc = { ...ship, radius: ship.radius + (ARCS.firstPixels + bar * ARCS.apartPixels) * pixel };
    sprites
      .ring(arc, { width: 2.4 * pixel, direction, halfAngle: ARCS.halfAngle })
      .tint(DISCOVERY_COLOUR, bar < bars ? ripple : 0.13);
  }
}

/** The HUD keeps out of the middle of the screen, up to this share of the way to the top. */
const CLEAR_SHARE = { upright: 0.5, sideways: 0.3 };

/** A cue's words stand over it, and are kept on the screen and out from under the HUD. */
export function drawCue(frame: FlightFrame, cue: Cue, words: string): void {
  const { camera, sprites } = frame;
  const ring = attachedToHull(frame, cue);
  const pixel = camera.metresPerPixel;
  if (!camera.sees(ring, ring.radius)) return;
  if (cue.deed !== 'read' && (cue.deed !== 'shoot' || cue.radius > 60)) {
    sprites.ring(ring, { width: 3, haze: 12 }).tint(PALETTE.goal, 0.85);
    if (cue.deed !== 'shoot') drawInwardArrows(frame, { ...ring, radius: ring.radius + 6 }, 4);
  }
  drawDial(frame, ring, cue.share ?? 0, PALETTE.goal);
  const margin = Math.min(camera.halfWidth, (words.length * LINE_PIXELS * 0.36 + 10) * pixel);
  const x = Math.max(camera.x - camera.halfWidth + margin, Math.min(camera.x + camera.halfWidth - margin, ring.x));
  const clearShare = CLEAR_SHARE[camera.halfWidth > camera.halfHeight ? 'sideways' : 'upright'];
  const highest = camera.y + camera.halfHeight * clearShare - 0.5 * LINE_PIXELS * pixel;
  const y = Math.min(highest, ring.y + ring.radius * 1.15 + 2.2 * LINE_PIXELS * pixel);
  drawCaption(frame, { x, y }, [words], { colour: PALETTE.goal });
}
