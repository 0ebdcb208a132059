import type { FindScripts } from '../../discovery/script';

export const UNDERTOW_SCRIPTS: FindScripts = {};
