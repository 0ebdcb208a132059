import type { FindScripts } from '../../discovery/script';

export const CINDER_SCRIPTS: FindScripts = {};
