// The bot command and the probe were released with a meaning of `course` that Brick Breaker's own setup does not have.

import type { Setup } from '@/engine/sim/game';

/** To them its `course` is the classic level to start at, and the ruleset `run` is its second course. */
export function fromReleasedSetup(game: string, setup: Setup): Setup {
  if (game !== 'breaker') return setup;
  return { ...setup, course: setup.ruleset === 'run' ? 2 : 1, level: String(setup.course ?? 1) };
}
