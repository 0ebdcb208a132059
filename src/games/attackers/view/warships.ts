// The two great ships that the field lies between: the one that the player defends, and the attackers' hive.
// Both are built about the field's middle line, and their arms mark its sides on a wide screen.

import {
  barBetween,
  boxAt,
  buildRotor,
  discAt,
  METALS,
  outlineOf,
  SIDES,
  Structure,
  symmetric,
} from '@/engine/cabinet/structure';
import type { CabinetPaintContext } from '@/engine/cabinet/view';
import type { MeshSet, TriangleMesh } from '@/engine/render/meshes/triangle-mesh';
import { dimColour, PALETTE, type Colour } from '@/engine/render/palette';
import { poseAt } from '@/engine/render/pose';
import { LAYER_HEIGHT } from '@/engine/render/sprites';
import { FIELD } from '../content/dimensions';

const RADIUS = 90;
/** Below every light and shadow of the fight. */
const HEIGHT = -200;
const MIDDLE = FIELD.width / 2;
/** Far duller than the player's own white hull. */
const PLATING = dimColour(METALS.pale, 0.72);
const NAVY: Colour = [0.08, 0.24, 0.5];
const RUNNING_LIGHT = dimColour(PALETTE.friend, 0.85);
const CHITIN = { dark: [0.13, 0.08, 0.14], plain: [0.25, 0.13, 0.2], red: [0.46, 0.12, 0.13] } as const;
const EMBER: Colour = [0.8, 0.3, 0.07];
const ENGINES = [
  { x: 76, y: -62, width: 7 },
  { x: 143, y: -36, width: 5 },
];
/** Its distance above the field's top. */
const MAW = { y: 27, radius: 17 };

// oxfmt-ignore
function buildHomeShip(): TriangleMesh {
  const ship = new Structure(1.6);
  ship.slab(symmetric([0, 9, 100, 9, 116, 18, 119, 92, 126, 124, 136, 90, 146, 22, 164, -10, 154, -28, 104, -24, 50, -40, 0, -40]), [-16, -4], METALS.iron, 2.5);
  ship.mark(boxAt([0, 3], 204, 5), -3.8, METALS.pitch);
  ship.along([-102, 3], [102, 3], 17, (at) => ship.lamp(boxAt(at, 7, 1.2), -3.6, RUNNING_LIGHT));
  for (const side of SIDES) {
    const part = (...numbers: number[]): ReturnType<typeof outlineOf> => outlineOf(numbers, side);
    ship.slab(part(24, -3, 62, -3, 62, -29, 44, -34), [-4, 0], PLATING);
    ship.slab(part(90, -3, 106, -3, 121, 10, 141, 16, 157, -10, 150, -23, 104, -19, 90, -22), [-4, 0], PLATING);
    ship.mark(part(96, -5, 101, -5, 101, -17, 96, -18), 0.1, NAVY).mark(part(50, -5, 58, -5, 58, -27, 50, -29), 0.1, NAVY);
    ship.slab(part(121, 16, 140, 22, 133, 88, 126, 112, 122, 88), [-4, 1], PLATING, 2.4);
    ship.mark(part(124, 60, 133, 54, 132, 66, 124, 72), 1.1, NAVY).grille([side * 130, 36], [8, 20], 1, { count: 6 });
    ship.along([side * 119, 20], [side * 120.5, 90], 8, (at) => ship.lamp(boxAt(at, 1.2, 4), -3, RUNNING_LIGHT));
    for (const { x, y, width } of ENGINES) {
      const at = side * x;
      ship.slab(boxAt([at, y + width], width * 2.2, width * 2), [-6, 1], METALS.iron);
      ship.slab(boxAt([at, y + width * 4.6], width * 3.2, width * 7, width), [-4, 6], METALS.steel, width * 0.7);
      ship.grille([at, y + width * 3.4], [width * 1.4, width * 2], 6, { count: 5 });
      ship.lamp(boxAt([at, y + width * 6], width * 0.5, width * 1.8), 6.1, RUNNING_LIGHT);
    }
    ship.slab(part(30, -52, 46, -60, 50, -130, 28, -150), [-12, -2], NAVY, 3);
    ship.along([side * 42, -64], [side * 44, -128], 10, (at) => ship.lamp(boxAt(at, 1.6, 2.4), -1.8, METALS.warning));
  }
  ship.slab(symmetric([0, -2, 16, -4, 32, -30, 37, -90, 26, -220, 0, -240]), [-4, 5], METALS.iron, 5);
  ship.slab(symmetric([0, -8, 10, -10, 20, -32, 18, -56, 0, -60]), [5, 10], PLATING, 3.5);
  ship.slab(symmetric([0, -20, 7, -23, 11, -36, 8, -46, 0, -47]), [10, 14], NAVY, 2);
  ship.lamp(symmetric([0, -23, 5, -25, 7, -31, 0, -29]), 14.1, RUNNING_LIGHT);
  ship.mark(boxAt([0, -130], 22, 130), 5.1, METALS.pitch);
  ship.along([0, -66], [0, -194], 12, ([, y]) => {
    ship.mark(symmetric([0, y + 3, 5, y - 1, 5, y - 3, 0, y + 1]), 5.2, METALS.steel);
    for (const side of SIDES) ship.lamp(boxAt([side * 9.5, y], 1, 3), 5.2, RUNNING_LIGHT);
  });
  return ship.model(RADIUS);
}

