// Each world's place and drawings, in the form that the renderer takes.

import { drawingsFor } from '@assets/sprites/3d';
import { satellite, wreck } from '@assets/sprites/3d/debris-and-loot';
import type { Drawing, DrawingSet } from '@assets/sprites/3d/drawing';
import { buildHullMeshes } from '@/engine/render/meshes/hull-mesh';
import { ballFaces } from '@/engine/render/meshes/ball';
import { TriangleMesh, type MeshSet } from '@/engine/render/meshes/triangle-mesh';
import type { ShipPaint } from '@/engine/render/paint-colours';
import type { Renderer } from '@/engine/render/renderer';
import { OPEN_SPACE, type Environment } from '@/engine/render/scene-theme';
import { memoised } from '@/engine/sim/memoise';
import { worldAt, type WorldKey } from '../content/worlds';
import { ANCHORAGE } from './places/anchorage';
import type { Place } from './places/place';
import { paletteOf } from './world-palettes';

let places: Record<WorldKey, Place> | undefined;

/** Fetches the places of the worlds after the first, which the first fight does not wait for. */
export async function loadPlaces(): Promise<void> {
  places = (await import('./places')).PLACES;
}

/** Drawn top first, so that a translucent model's lower parts are hidden, and do not add to its strength. */
function topFirst(drawing: Drawing): Drawing {
  return { ...drawing, parts: drawing.parts.toSorted((a, b) => b.base + b.height - a.base - a.height) };
}

function buildFaintModels(): MeshSet {
  const rock = new TriangleMesh();
  for (const face of ballFaces(1)) rock.addTriangle(face, 'matt');
  const drawings = { satellite: topFirst(satellite), wreck: topFirst(wreck) };
  return { rock: new TriangleMesh().add(rock, { scale: [1, 0.72, 0.85] }), ...buildHullMeshes(drawings) };
}

function environmentIn(place: Place): Environment {
  return {
    ...place,
    buildModels() {
      const { asteroids, ore } = place.buildRocks();
      const [asteroid, asteroid2, asteroid3] = asteroids;
      return {
        solid: { asteroid, asteroid2, asteroid3, ore },
        faint: buildFaintModels(),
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
  return places || worldAt(world).key === 'anchorage' ? wholeEnvironmentOf(world) : bareSkyOf(world);
}

const drawingsWith = memoised((own: DrawingSet | undefined) =>
  memoised((world: number) => ({ ...drawingsFor(worldAt(world).key), ...own })),
);

export function showWorld(
  renderer: Renderer,
  world: number,
  own: { shipPaint?: ShipPaint; drawings?: DrawingSet } = {},
): void {
  renderer.setEnvironment(environmentOf(world), drawingsWith(own.drawings)(world), own.shipPaint);
}
