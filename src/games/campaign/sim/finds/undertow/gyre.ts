import { nearest } from '@/engine/sim/vector';
import type { Whirlpool } from '@/space/sim/hazards';
import type { RestContext } from '../../discovery/script';
import { currentMap } from '../../world/current-map';

/** The gyre that a find lies in. Its current runs anticlockwise. */
export function gyreOf({ campaign, place }: Pick<RestContext, 'campaign' | 'place'>): Whirlpool {
  const gyre = nearest(place, currentMap(campaign).hazards.gyres);
  if (!gyre) throw new Error('This find needs a world with currents.');
  return gyre;
}
