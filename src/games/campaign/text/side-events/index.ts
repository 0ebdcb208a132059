import type { SideEventId } from '../../content/side-events';
import type { EncounterText } from '../discovery/encounter-text';
import * as deals from './deals';
import * as rescues from './rescues';
import * as rogues from './rogues';
import * as sights from './sights';

export const SIDE_EVENT_TEXT: Readonly<Record<SideEventId, EncounterText>> = {
  ...deals,
  ...rescues,
  ...rogues,
  ...sights,
};
