import type { Hulls } from '../hulls';

export const ASSIST_HULLS: Hulls = { raiders: {}, crafts: {} };
