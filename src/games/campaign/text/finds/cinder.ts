import type { FindTexts } from '../discovery/encounter-text';

export const CINDER_TEXT: FindTexts = {};
