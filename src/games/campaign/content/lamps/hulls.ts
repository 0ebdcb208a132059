import type { Hulls } from '../hulls';

export const LAMP_HULLS: Hulls = { raiders: {}, crafts: {} };
