// Adds up the modifiers that are at work on a run: those of its cards, its ship, its rungs and its stops.

import { rowAt } from '@/engine/sim/one-based-lookup';
import { CARDS } from '../content/cards';
import type { Modifiers, StatBonus, StatFactor } from '../content/modifiers';
import { heldCards } from './held-cards';
import { runRuleModifiers } from './run-rules/modifiers';
import { stopModifiers } from './sortie/modifiers';
import type { ArcadeState } from './state';

/** What a run's stats are worked out from. */
export type RunBuild = Pick<ArcadeState, 'ruleset' | 'outfit' | 'cards' | 'rung' | 'sortie'>;

function modifiersOf(run: RunBuild): Modifiers[] {
  const cards = heldCards(run).map(({ card, rank }) => rowAt(CARDS[card].ranks, rank, 'rank'));
  return [...cards, ...runRuleModifiers(run), ...stopModifiers(run)];
}

export function statFactor(run: RunBuild, stat: StatFactor): number {
  return modifiersOf(run).reduce((product, { times }) => product * (times?.[stat] ?? 1), 1);
}

export function statBonus(run: RunBuild, stat: StatBonus): number {
  return modifiersOf(run).reduce((sum, { plus }) => sum + (plus?.[stat] ?? 0), 0);
}
