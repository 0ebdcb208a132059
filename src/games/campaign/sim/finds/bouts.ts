// An outlaw who is forced out of cover three times, and goes back after losing each third of the hull.

import { count } from '@/engine/save/common-schemas';
import type { Point } from '@/engine/sim/vector';
import type { ScriptTick, Words } from '../discovery/script';
import { liveRaider, spawnRaider } from '../discovery/script-helpers';

const BOUTS = 3;

export const boutFields = { raiderId: count, boutsWon: count };
type Tick = Omit<ScriptTick<Record<keyof typeof boutFields, number>, Words>, 'say'>;

export function beginBout({ state, campaign, flight, events, leeway }: Tick, model: string, at: Point): void {
  const raider = spawnRaider({ campaign, flight, events }, model, at, leeway);
  raider.hull = Math.ceil(raider.maxHull * (1 - state.boutsWon / BOUTS));
  state.raiderId = raider.id;
}

export function stepBout({ state, campaign, effect }: Tick): 'fighting' | 'withdrawn' | 'beaten' {
  const raider = liveRaider(campaign, state.raiderId);
  if (!raider) return 'beaten';
  if (raider.hull > raider.maxHull * (1 - (state.boutsWon + 1) / BOUTS)) return 'fighting';
  effect('withdraws', raider);
  campaign.flight.raiders = campaign.flight.raiders.filter((other) => other !== raider);
  Object.assign(state, { raiderId: 0, boutsWon: state.boutsWon + 1 });
  return 'withdrawn';
}
