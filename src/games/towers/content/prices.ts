// How prices rise on the tour and on designs, and the tower that each world exempts.

import { worldAt, type WorldKey } from '@/space/content/worlds';
import type { TowerKind } from './units';

/** For each tier, what every tower of a kind that has it adds to its price. The first rises least, since mazes are built of it. */
export const PRICE_RISE_PERCENT = [5, 50, 50] as const;

const LOCAL_TOWERS: Readonly<Record<WorldKey, TowerKind>> = {
  anchorage: 'laser',
  undertow: 'frost',
  dustfall: 'missile',
  stormglass: 'arc',
  obsidian: 'rail',
  rime: 'missile',
  cinder: 'flak',
  eclipse: 'arc',
};

/** The tower whose prices never rise in this world. A player has it by the world's first map. */
export function localTower(world: number): TowerKind {
  return LOCAL_TOWERS[worldAt(world).key];
}
