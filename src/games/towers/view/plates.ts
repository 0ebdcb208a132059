// The plates that a map is paved with: plain steel on the classic maps, and each world's own stone or metal on the rest.

import { barBetween, boxAt, discAt, METALS, outlineOf, Structure, type Corner } from '@/engine/cabinet/structure';
import type { MeshSet } from '@/engine/render/meshes/triangle-mesh';
import { dimColour, mixColours, type Colour } from '@/engine/render/palette';
import { worldAt, type WorldKey } from '@/space/content/worlds';
import { SQUARE_SIZE } from '../sim/grid';
import type { TowersMap } from '../sim/map';
import { skinOf } from './skins';

const HALF = SQUARE_SIZE / 2;
const CORAL: Colour = [0.62, 0.3, 0.5];

/** Shapes a plate whose top is at 0 and whose foot is `depth` below. Plates are laid at four headings, so one shape gives four. */
type PlateShape = (plate: Structure, paint: Colour, trim: Colour, depth: number) => unknown;

/** The strips of a line through these points, given as x and y in turn. */
export function strips(numbers: readonly number[], width: number): Corner[][] {
  const points = outlineOf(numbers);
  return points.slice(1).map((to, index) => barBetween(points[index] ?? to, to, width));
}

const WORLD_PLATES: Readonly<Record<WorldKey, PlateShape>> = {
  // A container's lid: ribs, and a hazard band.
  anchorage(plate, paint, _trim, depth) {
    plate.slab(boxAt([0, 0], 38, 38, 2), [-depth, 0], paint, 1.8);
    plate.along([-15, 0], [9, 0], 5, (at) => plate.mark(boxAt(at, 1.8, 28), 0.1, dimColour(paint, 0.62)));
    plate.along([13, -14], [13, 14], 6, (at, index) =>
      plate.mark(boxAt(at, 3.4, 4.7), 0.1, index % 2 ? METALS.pitch : mixColours(paint, METALS.warning, depth / 14)),
    );
  },
  // A round head of coral, with polyps at its rim.
  undertow(plate, paint, trim, depth) {
    plate.slab(boxAt([0, 0], 39, 39, 11), [-depth, 0], paint, 4);
    for (const [index, radius] of [12.5, 10.5, 7.5, 5.5].entries())
      plate.mark(discAt([index * 0.6, 0], radius, 10), 0.1 * (index + 1), dimColour(paint, index % 2 ? 0.95 : 0.68));
    for (const [index, at] of outlineOf([14, 14, 9, 17, 17, 8.6]).entries())
      plate.slab(discAt(at, 4.4 - index, 6), [-depth, 2], mixColours(paint, CORAL, depth / 12), 1.2);
    plate.lamp(discAt([-14, -13], 1.5, 5), 0.2, dimColour(trim, 0.6));
  },
  // A broken flagstone, rippled with sand.
  dustfall(plate, paint, _trim, depth) {
    plate.slab(outlineOf([-19, -16, -14, -19, 18, -19, 19, 11, 13, 19, -18, 18]), [-depth, 0], paint, 2.6);
    for (const y of [-11, -3, 5])
      for (const strip of strips([-13, y, -5, y + 3.4, 4, y, 12, y + 3.4], 1.5))
        plate.mark(strip, 0.1, dimColour(paint, 0.72)).mark(
          strip.map(([x, up]) => [x, up + 1.4]),
          0.2,
          dimColour(paint, 1.2),
        );
  },
  // Cut glass, with a spark in it.
  stormglass(plate, paint, trim, depth) {
    plate.slab(boxAt([0, 0], 38.4, 38.4, 6), [-depth, 0], paint, 5);
    plate.mark(outlineOf([-13, -10, 13, 10, 10, 13, -10, 13, -13, 10]), 0.1, dimColour(paint, 1.22));
    plate.mark(outlineOf([-10, -13, 10, -13, 13, -10, 2, 1]), 0.1, dimColour(paint, 0.7));
    for (const strip of strips([-9, 8, -2, 2, 1, 6, 9, -1], 0.8)) plate.lamp(strip, 0.2, dimColour(trim, depth / 20));
  },
  // The tops of basalt columns.
  obsidian(plate, paint, _trim, depth) {
    plate.mark(boxAt([0, 0], 38, 38, 4), -depth / 2, dimColour(paint, 0.4));
    for (const [index, at] of outlineOf([-8, -9, 9.6, -9.6, -9.6, 9.6, 8, 9]).entries())
      plate.slab(discAt(at, 10.8, 6), [-depth, -index * 0.5], dimColour(paint, 1.15 - index * 0.12), 1.2);
  },
  // A floe under a drift of snow.
  rime(plate, paint, _trim, depth) {
    plate.slab(outlineOf([-19, -12, -10, -19, 15, -19, 19, -6, 18, 16, 4, 19, -17, 18]), [-depth, 0], paint, 3);
    plate.slab(outlineOf([-16, -2, -7, 2, -2, 9, 6, 12, 3, 16, -15, 15]), [0, 1.6], dimColour(paint, 1.35), 1.4);
    for (const strip of strips([2, -15, 5, -7, 13, -3], 0.8)) plate.mark(strip, 0.1, dimColour(paint, 0.6));
  },
  // Slag, with lava in its cracks.
  cinder(plate, paint, trim, depth) {
    plate.lamp(boxAt([0, 0], 35, 35, 6), -1.2, dimColour(trim, 0.3 + depth / 30));
    plate.slab(outlineOf([-19, -16, -15, -19, 2.4, -19, -2.6, -4.4, -19, 3]), [-depth, 0], paint, 1.8);
    plate.slab(outlineOf([6.4, -19, 19, -18, 19, 7, 1.6, -4]), [-depth, -0.5], dimColour(paint, 0.85), 1.8);
    plate.slab(outlineOf([-19, 7.4, -0.6, -0.6, 19, 11.6, 16, 19, -17, 19]), [-depth, 0], dimColour(paint, 1.1), 1.8);
  },
  // A tile of the ring-world, inlaid with an eclipse.
  eclipse(plate, paint, trim, depth) {
    plate.slab(boxAt([0, 0], 38, 38, 8), [-depth, 0], paint, 2);
    plate.lamp(discAt([0, 0], 12, 20), 0.1, dimColour(trim, 0.18 + depth / 36));
    plate.mark(discAt([1.2, 0], 11.4, 20), 0.2, dimColour(paint, 0.7));
  },
};

