import type { WorldFinds } from './ids';

export const STORMGLASS_FINDS: WorldFinds = { places: {}, hulls: { raiders: {}, crafts: {} } };
