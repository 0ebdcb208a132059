import { LEVEL_NAMES } from '@/engine/sim/game';
import { RUNG_NAMES } from './rungs';

export const ARCADE_LEVELS = [...LEVEL_NAMES, 'meltdown'] as const;
export type ArcadeLevel = (typeof ARCADE_LEVELS)[number];

/** The ladder's rungs count from 1, and stand on the top level. A run that is not on the ladder has rung 0. */
export const LADDER = { level: 'meltdown', rungs: RUNG_NAMES.length } as const;
