import { LEVEL_NAMES } from '@/engine/sim/game';

export const ARCADE_LEVELS = [...LEVEL_NAMES, 'meltdown'] as const;
export type ArcadeLevel = (typeof ARCADE_LEVELS)[number];

/** The ladder's rungs count from 1, and stand on the top level. A run that is not on the ladder has rung 0. */
export const LADDER = { level: 'meltdown', rungs: 10 } as const;
