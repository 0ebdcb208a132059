// The stations' clients. Each has a chain of three contracts, and a gift at the end of it.

import { keysOf } from '@/engine/sim/key-schema';
import type { ModuleName } from '@/space/content/modules';
import type { Job } from '../jobs';

export interface Client {
  world: number;
  gift: ModuleName;
  jobs: readonly [Job, Job, Job];
}

/** What each contract of a chain pays in Anchorage. */
export const CLIENT_PAY = [150, 220, 340] as const;

/** A contract's id follows from its client's place here, so a new client goes last. */
const CLIENT_TABLE = {
  dob: {
    world: 1,
    gift: 'magnet',
    jobs: [
      { kind: 'survey', site: 2, count: 3, foes: 0 },
      { kind: 'recover', site: 8, count: 2, foes: 1 },
      { kind: 'elite', site: 15, count: 1, foes: 1, champion: { model: 'shooter', trick: 'ward' } },
    ],
  },
  nan: {
    world: 1,
    gift: 'tank',
    jobs: [
      { kind: 'courier', site: 5, count: 3, foes: 0 },
      { kind: 'hunt', site: 11, count: 2, foes: 1 },
      { kind: 'escort', site: 18, count: 4, foes: 1 },
    ],
  },
  gil: {
    world: 2,
    gift: 'keel',
    jobs: [
      { kind: 'survey', site: 3, count: 4, foes: 1 },
      { kind: 'recover', site: 9, count: 2, foes: 1 },
      { kind: 'defend', site: 16, count: 6, foes: 1 },
    ],
  },
  brine: {
    world: 2,
    gift: 'pods',
    jobs: [
      { kind: 'trade', site: 6, count: 8, foes: 0, good: 'rations' },
      { kind: 'hunt', site: 12, count: 2, foes: 1 },
      { kind: 'escort', site: 19, count: 4, foes: 2 },
    ],
  },
  hob: {
    world: 3,
    gift: 'plating',
    jobs: [
      { kind: 'mine', site: 4, count: 14, foes: 1 },
      { kind: 'scan', site: 10, count: 3, foes: 1 },
      { kind: 'elite', site: 17, count: 1, foes: 1, champion: { model: 'tank', trick: 'mines' } },
    ],
  },
  tilly: {
    world: 3,
    gift: 'shredder',
    jobs: [
      { kind: 'scan', site: 2, count: 2, foes: 1 },
      { kind: 'recover', site: 8, count: 3, foes: 1 },
      { kind: 'defend', site: 15, count: 6, foes: 2 },
    ],
  },
  ohm: {
    world: 4,
    gift: 'trickle',
    jobs: [
      { kind: 'survey', site: 5, count: 4, foes: 1 },
      { kind: 'scan', site: 11, count: 3, foes: 1 },
      { kind: 'defend', site: 18, count: 7, foes: 2 },
    ],
  },
  kit: {
    world: 4,
    gift: 'drive',
    jobs: [
      { kind: 'courier', site: 3, count: 3, foes: 0 },
      { kind: 'hunt', site: 9, count: 2, foes: 1 },
      { kind: 'elite', site: 16, count: 1, foes: 2, champion: { model: 'dasher', trick: 'blink' } },
    ],
  },
  vane: {
    world: 5,
    gift: 'barrels',
    jobs: [
      { kind: 'courier', site: 6, count: 4, foes: 0 },
      { kind: 'recover', site: 12, count: 3, foes: 1 },
      { kind: 'elite', site: 19, count: 1, foes: 2, champion: { model: 'marksman', trick: 'ward' } },
    ],
  },
  mole: {
    world: 5,
    gift: 'prow',
    jobs: [
      { kind: 'mine', site: 4, count: 18, foes: 1 },
      { kind: 'survey', site: 10, count: 5, foes: 1 },
      { kind: 'escort', site: 17, count: 5, foes: 2 },
    ],
  },
  una: {
    world: 6,
    gift: 'gimbals',
    jobs: [
      { kind: 'mine', site: 2, count: 18, foes: 1 },
      { kind: 'courier', site: 8, count: 4, foes: 0 },
      { kind: 'defend', site: 15, count: 7, foes: 2 },
    ],
  },
  tock: {
    world: 6,
    gift: 'radar',
    jobs: [
      { kind: 'survey', site: 5, count: 4, foes: 1 },
      { kind: 'hunt', site: 11, count: 3, foes: 1 },
      { kind: 'recover', site: 18, count: 3, foes: 2 },
    ],
  },
  ash: {
    world: 7,
    gift: 'emitter',
    jobs: [
      { kind: 'scan', site: 3, count: 2, foes: 1 },
      { kind: 'escort', site: 9, count: 4, foes: 1 },
      { kind: 'defend', site: 16, count: 7, foes: 2 },
    ],
  },
  brand: {
    world: 7,
    gift: 'warheads',
    jobs: [
      { kind: 'mine', site: 6, count: 20, foes: 1 },
      { kind: 'hunt', site: 12, count: 3, foes: 1 },
      { kind: 'elite', site: 19, count: 1, foes: 2, champion: { model: 'missileBoat', trick: 'barrage' } },
    ],
  },
  nox: {
    world: 8,
    gift: 'resonator',
    jobs: [
      { kind: 'survey', site: 4, count: 4, foes: 1 },
      { kind: 'scan', site: 10, count: 3, foes: 1 },
      { kind: 'elite', site: 17, count: 1, foes: 2, champion: { model: 'lancer', trick: 'summon' } },
    ],
  },
  dawn: {
    world: 8,
    gift: 'siphon',
    jobs: [
      { kind: 'courier', site: 2, count: 4, foes: 0 },
      { kind: 'recover', site: 8, count: 3, foes: 1 },
      { kind: 'escort', site: 15, count: 5, foes: 2 },
    ],
  },
} satisfies Record<string, Client>;

export type ClientId = keyof typeof CLIENT_TABLE;
export const CLIENTS: Readonly<Record<ClientId, Client>> = CLIENT_TABLE;
export const CLIENT_IDS = keysOf(CLIENTS);

/** The first takes on a stranger. The second waits until the pilot is a regular. */
export const clientsIn = (world: number): ClientId[] => CLIENT_IDS.filter((id) => CLIENTS[id].world === world);
