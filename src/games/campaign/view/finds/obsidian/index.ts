import type { EncounterView } from '../../discovery/encounter-view';

export const OBSIDIAN_VIEW: EncounterView = {};
