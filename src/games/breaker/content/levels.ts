import type { Level } from './level-format';
import { FIRST_LEVELS } from './levels-01-10';
import { LAST_LEVELS } from './levels-21-30';
import { MIDDLE_LEVELS } from './levels-11-20';

export const LEVELS: readonly Level[] = [...FIRST_LEVELS, ...MIDDLE_LEVELS, ...LAST_LEVELS];
