// A piece of the ring-world: a curved band of land, sea and cities, between rim walls that catch the last light.

import { cellNoise } from '@/engine/render/far-view';
import { clipPolygon } from '@/engine/render/meshes/clipping';
import { fromEndToEnd } from '@/engine/render/meshes/natural-shapes';
import { evenly, lathe, plate, rectangle, surface } from '@/engine/render/meshes/shapes';
import { TriangleMesh, type Coat } from '@/engine/render/meshes/triangle-mesh';
import type { Vertex } from '@/engine/render/meshes/vertex';
import { dimColour, mixColours, type Colour } from '@/engine/render/palette';
import { clamp, lerp } from '@/engine/sim/maths';

/** A point of a band: `along` runs from 0 to 1, and `across` from -1 on its right to 1 on its sunlit left. */
export type Course = (along: number, across: number) => Vertex;

interface Ribbon {
  course: Course;
  seed: number;
  /** How many plots of land lie along it and across it. */
  plots: readonly [number, number];
  /** How far along it each city stands. */
  cities?: readonly number[];
}

const SEA: readonly [Colour, Colour] = [
  [0.24, 0.58, 0.8],
  [0.12, 0.28, 0.66],
];
const LAND: readonly [Colour, Colour] = [
  [0.56, 0.7, 0.68],
  [0.24, 0.46, 0.48],
];
const DUSK: Colour = [0.08, 0.07, 0.22];
export const GOLD: Colour = [0.72, 0.5, 0.24];
export const HULL: Coat = { finish: 'plated', colour: [0.52, 0.49, 0.66] };
export const DARK_HULL: Coat = { finish: 'plated', colour: [0.28, 0.24, 0.42] };
const GILDING: Coat = { finish: 'glowing', colour: dimColour(GOLD, 0.85) };
const MOUNTAIN: Coat = { finish: 'rough', colour: ([, , z]) => mixColours([0.26, 0.42, 0.42], [0.72, 0.72, 0.8], z) };
const LAMPLIGHT: Colour = [0.8, 0.64, 0.42];
const WALL_METRES = { above: 22, below: 110 };
/** A city's blocks, along the band and across it, and the metres from one to the next. */
const CITY = { columns: 15, rows: 7, metres: 12 };

/** A length of a course between lines, each given as its place across and its height. */
function buildStrip(
  course: Course,
  steps: number,
  lines: readonly (readonly [number, number])[],
  coat: Coat,
): TriangleMesh {
  const rows = lines.map(([across, rise]) =>
    fromEndToEnd(steps, (along): Vertex => {
      const [x, y, z] = course(along, across);
      return [x, y, z + rise];
    }),
  );
  return surface(rows, coat);
}

/** Lit blocks, packed at its heart and straggling out along two avenues. */
function buildCity(): TriangleMesh {
  const { columns, rows, metres } = CITY;
  const city = new TriangleMesh();
  evenly(columns * rows, (_, index) => {
    const [column, row] = [(index % columns) - (columns - 1) / 2, Math.floor(index / columns) - (rows - 1) / 2];
    const out = Math.hypot(column / columns, row / rows) * (column && row ? 2 : 0.9) + cellNoise(column, row, 1) * 0.5;
    if (out > 0.85) return;
    const [colour, side] = [dimColour(LAMPLIGHT, 1 - out * 0.4), metres * (0.85 - out * 0.55)];
    city.add(plate(rectangle(side, side), 7, { finish: 'glowing', colour }), {
      at: [column * metres, row * metres, 0],
    });
  });
  return city;
}

