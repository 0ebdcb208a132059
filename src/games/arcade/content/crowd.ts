// How many swarmers a run's crowd has, and of which kinds.

import { rowAt } from '@/engine/sim/one-based-lookup';
import type { SwarmerModel } from '@/space/content/swarmers';
import type { WorldKey } from '@/space/content/worlds';

export interface CrowdStep {
  /** The swarmers kept about the ship, midway between a swell and an ebb. A phone shows about half of them. */
  swarmers: number;
  /** The most that arrive each second, on average. It bounds the salvage that a crowd is worth. */
  maxPerSecond: number;
  /** The chance that one leaves its salvage. */
  salvage: number;
}

export interface CrowdPlan {
  /** The last row holds for every later step. */
  steps: readonly CrowdStep[];
  /** The crowd rises and falls by this share of its size, once in this time. */
  swell: { share: number; seconds: number };
  /** The share of the crowd that comes during a task. */
  taskShare: number;
  /** The share of the crowd that a pilot who kills none of it gets. */
  idleShare: number;
  /** The few that come with a flagship, and the share of the step's rate at which they do. */
  duel: { swarmers: number; rateShare: number; models: readonly SwarmerModel[] };
  /** A run's crowd grows from nothing between these times. */
  opening: { fromSeconds: number; fullSeconds: number };
  /** How far into a run each kind first comes. */
  debutSeconds: Readonly<Record<SwarmerModel, number>>;
  /** Each swarm is drawn from its world's list. No darts fly where a current or a hole would bend their lane. */
  modelsByWorld: Readonly<Record<WorldKey, readonly SwarmerModel[]>>;
}

export function crowdStepAt({ steps }: CrowdPlan, step: number): CrowdStep {
  return rowAt(steps, Math.min(step + 1, steps.length), 'step');
}

export const CROWD_PLAN: CrowdPlan = {
  steps: [
    { swarmers: 32, maxPerSecond: 5, salvage: 0.64 },
    { swarmers: 38, maxPerSecond: 7, salvage: 0.52 },
    { swarmers: 43, maxPerSecond: 9, salvage: 0.44 },
    { swarmers: 48, maxPerSecond: 11, salvage: 0.4 },
    { swarmers: 52, maxPerSecond: 13, salvage: 0.38 },
    { swarmers: 56, maxPerSecond: 15, salvage: 0.37 },
    { swarmers: 59, maxPerSecond: 17, salvage: 0.36 },
    { swarmers: 62, maxPerSecond: 19, salvage: 0.36 },
  ],
  swell: { share: 0.45, seconds: 26 },
  taskShare: 0.8,
  idleShare: 0.6,
  duel: { swarmers: 10, rateShare: 0.3, models: ['spore', 'gnat'] },
  opening: { fromSeconds: 2, fullSeconds: 50 },
  debutSeconds: { spore: 0, picket: 20, gnat: 28, eel: 45, burr: 60, dart: 85 },
  modelsByWorld: {
    anchorage: ['gnat', 'gnat', 'picket', 'picket', 'spore', 'spore', 'eel', 'burr', 'dart'],
    undertow: ['eel', 'eel', 'eel', 'spore', 'spore', 'gnat', 'gnat', 'burr', 'picket'],
    dustfall: ['picket', 'picket', 'picket', 'eel', 'eel', 'gnat', 'spore', 'burr', 'dart'],
    stormglass: ['gnat', 'gnat', 'gnat', 'burr', 'burr', 'dart', 'picket', 'spore', 'eel'],
    obsidian: ['dart', 'dart', 'gnat', 'gnat', 'gnat', 'picket', 'picket', 'spore', 'burr'],
    rime: ['spore', 'spore', 'spore', 'burr', 'burr', 'picket', 'picket', 'gnat', 'eel'],
    cinder: ['gnat', 'gnat', 'gnat', 'dart', 'dart', 'spore', 'spore', 'eel', 'picket'],
    eclipse: ['burr', 'burr', 'burr', 'eel', 'eel', 'picket', 'picket', 'gnat', 'spore'],
  },
};
