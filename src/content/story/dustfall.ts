import type { Chapter } from './chapter';

export const DUSTFALL: readonly Chapter[] = [
  {
    title: 'Grit',
    world: 3,
    pay: 650,
    legacy: { kind: 'picket', label: "Miners' Peace" },
    beats: [
      { job: { kind: 'hunt', site: 3, count: 3, foes: 1 }, say: [] },
      { job: { kind: 'mine', site: 8, count: 20, foes: 1 }, say: [] },
      { job: { kind: 'defend', site: 13, count: 6, foes: 1 }, say: [] },
      { errand: 'dock', say: [] },
      { job: { kind: 'courier', site: 5, count: 4, foes: 0 }, say: [] },
      { job: { kind: 'scan', site: 17, count: 3, foes: 1 }, say: [] },
    ],
    closing: [],
  },
  {
    title: 'The Quarry',
    world: 3,
    pay: 850,
    legacy: { kind: 'lamp', label: 'Dust Lamp' },
    beats: [
      { job: { kind: 'survey', site: 10, count: 5, foes: 1 }, say: [] },
      { job: { kind: 'recover', site: 19, count: 3, foes: 1 }, say: [] },
      { ask: 'logbook', say: [] },
      { errand: 'dock', when: ['logbook', 1], pay: 900, say: [] },
      { job: { kind: 'escort', site: 6, count: 4, foes: 1 }, say: [] },
      { job: { kind: 'elite', site: 22, count: 1, foes: 1, champion: { model: 'tank', trick: 'summon' } }, say: [] },
      { job: { kind: 'flagship', site: 15, count: 1, foes: 0 }, say: [] },
    ],
    closing: [],
  },
];
