import type { Hulls } from '../hulls';

export const SIEGE_HULLS: Hulls = { raiders: {}, crafts: {} };
