import type { FindScripts } from '../../discovery/script';

export const OBSIDIAN_SCRIPTS: FindScripts = {};
