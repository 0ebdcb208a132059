// The colours of a map's ground, which the field and its plans share. All are darker than a tower, and cooler or duller than a creep.

import { METALS } from '@/engine/cabinet/structure';
import { dimColour, mixColours, PALETTE, type Colour } from '@/engine/render/palette';
import { worldAt, type WorldKey } from '@/space/content/worlds';
import type { TowersMap } from '../sim/map';

export interface Skin {
  pad: Colour;
  floor: Colour;
  road: Colour;
  /** The platform's rails and ribs. */
  hull: Colour;
  /** Its lights. */
  trim: Colour;
}

// oxfmt-ignore
const WORLD_SKINS: Readonly<Record<WorldKey, Skin>> = {
  anchorage: { pad: [0.3, 0.4, 0.52], floor: [0.17, 0.23, 0.33], road: [0.11, 0.13, 0.19], hull: METALS.steel, trim: PALETTE.friend },
  undertow: { pad: [0.24, 0.46, 0.44], floor: [0.07, 0.19, 0.22], road: [0.05, 0.15, 0.2], hull: [0.2, 0.36, 0.38], trim: PALETTE.ore },
  dustfall: { pad: [0.38, 0.29, 0.23], floor: [0.25, 0.18, 0.13], road: [0.12, 0.085, 0.07], hull: [0.38, 0.27, 0.2], trim: PALETTE.sand },
  stormglass: { pad: [0.34, 0.27, 0.56], floor: [0.19, 0.15, 0.36], road: [0.1, 0.08, 0.19], hull: [0.42, 0.29, 0.24], trim: PALETTE.lightning },
  obsidian: { pad: [0.3, 0.32, 0.39], floor: [0.16, 0.17, 0.23], road: [0.08, 0.08, 0.11], hull: METALS.iron, trim: [0.55, 0.68, 1] },
  rime: { pad: [0.42, 0.5, 0.62], floor: [0.2, 0.25, 0.35], road: [0.09, 0.13, 0.22], hull: [0.45, 0.56, 0.7], trim: PALETTE.stasis },
  cinder: { pad: [0.27, 0.25, 0.27], floor: [0.17, 0.15, 0.17], road: [0.1, 0.07, 0.07], hull: [0.26, 0.2, 0.2], trim: PALETTE.fire },
  eclipse: { pad: [0.34, 0.31, 0.5], floor: [0.16, 0.14, 0.27], road: [0.07, 0.06, 0.13], hull: [0.46, 0.38, 0.24], trim: PALETTE.goal },
};

/** The classic maps are all of steel, and differ in their lights. */
const CLASSIC_TRIMS: Readonly<Partial<Record<WorldKey, Colour>>> = {
  undertow: PALETTE.current,
  stormglass: PALETTE.emp,
  obsidian: PALETTE.ore,
  rime: PALETTE.stasis,
  eclipse: PALETTE.lightning,
};

export const LAW_COLOURS = {
  current: [0.05, 0.36, 0.5],
  sandstone: [0.92, 0.76, 0.5],
  heavy: [0.16, 0.07, 0.26],
  ice: [0.09, 0.27, 0.44],
  shade: [0.04, 0.24, 0.52],
} as const satisfies Record<string, Colour>;

export function skinOf({ world, isClassic }: Pick<TowersMap, 'world' | 'isClassic'>): Skin {
  const { key } = worldAt(world);
  if (!isClassic) return WORLD_SKINS[key];
  const trim = CLASSIC_TRIMS[key] ?? PALETTE.friend;
  return {
    pad: mixColours(METALS.steel, dimColour(trim, 0.5), 0.33),
    floor: mixColours(METALS.iron, dimColour(trim, 0.4), 0.12),
    road: dimColour(METALS.iron, 0.7),
    hull: METALS.steel,
    trim,
  };
}
