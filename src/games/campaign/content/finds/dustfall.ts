import type { WorldFinds } from './ids';

export const DUSTFALL_FINDS: WorldFinds = { places: {}, hulls: { raiders: {}, crafts: {} } };
