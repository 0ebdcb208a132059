import type { WorldFinds } from './ids';

export const CINDER_FINDS: WorldFinds = { places: {}, hulls: { raiders: {}, crafts: {} } };
