// The rules of the ladder. A run on a rung has that rung's rule, and those of all the rungs below it.

import type { Squad } from '@/space/content/raiders';
import type { Gun } from '@/space/sim/rules';
import type { EliteAbility } from '@/space/sim/state';

/** From the first rung to the last. */
export const RUNG_NAMES = [
  'partingShots',
  'rearguard',
  'scavengers',
  'minefields',
  'hunters',
  'noSecondChances',
  'longGuns',
  'honourGuard',
  'shortRepairs',
  'lastStand',
] as const;
export type RungName = (typeof RUNG_NAMES)[number];

/** A marked charge that bursts into a ring of bolts. */
export interface BoltRing extends Pick<Gun, 'damage' | 'speed' | 'range'> {
  bolts: number;
  tellSeconds: number;
}

export interface RungRules {
  partingShots: BoltRing;
  /** They come from astern, with every `everySquads`th squad of an assault. */
  rearguard: { raiders: Squad['raiders']; everySquads: number };
  /** Salvage is safe for `afterSeconds`, and once the magnet has it. */
  scavengers: { afterSeconds: number; reachMetres: number };
  /** A ring of them, `metres` from the ship. */
  minefields: { mines: number; metres: number };
  hunters: { model: Squad['raiders'][number]; trick: EliteAbility; firstSeconds: number; everySeconds: number };
  noSecondChances: Record<string, never>;
  longGuns: { everySeconds: number; tellSeconds: number; reach: number; damage: number };
  honourGuard: { raiders: Squad['raiders'] };
  /** The share of the hull's damage that the depot mends. */
  shortRepairs: { share: number };
  lastStand: BoltRing & { everySeconds: number };
}

export interface Ladder {
  rules: RungRules;
  /** What each rung adds to the multiplier of the score. */
  scorePerRung: number;
}

export const RUNG_RULES: RungRules = {
  partingShots: { bolts: 8, damage: 8, speed: 200, range: 340, tellSeconds: 0.9 },
  rearguard: { raiders: ['chaser', 'shooter'], everySquads: 2 },
  scavengers: { afterSeconds: 3, reachMetres: 20 },
  minefields: { mines: 6, metres: 330 },
  hunters: { model: 'dasher', trick: 'blink', firstSeconds: 6, everySeconds: 25 },
  noSecondChances: {},
  longGuns: { everySeconds: 9, tellSeconds: 1.5, reach: 100, damage: 22 },
  honourGuard: { raiders: ['shooter', 'chaser', 'shooter'] },
  shortRepairs: { share: 0.5 },
  lastStand: { bolts: 10, damage: 9, speed: 190, range: 420, tellSeconds: 1.1, everySeconds: 6 },
};
