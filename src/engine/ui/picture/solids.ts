// Paints drawings as solid things: seen from a slant, with lit facets, a rim of the picture's tone, and shadows.

import type { Drawing, DrawingPart } from '@assets/sprites/3d/drawing';
import { cornerAt, inset, outlinesOf, type Outline } from '@assets/sprites/outlines';
import { DEFAULT_PAINT_SCHEME, paintMaterialsFor, type PaintScheme } from '../../render/paint-colours';
import { dimColour, mixColours, PALETTE, type Colour } from '../../render/palette';
import { cssColour, element, pathThrough, polygon, type Spot } from './markup';
import { glow, paintLayer, type Layer, type Sheet } from './picture';
import { bolt } from './shots';

/** Across, up, and toward the viewer. */
export type Vertex = readonly [number, number, number];

export interface ModelOptions {
  /** Where its nose points in the picture, in degrees clockwise from up. */
  heading?: number;
  /** How far the view leans from straight above, in degrees. */
  tilt?: number;
  /** The length of its engines' flames, as a share of its radius. */
  thrust?: number;
  /** A colour that washes over every paint: frost, heat or a ghost. */
  wash?: Colour;
  /** The `accent` paint is the picture's tone unless this gives another. */
  scheme?: Partial<PaintScheme>;
}

const RADIANS_PER_DEGREE = Math.PI / 180;
const DEFAULT_TILT_DEGREES = 38;
/** Hulls are thin for a view from above, and look flat from a slant unless they are deepened. */
const DEPTH_SCALE = 1.3;
const KEY_LIGHT: Vertex = [-0.5, 0.62, 0.6];
const RIM_LIGHT: Vertex = [0.9, -0.3, -0.1];
const SHADOW_COLOUR: Colour = [0.04, 0.05, 0.16];
const WASH_SHARE = 0.72;
/** Paints that shine this much have a halo. */
const HALO_GLOW = 0.7;

/** The unit normal of a face whose corners run anticlockwise. */
function normalOf(face: readonly Vertex[]): Vertex {
  let [x, y, z] = [0, 0, 0];
  face.forEach((from, index) => {
    const to = face[(index + 1) % face.length] ?? from;
    x += (from[1] - to[1]) * (from[2] + to[2]);
    y += (from[2] - to[2]) * (from[0] + to[0]);
    z += (from[0] - to[0]) * (from[1] + to[1]);
  });
  const size = Math.hypot(x, y, z) || 1;
  return [x / size, y / size, z / size];
}

/** A paint's colour on a face, under the key light and the rim light. `shine` is how much it glows by itself. */
export function litColour(paint: Colour, shine: number, normal: Vertex, rim: Colour): Colour {
  const facing = (light: Vertex): number =>
    Math.max(0, normal[0] * light[0] + normal[1] * light[1] + normal[2] * light[2]);
  const key = facing(KEY_LIGHT);
  const lit = mixColours(SHADOW_COLOUR, dimColour(paint, 1.22), Math.min(1, 0.3 + 0.82 * key + 0.5 * shine));
  const glinting = mixColours(lit, PALETTE.white, 0.42 * key ** 14);
  return mixColours(glinting, rim, 0.8 * facing(RIM_LIGHT) ** 2 * (1 - shine));
}

const flatten = (face: readonly Vertex[]): Spot[] => face.map(([x, y]) => [x, y]);
const depthOf = (face: readonly Vertex[]): number => face.reduce((sum, [, , z]) => sum + z, 0) / face.length;

/** Turns a model to its heading and leans the view. The heading is widened by as much as the lean will narrow it. */
export function viewFrom(heading: number, tilt: number): (vertex: Vertex) => Vertex {
  const [cosTilt, sinTilt] = [Math.cos(tilt * RADIANS_PER_DEGREE), Math.sin(tilt * RADIANS_PER_DEGREE)];
  const turn = Math.atan2(Math.sin(heading * RADIANS_PER_DEGREE), Math.cos(heading * RADIANS_PER_DEGREE) / cosTilt);
  const [cos, sin] = [Math.cos(turn), Math.sin(turn)];
  return ([x, y, z]) => {
    const ahead = y * cos - x * sin;
    return [x * cos + y * sin, ahead * cosTilt + z * sinTilt, z * cosTilt - ahead * sinTilt];
  };
}

interface Slab {
  part: DrawingPart;
  foot: Vertex[];
  top: Vertex[];
  /** The walls and bevels that face the viewer, farthest first. */
  sides: Vertex[][];
}