/** Its origin is at the top of the field. */
// oxfmt-ignore
function buildHive(): TriangleMesh {
  const ship = new Structure(1.8);
  ship.slab(symmetric([0, 6, 22, 4, 40, -6, 54, -21, 108, -23, 117, -36, 119, -92, 126, -130, 139, -90, 150, -30, 178, 6, 158, 34, 112, 22, 84, 40, 62, 110, 30, 220, 0, 240]), [-14, -4], CHITIN.dark, 2.5);
  for (const side of SIDES) {
    const part = (...numbers: number[]): ReturnType<typeof outlineOf> => outlineOf(numbers, side);
    ship.slab(part(20, 8, 34, 0, 22, -17), [-12, -6], METALS.steel, 2);
    // Plates overlap like scales, along the wing and down the claw, with fire in the seams.
    for (let scale = 0; scale < 6; scale++) {
      const [x, reach] = [40 + scale * 19, 44 - Math.min(scale, 3) * 8 + Math.max(0, scale - 3) * 5];
      ship.slab(part(x, 2, x + 12, -3, x + 17, 4, x + 22, reach + 12, x + 3, reach - 4), [-4, 2], scale % 2 ? CHITIN.plain : CHITIN.red, 3);
      ship.lamp(barBetween([side * (x - 1), 5], [side * (x + 1.4), reach - 8], 1.1), -3.8, EMBER);
    }
    for (let joint = 0; joint < 5; joint++) {
      const [y, outer] = [-12 - joint * 21, 156 - joint * 5.5];
      ship.slab(part(121, y - 4, outer, y + 4, outer + 3, y - 22, outer - 8, y - 14, 122, y - 20), [-4, 2], joint % 2 ? CHITIN.red : CHITIN.plain, 2.2);
      ship.lamp(boxAt([side * 126, y - 11], 1.4, 7), 2.1, EMBER);
    }
    for (let rib = 0; rib < 7; rib++) {
      const [y, outer] = [46 + rib * 22, 84 - rib * 6];
      ship.slab(part(8, y + 6, outer - 26, y - 4, outer, y + 22, outer - 28, y + 13, 8, y + 22), [-4, 3], rib % 2 ? CHITIN.red : CHITIN.plain, 2.6);
      ship.lamp(barBetween([side * 12, y + 2.6], [side * (outer - 28), y - 5.6], 1), -3.8, EMBER);
    }
  }
  ship.slab(symmetric([0, 44, 9, 50, 7, 200, 0, 230]), [3, 8], CHITIN.dark, 4);
  ship.slab(discAt([0, MAW.y - 2], MAW.radius + 10, 10), [-4, 6], CHITIN.plain, 5);
  ship.mark(discAt([0, MAW.y - 2], MAW.radius + 2, 20), 6.1, METALS.pitch);
  ship.lamp(discAt([0, MAW.y - 2], MAW.radius - 2, 20), 6.2, EMBER);
  return ship.model(RADIUS);
}

export function buildWarships(): MeshSet {
  return { homeShip: buildHomeShip(), hive: buildHive(), iris: buildRotor(9, CHITIN.dark) };
}

export function drawWarships({ models, sprites, seconds }: CabinetPaintContext): void {
  const level = { heading: 0, height: HEIGHT };
  models.draw('homeShip', poseAt({ x: MIDDLE, y: 0, radius: RADIUS }, level));
  models.draw('hive', poseAt({ x: MIDDLE, y: FIELD.height, radius: RADIUS }, level));
  const maw = { x: MIDDLE, y: FIELD.height + MAW.y, radius: MAW.radius };
  models.draw('iris', poseAt(maw, { heading: seconds * 0.5, height: HEIGHT + 8 }));
  sprites.height = LAYER_HEIGHT.under;
  sprites.glow(maw, MAW.radius * 2.6).tint(EMBER, 0.35 + 0.1 * Math.sin(seconds * 2));
  for (const side of SIDES) {
    // A fence of light joins the ships' arms, just outside the field.
    const edge = MIDDLE + side * (MIDDLE + 2);
    sprites.beam({ x: edge, y: 12 }, { x: edge, y: FIELD.height * 0.7 }, 1.6, 1).tint(PALETTE.friend, 0.7);
    sprites.beam({ x: edge, y: FIELD.height - 28 }, { x: edge, y: FIELD.height * 0.3 }, 1.6, 1).tint(EMBER, 0.7);
    for (const { x, y, width } of ENGINES) {
      const nozzle = { x: MIDDLE + side * x, y: y - 1 };
      sprites
        .flame(nozzle, Math.PI / 2, width * (7 + 0.4 * Math.sin(seconds * 31 + x)), width)
        .tint(PALETTE.friend, 0.55);
    }
  }
}
