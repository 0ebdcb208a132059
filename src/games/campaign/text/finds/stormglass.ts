import type { FindTexts } from '../discovery/encounter-text';

export const STORMGLASS_TEXT: FindTexts = {};
