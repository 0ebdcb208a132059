import type { EncounterView } from '../../discovery/encounter-view';

export const ECLIPSE_VIEW: EncounterView = {};
