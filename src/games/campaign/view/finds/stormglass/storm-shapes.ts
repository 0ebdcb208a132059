// Lightning and cloud, as Stormglass's finds draw them.

import { offset, SPIRAL_RADIANS, type Circle, type Point } from '@/engine/sim/vector';
import { mixColours, PALETTE, type Colour } from '@/engine/render/palette';
import { drawLightningBolt } from '@/engine/render/weapon-beams';
import type { FlightFrame } from '@/space/view/flight-frame';

const CLOUD_COLOUR: Colour = [0.46, 0.44, 0.68];
const DENSITY = 1.5;
const FLICKERS_PER_SECOND = 14;

/** A bolt that flickers, unless motion is reduced. */
export function drawSpark(
  { sprites, seconds, calm }: FlightFrame,
  ends: readonly [Point, Point],
  { colour = PALETTE.lightning, width = 5, alpha = 1 }: { colour?: Colour; width?: number; alpha?: number } = {},
): void {
  drawLightningBolt(sprites, ends, calm ? 0 : Math.floor(seconds * FLICKERS_PER_SECOND), { colour, width, alpha });
}

/** A heap of slowly turning puffs. `lit` brightens it from within. */
export function drawCloud(
  { sprites, seconds }: FlightFrame,
  cloud: Circle,
  { puffs, alpha = 1, lit = 0 }: { puffs: number; alpha?: number; lit?: number },
): void {
  const size = (cloud.radius * 3.2) / Math.sqrt(puffs);
  // The dark underside parts it from the clouds of the sky.
  sprites.blot(cloud, cloud.radius * 2).tint(PALETTE.night, 0.85 * alpha);
  for (let puff = puffs - 1; puff >= 0; puff--) {
    const out = Math.sqrt(puff / puffs);
    const at = offset(cloud, puff * SPIRAL_RADIANS + seconds * 0.12, cloud.radius * out);
    const colour = mixColours(CLOUD_COLOUR, PALETTE.lightning, (1 - out) * (0.3 + 0.7 * lit));
    sprites.smoke({ ...at, radius: size }, puff * 1.7).tint(colour, alpha * DENSITY);
  }
}
