import type { EncounterView } from '../../discovery/encounter-view';

export const RIME_VIEW: EncounterView = {};
