import type { EncounterView } from '../../discovery/encounter-view';

export const ANCHORAGE_VIEW: EncounterView = {};
