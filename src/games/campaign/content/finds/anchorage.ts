import type { WorldFinds } from './ids';

export const ANCHORAGE_FINDS: WorldFinds = { places: {}, hulls: { raiders: {}, crafts: {} } };
