import type { FindTexts } from '../discovery/encounter-text';

export const RIME_TEXT: FindTexts = {};
