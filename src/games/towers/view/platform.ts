// The hull of a map's platform, which carries its plates.

import {
  barBetween,
  boxAt,
  buildRotor,
  discAt,
  METALS,
  outlineOf,
  SIDES,
  Structure,
  type Corner,
} from '@/engine/cabinet/structure';
import { cellNoise } from '@/engine/render/far-view';
import type { MeshSet } from '@/engine/render/meshes/triangle-mesh';
import { dimColour, type Colour } from '@/engine/render/palette';
import { HEIGHT_SKEW } from '@/engine/render/pose';
import { worldAt } from '@/space/content/worlds';
import { GROUNDS } from '../content/ground';
import { centreOf, DIRECTIONS, FIELD, SQUARE_SIZE, SQUARES, stepFrom, type Square } from '../sim/grid';
import { groundAt, type TowersMap } from '../sim/map';
import { buildLawModels } from './law-models';
import { buildPlates } from './plates';
import { skinOf } from './skins';

export const HULL_RADIUS = 300;
/** The heights of the hull's deck, and of the plates on it. Towers stand at 0. */
export const LEVELS = { deck: -16, road: -14, floor: -8, pad: -2 };
/** The lift fans to the right of the middle line, which have their twins to the left. */
export const FANS = [110, 370].map((y) => ({ x: FIELD.width / 2 + 66, y, radius: 30 }));
const HALF = SQUARE_SIZE / 2;
/** The hull is shallower inside the field, so that the world shows through a gap of one square. */
const HULL_DEPTH = { keel: 70, inside: 34 };
const STOREY = 6;
const WINDOW: Colour = [0.85, 0.66, 0.36];

/** The squares that the platform covers. */
export function deckOf(map: TowersMap): readonly Square[] {
  return SQUARES.filter((square) => isDecked(map, square));
}

function isDecked(map: TowersMap, square: Square): boolean {
  const ground = groundAt(map, square);
  return ground !== 'gap' && ground !== 'hole';
}

/** A square's part of the hull, with a rail on each side that is open to the air, and a kerb of light along a road. */
function addSquare(hull: Structure, map: TowersMap, square: Square): void {
  const { trim, hull: metal } = skinOf(map);
  const { x: fieldX, y } = centreOf(square);
  const x = fieldX - FIELD.width / 2;
  const isSunk = (one: Square): boolean => GROUNDS[groundAt(map, one)].walkable === true;
  const noise = cellNoise(square.column, square.row, map.world);
  const depth = square.row === 0 ? HULL_DEPTH.keel : HULL_DEPTH.inside;
  hull.mark(boxAt([x, y], SQUARE_SIZE, SQUARE_SIZE), 0, METALS.pitch);
  for (const way of DIRECTIONS) {
    const { column: across, row: up } = way;
    const edge = (out: number, length: number, width: number): Corner[] =>
      barBetween(
        [x + across * out - up * length, y + up * out - across * length],
        [x + across * out + up * length, y + up * out + across * length],
        width,
      );
    if (groundAt(map, square) === 'road' && !isSunk(stepFrom(square, way)))
      hull.lamp(edge(up > 0 ? 14.4 : 17.4, 18, 1.3), 3, trim);
    if (isDecked(map, stepFrom(square, way))) continue;
    hull.slab(edge(HALF + 2.5, HALF + 5, 6), [up < 0 ? -depth : -20, 4 + Math.abs(up)], metal, 1.6);
    hull.lamp(edge(HALF + 2.5, 6, 1.4), 5.2, trim);
    if (up >= 0) continue;
    // The south face is the one that shows, with its lit cabins between ribs.
    const face = y - HALF - 5.6;
    for (let storey = STOREY - 1; storey < depth * HEIGHT_SKEW; storey += STOREY)
      hull.along([x - 15, face - storey], [x + 15, face - storey], 6, (at, cabin) =>
        hull.lamp(boxAt(at, 3, 1.8), 0, cellNoise(x + cabin, y, storey) < 0.55 ? WINDOW : METALS.pitch),
      );
    hull.slab(boxAt([x + HALF, face - 1], 5, 4), [-depth - 14, -2], METALS.pale, 1);
    if (square.row === 0) hull.slab(boxAt([x, face + 8], 22, 10, 3), [-depth - 30 - noise * 50, -depth], metal);
  }
  if (groundAt(map, square) === 'rock') hull.slab(discAt([x, y - 3], 19, 8), [0, 8], METALS.iron, 3);
}

/** What shows beside the field on a wide screen: lift fans on arms, and wings of solar panels between them. */
// oxfmt-ignore
function addOutriggers(hull: Structure, side: number, paint: Colour, trim: Colour): void {
  for (const { x, y, radius } of FANS) {
    const hub: Corner = [side * x, y];
    hull.slab(outlineOf([160, y - 34, x, y - 14, x, y + 14, 160, y + 34], side), [-50, -24], paint, 4);
    hull.slab(discAt(hub, radius + 9, 16), [-60, -4], METALS.steel, 4).lamp(discAt(hub, radius + 2, 16), -3.8, dimColour(trim, 0.7));
    hull.mark(discAt(hub, radius + 0.6, 16), -3.6, METALS.pitch).lamp(discAt(hub, radius * 0.7, 16), -3.4, dimColour(trim, 0.3));
  }
  hull.truss([side * 160, side * 300], FIELD.height / 2, 12, -26);
  hull.along([side * 184, FIELD.height / 2], [side * 296, FIELD.height / 2], 4, ([x, y]) => {
    for (const end of SIDES) hull.slab(boxAt([x, y + end * 38], 24, 56), [-34, -30], METALS.steel, 1).grille([x, y + end * 38], [20, 52], -30, { count: 8, colour: [0.1, 0.22, 0.5] });
  });
}

/** The hull's origin is at the foot of the field's middle line. */
export function buildPlatform(map: TowersMap): MeshSet {
  const { pad: paint, trim, hull: metal } = skinOf(map);
  const hull = new Structure(1.6);
  for (const square of deckOf(map)) addSquare(hull, map, square);
  // Girders tie the platform together under its gaps.
  for (const { y } of FANS) hull.truss([-FIELD.width / 2, FIELD.width / 2], y, 22, -34);
  for (const side of SIDES) {
    hull.slab(boxAt([side * (FIELD.width / 2 + 2), FIELD.height / 2], 9, 330), [-36, -22], metal, 2.5);
    addOutriggers(hull, side, paint, trim);
  }
  const laws = map.isClassic ? {} : buildLawModels(worldAt(map.world).key);
  return { hull: hull.model(HULL_RADIUS), fan: buildRotor(7, METALS.steel), ...buildPlates(map), ...laws };
}
