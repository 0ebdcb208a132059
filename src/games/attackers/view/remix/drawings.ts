import type { DrawingSet } from '@assets/sprites/3d/drawing';
import * as bosses from './boss-drawings';
import * as capsules from './capsule-drawings';
import * as troopers from './trooper-drawings';

/** Every scene holds the space game's models too, and some of those have the same plain names. */
export function modelOf(name: string): string {
  return `remix-${name}`;
}

export const OWN_DRAWINGS: DrawingSet = Object.fromEntries(
  [...Object.entries(troopers), ...Object.entries(bosses), ...Object.entries(capsules)].map(([name, drawing]) => [modelOf(name), drawing]),
);
