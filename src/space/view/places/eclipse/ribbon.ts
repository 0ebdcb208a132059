// A piece of the ring-world: a curved band of fields, sea and cities, between two rim walls that catch the last light.

import { cellNoise } from '@/engine/render/far-view';
import { block, evenly, plate, rectangle, surface } from '@/engine/render/meshes/shapes';
import { TriangleMesh, type Coat } from '@/engine/render/meshes/triangle-mesh';
import type { Vertex } from '@/engine/render/meshes/vertex';
import { dimColour, mixColours, type Colour } from '@/engine/render/palette';
import { clamp } from '@/engine/sim/maths';

/** A point of a band: `along` runs from 0 to 1, and `across` from -1 on its right to 1 on its left. */
export type Course = (along: number, across: number) => Vertex;

export interface Ribbon {
  course: Course;
  seed: number;
  /** How many plots of land lie along it and across it. */
  plots: readonly [number, number];
  /** How much of each end is broken away, in plots. */
  fraying?: number;
  /** The size of a building, in metres. Without it there are no cities. */
  buildingMetres?: number;
}

const SEA: Colour = [0.06, 0.1, 0.22];
const LOWLAND: Colour = [0.25, 0.23, 0.22];
const UPLAND: Colour = [0.46, 0.36, 0.3];
const GOLD: Colour = [0.62, 0.43, 0.2];
export const HULL: Coat = { finish: 'plated', colour: [0.26, 0.22, 0.3] };
export const GILDING: Coat = { finish: 'glowing', colour: GOLD };
const ROOF: Coat = { finish: 'matt', colour: [0.46, 0.42, 0.5] };
const STREET: Coat = { finish: 'glowing', colour: [0.46, 0.34, 0.22] };

/** A stretch of a course between two of its lines, each given as its place across and its height. */
export function buildStrip(
  course: Course,
  steps: readonly number[],
  lines: readonly (readonly [number, number])[],
  coat: Coat,
): TriangleMesh {
  const rows = lines.map(([across, rise]) =>
    steps.map((along): Vertex => {
      const [x, y, z] = course(along, across);
      return [x, y, z + rise];
    }),
  );
  return surface(rows, coat);
}

export function buildRibbon({
  course,
  seed,
  plots: [length, width],
  fraying = 2,
  buildingMetres,
}: Ribbon): TriangleMesh {
  const mesh = new TriangleMesh();
  const steps = evenly(length + 1, (_, step) => step / length);
  const building = block([1.3, 1, 1.6], ROOF);
  const street = plate(rectangle(3.4, 0.16), 0.15, STREET);
  const elevation = (column: number, lane: number): number =>
    0.5 +
    0.3 * Math.sin(column * 0.55 + seed + Math.sin(lane * 0.9 + column * 0.3) * 1.4) +
    0.3 * Math.sin(lane * 1.1 - column * 0.37 + seed * 2);
  evenly(width, (_, lane) => {
    const [right, left] = [(2 * lane) / width - 1, (2 * lane + 2) / width - 1];
    const [first, last] = [cellNoise(lane, 0, seed) * fraying, length - cellNoise(lane, 1, seed) * fraying];
    for (let column = Math.floor(first); column < last; column++) {
      const [from, to] = [Math.max(first, column) / length, Math.min(last, column + 1) / length];
      const [height, luck] = [elevation(column, lane), cellNoise(column, lane, seed + 1)];
      const city = buildingMetres !== undefined && height > 0.66;
      const colour =
        height < 0.34
          ? SEA
          : dimColour(mixColours(LOWLAND, UPLAND, clamp(height * 2 - 0.7, 0, 1)), city ? 0.45 : 0.7 + luck * 0.5);
      mesh.add(
        buildStrip(
          course,
          [from, to],
          [
            [right, 0],
            [left, 0],
          ],
          { finish: 'rough', colour },
        ),
      );
      if (!city) continue;
      const at = course((from + to) / 2, (left + right) / 2);
      const ahead = course(to, (left + right) / 2);
      const heading = Math.atan2(ahead[1] - at[1], ahead[0] - at[0]);
      mesh.add(street, { at, heading, scale: buildingMetres }).add(street, {
        at,
        heading: heading + Math.PI / 2,
        scale: [buildingMetres * 0.7, buildingMetres, buildingMetres],
      });
      if (luck > 0.4)
        mesh.add(building, {
          at: course(from + (to - from) * 0.2, left - 0.4 / width),
          heading,
          scale: [buildingMetres, buildingMetres, buildingMetres * (0.5 + luck * 1.5)],
        });
    }
  });
  return mesh
    .add(
      buildStrip(
        course,
        steps,
        [
          [-1.16, -10],
          [-1, 14],
        ],
        HULL,
      ),
    )
    .add(
      buildStrip(
        course,
        steps,
        [
          [1, 14],
          [1.12, 14],
        ],
        HULL,
      ),
    )
    .add(
      buildStrip(
        course,
        steps,
        [
          [1.12, 14],
          [1.17, 14],
        ],
        GILDING,
      ),
    );
}

/** An arc that runs along x through the origin, bowed to its left, and twisted from end to end. */
export function arcCourse(length: number, halfWidth: number, bend: number, twist: number): Course {
  const radius = length / bend;
  return (along, across) => {
    const [angle, roll] = [(along - 0.5) * bend, (along - 0.4) * twist];
    const out = radius + across * halfWidth * Math.cos(roll);
    return [
      out * Math.sin(angle),
      out * Math.cos(angle) - radius + (length * bend) / 16,
      across * halfWidth * Math.sin(roll) + (along - 0.5) * 90,
    ];
  };
}

/** Bare girders and strips of hull, which stream along with the ribbons. */
export function buildStrands(): TriangleMesh {
  const mesh = new TriangleMesh();
  const steps = evenly(9, (_, step) => step / 8);
  evenly(4, (share, index) => {
    const noise = (salt: number): number => cellNoise(index, salt, 9);
    const arc = arcCourse(600 + noise(0) * 500, 8 + noise(1) * 30, 0.5 + noise(0) * 0.4, 1.2);
    const course: Course = (along, across) => arc(along, across * Math.sin(0.15 + along * 2.9));
    const strand = buildStrip(
      course,
      steps,
      [
        [-1, 0],
        [0.75, 0],
      ],
      HULL,
    ).add(
      buildStrip(
        course,
        steps,
        [
          [0.75, 0],
          [1, 0],
        ],
        { finish: 'glowing', colour: dimColour(GOLD, 0.7) },
      ),
    );
    mesh.add(strand, { at: [(noise(2) - 0.5) * 300, (share - 0.4) * 420, -noise(3) * 160] });
  });
  return mesh;
}
