// The legs of an expedition. Each is drawn from its depth alone, so a depth is the same for every pilot.

import { createDice, pick } from '@/engine/sim/dice';
import { memoisedByKey } from '@/engine/sim/memoise';
import { rowAt } from '@/engine/sim/one-based-lookup';
import { SWARMER_MODELS, type SwarmerModel } from '@/space/content/swarmers';
import { worldAt, WORLDS, type WorldKey } from '@/space/content/worlds';
import { MAX_COUNT } from './boons';

const ERRANDS = ['clear', 'gather', 'hold'] as const;
const FEATURES = ['current', 'pylons', 'ice', 'hole', 'clouds', 'rubble'] as const;
const TWISTS = ['champions', 'horde', 'mines', 'veil', 'giants'] as const;

export type LegFeature = (typeof FEATURES)[number];
export type LegTwist = (typeof TWISTS)[number];

export interface Leg {
  depth: number;
  goal: (typeof ERRANDS)[number] | 'flagship';
  /** The world that it lies beyond, which lends its sky, its law, its siege craft and its flagship. */
  sky: number;
  /** What is laid out in it: whatever its sky's law needs, and one thing of another world's. */
  features: readonly LegFeature[];
  stranger: LegFeature;
  twist: LegTwist;
  /** The world whose squads come. */
  foes: WorldKey;
  swarmer: SwarmerModel;
  flagship: string;
}

const FEATURE_OF_SKY: Partial<Record<WorldKey, LegFeature>> = {
  undertow: 'current',
  stormglass: 'pylons',
  rime: 'ice',
  eclipse: 'hole',
};
const FLAGSHIP_EVERY = 5;
const CURFEW_EVERY = 20;
export const WISPS = 9;

export const legAt = memoisedByKey(String, (depth: number): Leg => {
  const dice = createDice(depth % 0x8000_0000);
  const curfew = depth % CURFEW_EVERY === 0;
  // Three worlds on each time, and one more each round, so that a sky and a goal do not keep in step.
  const sky = curfew ? WORLDS.length : (((depth % 64) * 3 + Math.floor((depth % 64) / 8)) % WORLDS.length) + 1;
  const native = FEATURE_OF_SKY[worldAt(sky).key];
  const others = FEATURES.filter((feature) => feature !== native);
  const stranger = pick(dice, others);
  return {
    depth,
    goal: depth % FLAGSHIP_EVERY === 0 ? 'flagship' : rowAt(ERRANDS, ((depth - 1) % ERRANDS.length) + 1, 'errand'),
    sky,
    features: native ? [native, stranger] : [stranger],
    stranger,
    twist: pick(dice, TWISTS),
    foes: pick(dice, WORLDS).key,
    swarmer: pick(dice, SWARMER_MODELS),
    flagship: curfew ? 'curfew' : worldAt(sky).flagship,
  };
});

/** Raiders stop growing only where a save could not count a hull. */
const capped = (depth: number): number => Math.min(depth, 1e5);

/** Multiples of a raider's hull and damage in Anchorage. */
export const legToughness = (depth: number): number => 2 + capped(depth) * (0.35 + 0.01 * capped(depth));
export const legDamage = (depth: number): number => 1.5 + 0.25 * capped(depth);
/** The swarmers in each rush. A phone can draw only so many. */
export const legCrowd = (depth: number): number => Math.min(14, 5 + depth / 2);

export function legLumens({ depth, goal }: Leg, yieldFactor: number): number {
  return Math.min(MAX_COUNT, Math.round((8 + 4 * depth) * (goal === 'flagship' ? 3 : 1) * yieldFactor));
}

/** The share of its haul that a lost ship keeps, and of its hull that a cleared leg mends. */
export const KEPT_HAUL_SHARE = 0.25;
export const LEG_MENDING_SHARE = 0.2;
