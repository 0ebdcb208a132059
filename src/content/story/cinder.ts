import type { Chapter } from './chapter';

export const CINDER: readonly Chapter[] = [
  {
    title: 'Shade to Shade',
    world: 7,
    pay: 2800,
    legacy: { kind: 'picket', label: 'The Cool Side' },
    beats: [
      { job: { kind: 'mine', site: 5, count: 26, foes: 1 }, say: [] },
      { job: { kind: 'scan', site: 12, count: 3, foes: 1 }, say: [] },
      { errand: 'dock', say: [] },
      { job: { kind: 'escort', site: 8, count: 5, foes: 1 }, when: ['truth', 0], gift: 'guard', say: [] },
      { job: { kind: 'trade', site: 0, count: 12, foes: 0, good: 'parts' }, when: ['truth', 1], pay: 2000, say: [] },
      { job: { kind: 'elite', site: 17, count: 1, foes: 1, champion: { model: 'dasher', trick: 'mines' } }, say: [] },
      { job: { kind: 'survey', site: 22, count: 5, foes: 1 }, say: [] },
    ],
    closing: [],
  },
  {
    title: 'Stealing Fire',
    world: 7,
    pay: 3400,
    legacy: { kind: 'wing', label: 'Parasol Forge' },
    beats: [
      { job: { kind: 'race', site: 0, count: 1, foes: 1 }, say: [] },
      { job: { kind: 'hunt', site: 15, count: 3, foes: 2 }, say: [] },
      { job: { kind: 'defend', site: 10, count: 7, foes: 1 }, say: [] },
      { errand: 'dock', say: [] },
      { job: { kind: 'flagship', site: 19, count: 1, foes: 0 }, say: [] },
      { job: { kind: 'recover', site: 19, count: 3, foes: 1 }, say: [] },
    ],
    closing: [],
  },
];
