// Each world's place and drawings, in the form that the renderer takes.

import { drawingsFor } from '@assets/sprites/3d';
import { satellite, wreck } from '@assets/sprites/3d/debris-and-loot';
import { buildHullMeshes } from '@/engine/render/meshes/hull-mesh';
import type { Renderer } from '@/engine/render/renderer';
import { OPEN_SPACE, type Environment } from '@/engine/render/scene-theme';
import { memoised } from '@/engine/sim/memoise';
import { worldAt, type WorldKey } from '../content/worlds';
import { ANCHORAGE } from './places/anchorage';
import type { Place } from './places/place';
import { paletteOf } from './world-palettes';

let places: Record<WorldKey, Place> | undefined;
let requested = false;

/** Fetches the places of the worlds after the first, which the first fight does not wait for. */
export async function loadPlaces(): Promise<void> {
  places = (await import('./places')).PLACES;
}

function environmentIn(place: Place): Environment {
  return {
    ...place,
    buildModels() {
      const { asteroids, ore } = place.buildRocks();
      const [asteroid, asteroid2, asteroid3] = asteroids;
      return {
        solid: { asteroid, asteroid2, asteroid3, ore },
        faint: { rock: asteroid.recoated('matt'), ...buildHullMeshes({ satellite, wreck }) },
        far: place.buildFarModels(),
      };
    },
  };
}

// Memoised, because the renderer tells environments apart by identity.
const wholeEnvironmentOf = memoised((world: number) => environmentIn(places?.[worldAt(world).key] ?? ANCHORAGE));
const bareSkyOf = memoised((world: number) =>
  environmentIn({ ...ANCHORAGE, ...OPEN_SPACE, palette: paletteOf(world), buildFarModels: () => ({}) }),
);

/** Ask for it in every frame: until a world's place has been fetched, it is a bare sky. */
export function environmentOf(world: number): Environment {
  // A failed fetch is not worth stopping a game for, since the bare sky is as playable.
  if (!requested) setTimeout(() => void loadPlaces().catch(console.warn));
  requested = true;
  return places || worldAt(world).key === 'anchorage' ? wholeEnvironmentOf(world) : bareSkyOf(world);
}

const drawingsOf = memoised((world: number) => drawingsFor(worldAt(world).key));

export function showWorld(renderer: Renderer, world: number): void {
  renderer.setEnvironment(environmentOf(world), drawingsOf(world));
}
