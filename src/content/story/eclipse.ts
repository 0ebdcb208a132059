import type { Chapter } from './chapter';

export const ECLIPSE: readonly Chapter[] = [
  {
    title: 'Last Light',
    world: 8,
    pay: 4000,
    legacy: { kind: 'lane', label: 'The Way Home' },
    beats: [
      { job: { kind: 'courier', site: 3, count: 5, foes: 0 }, say: [] },
      {
        job: { kind: 'elite', site: 12, count: 1, foes: 2, champion: { model: 'marksman', trick: 'summon' } },
        say: [],
      },
      { job: { kind: 'scan', site: 8, count: 3, foes: 2 }, say: [] },
      { errand: 'dock', say: [] },
      { job: { kind: 'hunt', site: 17, count: 3, foes: 2 }, say: [] },
      { job: { kind: 'flagship', site: 6, count: 1, foes: 0 }, say: [] },
      { ask: 'ilse', say: [] },
    ],
    closing: [],
  },
  {
    title: 'The Long Light',
    world: 8,
    pay: 6000,
    legacy: { kind: 'lamp', label: 'The Long Light' },
    beats: [
      { job: { kind: 'mine', site: 10, count: 28, foes: 2 }, say: [] },
      { job: { kind: 'escort', site: 4, count: 5, foes: 2 }, say: [] },
      { errand: 'dock', say: [] },
      { job: { kind: 'defend', site: 14, count: 8, foes: 2 }, when: ['ilse', 1], say: [] },
      { job: { kind: 'survey', site: 14, count: 6, foes: 2 }, when: ['ilse', 0], say: [] },
      { job: { kind: 'recover', site: 20, count: 2, foes: 1 }, say: [] },
      { job: { kind: 'lure', site: 1, count: 5, foes: 0 }, say: [] },
    ],
    closing: [],
  },
];
