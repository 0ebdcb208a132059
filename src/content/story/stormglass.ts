import type { Chapter } from './chapter';

export const STORMGLASS: readonly Chapter[] = [
  {
    title: 'Rod and Spire',
    world: 4,
    pay: 1000,
    legacy: { kind: 'lane', label: 'Spire Road' },
    beats: [
      { job: { kind: 'courier', site: 4, count: 4, foes: 0 }, say: [] },
      { job: { kind: 'scan', site: 12, count: 3, foes: 1 }, say: [] },
      { errand: 'dock', say: [] },
      { job: { kind: 'trade', site: 0, count: 12, foes: 0, good: 'ferrite' }, say: [] },
      { job: { kind: 'race', site: 0, count: 1, foes: 1 }, say: [] },
      {
        job: { kind: 'elite', site: 20, count: 1, foes: 1, champion: { model: 'shooter', trick: 'barrage' } },
        say: [],
      },
    ],
    closing: [],
  },
  {
    title: 'What the Dark Was For',
    world: 4,
    pay: 1400,
    legacy: { kind: 'memorial', label: 'The Deep Mark' },
    beats: [
      { job: { kind: 'hunt', site: 9, count: 3, foes: 1 }, say: [] },
      { job: { kind: 'flagship', site: 16, count: 1, foes: 0 }, say: [] },
      { errand: 'dock', say: [] },
      { job: { kind: 'survey', site: 7, count: 5, foes: 1 }, say: [] },
      { job: { kind: 'defend', site: 22, count: 6, foes: 1 }, say: [] },
      { job: { kind: 'lure', site: 0, count: 3, foes: 0 }, say: [] },
    ],
    closing: [],
  },
];