/** A raised mount for a tower. */
const steelPad: PlateShape = (pad, paint, _trim, depth) => {
  pad
    .slab(boxAt([0, 0], 38, 38, 3), [-depth, 0], paint, 2.2)
    .mark(discAt([0, 0], 12, 16), 0.1, dimColour(paint, 0.55))
    .mark(discAt([0, 0], 10.6, 16), 0.2, dimColour(paint, 0.86));
  for (const [x, y] of boxAt([0, 0], 26, 26)) pad.mark(discAt([x, y], 1.5, 4), 0.1, METALS.pitch);
};

/** A plate that is both walked and built on. */
const steelFloor: PlateShape = (floor, paint, trim, depth) => {
  floor
    .slab(boxAt([0, 0], 38.4, 38.4, 5), [-depth, 0], paint, 2.4)
    .mark(boxAt([0, 0], 26, 26, 4), 0.1, dimColour(paint, 0.55))
    .mark(boxAt([0, 0], 24, 24, 3.4), 0.2, dimColour(paint, 0.84));
  for (const [x, y] of boxAt([0, 0], 37, 37)) floor.lamp(discAt([x, y], 1.5, 4), -4, dimColour(trim, 0.75));
};

export function buildPlates(map: TowersMap): MeshSet {
  const skin = skinOf(map);
  const own = map.isClassic ? undefined : WORLD_PLATES[worldAt(map.world).key];
  const [pad, floor, road] = [new Structure(1.6), new Structure(1), new Structure(1)];
  (own ?? steelPad)(pad, skin.pad, skin.trim, 11);
  (own ?? steelFloor)(floor, skin.floor, skin.trim, 5);
  road.mark(boxAt([0, 0], SQUARE_SIZE, SQUARE_SIZE), 0, METALS.pitch);
  for (const at of boxAt([0, 0], HALF, HALF)) road.mark(boxAt(at, HALF - 1.4, HALF - 1.4, 2), 0.1, skin.road);
  return { pad: pad.model(HALF), floor: floor.model(HALF), road: road.model(HALF) };
}
