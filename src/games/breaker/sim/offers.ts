// Which perks a run offers between its levels.

import { pick, pickDistinct, roll } from '@/engine/sim/dice';
import { MAX_RANK, pairOf, PERK_IDS, type PerkId } from '../content/perks';
import { holds, rankOf } from './perks/state';
import { OFFER_SIZE, type BreakerState, type Run } from './state';

/** With six choices from twenty perks, chance alone would seldom let a build come together. */
const CHANCE = { nextRank: 0.7, partner: 0.6 };

/** After a level with no life lost, one of the perks is offered at two ranks for one. */
export function dealOffer(state: BreakerState, { dice, flawless }: Run): Run['offer'] {
  const open = PERK_IDS.filter((perk) => rankOf(state, perk) < MAX_RANK);
  const perks: PerkId[] = [];
  const deal = (choices: readonly PerkId[], chance: number): void => {
    const left = choices.filter((perk) => !perks.includes(perk));
    if (roll(dice) < chance && left.length > 0) perks.push(pick(dice, left));
  };
  deal(
    open.filter((perk) => holds(state, perk)),
    CHANCE.nextRank,
  );
  deal(
    open.filter((perk) => !holds(state, perk) && holds(state, pairOf(perk).partner)),
    CHANCE.partner,
  );
  perks.push(
    ...pickDistinct(
      dice,
      open.filter((perk) => !perks.includes(perk)),
      OFFER_SIZE - perks.length,
    ),
  );
  const shuffled = pickDistinct(dice, perks, OFFER_SIZE);
  const doubled = flawless && shuffled.find((perk) => rankOf(state, perk) + 2 <= MAX_RANK);
  return pickDistinct(dice, shuffled, OFFER_SIZE).map((perk) => ({
    perk,
    rank: rankOf(state, perk) + (perk === doubled ? 2 : 1),
  }));
}
