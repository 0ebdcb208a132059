import type { FindScripts } from '../../discovery/script';

export const ANCHORAGE_SCRIPTS: FindScripts = {};
