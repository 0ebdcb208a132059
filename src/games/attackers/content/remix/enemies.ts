// Remix's enemies, and how long each attack is told for. Sizes are in field units.

import { seconds } from '@/engine/sim/ticks';

/** Ticks from an attack's tell to its strike. They never shorten, however late the wave. */
export const TELL_TICKS = {
  swoop: seconds(0.45),
  snipe: seconds(0.6),
  drift: seconds(0.45),
  plunge: seconds(0.7),
  fan: seconds(0.8),
  sow: seconds(0.45),
  tractor: seconds(0.7),
  ambush: seconds(0.9),
  glare: seconds(0.6),
  weave: seconds(0.6),
  mend: seconds(0.8),
  launch: seconds(0.6),
  volley: seconds(0.8),
  brood: seconds(0.7),
  slam: seconds(0.95),
  sprinkle: seconds(0.8),
  spit: seconds(0.6),
  shed: seconds(0.8),
  lunge: seconds(0.85),
  sweep: seconds(0.45),
  cage: seconds(0.45),
  nova: seconds(0.8),
  // What another enemy lets loose is told by that enemy.
  scatter: 0,
  sink: 0,
  seek: 0,
  trail: 0,
  orbit: 0,
} as const;

export type AttackId = keyof typeof TELL_TICKS;

type Rotation = readonly [AttackId, ...AttackId[]];

interface EnemyRow {
  /** A trooper has a place in the formation, a minion is let loose by another, and a part belongs to a boss. */
  rank: 'trooper' | 'minion' | 'part' | 'boss';
  hull: number;
  radius: number;
  points: number;
  /** The attacks that it makes in turn. A boss has a list for each phase, and each phase is an equal share of its hull. */
  phases: readonly [Rotation, ...Rotation[]];
}

const TABLE = {
  dart: { rank: 'trooper', hull: 1, radius: 7.5, points: 50, phases: [['swoop']] },
  stinger: { rank: 'trooper', hull: 2, radius: 8, points: 80, phases: [['snipe']] },
  pod: { rank: 'trooper', hull: 2, radius: 8.5, points: 80, phases: [['drift']] },
  lancer: { rank: 'trooper', hull: 2, radius: 8, points: 100, phases: [['plunge']] },
  warden: { rank: 'trooper', hull: 2, radius: 9, points: 150, phases: [['fan']] },
  sower: { rank: 'trooper', hull: 4, radius: 9.5, points: 150, phases: [['sow']] },
  jailer: { rank: 'trooper', hull: 8, radius: 10.5, points: 300, phases: [['tractor']] },
  phantom: { rank: 'trooper', hull: 3, radius: 8.5, points: 150, phases: [['ambush']] },
  mirror: { rank: 'trooper', hull: 5, radius: 9, points: 180, phases: [['glare']] },
  weaver: { rank: 'trooper', hull: 5, radius: 9.5, points: 200, phases: [['weave']] },
  nurse: { rank: 'trooper', hull: 6, radius: 9, points: 250, phases: [['mend', 'swoop']] },
  hornet: { rank: 'trooper', hull: 4, radius: 9.5, points: 200, phases: [['launch']] },
  mite: { rank: 'minion', hull: 1, radius: 5, points: 20, phases: [['scatter']] },
  mine: { rank: 'minion', hull: 1, radius: 5.5, points: 20, phases: [['sink']] },
  seeker: { rank: 'minion', hull: 1, radius: 5, points: 20, phases: [['seek']] },
  coil: { rank: 'part', hull: 9, radius: 9, points: 100, phases: [['trail']] },
  eyelid: { rank: 'part', hull: 14, radius: 9, points: 150, phases: [['orbit']] },
  matriarch: {
    rank: 'boss',
    hull: 100,
    radius: 25,
    points: 3000,
    phases: [
      ['volley', 'brood'],
      ['slam', 'volley', 'brood'],
      ['sprinkle', 'slam', 'volley'],
    ],
  },
  serpent: {
    rank: 'boss',
    hull: 80,
    radius: 15,
    points: 6000,
    phases: [
      ['spit', 'shed'],
      ['lunge', 'spit', 'shed'],
      ['sow', 'lunge', 'spit', 'lunge'],
    ],
  },
  overseer: {
    rank: 'boss',
    hull: 150,
    radius: 22,
    points: 10_000,
    phases: [
      ['sweep', 'nova'],
      ['cage', 'nova', 'sweep', 'launch'],
      ['weave', 'cage', 'nova', 'sweep'],
    ],
  },
} as const satisfies Record<string, EnemyRow>;

export type EnemyKind = keyof typeof TABLE;
export const ENEMIES: Record<EnemyKind, EnemyRow> = TABLE;

/** The parts that a boss arrives with. */
export const PARTS: Partial<Record<EnemyKind, { kind: EnemyKind; count: number }>> = {
  serpent: { kind: 'coil', count: 9 },
  overseer: { kind: 'eyelid', count: 4 },
};

/** Half the width of the ground that each of these covers, in the player's row. */
export const HALF_WIDTHS = { beam: 6, blast: 16, netGap: 21, tractor: 22 };
export const BOLT_RADIUS = 3;
/** Only the ship's core can be hit, so that what looks like a near miss is one. */
export const CORE_RADIUS = 3.5;
/** A tractor beam takes a ship that it has held for this long. */
export const CAPTURE_TICKS = seconds(0.9);
