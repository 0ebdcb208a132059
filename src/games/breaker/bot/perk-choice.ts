// How the bots choose a perk. They read only the cards, and know nothing of which perks are strong.

import type { BotSkill } from '@/engine/sim/bot-skill';
import { createDice, pick } from '@/engine/sim/dice';
import { minBy } from '@/engine/sim/vector';
import { pairOf, type PerkId } from '../content/perks';
import { holds, rankOf } from '../sim/perks/state';
import type { BreakerState } from '../sim/state';

/** The ranks that a card adds, and as much again if it completes a pair. */
function worthOf(state: BreakerState, { perk, rank }: { perk: PerkId; rank: number }): number {
  const completesPair = !holds(state, perk) && holds(state, pairOf(perk).partner);
  return rank - rankOf(state, perk) + Number(completesPair);
}

/** The expert and the average player take the card that is worth most. The others take any. */
export function createPerkChooser(skill: BotSkill, seed: number): (state: BreakerState) => PerkId | undefined {
  const dice = createDice(seed);
  return (state) => {
    const offer = state.run?.offer ?? [];
    const reads = skill === 'expert' || skill === 'average';
    return (reads ? minBy(offer, (card) => -worthOf(state, card)) : pick(dice, offer))?.perk;
  };
}
