import { CRAFTS } from '@/space/content/crafts';
import type { CraftHull } from '@/space/sim/rules';
import type { Hulls } from '../hulls';
import { shipOf, WINGMAN_IDS, type WingmanId } from './pilots';

/** As in Anchorage, at the first level. */
export const WINGMAN_HULLS: Readonly<Record<WingmanId, Pick<CraftHull, 'radius' | 'hull'>>> = {
  tansy: { radius: 20, hull: 110 },
  odo: { radius: 23, hull: 170 },
  marl: { radius: 21, hull: 130 },
  zia: { radius: 19, hull: 90 },
  corvin: { radius: 19, hull: 80 },
  edda: { radius: 20, hull: 100 },
  pyke: { radius: 20, hull: 130 },
  wren: { radius: 17, hull: 120 },
  bram: { radius: 21, hull: 120 },
  nix: { radius: 18, hull: 90 },
  sable: { radius: 20, hull: 110 },
  glim: { radius: 19, hull: 150 },
};

export const WING_HULLS: Hulls = {
  raiders: {},
  crafts: Object.fromEntries(WINGMAN_IDS.map((id) => [shipOf(id), { ...CRAFTS.wingman, ...WINGMAN_HULLS[id] }])),
};
