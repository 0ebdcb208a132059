import type { WorldFinds } from './ids';

export const ECLIPSE_FINDS: WorldFinds = { places: {}, hulls: { raiders: {}, crafts: {} } };
