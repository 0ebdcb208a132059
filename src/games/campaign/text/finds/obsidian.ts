import type { FindTexts } from '../discovery/encounter-text';

export const OBSIDIAN_TEXT: FindTexts = {};
