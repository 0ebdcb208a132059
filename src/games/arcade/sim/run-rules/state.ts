// What the ladder's rules remember, and how a rule tells that it has acted.

import * as v from 'valibot';
import { count, point, real } from '@/engine/save/common-schemas';
import { listOf } from '@/engine/save/limits';
import type { Point } from '@/engine/sim/vector';
import type { CardName } from '../../content/cards';
import type { RungName } from '../../content/rungs';

/** A marked spot that goes off once it has been shown for long enough. */
const ChargeSchema = v.object({
  ...point,
  rule: v.picklist(['partingShots', 'longGuns', 'lastStand']),
  direction: real,
  ageTicks: count,
});

export const LadderStateSchema = v.object({
  charges: listOf(ChargeSchema, 1000),
  /** Ticks until a flagship may drop its next charge. */
  reloadTicks: count,
});

export type Charge = v.InferOutput<typeof ChargeSchema>;
export type LadderState = v.InferOutput<typeof LadderStateSchema>;

export type RunRuleEvent =
  | (Point & { type: 'rungActed'; rule: RungName })
  | { type: 'rerollsGained'; rerolls: number }
  /** These cards were passed over, and will not be dealt again. */
  | { type: 'cardsLost'; cards: CardName[] }
  /** A full bar had no card left to deal, and paid this instead. */
  | { type: 'barCashed'; salvage: number };

export function newLadderState(): LadderState {
  return { charges: [], reloadTicks: 0 };
}
