// Another way to do each of the story's races and stealth runs: a different job, or a price.

import type { Job } from '../jobs';
import type { CharacterId } from './cast';

type OtherWayShape = {
  /** Who proposes it. */
  speaker: CharacterId;
  /** A later line that would be nonsense without the race or the run. */
  drops?: string;
} & ({ job: Job } | { price: number });

/** By the id of the beat that each stands in for. */
export const OTHER_WAYS = {
  winTruceRace: { speaker: 'marsh', job: { kind: 'recover', site: 1, count: 1, foes: 0 } },
  smuggleFuse: { speaker: 'marsh', job: { kind: 'hunt', site: 9, count: 2, foes: 1 } },
  outraceVesper: { speaker: 'quill', price: 250, drops: 'iWasWaving' },
  carryIlsesKey: { speaker: 'brakk', job: { kind: 'mine', site: 5, count: 14, foes: 1 } },
  smuggleCoil: { speaker: 'quill', price: 500 },
  winStormRace: { speaker: 'pip', job: { kind: 'survey', site: 1, count: 4, foes: 1 } },
  smuggleBox: { speaker: 'brakk', job: { kind: 'escort', site: 3, count: 3, foes: 1 } },
  raceForMaze: { speaker: 'vesper', job: { kind: 'hunt', site: 1, count: 2, foes: 1 } },
  winGrinder: { speaker: 'brakk', job: { kind: 'defend', site: 1, count: 5, foes: 1 } },
  smuggleLens: { speaker: 'vesper', job: { kind: 'hunt', site: 7, count: 2, foes: 1 } },
  winForge: { speaker: 'marsh', price: 1500 },
  runFuelToIlse: { speaker: 'brakk', job: { kind: 'escort', site: 3, count: 3, foes: 1 } },
} as const satisfies Record<string, OtherWayShape>;

export type ForkId = keyof typeof OTHER_WAYS;
export type OtherWay = (typeof OTHER_WAYS)[ForkId];
/** What the mission card calls the other way by. */
export type OtherWayId = `${ForkId}Otherwise`;

export function isFork(beat: string | null): beat is ForkId {
  return beat !== null && beat in OTHER_WAYS;
}
