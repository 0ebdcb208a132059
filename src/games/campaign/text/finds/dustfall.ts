import type { FindTexts } from '../discovery/encounter-text';

export const DUSTFALL_TEXT: FindTexts = {};
