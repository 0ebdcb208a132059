import { CRAFTS } from '@/space/content/crafts';
import type { Hulls } from '../hulls';
import { LAMP_RADIUS } from './lamps';

/** A great lamp is solid as a station is: all fire stops on it, and it cannot be destroyed. */
export const LAMP_HULLS: Hulls = {
  raiders: {},
  crafts: { greatLamp: { ...CRAFTS.station, kind: 'fixture', radius: LAMP_RADIUS } },
};
