// How the worlds are joined by gates, and what a ship needs to enter each.

import type { Point } from '@/engine/sim/vector';
import type { ModuleName } from '@/space/content/modules';
import { worldAt, type WorldKey } from '@/space/content/worlds';

/** What a gate asks of a ship before it first lets it through. All of it must be fitted. */
export type GateNeeds = { guns?: number; gunTier?: number; module?: ModuleName };

interface GalaxyEntry {
  /** Its place on the galaxy chart, from 0 to 100, with y up. Gates lie toward the worlds that they lead to. */
  place: Point;
  /** The worlds that its gates lead to. */
  gates: readonly number[];
  needs: GateNeeds;
}

export const GALAXY: Readonly<Record<WorldKey, GalaxyEntry>> = {
  anchorage: { place: { x: 50, y: 6 }, gates: [2, 3], needs: {} },
  undertow: { place: { x: 20, y: 27 }, gates: [1, 4], needs: { gunTier: 2 } },
  dustfall: { place: { x: 80, y: 27 }, gates: [1, 5], needs: { module: 'plating' } },
  stormglass: { place: { x: 24, y: 51 }, gates: [2, 5, 6], needs: { gunTier: 2, module: 'bank' } },
  obsidian: { place: { x: 76, y: 51 }, gates: [3, 4, 7], needs: { guns: 2 } },
  rime: { place: { x: 18, y: 75 }, gates: [4, 8], needs: { gunTier: 3, module: 'evasive' } },
  cinder: { place: { x: 82, y: 75 }, gates: [5, 8], needs: { gunTier: 3, module: 'lining' } },
  eclipse: { place: { x: 50, y: 94 }, gates: [6, 7], needs: { gunTier: 4, guns: 3, module: 'keel' } },
};

export const galaxyEntryOf = (world: number): GalaxyEntry => GALAXY[worldAt(world).key];
