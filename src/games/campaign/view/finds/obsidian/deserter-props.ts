// What is seen where Corvin crosses.

import { TURN } from '@/engine/sim/maths';
import { offset } from '@/engine/sim/vector';
import { mixColours, PALETTE, type Colour } from '@/engine/render/palette';
import { LAYER_HEIGHT } from '@/engine/render/sprites';
import { drawArcs, drawDial, drawTickMarks } from '@/space/view/ring-shapes';
import { DISCOVERY_COLOUR } from '../../discovery/common-props';
import type { PropPainter } from '../../discovery/encounter-view';
import { drawSunkenModel } from '../../discovery/painter-helpers';

const LAMPLIGHT: Colour = [1, 0.92, 0.7];
const FOOTSTEP_METRES = 20;

/** Footsteps run clockwise from `direction` for `metres`, and are bright as far as he has come. */
const escapeWay: PropPainter = ({ sprites }, prop) => {
  sprites.height = LAYER_HEIGHT.under;
  for (let metres = 0; metres < prop.metres; metres += FOOTSTEP_METRES) {
    const way = prop.direction - metres / prop.radius;
    sprites
      .arrow(offset(prop, way, prop.radius), way - TURN / 4, 10)
      .tint(PALETTE.friend, metres < prop.metres * prop.share ? 1.3 : 0.75);
  }
};

/** A pool of shadow under a net. `share` is 1 once he has reached it. */
const hideout: PropPainter = (frame, prop) => {
  frame.sprites.height = LAYER_HEIGHT.under;
  frame.sprites.blot(prop, prop.radius * 1.9).tint(PALETTE.night, 0.95);
  const colour = prop.share > 0 ? PALETTE.friend : DISCOVERY_COLOUR;
  drawArcs(frame, prop, { count: 6, fill: 0.7, width: 3, turn: 0, colour, alpha: 0.8 });
  for (const slant of [0.8, -0.8])
    for (const across of [-0.5, 0, 0.5]) {
      const [middle, half] = [
        offset(prop, slant + TURN / 4, across * prop.radius),
        prop.radius * (1 - across ** 2 * 0.6),
      ];
      frame.sprites.beam(offset(middle, slant, half), offset(middle, slant, -half), 1.6).tint(colour, 0.5);
    }
};

const watchtower: PropPainter = (frame, prop) => drawSunkenModel(frame, 'watchtower', { ...prop, heading: 0 });

/** Its tower is `metres` off along `direction`, and `share` is its alarm. */
const lightOf =
  (rim: Colour): PropPainter =>
  (frame, prop) => {
    const { sprites, models } = frame;
    const [tower, colour] = [
      offset(prop, prop.direction, prop.metres),
      mixColours(LAMPLIGHT, PALETTE.hostile, prop.share),
    ];
    for (const side of [-1, -0.5, 0, 0.5, 1])
      sprites
        .beam(
          tower,
          offset(prop, prop.direction + TURN / 4, side * prop.radius * 0.85),
          Math.abs(side) === 1 ? 3 : 24,
          0.6,
        )
        .tint(colour, Math.abs(side) === 1 ? 0.4 : 0.12);
    sprites.glow(tower, 34, 1).tint(LAMPLIGHT);
    // The pool is faint, because three of them often lie on one spot.
    sprites.height = LAYER_HEIGHT.under;
    sprites.glow(prop, prop.radius * 1.8).tint(colour, 0.16);
    sprites.ring(prop, { width: 1, haze: prop.radius * 3 }).tint(colour, 0.13);
    sprites.ring(prop, { width: 3 }).tint(rim, 1);
    drawTickMarks(frame, prop, { count: 4, metres: -18, colour: rim, alpha: 1.1 });
    drawDial(frame, { ...prop, radius: prop.radius - 9 }, prop.share, PALETTE.hostile);
    models.addLight({ ...prop, radius: prop.radius * 2.6 }, colour, 0.6);
  };

export const DESERTER_PROPS = {
  escapeWay,
  hideout,
  watchtower,
  watchingLight: lightOf(LAMPLIGHT),
  chasingLight: lightOf(PALETTE.hostile),
};
