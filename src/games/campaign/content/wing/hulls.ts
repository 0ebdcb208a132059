import type { Hulls } from '../hulls';

export const WING_HULLS: Hulls = { raiders: {}, crafts: {} };
