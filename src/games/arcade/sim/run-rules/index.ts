import type { TickContext } from '../state';

/** Runs after the cards' effects, on each tick of flight. */
export function applyRunRules(_context: TickContext): void {}
