import type { Chapter } from './chapter';

export const OBSIDIAN: readonly Chapter[] = [
  {
    title: "The Factor's Account",
    world: 5,
    pay: 1500,
    legacy: { kind: 'wing', label: 'Blackkeep Foundry' },
    beats: [
      { job: { kind: 'courier', site: 3, count: 4, foes: 0 }, say: [] },
      { job: { kind: 'recover', site: 11, count: 3, foes: 1 }, say: [] },
      { ask: 'truth', say: [] },
      { errand: 'dock', say: [] },
      { job: { kind: 'mine', site: 16, count: 24, foes: 1 }, say: [] },
      { job: { kind: 'hunt', site: 21, count: 3, foes: 1 }, say: [] },
      { job: { kind: 'defend', site: 8, count: 6, foes: 1 }, say: [] },
    ],
    closing: [],
  },
  {
    title: 'Portcullis',
    world: 5,
    pay: 1800,
    legacy: { kind: 'lane', label: 'The Open Gate' },
    beats: [
      { job: { kind: 'scan', site: 14, count: 3, foes: 1 }, say: [] },
      { job: { kind: 'race', site: 0, count: 1, foes: 1 }, when: ['vesper', 0], gift: 'gimbals', say: [] },
      {
        job: { kind: 'elite', site: 19, count: 1, foes: 2, champion: { model: 'lancer', trick: 'blink' } },
        when: ['vesper', 1],
        say: [],
      },
      { job: { kind: 'escort', site: 5, count: 5, foes: 1 }, say: [] },
      { errand: 'dock', say: [] },
      { job: { kind: 'survey', site: 24, count: 4, foes: 1 }, say: [] },
      { job: { kind: 'flagship', site: 10, count: 1, foes: 0 }, say: [] },
    ],
    closing: [],
  },
];
