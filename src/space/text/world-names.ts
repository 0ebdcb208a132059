// The worlds' names. The title screen shows them, so this file loads no content.

import { msg, type Text } from '@/engine/i18n/messages';
import type { WorldKey } from '../content/worlds';

/** In the order of `WORLDS`. */
const WORLD_NAMES: Readonly<Record<WorldKey, Text>> = {
  anchorage: msg('Anchorage'),
  undertow: msg('Undertow'),
  dustfall: msg('Dustfall'),
  stormglass: msg('Stormglass'),
  obsidian: msg('Obsidian'),
  rime: msg('Rime'),
  cinder: msg('Cinder'),
  eclipse: msg('Eclipse'),
};

export const WORLD_COUNT = Object.keys(WORLD_NAMES).length;

/** Worlds count from 1. A number that no world has, as in a damaged save, gives an empty name. */
export function worldName(world: number): string {
  return Object.values(WORLD_NAMES)[world - 1]?.() ?? '';
}
