// Builds what stands round a cabinet's field, such as decks, walls and girders, in the field's own units.

import { inset } from '@assets/sprites/outlines';
import { cellNoise } from '../render/far-view';
import { evenly, plate, polygon, rectangle, surface } from '../render/meshes/shapes';
import { TriangleMesh, type Coat } from '../render/meshes/triangle-mesh';
import type { Vertex } from '../render/meshes/vertex';
import { dimColour, type Colour } from '../render/palette';
import { lerp, TURN } from '../sim/maths';

export type Corner = readonly [number, number];
export type Outline = readonly Corner[];

interface Slats {
  count: number;
  colour?: Colour;
}

export const SIDES = [-1, 1] as const;

/** All darker than anything in play. */
export const METALS = {
  pale: [0.5, 0.55, 0.64],
  steel: [0.3, 0.34, 0.43],
  iron: [0.17, 0.19, 0.26],
  pitch: [0.06, 0.07, 0.11],
  warning: [0.7, 0.5, 0.12],
} as const satisfies Record<string, Colour>;

/** A wall's foot is this bright beside its top. */
const FOOT_SHADE = 0.45;

/** A rectangle about its middle, with `cut` taken off each corner. */
export function boxAt([x, y]: Corner, width: number, height: number, cut = 0): Corner[] {
  return rectangle(width, height).flatMap(([across, up], index): Corner[] => {
    if (cut === 0) return [[x + across, y + up]];
    const ends: Corner[] = [
      [x + across, y + up - Math.sign(up) * cut],
      [x + across - Math.sign(across) * cut, y + up],
    ];
    return index % 2 ? ends.toReversed() : ends;
  });
}

export function discAt([x, y]: Corner, radius: number, sides = 12): Corner[] {
  return polygon(radius, sides).map(([across, up]) => [x + across, y + up]);
}

/** A strip from one point to another. */
export function barBetween([fromX, fromY]: Corner, [toX, toY]: Corner, width: number): Corner[] {
  const share = width / 2 / Math.hypot(toX - fromX, toY - fromY);
  const [x, y] = [(fromY - toY) * share, (toX - fromX) * share];
  // oxfmt-ignore
  return [[fromX - x, fromY - y], [toX - x, toY - y], [toX + x, toY + y], [fromX + x, fromY + y]];
}

/** Reads x and y in turn. With a `side` of -1 the outline is mirrored. */
export function outlineOf(numbers: readonly number[], side = 1): Corner[] {
  return evenly(numbers.length / 2, (_, at) => [(numbers[2 * at] ?? 0) * side, numbers[2 * at + 1] ?? 0]);
}

/** A whole outline from its right half, which starts and ends on the middle line. */
export function symmetric(numbers: readonly number[]): Corner[] {
  return [...outlineOf(numbers), ...outlineOf(numbers, -1).slice(1, -1).toReversed()];
}

function anticlockwise(outline: Outline): Outline {
  const area = outline.reduce((sum, [x, y], index) => {
    const [lastX, lastY] = outline.at(index - 1) ?? [x, y];
    return sum + lastX * y - x * lastY;
  }, 0);
  return area > 0 ? outline : outline.toReversed();
}

/** Outlines may run either way round. */
export class Structure {
  private readonly mesh = new TriangleMesh();

  /** `bevel` is the usual width of a slab's sloping edge. */
  constructor(private readonly bevel: number) {}

  /** A plated solid between two heights, with a dark line round its foot. */
  slab(outline: Outline, [foot, top]: Corner, colour: Colour, bevel = this.bevel): this {
    const edge = anticlockwise(outline);
    const crown = inset(edge, bevel);
    const ring = (corners: Outline, height: number): Vertex[] => corners.map(([x, y]) => [x, y, height]);
    const coat: Coat = {
      finish: 'plated',
      colour: ([x, y, z]) => dimColour(colour, z === foot ? FOOT_SHADE : 0.88 + 0.24 * cellNoise(x, y, 0)),
    };
    const shoulder = Math.max(lerp(foot, top, 0.2), top - bevel);
    this.mesh.add(surface([ring(edge, foot), ring(edge, shoulder), ring(crown, top)], coat, { closed: true }));
    this.mesh.add(plate(crown, top, coat)).add(plate(inset(edge, -this.bevel * 0.4), foot + 0.05, 'rim'));
    return this;
  }

  /** A flat patch of paint. */
  mark(outline: Outline, height: number, colour: Colour): this {
    this.mesh.add(plate(anticlockwise(outline), height, { finish: 'matt', colour }));
    return this;
  }

  /** A flat patch that glows. */
  lamp(outline: Outline, height: number, colour: Colour): this {
    this.mesh.add(plate(anticlockwise(outline), height, { finish: 'glowing', colour }));
    return this;
  }

  /** Calls `add` at even steps along a line, the first and last half a step from its ends. */
  along(from: Corner, to: Corner, count: number, add: (at: Corner, index: number) => void): this {
    for (let index = 0; index < count; index++) {
      const share = (index + 0.5) / count;
      add([lerp(from[0], to[0], share), lerp(from[1], to[1], share)], index);
    }
    return this;
  }

  /** A dark vent with slats across it. */
  grille([x, y]: Corner, [width, height]: Corner, top: number, { count, colour = METALS.steel }: Slats): this {
    this.mark(boxAt([x, y], width, height), top + 0.1, METALS.pitch);
    return this.along([x, y - height / 2], [x, y + height / 2], count, (at) =>
      this.mark(boxAt(at, width * 0.86, (height / count) * 0.42), top + 0.2, colour),
    );
  }

  /** An open girder that runs across the screen: two chords, and braces that zigzag between them. */
  truss([fromX, toX]: Corner, y: number, width: number, top: number): this {
    const bays = Math.round(Math.abs(toX - fromX) / width);
    const [step, thickness] = [(toX - fromX) / bays, width * 0.2];
    this.along([fromX, y], [toX, y], bays, ([x], bay) => {
      const rise = (bay % 2 ? width : -width) / 2;
      const brace = barBetween([x - step / 2, y - rise], [x + step / 2, y + rise], thickness * 0.6);
      this.mark(brace, top - thickness / 2, METALS.iron);
    });
    for (const side of SIDES) {
      const chord = boxAt([(fromX + toX) / 2, y + (side * width) / 2], Math.abs(toX - fromX), thickness);
      this.slab(chord, [top - thickness, top], METALS.steel, thickness * 0.3);
    }
    return this;
  }

  /** The model, to be drawn with this radius and a heading of 0. Its shading wants a radius near its true one. */
  model(radius: number): TriangleMesh {
    return new TriangleMesh().add(this.mesh, { scale: 1 / radius });
  }
}

/** A wheel of blades round a hub, of radius 1. */
export function buildRotor(blades: number, colour: Colour): TriangleMesh {
  const blade = new Structure(0.03).slab(
    outlineOf([0.2, -0.08, 0.92, -0.26, 0.98, 0.06, 0.2, 0.08]),
    [0, 0.06],
    colour,
  );
  const rotor = new Structure(0.08).slab(discAt([0, 0], 0.3), [0.07, 0.2], METALS.steel).model(1);
  for (let index = 0; index < blades; index++) rotor.add(blade.model(1), { heading: (index / blades) * TURN });
  return rotor;
}
