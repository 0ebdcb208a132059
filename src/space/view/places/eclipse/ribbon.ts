// A piece of the ring-world: a curved band of land, sea and cities, between rim walls that catch the last light.

import { cellNoise } from '@/engine/render/far-view';
import { clipPolygon } from '@/engine/render/meshes/clipping';
import { fromEndToEnd } from '@/engine/render/meshes/natural-shapes';
import { block, evenly, lathe, plate, rectangle, surface } from '@/engine/render/meshes/shapes';
import { TriangleMesh, type Coat } from '@/engine/render/meshes/triangle-mesh';
import type { Vertex } from '@/engine/render/meshes/vertex';
import { dimColour, mixColours, type Colour } from '@/engine/render/palette';
import { clamp, lerp } from '@/engine/sim/maths';
import { SPIRAL_RADIANS } from '@/engine/sim/vector';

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
  [0.2, 0.34, 0.56],
  [0.06, 0.11, 0.3],
];
const LAND: readonly [Colour, Colour] = [
  [0.6, 0.52, 0.44],
  [0.25, 0.27, 0.27],
];
const DUSK: Colour = [0.05, 0.04, 0.12];
export const GOLD: Colour = [0.72, 0.5, 0.24];
export const HULL: Coat = { finish: 'plated', colour: [0.3, 0.26, 0.36] };
const GILDING: Coat = { finish: 'glowing', colour: GOLD };
const MOUNTAIN: Coat = { finish: 'rough', colour: ([, , z]) => mixColours([0.19, 0.2, 0.21], [0.56, 0.5, 0.5], z) };
const ROOF: Coat = { finish: 'matt', colour: [0.5, 0.46, 0.54] };
const LAMPLIGHT: Coat = { finish: 'glowing', colour: [0.66, 0.56, 0.42] };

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

/** A few towers in a sprawl of lit streets. */
function buildCity(): TriangleMesh {
  const city = new TriangleMesh();
  const street = plate(rectangle(1, 1), 6, LAMPLIGHT);
  evenly(26, (share, index) => {
    const [angle, metres] = [index * SPIRAL_RADIANS, Math.sqrt(share)];
    const at: Vertex = [
      Math.round(Math.cos(angle) * metres * 8) * 10,
      Math.round(Math.sin(angle) * metres * 4) * 10,
      0,
    ];
    const length = 5 + (1 - share) * 30 * cellNoise(index, 0, 1);
    city.add(street, { at, scale: index % 3 ? [length, 2.4, 1] : [2.4, length, 1] });
    if (index < 6) city.add(block([13, 11, 64 - index * 8], ROOF, 0.75), { at: [at[0] + 6, at[1] + 5, 0] });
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
        mixColours(DUSK, mixColours(shore, far, clamp(height * side * 1.8, 0, 1)), 0.66 + across * 0.4),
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
      if (height > 0.68 && lane > 0 && column > 0)
        mesh.add(peak, { at: course(along, across), heading: column + lane, scale: height * 26 });
      for (const part of parts) for (const side of [1, -1]) addPart(part, side);
    }
  }
  return mesh;
}

export function buildRibbon(ribbon: Ribbon): TriangleMesh {
  const { course, seed, plots, cities = [] } = ribbon;
  const [length] = plots;
  const mesh = buildGround(ribbon)
    .add(
      buildStrip(
        course,
        length,
        [
          [-1.14, 12],
          [-0.99, 12],
        ],
        HULL,
      ),
    )
    .add(
      buildStrip(
        course,
        length,
        [
          [0.98, -2],
          [1.08, 14],
        ],
        HULL,
      ),
    )
    .add(
      buildStrip(
        course,
        length,
        [
          [1.08, 14],
          [1.13, 14],
        ],
        GILDING,
      ),
    );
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

/** An arc that runs along x through the origin, bowed to its left, and twisted from end to end. */
export function arcCourse(length: number, halfWidth: number, bend: number, twist: number): Course {
  const radius = length / bend;
  return (along, across) => {
    const [angle, roll] = [(along - 0.5) * bend, (along - 0.5) * twist];
    const out = radius + across * halfWidth * Math.cos(roll);
    return [
      out * Math.sin(angle),
      out * Math.cos(angle) - radius + (length * bend) / 16,
      across * halfWidth * Math.sin(roll) + (along - 0.5) * 90,
    ];
  };
}

/** A strip of bare hull, pointed at both ends and lit along one edge. */
export function buildStrand(course: Course, steps: number): TriangleMesh {
  const pointed: Course = (along, across) => course(along, across * Math.sin(0.05 + along * 3.05));
  return buildStrip(
    pointed,
    steps,
    [
      [-1, 0],
      [0.7, 0],
    ],
    HULL,
  ).add(
    buildStrip(
      pointed,
      steps,
      [
        [0.7, 0],
        [1, 0],
      ],
      { finish: 'glowing', colour: dimColour(GOLD, 0.7) },
    ),
  );
}

export function buildStrands(): TriangleMesh {
  const mesh = new TriangleMesh();
  evenly(3, (share, index) => {
    const noise = (salt: number): number => cellNoise(index, salt, 9);
    const strand = buildStrand(arcCourse(650 + share * 600, 9 + share * 22, 0.5 + share * 0.4, 0.6), 10);
    mesh.add(strand, { at: [(noise(2) - 0.5) * 300, (share - 0.4) * 190, -noise(3) * 160] });
  });
  return mesh;
}
