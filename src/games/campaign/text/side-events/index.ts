import type { SideEventId } from '../../content/side-events';
import type { EncounterText } from '../discovery/encounter-text';

export const SIDE_EVENT_TEXT: Partial<Record<SideEventId, EncounterText>> = {};
