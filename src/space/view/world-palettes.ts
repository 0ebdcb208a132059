// The colours of each world. Menus use them too, so they are kept apart from the worlds' models.

import { worldAt, type WorldKey } from '../content/worlds';
import { ANCHORAGE_PALETTE } from './places/anchorage/palette';
import { UNDERTOW_PALETTE } from './places/undertow/palette';
import { DUSTFALL_PALETTE } from './places/dustfall/palette';
import { STORMGLASS_PALETTE } from './places/stormglass/palette';
import { OBSIDIAN_PALETTE } from './places/obsidian/palette';
import { RIME_PALETTE } from './places/rime/palette';
import { CINDER_PALETTE } from './places/cinder/palette';
import { ECLIPSE_PALETTE } from './places/eclipse/palette';
import type { WorldPalette } from './places/place';

export const WORLD_PALETTES: Record<WorldKey, WorldPalette> = {
  anchorage: ANCHORAGE_PALETTE,
  undertow: UNDERTOW_PALETTE,
  dustfall: DUSTFALL_PALETTE,
  stormglass: STORMGLASS_PALETTE,
  obsidian: OBSIDIAN_PALETTE,
  rime: RIME_PALETTE,
  cinder: CINDER_PALETTE,
  eclipse: ECLIPSE_PALETTE,
};

export function paletteOf(world: number): WorldPalette {
  return WORLD_PALETTES[worldAt(world).key];
}
