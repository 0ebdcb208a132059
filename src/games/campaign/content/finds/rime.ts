import type { WorldFinds } from './ids';

export const RIME_FINDS: WorldFinds = { places: {}, hulls: { raiders: {}, crafts: {} } };
