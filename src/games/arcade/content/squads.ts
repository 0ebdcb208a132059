// The arcade's squads. The first world's are fixed, to teach. Later ones are drawn from the ruleset's pool.

import type { Squad } from '@/space/content/raiders';

export const FIRST_ASSAULT: readonly Squad[] = [
  { formation: 'pack', raiders: ['chaser', 'chaser', 'chaser'] },
  { formation: 'pincer', raiders: ['shooter', 'chaser', 'chaser', 'chaser'] },
  { formation: 'pack', raiders: ['shooter', 'shooter', 'splitter'] },
  { formation: 'ring', raiders: ['chaser', 'chaser', 'chaser', 'chaser', 'chaser', 'chaser'] },
  { formation: 'pack', raiders: ['shooter', 'tank', 'shooter'] },
  { formation: 'pincer', raiders: ['splitter', 'splitter', 'chaser', 'chaser', 'shooter', 'chaser'] },
];

export const FIRST_GUARDS: readonly Squad[] = [
  { formation: 'pack', raiders: ['shooter', 'tank', 'chaser', 'chaser'] },
  { formation: 'pincer', raiders: ['splitter', 'splitter', 'shooter', 'shooter'] },
  { formation: 'ring', raiders: ['tank', 'chaser', 'shooter', 'chaser', 'splitter', 'chaser'] },
];

export interface SquadTemplate {
  /** The first and the last step that it is drawn at. */
  steps: readonly [number, number];
  formation: Squad['formation'];
  /** `local` stands for the arena's own raider. Elites are taken from the front. */
  raiders: readonly (Squad['raiders'][number] | 'local')[];
}

export const SQUAD_TEMPLATES: readonly SquadTemplate[] = [
  { steps: [1, 3], formation: 'pack', raiders: ['local', 'shooter', 'chaser', 'chaser'] },
  { steps: [1, 4], formation: 'column', raiders: ['lancer', 'lancer', 'lancer'] },
  { steps: [1, 3], formation: 'wall', raiders: ['shooter', 'shooter', 'shooter', 'local'] },
  { steps: [1, 4], formation: 'ring', raiders: ['splitter', 'chaser', 'chaser', 'local', 'chaser', 'chaser'] },
  { steps: [1, 4], formation: 'escort', raiders: ['tank', 'chaser', 'local', 'chaser'] },
  { steps: [1, 5], formation: 'pincer', raiders: ['dasher', 'local', 'shooter', 'chaser'] },
  { steps: [1, 5], formation: 'escort', raiders: ['shooter', 'bulwark', 'shooter'] },
  { steps: [1, 6], formation: 'column', raiders: ['mineLayer', 'splitter', 'local', 'shooter'] },
  { steps: [2, Infinity], formation: 'escort', raiders: ['marksman', 'bulwark', 'chaser', 'local'] },
  { steps: [3, Infinity], formation: 'escort', raiders: ['carrier', 'shooter', 'local', 'shooter'] },
  { steps: [2, Infinity], formation: 'pincer', raiders: ['lancer', 'lancer', 'dasher', 'dasher', 'local'] },
  { steps: [4, Infinity], formation: 'wall', raiders: ['missileBoat', 'shooter', 'local', 'shooter', 'tank'] },
  { steps: [4, Infinity], formation: 'pack', raiders: ['tank', 'mender', 'splitter', 'local', 'shooter'] },
  { steps: [5, Infinity], formation: 'ring', raiders: ['shooter', 'marksman', 'local', 'dasher', 'shooter', 'lancer'] },
  { steps: [6, Infinity], formation: 'escort', raiders: ['missileBoat', 'bulwark', 'mineLayer', 'marksman', 'local'] },
  { steps: [6, Infinity], formation: 'column', raiders: ['splitter', 'splitter', 'tank', 'local', 'lancer', 'lancer'] },
];

/** Added to each squad, from the front, as the difficulty's `extras` rises. */
export const EXTRA_RAIDERS: Squad['raiders'] = ['chaser', 'shooter', 'chaser', 'shooter', 'lancer'];
