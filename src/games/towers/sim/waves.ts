// Starts each wave, lets its creeps in one at a time, and notes when it has been cleared.

import type { Outcome } from '@/engine/sim/game';
import { seconds, TICKS_PER_SECOND } from '@/engine/sim/ticks';
import { CREEPS, type CreepKind } from '../content/units';
import { WAVE_TICKS, WAVES_REPEATED } from '../content/waves';
import type { TickContext, TowersState } from './state';
import { addCreep } from './creeps';
import { mapOf, type TowersMap } from './map';

interface CreepGroup {
  kind: CreepKind;
  count: number;
}

/** Calling a wave early pays 1 gold for each second saved, and 1 more for every this many waves started. */
const WAVES_PER_EXTRA_GOLD = 8;
const SCORE_PER_LIFE_KEPT = 10;

function groupsOf({ waves, isClassic }: TowersMap, wave: number): CreepGroup[] {
  const repeatsFrom = waves.length - WAVES_REPEATED;
  const index =
    wave <= waves.length || !isClassic ? wave - 1 : repeatsFrom + ((wave - 1 - repeatsFrom) % WAVES_REPEATED);
  return (waves[index] ?? []).map(([kind, count]) => ({ kind, count }));
}

export function nextWaveGroups(state: TowersState): CreepGroup[] {
  return groupsOf(mapOf(state), state.wave + 1);
}

export function hasNextWave(state: TowersState): boolean {
  const { waves, isClassic } = mapOf(state);
  return isClassic || state.wave < waves.length;
}

export function earlyCallGold({ wave, waveTicks }: TowersState): number {
  return Math.floor(((waveTicks ?? 0) / TICKS_PER_SECOND) * (1 + wave / WAVES_PER_EXTRA_GOLD));
}

export function startWave({ state, events }: TickContext): void {
  state.wave++;
  state.waveTicks = WAVE_TICKS;
  state.waiting = groupsOf(mapOf(state), state.wave).flatMap(({ kind, count }) =>
    Array.from({ length: count }, () => kind),
  );
  state.releaseTicks = 0;
  events.push({ type: 'wave', number: state.wave });
}

export function runWaves(context: TickContext): void {
  const { state } = context;
  if (state.waveTicks === 0 && hasNextWave(state)) startWave(context);
  if (state.waveTicks) state.waveTicks--;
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

export function hasHeldAllWaves(state: TowersState): boolean {
  return state.cleared >= mapOf(state).waves.length;
}

/** A classic map is never won, since its waves go on. */
export function outcomeOf(state: TowersState): Outcome {
  if (state.lives === 0) return 'lost';
  return hasHeldAllWaves(state) && !mapOf(state).isClassic ? 'won' : 'playing';
}
