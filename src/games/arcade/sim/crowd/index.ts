import type { TickContext } from '../state';

/** Runs on each tick of flight. */
export function updateCrowd(_context: TickContext): void {}
