// The wave controller: waves start at intervals, and each lets its creeps in at intervals.

import { seconds, TICKS_PER_SECOND } from '@/engine/sim/ticks';
import { addCreep } from './creeps';
import type { CreepKind, TowersState, TickContext } from './state';
import { CREEPS } from '../content/units';

export interface CreepGroup {
  kind: CreepKind;
  count: number;
}

export const WAVES_TO_HOLD = 30;
export const WAVE_TICKS = seconds(32);
/** The endless waves go round the last of the table, at ever higher levels. */
const WAVES_REPEATED = 10;
/** Calling early pays a gold for each second saved, and as much again for this many waves started. */
const WAVES_PER_EXTRA_GOLD = 8;
const SCORE_PER_LIFE_KEPT = 10;

/** Each kind comes alone at first, so that it can be learnt. Groups come in the order written. */
// oxfmt-ignore
const WAVES: readonly (readonly (readonly [CreepKind, number])[])[] = [
  [['grunt', 8]],
  [['grunt', 11]],
  [['runner', 10]],
  [['swarm', 22]],
  [['brute', 5]],
  [['flyer', 6]],
  [['grunt', 8], ['runner', 5]],
  [['brute', 3], ['swarm', 14]],
  [['grunt', 6], ['flyer', 5]],
  [['boss', 1], ['grunt', 4]],
  [['runner', 14]],
  [['swarm', 30]],
  [['flyer', 9]],
  [['brute', 5], ['runner', 5]],
  [['boss', 1], ['swarm', 12]],
  [['grunt', 10], ['flyer', 4]],
  [['brute', 8]],
  [['swarm', 18], ['runner', 8]],
  [['flyer', 12]],
  [['boss', 1], ['brute', 4]],
  [['grunt', 12], ['swarm', 12]],
  [['runner', 18]],
  [['brute', 5], ['flyer', 7]],
  [['swarm', 42]],
  [['boss', 1], ['runner', 10]],
  [['flyer', 14]],
  [['brute', 10]],
  [['grunt', 8], ['swarm', 14], ['runner', 7]],
  [['brute', 4], ['flyer', 8], ['runner', 5]],
  [['boss', 2], ['grunt', 6], ['flyer', 5]],
];

function groupsOf(wave: number): CreepGroup[] {
  const repeatsFrom = WAVES.length - WAVES_REPEATED;
  const index = wave <= WAVES.length ? wave - 1 : repeatsFrom + ((wave - 1 - repeatsFrom) % WAVES_REPEATED);
  return (WAVES[index] ?? []).map(([kind, count]) => ({ kind, count }));
}

export function nextWave({ wave, waveTicks }: TowersState): {
  number: number;
  groups: CreepGroup[];
  ticksLeft: number | null;
} {
  return { number: wave + 1, groups: groupsOf(wave + 1), ticksLeft: waveTicks };
}

export function earlyCallGold({ wave, waveTicks }: TowersState): number {
  return Math.floor(((waveTicks ?? 0) / TICKS_PER_SECOND) * (1 + wave / WAVES_PER_EXTRA_GOLD));
}

export function startWave({ state, events }: TickContext): void {
  state.wave++;
  state.waveTicks = WAVE_TICKS;
  state.waiting = groupsOf(state.wave).flatMap(({ kind, count }) => Array.from({ length: count }, () => kind));
  state.releaseTicks = 0;
  events.push({ type: 'wave', number: state.wave });
}

export function runWaves(turn: TickContext): void {
  const { state } = turn;
  if (state.waveTicks === 0) startWave(turn);
  if (state.waveTicks !== null) state.waveTicks--;
  if (state.releaseTicks > 0) state.releaseTicks--;
  const kind = state.releaseTicks === 0 ? state.waiting.shift() : undefined;
  if (!kind) return;
  addCreep(state, kind, state.wave);
  state.releaseTicks = seconds(CREEPS[kind].spawnGapSeconds);
}

/** Call after the sweep. A wave that takes the last life is not cleared. */
export function updateClearedWaves({ state, events }: TickContext): void {
  const released = state.waiting.length > 0 ? state.wave - 1 : state.wave;
  const number = state.cleared + 1;
  if (state.lives === 0 || number > released || state.creeps.some(({ level }) => level === number)) return;
  state.cleared = number;
  state.score += state.lives * SCORE_PER_LIFE_KEPT;
  events.push({ type: 'cleared', number });
}

export function hasHeldAllWaves({ cleared }: TowersState): boolean {
  return cleared >= WAVES_TO_HOLD;
}
