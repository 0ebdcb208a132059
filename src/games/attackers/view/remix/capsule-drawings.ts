// Remix's capsules: one blue hexagon, and an icon for each power-up.

import type { Drawing, DrawingPart } from '@assets/sprites/3d/drawing';
import { cog, disc } from '@assets/sprites/3d/outline-builders';

const ICON = { base: 2.2, height: 0.5, bevel: 0.2, paint: 'cyan' } as const;

function capsule(...icon: DrawingPart[]): Drawing {
  return {
    radius: 8,
    parts: [
      { lone: disc(9.4, 6), base: 0, height: 1.2, bevel: 0.8, paint: 'white' },
      { lone: disc(7.8, 6), base: 1.3, height: 0.8, bevel: 0.5, paint: 'navy' },
      ...icon,
    ],
  };
}

/** Two chevrons. */
export const rapidCapsule = capsule(
  { keel: [[0, 5.4], [4.2, 1.8], [4.2, -0.4], [0, 2.6]], ...ICON },
  { keel: [[0, 0.6], [4.2, -3], [4.2, -5.2], [0, -2.2]], ...ICON },
);

/** Three rays. */
export const spreadCapsule = capsule(
  { keel: [[1.3, 5.4], [0, -5]], ...ICON },
  { pair: [[1.2, -5], [3.2, 3.8], [5.6, 2.4]], ...ICON },
);

/** A gunsight. */
export const homingCapsule = capsule(
  { lone: [[-1.5, 5.8], [1.5, 5.8], [0, 2.4]], turns: 4, ...ICON },
  { lone: disc(1.7, 8), ...ICON },
);

/** A spear. */
export const lanceCapsule = capsule({ keel: [[0, 6.2], [3.4, 0.6], [1, 1.2], [1, -5.8]], ...ICON });

export const shieldCapsule = capsule({ keel: [[0, 5.2], [4.2, 3.8], [3.8, -1.6], [0, -5.6]], ...ICON, paint: 'green' });

/** A starburst. */
export const bombCapsule = capsule({ lone: cog(2.8, 6.2, 8), ...ICON, paint: 'lamp' });

/** Two ships. */
export const wingmanCapsule = capsule({ pair: [[3, 4.6], [5.6, -3.6], [3, -2], [0.4, -3.6]], ...ICON, paint: 'white' });
