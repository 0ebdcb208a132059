// Each world's sky, paints and drawings, in the form that the renderer takes.

import { drawingsFor } from '@assets/sprites/3d';
import type { Environment } from '@/engine/render/environment';
import type { Renderer } from '@/engine/render/renderer';
import { memoised } from '@/engine/sim/memoise';
import { worldAt } from '../content/worlds';

/** Memoised, because the renderer tells environments apart by identity. The clouds follow the galaxy map. */
export const environmentOf = memoised((world: number): Environment => {
  const [{ look, place }, home] = [worldAt(world), worldAt(1).place];
  return { palette: look, cloudOffset: { x: (place.x - home.x) / 100, y: (place.y - home.y) / 100 } };
});

const drawingsOf = memoised((world: number) => drawingsFor(worldAt(world).key));

export function showWorld(renderer: Renderer, world: number): void {
  renderer.setEnvironment(environmentOf(world), drawingsOf(world));
}
