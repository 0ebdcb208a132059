// The models of a map's platform: its plates, and the hull that carries them. Rock that reaches the edge is open air.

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
import type { MeshSet, TriangleMesh } from '@/engine/render/meshes/triangle-mesh';
import { dimColour, mixColours, type Colour } from '@/engine/render/palette';
import { HEIGHT_SKEW } from '@/engine/render/pose';
import { memoised } from '@/engine/sim/memoise';
import { centreOf, FIELD, groundAt, isSameSquare, SQUARE_SIZE, SQUARES, type Square } from '../sim/grid';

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
// oxfmt-ignore
const WAYS: readonly Corner[] = [[1, 0], [-1, 0], [0, 1], [0, -1]];

const beside = ({ column, row }: Square, [across, up]: Corner): Square => ({ column: column + across, row: row + up });
const isAmong = (squares: readonly Square[], square: Square): boolean =>
  squares.some((one) => isSameSquare(one, square));

/** The squares that the platform covers: all but the rock that is joined to the outside. */
export const deckOf = memoised((course: number): readonly Square[] => {
  let deck = SQUARES;
  for (let before = Infinity; deck.length < before;) {
    const last = deck;
    before = last.length;
    deck = last.filter(
      (one) => groundAt(course, one) !== 'rock' || WAYS.every((way) => isAmong(last, beside(one, way))),
    );
  }
  return deck;
});

/** A raised mount for a tower. */
function buildPad(paint: Colour): TriangleMesh {
  const pad = new Structure(1.6).slab(boxAt([0, 0], 38, 38, 3), [-11, 0], paint, 2.2);
  pad
    .mark(discAt([0, 0], 12, 16), 0.1, dimColour(paint, 0.55))
    .mark(discAt([0, 0], 10.6, 16), 0.2, dimColour(paint, 0.86));
  for (const [x, y] of boxAt([0, 0], 26, 26)) pad.mark(discAt([x, y], 1.5, 4), 0.1, METALS.pitch);
  return pad.model(HALF);
}

/** A plate that is both walked and built on. */
function buildFloor(trim: Colour): TriangleMesh {
  const paint = mixColours(METALS.iron, dimColour(trim, 0.4), 0.12);
  const floor = new Structure(1).slab(boxAt([0, 0], 38.4, 38.4, 5), [-5, 0], paint, 2.4);
  floor
    .mark(boxAt([0, 0], 26, 26, 4), 0.1, dimColour(paint, 0.55))
    .mark(boxAt([0, 0], 24, 24, 3.4), 0.2, dimColour(paint, 0.84));
  for (const [x, y] of boxAt([0, 0], 37, 37)) floor.lamp(discAt([x, y], 1.5, 4), -4, dimColour(trim, 0.75));
  return floor.model(HALF);
}

function buildRoad(): TriangleMesh {
  const road = new Structure(1).mark(boxAt([0, 0], SQUARE_SIZE, SQUARE_SIZE), 0, METALS.pitch);
  for (const at of boxAt([0, 0], HALF, HALF))
    road.mark(boxAt(at, HALF - 1.4, HALF - 1.4, 2), 0.1, dimColour(METALS.iron, 0.7));
  return road.model(HALF);
}

/** A square's part of the hull, with a rail on each side that is open to the air, and a kerb of light along a road. */
function addSquare(hull: Structure, course: number, square: Square, trim: Colour): void {
  const { x: fieldX, y } = centreOf(square);
  const x = fieldX - FIELD.width / 2;
  const isSunk = (one: Square): boolean => !['pad', 'rock'].includes(groundAt(course, one));
  const noise = cellNoise(square.column, square.row, course);
  const depth = square.row === 0 ? HULL_DEPTH.keel : HULL_DEPTH.inside;
  hull.mark(boxAt([x, y], SQUARE_SIZE, SQUARE_SIZE), 0, METALS.pitch);
  for (const way of WAYS) {
    const [across, up] = way;
    const edge = (out: number, length: number, width: number): Corner[] =>
      barBetween(
        [x + across * out - up * length, y + up * out - across * length],
        [x + across * out + up * length, y + up * out + across * length],
        width,
      );
    if (groundAt(course, square) === 'road' && !isSunk(beside(square, way)))
      hull.lamp(edge(up > 0 ? 14.4 : 17.4, 18, 1.3), 3, trim);
    if (isAmong(deckOf(course), beside(square, way))) continue;
    hull.slab(edge(HALF + 2.5, HALF + 5, 6), [up < 0 ? -depth : -20, 4 + Math.abs(up)], METALS.steel, 1.6);
    hull.lamp(edge(HALF + 2.5, 6, 1.4), 5.2, trim);
    if (up >= 0) continue;
    // The south face is the one that shows, with its lit cabins between ribs.
    const face = y - HALF - 5.6;
    for (let storey = STOREY - 1; storey < depth * HEIGHT_SKEW; storey += STOREY)
      hull.along([x - 15, face - storey], [x + 15, face - storey], 6, (at, cabin) =>
        hull.lamp(boxAt(at, 3, 1.8), 0, cellNoise(x + cabin, y, storey) < 0.55 ? WINDOW : METALS.pitch),
      );
    hull.slab(boxAt([x + HALF, face - 1], 5, 4), [-depth - 14, -2], METALS.pale, 1);
    if (square.row === 0) hull.slab(boxAt([x, face + 8], 22, 10, 3), [-depth - 30 - noise * 50, -depth], METALS.steel);
  }
  if (groundAt(course, square) === 'rock') hull.slab(discAt([x, y - 3], 19, 8), [0, 8], METALS.iron, 3);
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
export function buildPlatform(course: number, trim: Colour): MeshSet {
  const paint = mixColours(METALS.steel, dimColour(trim, 0.5), 0.33);
  const hull = new Structure(1.6);
  for (const square of deckOf(course)) addSquare(hull, course, square, trim);
  // Girders tie the platform together under its gaps.
  for (const { y } of FANS) hull.truss([-FIELD.width / 2, FIELD.width / 2], y, 22, -34);
  for (const side of SIDES) {
    hull.slab(boxAt([side * (FIELD.width / 2 + 2), FIELD.height / 2], 9, 330), [-36, -22], METALS.steel, 2.5);
    addOutriggers(hull, side, paint, trim);
  }
  const fan = buildRotor(7, METALS.steel);
  return {
    hull: hull.model(HULL_RADIUS),
    pad: buildPad(paint),
    floor: buildFloor(trim),
    road: buildRoad(),
    fan,
  };
}
