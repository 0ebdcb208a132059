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

function template(
  steps: SquadTemplate['steps'],
  formation: Squad['formation'],
  raiders: SquadTemplate['raiders'],
): SquadTemplate {
  return { steps, formation, raiders };
}

export const SQUAD_TEMPLATES = {
  scouts: template([1, 3], 'pack', ['local', 'shooter', 'chaser', 'chaser']),
  lancerColumn: template([1, 4], 'column', ['lancer', 'lancer', 'lancer']),
  firingLine: template([1, 3], 'wall', ['shooter', 'shooter', 'shooter', 'local']),
  chaserRing: template([1, 4], 'ring', ['splitter', 'chaser', 'chaser', 'local', 'chaser', 'chaser']),
  tankEscort: template([1, 4], 'escort', ['tank', 'chaser', 'local', 'chaser']),
  dasherPincer: template([1, 5], 'pincer', ['dasher', 'local', 'shooter', 'chaser']),
  bulwarkEscort: template([1, 5], 'escort', ['shooter', 'bulwark', 'shooter']),
  mineColumn: template([1, 6], 'column', ['mineLayer', 'splitter', 'local', 'shooter']),
  marksmanEscort: template([2, Infinity], 'escort', ['marksman', 'bulwark', 'chaser', 'local']),
  carrierEscort: template([3, Infinity], 'escort', ['carrier', 'shooter', 'local', 'shooter']),
  lancerPincer: template([2, Infinity], 'pincer', ['lancer', 'lancer', 'dasher', 'dasher', 'local']),
  missileWall: template([4, Infinity], 'wall', ['missileBoat', 'shooter', 'local', 'shooter', 'tank']),
  menderPack: template([4, Infinity], 'pack', ['tank', 'mender', 'splitter', 'local', 'shooter']),
  sniperRing: template([5, Infinity], 'ring', ['shooter', 'marksman', 'local', 'dasher', 'shooter', 'lancer']),
  missileEscort: template([6, Infinity], 'escort', ['missileBoat', 'bulwark', 'mineLayer', 'marksman', 'local']),
  heavyColumn: template([6, Infinity], 'column', ['splitter', 'splitter', 'tank', 'local', 'lancer', 'lancer']),
};

/** Added to each squad, from the front, as the difficulty's `extras` rises. */
export const EXTRA_RAIDERS: Squad['raiders'] = ['chaser', 'shooter', 'chaser', 'shooter', 'lancer'];