/** Land and sea, cut apart at the coast. Both ends are torn. */
function buildGround({ course, seed, plots: [length, width] }: Ribbon): TriangleMesh {
  const mesh = new TriangleMesh();
  // oxfmt-ignore
  const peak = lathe([[1, 0], [0, 0.9]], 5, MOUNTAIN);
  /** A corner of a plot on the band's chart: along, across, and height above the sea. */
  const charted = (column: number, lane: number): Vertex => {
    const along = lerp(
      (cellNoise(lane, 0, seed) * 1.6) / length,
      1 - (cellNoise(lane, 1, seed) * 1.6) / length,
      column / length,
    );
    const swell =
      Math.sin(column * 0.62 + seed + Math.sin(lane * 0.9 + column * 0.3)) +
      Math.sin(lane * 1.2 - column * 0.41 + seed * 2);
    return [along, (2 * lane) / width - 1, swell * 0.4 + (cellNoise(column, lane, seed + 1) - 0.3) * 0.7];
  };
  const addPart = (chart: readonly Vertex[], side: number): void => {
    const [shore, far] = side > 0 ? LAND : SEA;
    const colours = new Map(
      clipPolygon(chart, ([, , height]) => height * side).map(([along, across, height]) => [
        course(along, across),
        mixColours(DUSK, mixColours(shore, far, clamp(height * side * 1.8, 0, 1)), 0.72 + across * 0.28),
      ]),
    );
    const coat: Coat = { finish: side > 0 ? 'rough' : 'matt', colour: (corner) => colours.get(corner) ?? DUSK };
    const [first, ...rest] = colours.keys();
    rest.forEach((corner, index) => {
      const next = rest[index + 1];
      if (first && next) mesh.addTriangle([first, corner, next], coat);
    });
  };
  for (let column = 0; column < length; column++) {
    for (let lane = 0; lane < width; lane++) {
      const chart = [
        charted(column, lane),
        charted(column + 1, lane),
        charted(column + 1, lane + 1),
        charted(column, lane + 1),
      ];
      // A plot with land only at opposite corners is halved, or its land and sea would overlap.
      const [a, b, c, d] = chart.map(([, , height]) => height > 0);
      const parts = a === c && b === d && a !== b ? [chart.slice(0, 3), chart.toSpliced(1, 1)] : [chart];
      const [along = 0, across = 0, height = 0] = chart[0] ?? [];
      if (height > 0.8 && lane > 0 && column > 0)
        mesh.add(peak, { at: course(along, across), heading: column + lane, scale: height * 26 });
      for (const part of parts) for (const side of [1, -1]) addPart(part, side);
    }
  }
  return mesh;
}

/** The rim walls, the deck that shows where the land is torn away, and the girders that stick out of it. */
function buildHull(course: Course, steps: number): TriangleMesh {
  const { above, below } = WALL_METRES;
  // oxfmt-ignore
  const mesh = buildStrip(course, steps, [[-1.26, -below], [-1.2, above], [-1.03, above]], HULL)
    .add(buildStrip(course, steps, [[1.03, above], [1.2, above], [1.26, -below]], HULL))
    .add(buildStrip(course, steps, [[-1.03, above], [-1, 0]], GILDING))
    .add(buildStrip(course, steps, [[1, 0], [1.03, above]], GILDING));
  for (const end of [0, 1]) {
    const inward = (end ? -1 : 1) / steps;
    // Strips run the way of the course, or they would face down.
    const stretch = (outer: number): Course => {
      const ends = [end - inward * outer, end + inward * 2];
      return (along, across) => course(lerp(Math.min(...ends), Math.max(...ends), along), across);
    };
    // oxfmt-ignore
    mesh.add(buildStrip(stretch(0), 1, [[-1.03, -26], [1.03, -26]], DARK_HULL));
    evenly(5, (share, girder) => {
      const across = share * 2 - 0.8;
      // oxfmt-ignore
      mesh.add(buildStrip(stretch(0.2 + cellNoise(girder, end, steps)), 1, [[across - 0.06, -18], [across + 0.06, -18]], HULL));
    });
  }
  return mesh;
}

export function buildRibbon(ribbon: Ribbon): TriangleMesh {
  const { course, seed, plots, cities = [] } = ribbon;
  const mesh = buildGround(ribbon).add(buildHull(course, plots[0]));
  const city = cities.length > 0 ? buildCity() : new TriangleMesh();
  cities.forEach((along, index) => {
    const luck = cellNoise(index, seed, 4);
    const [at, ahead] = [course(along, luck * 0.5 - 0.3), course(along + 0.01, luck * 0.5 - 0.3)];
    mesh.add(city, {
      at,
      heading: Math.atan2(ahead[1] - at[1], ahead[0] - at[0]) + (index % 2) * Math.PI,
      scale: 0.85 + luck * 0.35,
    });
  });
  return mesh;
}

/** An arc that runs along x through the origin, bowed to its left. */
export function arcCourse(length: number, halfWidth: number, bend: number): Course {
  const radius = length / bend;
  return (along, across) => {
    const [angle, out] = [(along - 0.5) * bend, radius + across * halfWidth];
    return [out * Math.sin(angle), out * Math.cos(angle) - radius + (length * bend) / 16, 0];
  };
}
