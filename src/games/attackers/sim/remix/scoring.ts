// Remix pays for risk: more for an enemy in flight, more again for one close by, and all of it times the daring meter.

import type { Point } from '@/engine/sim/vector';
import { PLAYER_Y } from '../../content/dimensions';
import type { RemixState, Risk, Scene } from './state';

export const DARING_PER_MULTIPLE = 10;
const MAX_MULTIPLIER = 5;
const MAX_DARING = DARING_PER_MULTIPLE * MAX_MULTIPLIER - 1;
/** For each multiple, in a tick. So a high multiplier has to be earned again and again. */
const DARING_DRAIN = 0.007;
/** An enemy below this is close. */
export const CLOSE_Y = 104;
const RISKS: Record<Risk, { times: number; daring: number }> = {
  parked: { times: 1, daring: 0 },
  flying: { times: 2, daring: 0.8 },
  close: { times: 4, daring: 3 },
};
const GRAZE = { reach: 17, points: 30, daring: 2 };

export function multiplierOf({ daring }: Pick<RemixState, 'daring'>): number {
  return Math.min(MAX_MULTIPLIER, 1 + Math.floor(daring / DARING_PER_MULTIPLE));
}

/** Returns the points as multiplied. */
export function award({ state, events }: Scene, points: number, daring = 0): number {
  const multiplier = multiplierOf(state);
  state.score += points * multiplier;
  state.daring = Math.min(MAX_DARING, state.daring + daring);
  const raised = multiplierOf(state);
  if (raised > multiplier) {
    // A new multiple starts part full, so that it does not flicker.
    state.daring = Math.min(MAX_DARING, state.daring + DARING_PER_MULTIPLE / 4);
    events.push({ type: 'multiplier', x: state.player.x, y: PLAYER_Y, multiplier: multiplierOf(state) });
  }
  return points * multiplier;
}

export function awardKill(scene: Scene, points: number, risk: Risk): number {
  return award(scene, points * RISKS[risk].times, RISKS[risk].daring);
}

/** Pays if something of this radius has just gone by the ship, and only just missed it. */
export function awardGraze(scene: Scene, { x, y }: Point, lastY: number, radius: number): void {
  const { player, ship } = scene.state;
  const passed = lastY >= PLAYER_Y && y < PLAYER_Y && Math.abs(x - player.x) < GRAZE.reach + radius / 2;
  if (passed && player.downTicks === 0 && ship.safeTicks === 0)
    scene.events.push({ type: 'graze', x, y, points: award(scene, GRAZE.points, GRAZE.daring) });
}

export function drainDaring(state: RemixState): void {
  if (state.enemies.length > 0) state.daring = Math.max(0, state.daring - DARING_DRAIN * multiplierOf(state));
}
