// Starts each wave, lets its creeps in one at a time, and notes when it has been cleared.

import { seconds, TICKS_PER_SECOND } from '@/engine/sim/ticks';
import { CREEPS, type CreepKind } from '../content/units';
import { WAVE_TICKS, WAVES, WAVES_REPEATED, WAVES_TO_HOLD } from '../content/waves';
import type { TickContext, TowersState } from './state';
import { addCreep } from './creeps';

interface CreepGroup {
  kind: CreepKind;
  count: number;
}

/** Calling a wave early pays 1 gold for each second saved, and 1 more for every this many waves started. */
const WAVES_PER_EXTRA_GOLD = 8;
const SCORE_PER_LIFE_KEPT = 10;

function groupsOf(wave: number): CreepGroup[] {
  const repeatsFrom = WAVES.length - WAVES_REPEATED;
  const index = wave <= WAVES.length ? wave - 1 : repeatsFrom + ((wave - 1 - repeatsFrom) % WAVES_REPEATED);
  return (WAVES[index] ?? []).map(([kind, count]) => ({ kind, count }));
}

export function nextWaveGroups({ wave }: TowersState): CreepGroup[] {
  return groupsOf(wave + 1);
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

export function runWaves(context: TickContext): void {
  const { state } = context;
  if (state.waveTicks === 0) startWave(context);
  if (state.waveTicks !== null) state.waveTicks--;
  if (state.releaseTicks > 0) state.releaseTicks--;
  const kind = state.releaseTicks === 0 ? state.waiting.shift() : undefined;
  if (!kind) return;
  addCreep(state, kind, state.wave);
  state.releaseTicks = seconds(CREEPS[kind].spawnGapSeconds);
}

/** Call this after the dead creeps are removed. A wave that takes the last life is not cleared. */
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
