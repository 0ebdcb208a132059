import type { EncounterView } from '../../discovery/encounter-view';

export const CINDER_VIEW: EncounterView = {};
