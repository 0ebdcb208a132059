import { CRAFTS } from '@/space/content/crafts';
import { SWARMERS } from '@/space/content/swarmers';
import type { Hulls } from '../hulls';
import { GUARD_BOAT } from './aids';

export const ASSIST_HULLS: Hulls = {
  // A swarm's kills charge the pulse, which its fight is there to teach.
  raiders: { gnat: { ...SWARMERS.gnat, charge: 0.05 } },
  crafts: { [GUARD_BOAT]: { ...CRAFTS.wingman, radius: 21, hull: 260, armour: 2 } },
};
