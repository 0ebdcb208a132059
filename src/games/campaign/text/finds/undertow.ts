import type { FindTexts } from '../discovery/encounter-text';

export const UNDERTOW_TEXT: FindTexts = {};
