import type { Hulls } from '../hulls';

export const STATION_HULLS: Hulls = { raiders: {}, crafts: {} };
