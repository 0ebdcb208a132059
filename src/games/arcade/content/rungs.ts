// The rules of the ladder. A run on a rung has that rung's rule, and those of all the rungs below it.

import type { Squad } from '@/space/content/raiders';
import type { Gun } from '@/space/sim/rules';
import type { EliteAbility } from '@/space/sim/state';

/** From the first rung to the last. */
export const RUNG_NAMES = [
  'partingShots',
  'backstab',
  'pilferers',
  'minefields',
  'hunters',
  'noSecondChances',
  'longGuns',
  'honourGuard',
  'shortRepairs',
  'lastStand',
] as const;
export type RungName = (typeof RUNG_NAMES)[number];

/** Shots whose lines are shown for `tellSeconds` before they are fired. */
type ShownFire = Pick<Gun, 'damage' | 'speed' | 'range'> & { tellSeconds: number };
type BoltRing = ShownFire & { bolts: number };

export interface RungRules {
  partingShots: BoltRing;
  /** They come from astern, with every `everySquads`th squad of an assault. */
  backstab: { raiders: Squad['raiders']; everySquads: number };
  /** Salvage is safe for `afterSeconds`, and once the magnet has it. */
  pilferers: { afterSeconds: number; reachMetres: number };
  /** A ring of them, `metres` from the ship. */
  minefields: { mines: number; metres: number };
  hunters: { model: Squad['raiders'][number]; trick: EliteAbility; firstSeconds: number; everySeconds: number };
  noSecondChances: Record<string, never>;
  /** Parallel lines, across the place that the ship is heading for. */
  longGuns: ShownFire & { everySeconds: number; lines: number; apartMetres: number };
  honourGuard: { raiders: Squad['raiders'] };
  /** The share of the hull's damage that the depot mends. */
  shortRepairs: { share: number };
  lastStand: BoltRing & { everySeconds: number };
}

export interface Ladder {
  rules: RungRules;
  /** What each rung adds to the multipliers of the score, and of the damage that the ship takes. */
  scorePerRung: number;
  harmPerRung: number;
}

export const RUNG_RULES: RungRules = {
  partingShots: { bolts: 8, damage: 8, speed: 200, range: 340, tellSeconds: 0.9 },
  backstab: { raiders: ['chaser', 'shooter'], everySquads: 2 },
  pilferers: { afterSeconds: 6, reachMetres: 20 },
  minefields: { mines: 6, metres: 330 },
  hunters: { model: 'dasher', trick: 'blink', firstSeconds: 6, everySeconds: 25 },
  noSecondChances: {},
  longGuns: { everySeconds: 11, lines: 3, apartMetres: 50, damage: 18, speed: 1300, range: 520, tellSeconds: 1.1 },
  honourGuard: { raiders: ['shooter', 'chaser', 'shooter'] },
  shortRepairs: { share: 0.5 },
  lastStand: { bolts: 10, damage: 9, speed: 190, range: 420, tellSeconds: 1.1, everySeconds: 6 },
};

export const SECOND_LADDER: Ladder = { rules: RUNG_RULES, scorePerRung: 0.1, harmPerRung: 0.04 };
