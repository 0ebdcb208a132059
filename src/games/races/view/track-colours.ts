import { worldAt, type WorldKey } from '@/space/content/worlds';
import type { Colour } from '@/engine/render/palette';

/** Each stands out from its world's ground, and from the amber of the next ring. */
const EDGE_COLOURS: Readonly<Record<WorldKey, Colour>> = {
  anchorage: [0.25, 0.75, 1],
  undertow: [1, 0.45, 0.75],
  dustfall: [0.25, 0.9, 0.95],
  stormglass: [0.35, 0.85, 1],
  obsidian: [0.72, 0.45, 1],
  rime: [0.95, 0.5, 1],
  cinder: [0.35, 0.7, 1],
  eclipse: [0.3, 0.95, 0.9],
};

export const PAD_COLOUR: Colour = [0.5, 1, 0.3];
export const SHARP_CORNER_COLOUR: Colour = [1, 0.5, 0.2];

export function edgeColourOf(world: number): Colour {
  return EDGE_COLOURS[worldAt(world).key];
}
