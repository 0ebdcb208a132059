// A wall that is sold in a fight leaves its frame, until the walkers that saw it have gone.
// So no gate opens for a creep that is already on its way, and two gates cannot send one to and fro.

import { GROUNDS } from '../content/ground';
import { isFlyer } from './creeps';
import { centreOf, type Square } from './grid';
import { groundAt, mapOf } from './map';
import type { TickContext, TowersState } from './state';

export function wouldLeaveFrame(state: TowersState, square: Square): boolean {
  const map = mapOf(state);
  const isWall = GROUNDS[groundAt(map, square)].walkable === true;
  return !map.isClassic && isWall && state.creeps.some((creep) => !isFlyer(creep));
}

export function leaveFrame({ state, events }: TickContext, { column, row }: Square): void {
  state.frames = [...state.frames, { column, row, firstLaterId: state.nextId }];
  events.push({ type: 'frameLeft', ...centreOf({ column, row }) });
}

/** Call this after the dead creeps are removed. */
export function clearFrames({ state, events }: TickContext): void {
  if (state.frames.length === 0) return;
  const oldestId = state.creeps.find((creep) => !isFlyer(creep))?.id ?? Infinity;
  const cleared = state.frames.filter(({ firstLaterId }) => firstLaterId <= oldestId);
  if (cleared.length > 0) state.frames = state.frames.filter((frame) => !cleared.includes(frame));
  for (const frame of cleared) events.push({ type: 'frameCleared', ...centreOf(frame) });
}
