import type { FindTexts } from '../discovery/encounter-text';

export const ECLIPSE_TEXT: FindTexts = {};
