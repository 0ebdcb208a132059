import type { Chapter } from './chapter';

export const RIME: readonly Chapter[] = [
  {
    title: 'Thin Ice',
    world: 6,
    pay: 2000,
    legacy: { kind: 'lamp', label: 'Frost Lamp' },
    beats: [
      { job: { kind: 'survey', site: 4, count: 6, foes: 1 }, say: [] },
      { job: { kind: 'hunt', site: 13, count: 3, foes: 1 }, say: [] },
      { job: { kind: 'race', site: 0, count: 1, foes: 1 }, say: [] },
      { errand: 'dock', say: [] },
      { job: { kind: 'recover', site: 9, count: 3, foes: 1 }, say: [] },
      { job: { kind: 'mine', site: 20, count: 26, foes: 1 }, say: [] },
    ],
    closing: [],
  },
  {
    title: 'The Orrery',
    world: 6,
    pay: 2400,
    legacy: { kind: 'memorial', label: "Lamplighters' Rest" },
    beats: [
      { job: { kind: 'scan', site: 16, count: 3, foes: 1 }, when: ['logbook', 0], gift: 'nanites', say: [] },
      { job: { kind: 'recover', site: 16, count: 3, foes: 2 }, when: ['logbook', 1], say: [] },
      {
        job: { kind: 'elite', site: 23, count: 1, foes: 1, champion: { model: 'missileBoat', trick: 'ward' } },
        say: [],
      },
      { job: { kind: 'courier', site: 7, count: 4, foes: 0 }, say: [] },
      { errand: 'dock', say: [] },
      { job: { kind: 'defend', site: 11, count: 7, foes: 1 }, say: [] },
      { job: { kind: 'flagship', site: 18, count: 1, foes: 0 }, say: [] },
    ],
    closing: [],
  },
];
