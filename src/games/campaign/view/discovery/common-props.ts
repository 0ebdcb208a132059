// The props that any script may show.

import { TURN } from '@/engine/sim/maths';
import { offset } from '@/engine/sim/vector';
import { PALETTE, type Colour } from '@/engine/render/palette';
import { drawDashedCircle } from '@/space/view/ring-shapes';
import type { PropPainter } from './encounter-view';

/** The colour of signals, and of all that belongs to a find. */
export const DISCOVERY_COLOUR: Colour = [1, 0.62, 0.95];
const MOTES = 22;

/** Motes stream out along `direction` for `metres`, so that a find is noticed from beyond the screen's edge. */
const trail: PropPainter = ({ sprites, seconds }, prop) => {
  for (let mote = 0; mote < MOTES; mote++) {
    const life = (seconds * 0.05 + mote / MOTES) % 1;
    const sway = Math.sin(mote * 5.3 + seconds * 0.4) * 0.22 * life;
    const at = offset(prop, prop.direction + sway, prop.radius + life * prop.metres);
    sprites.glow(at, 9 + 5 * Math.sin(mote * 2.1), 0.5).tint(DISCOVERY_COLOUR, Math.sin(life * Math.PI) * 0.8);
  }
};

const glint: PropPainter = ({ sprites, seconds, calm }, prop) => {
  const swell = calm ? 1 : 1 + 0.2 * Math.sin(seconds * 3);
  sprites.glow(prop, prop.radius * 2.4 * swell, 0.9).tint(DISCOVERY_COLOUR, 0.9);
  for (let ray = 0; ray < 4; ray++)
    sprites
      .beam(prop, offset(prop, seconds * 0.4 + (TURN * ray) / 4, prop.radius * 3.2 * swell), 4, 1)
      .tint(PALETTE.white, 0.9);
};

/** Where something will hurt, when `share` reaches 1. */
const danger: PropPainter = (frame, prop) => {
  drawDashedCircle(frame, prop, PALETTE.hostile, 0.9);
  frame.sprites.ring({ ...prop, radius: prop.radius * prop.share }, { width: 3, haze: 24 }).tint(PALETTE.hostile, 0.9);
};

export const COMMON_PROPS: Readonly<Record<string, PropPainter>> = { trail, glint, danger };
