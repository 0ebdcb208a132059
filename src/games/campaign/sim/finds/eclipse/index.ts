import type { FindScripts } from '../../discovery/script';

export const ECLIPSE_SCRIPTS: FindScripts = {};
