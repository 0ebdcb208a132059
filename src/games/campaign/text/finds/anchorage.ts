import type { FindTexts } from '../discovery/encounter-text';

export const ANCHORAGE_TEXT: FindTexts = {};
