// A picture's blasts, waves, shields and signs, and the ways to arrange layers.

import { mixColours, PALETTE, type Colour } from '../../render/palette';
import { cssColour, element, polygon, toward, type Spot } from './markup';
import { glow, paintLayer, type Layer } from './picture';
import { beam, type Stroke } from './shots';

/** A ring that lies in the plane of flight looks this much lower than it is wide. */
const PLANE_SQUASH = 0.8;

export function faded(opacity: number, layer: Layer): Layer {
  return (sheet) => element('g', { opacity }, paintLayer(layer, sheet));
}

interface Spread {
  count: number;
  radius: number;
  /** The first and last bearings. Without them it goes right round. */
  between?: readonly [number, number];
}

/** Repeats a layer round a spot. */
export function around(centre: Spot, spread: Spread, layerAt: (spot: Spot, bearing: number) => Layer): Layer {
  const { count, radius, between: [first, last] = [20, 380 - 360 / count] } = spread;
  return Array.from({ length: count }, (_, index) => {
    const bearing = first + ((last - first) * index) / (count - 1);
    return layerAt(toward(centre, bearing, radius), bearing);
  });
}

/** Repeats a layer evenly from one spot to another. `share` runs from 0 to 1. */
export function along(from: Spot, to: Spot, count: number, layerAt: (spot: Spot, share: number) => Layer): Layer {
  return Array.from({ length: count }, (_, index) => {
    const share = index / (count - 1);
    return layerAt([from[0] + (to[0] - from[0]) * share, from[1] + (to[1] - from[1]) * share], share);
  });
}

/** A wave that runs out over the plane of flight. */
export function ring([x, y]: Spot, radius: number, colour?: Colour): Layer {
  return ({ tone, gradients }) => {
    const hue = colour ?? tone;
    const fill = gradients.radial([
      [0.5, hue, 0],
      [0.76, hue, 0.28],
      [0.85, hue, 0.9],
      [0.875, PALETTE.white, 1],
      [0.9, hue, 0.55],
      [1, hue, 0],
    ]);
    return element('ellipse', { cx: x, cy: -y, rx: radius / 0.875, ry: (radius * PLANE_SQUASH) / 0.875, fill });
  };
}

/** A piece of a circle of light, between two bearings. */
export function arc(centre: Spot, radius: number, [from, to]: readonly [number, number], stroke?: Stroke): Layer {
  return beam(
    Array.from({ length: 25 }, (_, step) => toward(centre, from + ((to - from) * step) / 24, radius)),
    stroke,
  );
}

/** A shield. It is painted after what it covers. */
export function bubble(at: Spot, radius: number, colour: Colour = PALETTE.friend): Layer {
  const skin: Layer = ({ gradients }) => {
    const fill = gradients.radial([
      [0.45, colour, 0.04],
      [0.8, colour, 0.42],
      [0.89, mixColours(colour, PALETTE.white, 0.7), 1],
      [0.92, colour, 0.4],
      [1, colour, 0],
    ]);
    return element('circle', { cx: at[0], cy: -at[1], r: radius / 0.9, fill });
  };
  return [skin, faded(0.7, arc(at, radius * 0.8, [-70, -20], { colour: PALETTE.white, width: radius / 30 }))];
}

function star(at: Spot, reaches: readonly number[], waist: number): Spot[] {
  const step = 360 / reaches.length;
  return reaches.flatMap((reach, ray) => [toward(at, ray * step, reach), toward(at, (ray + 0.5) * step, waist)]);
}

export function sparkle(at: Spot, radius: number, colour?: Colour): Layer {
  return [glow(at, radius * 1.2, colour), () => polygon(star(at, Array(4).fill(radius), radius * 0.18), '#fff')];
}

/** An explosion: a fireball with a white heart, and flying sparks. */
export function blast(at: Spot, radius: number, colour: Colour = PALETTE.fire): Layer {
  return (sheet) => {
    const { random } = sheet;
    const heart: Colour = [Math.min(1, colour[0] + 0.3), Math.min(1, colour[1] + 0.42), Math.min(1, colour[2] + 0.2)];
    const rays = (reach: number, hue: Colour): Layer => {
      const reaches = Array.from({ length: 13 }, () => reach * random(0.6, 1.25));
      return () => polygon(star(at, reaches, reach * 0.36), cssColour(hue));
    };
    const puffs = around(at, { count: 7, radius: radius * 0.45 }, (spot) =>
      glow(spot, radius * random(0.6, 0.95), colour, 0.9),
    );
    const sparks = around(at, { count: 9, radius }, (_, bearing) => {
      const spot = toward(at, bearing + random(-15, 15), radius * random(0.9, 1.4));
      const sliver = [spot, toward(spot, bearing + 8, radius * 0.3), toward(spot, bearing - 8, radius * 0.3)];
      return () => polygon(sliver, cssColour(heart));
    });
    const core = [rays(radius, colour), rays(radius * 0.68, heart), glow(at, radius * 0.7, PALETTE.white, 1)];
    return paintLayer([glow(at, radius * 2, colour, 0.7), puffs, core, sparks], sheet);
  };
}

export function reticle(at: Spot, radius: number, colour?: Colour): Layer {
  const stroke = { colour, width: 1.6 };
  return around(at, { count: 4, radius: radius * 0.75, between: [0, 270] }, (spot, bearing) => [
    arc(at, radius, [bearing + 16, bearing + 74], stroke),
    beam([spot, toward(at, bearing, radius * 1.25)], stroke),
  ]);
}

export function chevron(tip: Spot, heading: number, size: number, colour?: Colour): Layer {
  return beam([toward(tip, heading - 130, size), tip, toward(tip, heading + 130, size)], { colour, width: size / 4 });
}

/** The sign of mending. */
export function plus(at: Spot, radius: number, colour: Colour = PALETTE.health): Layer {
  const arms = [0, 90, 180, 270].flatMap((bearing) => [at, toward(at, bearing, radius)]);
  return beam(arms, { colour, width: radius / 2 });
}

export function snowflake(at: Spot, radius: number): Layer {
  const stroke = { colour: PALETTE.stasis, width: radius / 10 };
  return around(at, { count: 6, radius }, (tip, bearing) => {
    const fork = toward(at, bearing, radius * 0.55);
    const twig = (turn: number): Spot => toward(fork, bearing + turn, radius * 0.32);
    return beam([at, tip, fork, twig(-50), fork, twig(50)], stroke);
  });
}
