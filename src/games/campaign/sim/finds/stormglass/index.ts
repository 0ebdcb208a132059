import type { FindScripts } from '../../discovery/script';

export const STORMGLASS_SCRIPTS: FindScripts = {};
