// Each world's sky, paints and drawings, in the form that the renderer takes.

import { drawingsFor } from '@assets/sprites/3d';
import type { Environment } from '@/engine/render/scene-theme';
import type { Renderer } from '@/engine/render/renderer';
import { memoised } from '@/engine/sim/memoise';
import { worldAt, type WorldKey } from '../content/worlds';
import { paletteOf } from './world-palettes';

/** Each world sees another part of one field of clouds. */
const CLOUD_OFFSETS: Record<WorldKey, Environment['cloudOffset']> = {
  anchorage: { x: 0, y: 0 },
  undertow: { x: -0.3, y: 0.21 },
  dustfall: { x: 0.3, y: 0.21 },
  stormglass: { x: -0.26, y: 0.45 },
  obsidian: { x: 0.26, y: 0.45 },
  rime: { x: -0.32, y: 0.69 },
  cinder: { x: 0.32, y: 0.69 },
  eclipse: { x: 0, y: 0.88 },
};

/** Memoised, because the renderer tells environments apart by identity. */
export const environmentOf = memoised((world: number): Environment => ({
  palette: paletteOf(world),
  cloudOffset: CLOUD_OFFSETS[worldAt(world).key],
}));

const drawingsOf = memoised((world: number) => drawingsFor(worldAt(world).key));

export function showWorld(renderer: Renderer, world: number): void {
  renderer.setEnvironment(environmentOf(world), drawingsOf(world));
}
