import type { WorldFinds } from './ids';

export const UNDERTOW_FINDS: WorldFinds = { places: {}, hulls: { raiders: {}, crafts: {} } };
