import type { Chapter } from './chapter';

export const UNDERTOW: readonly Chapter[] = [
  {
    title: 'Against the Stream',
    world: 2,
    pay: 400,
    legacy: { kind: 'wing', label: 'Millrace Docks' },
    beats: [
      { job: { kind: 'survey', site: 2, count: 5, foes: 1 }, say: [] },
      { job: { kind: 'recover', site: 8, count: 2, foes: 1 }, say: [] },
      { errand: 'dock', say: [] },
      { job: { kind: 'trade', site: 0, count: 12, foes: 0, good: 'rations' }, say: [] },
      { job: { kind: 'escort', site: 5, count: 4, foes: 1 }, say: [] },
      { job: { kind: 'hunt', site: 14, count: 2, foes: 1 }, say: [] },
    ],
    closing: [],
  },
  {
    title: 'The Breakwater',
    world: 2,
    pay: 550,
    legacy: { kind: 'lamp', label: 'Tide Lamp' },
    beats: [
      { job: { kind: 'race', site: 0, count: 1, foes: 0 }, say: [] },
      { job: { kind: 'mine', site: 11, count: 18, foes: 1 }, say: [] },
      { job: { kind: 'elite', site: 18, count: 1, foes: 1, champion: { model: 'lancer', trick: 'blink' } }, say: [] },
      { ask: 'vesper', say: [] },
      { errand: 'dock', when: ['vesper', 1], pay: 500, say: [] },
      { job: { kind: 'defend', site: 21, count: 5, foes: 1 }, say: [] },
      { job: { kind: 'flagship', site: 9, count: 1, foes: 0 }, say: [] },
    ],
    closing: [],
  },
];
