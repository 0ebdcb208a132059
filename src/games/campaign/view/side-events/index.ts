import type { EncounterView } from '../discovery/encounter-view';
import { SIDE_EVENT_DRAWINGS } from './drawings';
import { SIDE_EVENT_EFFECTS } from './effects';
import { SIDE_EVENT_SHIPS } from './hulls';
import { PEOPLE_PROPS } from './people-props';
import { SKY_PROPS } from './sky-props';

export const SIDE_EVENT_VIEW: EncounterView = {
  drawings: SIDE_EVENT_DRAWINGS,
  props: { ...PEOPLE_PROPS, ...SKY_PROPS },
  ships: SIDE_EVENT_SHIPS,
  effects: SIDE_EVENT_EFFECTS,
};
