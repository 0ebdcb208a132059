import type { FindScripts } from '../../discovery/script';

export const RIME_SCRIPTS: FindScripts = {};
