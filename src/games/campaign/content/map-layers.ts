// What a world's map is made of, and the layers by which it grows.

import type { Circle } from '@/engine/sim/vector';
import type { RockSpec } from '@/space/sim/spawn';
import type { Good } from './goods';

/** A place worth a stop. Its radius is the ground that it keeps clear. A cloud has a rich cache at its centre. */
export type SiteSpec = Circle &
  (
    | { kind: 'station' | 'wreck' | 'beacon' | 'hole' }
    | { kind: 'gate'; to: number }
    | { kind: 'field'; good: Good }
    | { kind: 'cache' | 'cloud'; good: Good; units: number; salvage: number }
    /** `squad` is a row of the world's patrols. */
    | { kind: 'post'; squad: number }
  );

/** Saves name a site by its id, which is unique in its world. */
export type Site = SiteSpec & { id: number };
export type SiteOf<Kind> = Site & { kind: Kind };

/**
 * Additions to one world. They have their own ids and dice, so nothing that is already there moves or is renumbered.
 * Keep them clear of other sites, job sites and the race circuit, as tests/games/campaign/rulesets.test.ts checks.
 */
export interface MapLayer {
  world: number;
  /** Give them ids from 1,000 up. Stations and gates belong to the original map alone. */
  sites: readonly Site[];
  /** Loose rocks. Fields and wrecks get theirs from `seed`. */
  rocks: readonly RockSpec[];
  seed: number;
  /** Its rocks' ids count up from this. Use the range from 2,000 to 3,998. */
  firstRockId: number;
}
