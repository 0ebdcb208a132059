import type { EncounterView } from '../discovery/encounter-view';

export const SIDE_EVENT_VIEW: EncounterView = {};
