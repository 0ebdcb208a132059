import type { TickContext } from '../state';

/** Runs at the end of every tick, menus included, once all of its events are known. */
export function logTick(_context: TickContext): void {}
