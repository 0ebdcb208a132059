// The models of each world's law: `piece`, which stands on a square, and `lawPlate`, which is walked on.

import { boxAt, discAt, METALS, outlineOf, Structure } from '@/engine/cabinet/structure';
import type { MeshSet } from '@/engine/render/meshes/triangle-mesh';
import { dimColour, PALETTE } from '@/engine/render/palette';
import { TURN } from '@/engine/sim/maths';
import type { WorldKey } from '@/space/content/worlds';
import { SQUARE_SIZE } from '../sim/grid';
import { strips } from './plates';
import { LAW_COLOURS } from './skins';

const HALF = SQUARE_SIZE / 2;
/** The height of a beacon's lamp and of a pylon's tip. */
export const MAST_HEIGHT = 44;

function beacon(): Structure {
  const mast = new Structure(1).slab(discAt([0, 0], 17, 8), [-12, 0], METALS.steel, 3);
  for (let storey = 0; storey < 4; storey++)
    mast.slab(
      discAt([0, 0], 12 - storey),
      [storey * 10, storey * 10 + 10],
      storey % 2 ? [0.1, 0.4, 0.75] : [0.8, 0.84, 0.9],
    );
  return mast.lamp(discAt([0, 0], 6), MAST_HEIGHT, PALETTE.goal);
}

/** Water, with chevrons that point along +x. */
function current(): Structure {
  const water = new Structure(1).lamp(boxAt([0, 0], SQUARE_SIZE, SQUARE_SIZE), 0, dimColour(LAW_COLOURS.current, 0.55));
  for (const x of [-16, 4])
    for (const strip of strips([x, -15, x + 11, 0, x, 15], 4)) water.lamp(strip, 0.1, LAW_COLOURS.current);
  return water;
}

function sandstone(): Structure {
  const paint = LAW_COLOURS.sandstone;
  return new Structure(1.4)
    .slab(outlineOf([-19, -15, -12, -19, 17, -18, 19, 12, 14, 19, -18, 17]), [-12, 0], dimColour(paint, 0.7))
    .slab(outlineOf([-16, -11, -2, -16, 15, -13, 16, 9, 6, 16, -15, 12]), [0, 9], dimColour(paint, 0.88))
    .slab(outlineOf([-11, -6, 2, -11, 12, -3, 7, 10, -8, 9]), [9, 18], paint, 2.4);
}

function pylon(): Structure {
  const mast = new Structure(1).slab(discAt([0, 0], 18, 4), [-12, 0], METALS.iron, 3);
  for (let coil = 0; coil < 4; coil++) {
    const [radius, foot] = [13 - coil * 2, coil * 10];
    mast.slab(discAt([0, 0], radius), [foot + 3, foot + 8], [0.72, 0.42, 0.24]);
    mast.lamp(discAt([0, 0], radius - 2), foot + 8.2, dimColour(PALETTE.lightning, 0.7));
  }
  return mast.lamp(discAt([0, 0], 4), MAST_HEIGHT, PALETTE.white);
}

/** A well of rings. */
function heavy(): Structure {
  const well = new Structure(1).slab(boxAt([0, 0], 39, 39, 2), [-5, 0], LAW_COLOURS.heavy, 1.2);
  for (const [index, size] of [30, 19, 8].entries()) {
    well.lamp(boxAt([0, 0], size, size, size / 4), index * 0.2 + 0.1, dimColour(PALETTE.emp, 0.26 + index * 0.1));
    well.mark(boxAt([0, 0], size - 2.4, size - 2.4, size / 4 - 0.7), index * 0.2 + 0.2, LAW_COLOURS.heavy);
  }
  return well;
}

function column(): Structure {
  return new Structure(1.6)
    .slab(discAt([0, -6], 18, 6), [-12, 44], [0.42, 0.46, 0.68], 2)
    .lamp(discAt([0, -6], 14.4, 6), 44.2, [0.5, 0.62, 1])
    .slab(discAt([0, -6], 12.4, 6), [44, 52], [0.34, 0.38, 0.62], 7);
}

function ice(): Structure {
  const sheet = new Structure(0.6).slab(boxAt([0, 0], 39.6, 39.6), [-5, 0], LAW_COLOURS.ice);
  for (const strip of [...strips([-14, -4, 2, 14], 3.4), ...strips([-6, -5, 7, 9.6], 1.2)])
    sheet.lamp(strip, 0.1, dimColour(LAW_COLOURS.ice, 1.5));
  for (const strip of strips([19, -9, 10, -8, 5, -14, -3, -19], 0.6)) sheet.lamp(strip, 0.1, [0.4, 0.62, 0.78]);
  return sheet;
}

/** A canopy of mirrored gores. */
function parasol(): Structure {
  const canopy = new Structure(0.8).slab(discAt([0, 0], 13, 8), [-12, 16], METALS.iron);
  const rim = (gore: number): number[] => [Math.cos((gore * TURN) / 8) * 24, Math.sin((gore * TURN) / 8) * 24];
  for (let gore = 0; gore < 8; gore++)
    canopy.slab(
      outlineOf([0, 0, ...rim(gore), ...rim(gore + 1)]),
      [16, 20],
      gore % 2 ? [0.1, 0.5, 0.7] : [0.6, 0.74, 0.84],
    );
  return canopy.slab(discAt([0, 0], 4, 8), [20, 26], METALS.pale);
}

const BUILDERS: Readonly<Record<WorldKey, Partial<Record<'piece' | 'lawPlate', () => Structure>>>> = {
  anchorage: { piece: beacon },
  undertow: { lawPlate: current },
  dustfall: { piece: sandstone },
  stormglass: { piece: pylon },
  obsidian: { piece: column, lawPlate: heavy },
  rime: { lawPlate: ice },
  cinder: { piece: parasol },
  eclipse: {},
};

export function buildLawModels(world: WorldKey): MeshSet {
  return Object.fromEntries(Object.entries(BUILDERS[world]).map(([name, build]) => [name, build().model(HALF)]));
}
