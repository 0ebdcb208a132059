// How many swarmers a run's crowd has, and of which kinds.

import type { SwarmerModel } from '@/space/content/swarmers';
import type { WorldKey } from '@/space/content/worlds';

export interface CrowdStep {
  /** The swarmers kept about the ship, midway between a swell and an ebb. A phone shows about half of them. */
  swarmers: number;
  /** The most that arrive each second, on average. It bounds the salvage that a crowd is worth. */
  maxPerSecond: number;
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
  /** The few that come with a flagship. */
  duel: { swarmers: number; maxPerSecond: number; models: readonly SwarmerModel[] };
  /** A run's crowd grows from nothing between these times. */
  opening: { fromSeconds: number; fullSeconds: number };
  /** How far into a run each kind first comes. */
  debutSeconds: Readonly<Record<SwarmerModel, number>>;
  /** Each swarm is drawn from its world's list. No darts fly where a current or a hole would bend their lane. */
  modelsByWorld: Readonly<Record<WorldKey, readonly SwarmerModel[]>>;
}

export const CROWD_PLAN: CrowdPlan = {
  steps: [
    { swarmers: 32, maxPerSecond: 4 },
    { swarmers: 36, maxPerSecond: 4.5 },
    { swarmers: 39, maxPerSecond: 5 },
    { swarmers: 42, maxPerSecond: 6 },
    { swarmers: 45, maxPerSecond: 7 },
    { swarmers: 48, maxPerSecond: 8 },
    { swarmers: 51, maxPerSecond: 9 },
    { swarmers: 54, maxPerSecond: 10 },
  ],
  swell: { share: 0.45, seconds: 26 },
  taskShare: 0.9,
  idleShare: 0.6,
  duel: { swarmers: 9, maxPerSecond: 1.2, models: ['spore', 'gnat'] },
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
