import type { WorldFinds } from './ids';

export const OBSIDIAN_FINDS: WorldFinds = { places: {}, hulls: { raiders: {}, crafts: {} } };
