import type { Level } from './layout';
import { FIRST_LEVELS } from './levels-first';
import { LAST_LEVELS } from './levels-last';
import { MIDDLE_LEVELS } from './levels-middle';

export const LEVELS: readonly Level[] = [...FIRST_LEVELS, ...MIDDLE_LEVELS, ...LAST_LEVELS];
