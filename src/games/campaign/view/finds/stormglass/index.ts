import type { EncounterView } from '../../discovery/encounter-view';

export const STORMGLASS_VIEW: EncounterView = {};
