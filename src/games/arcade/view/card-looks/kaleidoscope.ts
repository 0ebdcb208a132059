// Kaleidoscope: a turning cage of mint facets, laced together by their reflections.

import { notes, varied } from '@assets/sounds/layer-builders';
import { mixColours, PALETTE, type Colour } from '@/engine/render/palette';
import { LAYER_HEIGHT } from '@/engine/render/sprites';
import { TURN } from '@/engine/sim/maths';
import { offset } from '@/engine/sim/vector';
import { sparks } from '@/space/view/explosions';
import type { RankOf } from '../../content/cards';
import type { CardLook } from './card-look';
import { drawGlint, drawPath } from './ship-lights';
import { shipIn } from './strokes';

export const MINT: Colour = [0.35, 1, 0.55];
const JADE: Colour = [0.05, 0.72, 0.3];

export const KALEIDOSCOPE_LOOK: CardLook<RankOf<'kaleidoscope'>> = {
  underlay: (frame) => frame.sprites.blot(shipIn(frame), frame.numbers.metres * 3).tint(PALETTE.night, 0.6),
  paint(frame) {
    const { sprites, models, devices, numbers, calm } = frame;
    const [cage] = devices;
    if (!cage) return;
    const { facets, metres } = numbers;
    const time = frame.seconds * (calm ? 0.3 : 1);
    const ship = shipIn(frame);
    const step = TURN / facets;
    // The cage is dimmer while it cannot send a shot back.
    const strength = cage.value > 0 ? 0.65 : 1;
    sprites.height = LAYER_HEIGHT.under;
    sprites.glow(ship, metres * 2.6).tint(JADE, 0.3);
    for (let facet = 0; facet < facets; facet++) {
      const angle = cage.heading + facet * step;
      const shine = Math.max(0, Math.sin(angle * 2 - time * 3)) ** 2;
      const colour = mixColours(JADE, MINT, 0.5 + shine / 2);
      const [root, tip] = [offset(ship, angle, metres * 0.76), offset(ship, angle, metres * 1.5)];
      const [left, right] = [offset(ship, angle + step * 0.34, metres), offset(ship, angle - step * 0.34, metres)];
      sprites
        .beam(offset(ship, angle, metres * 0.9), tip, metres * 0.26, 1)
        .tint(colour, (0.6 + shine * 0.5) * strength);
      drawPath(sprites, [root, left, tip, right, root], { colour: MINT, width: 2.6, alpha: 1.2 * strength });
      drawPath(sprites, [left, right], { colour, width: 1.6, alpha: 0.8 });
      drawPath(sprites, [root, tip], { colour, width: 1.6, alpha: 0.8 });
      drawPath(sprites, [root, offset(ship, angle + step * 2, metres * 0.76)], {
        colour: JADE,
        width: 1.8,
        alpha: 0.9,
      });
      drawPath(sprites, [tip, offset(ship, angle + step * 2, metres * 1.5)], { colour: JADE, width: 1.6, alpha: 0.5 });
      drawGlint(sprites, { ...tip, radius: 8 + shine * 18 }, mixColours(MINT, PALETTE.white, shine), 0.9);
      // Its images turn the other way, farther out.
      const mirrored = facet * step - cage.heading;
      const breath = metres * (1.9 + 0.12 * Math.sin(time * 1.7));
      const corners = [
        [0, 18],
        [0.055, 0],
        [0, -12],
        [-0.055, 0],
        [0, 18],
      ] as const;
      const image = corners.map(([turn, out]) => offset(ship, mirrored + turn, breath + out));
      drawPath(sprites, image, { colour, width: 2, alpha: 0.75 });
      sprites.glow(offset(ship, mirrored, breath), 20).tint(colour, 0.4);
    }
    models.addLight({ ...ship, radius: metres * 3 }, MINT, 0.7);
  },
  shot({ sprites }, shot, at) {
    sprites.flame(at, Math.atan2(shot.vy, shot.vx), 70, 8).tint(MINT);
  },
  event(effects, event) {
    if (event.type === 'ray') effects.rays.add(event.from, event, { colour: MINT, width: 4, seconds: 0.24 });
    else sparks(effects, event, MINT, { count: 1, size: 2.4, speed: 200, seconds: 0.2 });
  },
  sound: varied(0.25, notes('sine', [2093, 3136], { step: 0.03, ring: 0.16, gain: 0.022 })),
};
