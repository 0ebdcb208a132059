import type { EncounterView } from '../../discovery/encounter-view';

export const DUSTFALL_VIEW: EncounterView = {};
