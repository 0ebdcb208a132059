// What the perks do as a level is laid, and as a ball is served.

import { addBall } from '../balls';
import type { BreakerState } from '../state';
import { amountOf, noPerks } from './state';

/** Where the juggler's other balls rest. Even a small platform has room for them. */
const JUGGLED_OFFSETS = [-20, 52, -48];

/** Clears away what the last level left in the air, and strings the net. */
export function resetPerks(state: BreakerState): void {
  const { ranks, charges } = state.perks;
  state.perks = { ...noPerks(), ranks, charges, netSaves: amountOf(state, 'net') };
}

export function serveJuggledBalls(state: BreakerState): void {
  const side = Math.sign(state.balls[0]?.offset ?? 1);
  const others = Math.max(0, amountOf(state, 'juggler') - 1);
  for (const offset of JUGGLED_OFFSETS.slice(0, others)) addBall(state, true, side * offset);
}
