import type { FindScripts } from '../../discovery/script';

export const DUSTFALL_SCRIPTS: FindScripts = {};
