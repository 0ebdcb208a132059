import type { Chapter } from './chapter';

export const ANCHORAGE: readonly Chapter[] = [
  {
    title: 'A Voice on a Dead Lamp',
    world: 1,
    pay: 150,
    legacy: { kind: 'lamp', label: 'Harbour Lamp' },
    beats: [
      { job: { kind: 'survey', site: 0, count: 1, foes: 0, text: 'Fly to the beacon' }, say: [] },
      { job: { kind: 'hunt', site: 0, count: 1, foes: 0, text: 'Shoot the raiders' }, say: [] },
      { job: { kind: 'mine', site: 0, count: 6, foes: 0 }, pay: 180, say: [] },
      { errand: 'dock', say: [] },
      { errand: 'outfit', say: [] },
      { job: { kind: 'hunt', site: 2, count: 1, foes: 1 }, say: [] },
      { job: { kind: 'survey', site: 3, count: 3, foes: 0 }, say: [] },
    ],
    closing: [],
  },
  {
    title: 'The Toll',
    world: 1,
    pay: 300,
    legacy: { kind: 'lane', label: 'The Free Road' },
    beats: [
      { job: { kind: 'scan', site: 6, count: 2, foes: 1 }, say: [] },
      { job: { kind: 'race', site: 0, count: 1, foes: 0 }, say: [] },
      { job: { kind: 'courier', site: 9, count: 3, foes: 0 }, say: [] },
      { job: { kind: 'defend', site: 12, count: 4, foes: 1 }, say: [] },
      { errand: 'dock', say: [] },
      { job: { kind: 'flagship', site: 14, count: 1, foes: 0 }, say: [] },
    ],
    closing: [],
  },
];
