// The kinds of find, and the ids by which saves name them.

import type { Circle } from '@/engine/sim/vector';
import { worldAt, WORLD_NUMBERS, type WorldKey } from '@/space/content/worlds';
import type { Hulls } from '../hulls';

/** Each world has one of each. */
export const FIND_KINDS = ['derelict', 'outlaw', 'pilot', 'pocket', 'relic'] as const;
export type FindKind = (typeof FIND_KINDS)[number];

/** The secret is in the last world. It opens once every relic is found, and is not counted among the finds. */
export type FindId = `${WorldKey}.${FindKind}` | 'secret';

export const findIdOf = (world: number, kind: FindKind): FindId => `${worldAt(world).key}.${kind}`;

export const FIND_IDS: readonly FindId[] = [
  ...WORLD_NUMBERS.flatMap((world) => FIND_KINDS.map((kind) => findIdOf(world, kind))),
  'secret',
];

/** Something for each of a world's finds. */
export type ByFind<Value> = Readonly<Record<FindKind, Value> & { secret?: Value }>;

export interface WorldFinds {
  /** A find's script runs for a ship within its circle. */
  places: ByFind<Circle>;
  hulls: Hulls;
}
