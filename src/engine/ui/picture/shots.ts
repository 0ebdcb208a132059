// A picture's lines of light: bolts, beams, trails and lightning. Each takes the picture's tone unless given a colour.

import { mixColours, PALETTE, type Colour } from '../../render/palette';
import { lerp } from '../../sim/maths';
import { cssColour, element, pathThrough, polygon, toward, type Spot } from './markup';
import { glow, paintLayer, type Layer } from './picture';

export interface Stroke {
  colour?: Colour;
  width?: number;
}

const CURVE_STEPS = 16;

/** A line of light is drawn as these widths and opacities, each whiter than the last. */
const NEON_PASSES = [
  { width: 3.4, opacity: 0.14, white: 0 },
  { width: 2, opacity: 0.3, white: 0 },
  { width: 1.1, opacity: 1, white: 0.1 },
  { width: 0.5, opacity: 1, white: 0.9 },
];

/** A bright line through the spots. */
export function beam(spots: readonly Spot[], { colour, width = 2.4 }: Stroke = {}): Layer {
  return ({ tone }) =>
    NEON_PASSES.map((pass) =>
      element('path', {
        d: pathThrough(spots),
        fill: 'none',
        stroke: cssColour(mixColours(colour ?? tone, PALETTE.white, pass.white)),
        'stroke-width': width * pass.width,
        opacity: pass.opacity,
      }),
    ).join('');
}

/** A streak that swells from nothing at `tail` to a round `head`, bending toward `bend` on the way. */
export function trail(tail: Spot, bend: Spot, head: Spot, { colour, width = 2.6 }: Stroke = {}): Layer {
  const spotAt = (share: number): Spot => {
    const along = (axis: 0 | 1): number =>
      lerp(lerp(tail[axis], bend[axis], share), lerp(bend[axis], head[axis], share), share);
    return [along(0), along(1)];
  };
  const beside = (share: number, turn: number, distance: number): Spot => {
    const [spot, next] = [spotAt(share), spotAt(share + 0.01)];
    return toward(spot, (Math.atan2(next[0] - spot[0], next[1] - spot[1]) * 180) / Math.PI + turn, distance * share);
  };
  const outline = (half: number): Spot[] => {
    const shares = Array.from({ length: CURVE_STEPS + 1 }, (_, step) => step / CURVE_STEPS);
    return [
      ...shares.map((share) => beside(share, -90, half)),
      ...[-55, -20, 20, 55].map((turn) => beside(1, turn, half)),
      ...shares.toReversed().map((share) => beside(share, 90, half)),
    ];
  };
  return ({ tone }) =>
    NEON_PASSES.map((pass) => {
      const fill = cssColour(mixColours(colour ?? tone, PALETTE.white, pass.white));
      return polygon(outline(width * pass.width ** 0.7), fill, { opacity: pass.opacity });
    }).join('');
}

/** A shot with its head at the spot. */
export function bolt(head: Spot, heading: number, stroke: Stroke & { length?: number } = {}): Layer {
  const { length = 22, width = 2.6, colour } = stroke;
  const streak = trail(toward(head, heading, -length), toward(head, heading, -length / 2), head, { width, colour });
  return [glow(head, width * 4, colour, 0.6), streak];
}

export function lightning(from: Spot, to: Spot, stroke: Stroke = {}): Layer {
  return (sheet) => {
    const kinks = [0.2, 0.35, 0.5, 0.65, 0.8].map((share, kink): Spot => {
      const swing = sheet.random(-0.03, 0.15) * (kink % 2 ? 1 : -1);
      const [across, up] = [to[0] - from[0], to[1] - from[1]];
      return [from[0] + across * share - up * swing, from[1] + up * share + across * swing];
    });
    return paintLayer([glow(to, 9, stroke.colour), beam([from, ...kinks, to], { width: 1.7, ...stroke })], sheet);
  };
}

/** The streaks of things rushing past whatever flies on this heading. */
export function speedLines(heading: number, colour?: Colour): Layer {
  return ({ tone, random }) =>
    Array.from({ length: 22 }, (_, line) => {
      const start = toward(toward([0, 0], heading + 90, line * 7 - 75), heading, random(-80, 40));
      const wedge = [start, toward(start, heading, random(30, 70)), toward(start, heading + 90, random(0.6, 2))];
      return polygon(wedge, cssColour(mixColours(colour ?? tone, PALETTE.white, 0.4)), { opacity: random(0.25, 0.7) });
    }).join('');
}
