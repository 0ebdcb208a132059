// Where every find is, and the hulls that finds bring.

import type { Circle } from '@/engine/sim/vector';
import { WORLDS, type WorldKey } from '@/space/content/worlds';
import { mergeHulls } from '../hulls';
import { FIND_KINDS, findIdOf, type FindId, type FindKind, type WorldFinds } from './ids';
import { ANCHORAGE_FINDS } from './anchorage';
import { UNDERTOW_FINDS } from './undertow';
import { DUSTFALL_FINDS } from './dustfall';
import { STORMGLASS_FINDS } from './stormglass';
import { OBSIDIAN_FINDS } from './obsidian';
import { RIME_FINDS } from './rime';
import { CINDER_FINDS } from './cinder';
import { ECLIPSE_FINDS } from './eclipse';

const FINDS_BY_WORLD: Readonly<Record<WorldKey, WorldFinds>> = {
  anchorage: ANCHORAGE_FINDS,
  undertow: UNDERTOW_FINDS,
  dustfall: DUSTFALL_FINDS,
  stormglass: STORMGLASS_FINDS,
  obsidian: OBSIDIAN_FINDS,
  rime: RIME_FINDS,
  cinder: CINDER_FINDS,
  eclipse: ECLIPSE_FINDS,
};

export interface Find {
  id: FindId;
  world: number;
  kind: FindKind | 'secret';
  place: Circle;
}

export const FINDS: readonly Find[] = WORLDS.flatMap(({ key }, index) =>
  [...FIND_KINDS, 'secret' as const].flatMap((kind) => {
    const [world, place] = [index + 1, FINDS_BY_WORLD[key].places[kind]];
    return place ? { id: kind === 'secret' ? kind : findIdOf(world, kind), world, kind, place } : [];
  }),
);

export const FIND_HULLS = mergeHulls(Object.values(FINDS_BY_WORLD).map(({ hulls }) => hulls));