function slabOf(part: DrawingPart, outline: Outline, view: (vertex: Vertex) => Vertex): Slab {
  const { base, height, bevel } = part;
  const shoulder = base + Math.max(height * 0.25, height - bevel * 1.2);
  const crown = inset(outline, bevel);
  const at = (ring: Outline, index: number, level: number): Vertex =>
    view([...cornerAt(ring, index), level * DEPTH_SCALE]);
  const sides = outline.flatMap((_, from) => {
    const [left, right] = [at(outline, from, shoulder), at(outline, from + 1, shoulder)];
    return [
      [at(outline, from, base), at(outline, from + 1, base), right, left],
      [left, right, at(crown, from + 1, base + height), at(crown, from, base + height)],
    ];
  });
  return {
    part,
    foot: outline.map((_, index) => at(outline, index, base)),
    top: crown.map((_, index) => at(crown, index, base + height)),
    sides: sides.filter((face) => normalOf(face)[2] > 0).toSorted((a, b) => depthOf(a) - depthOf(b)),
  };
}

/** Slabs that stand on one level are painted far to near, and all others from the lowest up. */
function paintingOrder(a: Slab, b: Slab): number {
  const level = ({ part }: Slab): number => part.base + Math.min(part.height, 2);
  return level(a) - level(b) || depthOf(a.foot) - depthOf(b.foot);
}

function paintSlab({ part, foot, top, sides }: Slab, sheet: Sheet, options: ModelOptions, radius: number): string {
  const { wash, scheme } = options;
  const material = paintMaterialsFor({ ...DEFAULT_PAINT_SCHEME, accent: sheet.tone, ...scheme })[part.paint];
  const paint = wash ? mixColours(material.colour, wash, WASH_SHARE) : material.colour;
  const faces = [...sides, top];
  const facets = faces.map((face) => `${pathThrough(flatten(face))}z`).join('');
  const line = radius / 110;
  const outlined = (face: readonly Spot[], colour: string, width: number, opacity = 1): string =>
    polygon(face, colour, { stroke: colour, 'stroke-width': width, opacity });
  const shadow = foot.map(([x, y]): Spot => [x + 3.5 * line, y - 4.5 * line]);
  const sheen = sheet.gradients.linear(
    [
      [0, PALETTE.white, 0.34],
      [0.42, PALETTE.white, 0],
      [0.5, SHADOW_COLOUR, 0],
      [1, SHADOW_COLOUR, 0.36 * (1 - material.glow)],
    ],
    { x2: 0.8, y2: 1 },
  );
  const halo = [16, 9].map((width) => outlined(flatten(top), cssColour(paint), width * line, 0.2));
  return [
    outlined(shadow, '#02030c', 5 * line, 0.3),
    element('path', { d: facets, fill: '#060a1a', stroke: '#060a1a', 'stroke-width': 3 * line }),
    ...(material.glow >= HALO_GLOW ? halo : []),
    ...faces.map((face) =>
      outlined(flatten(face), cssColour(litColour(paint, material.glow, normalOf(face), sheet.tone)), line * 0.6),
    ),
    element('path', { d: facets, fill: sheen, stroke: '#fff', 'stroke-opacity': 0.12, 'stroke-width': line * 0.6 }),
    polygon(flatten(top), 'none', { stroke: '#fff', 'stroke-opacity': 0.35, 'stroke-width': line * 0.9 }),
  ].join('');
}

/** Paints a drawing, or several as one, so that it reaches `radius` from the spot. */
export function model(of: Drawing | readonly Drawing[], at: Spot, radius: number, options: ModelOptions = {}): Layer {
  return (sheet) => {
    const { heading = 0, tilt = DEFAULT_TILT_DEGREES, thrust = 0 } = options;
    const drawings = [of].flat();
    const parts = drawings.flatMap((drawing) => drawing.parts);
    const highest = Math.max(...parts.map(({ base, height }) => base + height));
    const middle = (DEPTH_SCALE * (highest + Math.min(...parts.map(({ base }) => base)))) / 2;
    const corners = parts.flatMap(outlinesOf).flat();
    const scale = radius / Math.max(middle * 1.1, ...corners.map(([x, y]) => Math.hypot(x, y)));
    const lean = viewFrom(heading, tilt);
    const view = ([x, y, z]: Vertex): Vertex => {
      const [across, up, near] = lean([x * scale, y * scale, (z - middle) * scale]);
      return [at[0] + across, at[1] + up, near];
    };
    const slabs = parts.flatMap((part) => outlinesOf(part).map((outline) => slabOf(part, outline, view)));
    const isHostile = parts.some(({ paint }) => paint === 'eye' || paint === 'livery');
    const fire = isHostile ? PALETTE.fire : PALETTE.friend;
    const flames = drawings
      .flatMap(({ engines = [] }) => (thrust > 0 ? engines : []))
      .flatMap(([x, y, width]) =>
        [...new Set([x, -x])].map((side): Layer => {
          const [across, up] = view([side, y, 2]);
          const shape = { length: thrust * radius, width: width * scale * 1.1, colour: fire };
          return [glow([across, up], width * scale * 4, fire), bolt([across, up], heading, shape)];
        }),
      );
    const hull = slabs.toSorted(paintingOrder).map((slab) => paintSlab(slab, sheet, options, radius));
    return paintLayer(flames, sheet) + hull.join('');
  };
}
