import type { EncounterView } from '../../discovery/encounter-view';

export const UNDERTOW_VIEW: EncounterView = {};
