// The pictures of guns, modules, supplies and ships. Their scenes load apart, since no fight needs them.

import { untracked } from '@preact/signals';
import { scout } from '@assets/sprites/3d/ships';
import { PALETTE } from '@/engine/render/palette';
import { lazyValue } from '@/engine/ui/lazy-value';
import type { Picture } from '@/engine/ui/picture/picture';
import { model } from '@/engine/ui/picture/solids';
import type { Fitting } from '../content/outfit';
import type { ShipName } from '../content/ships';
import type { Supply } from '../sim/state';

/** Its scene is fetched when it is first called for. */
export type LazyPicture = () => Picture;

const scenes = lazyValue(() => import('./ware-scenes'));

/** Stands in for a picture whose scene has not loaded, so that none is ever blank. */
export const STAND_IN_PICTURE: Picture = {
  tone: PALETTE.friend,
  layers: model(scout, [0, 0], 42, { heading: 45, thrust: 0.7 }),
};

export function warePictureOf(ware: Fitting | Supply | ShipName): LazyPicture {
  return () => scenes()?.sceneOf(ware) ?? STAND_IN_PICTURE;
}

export function prefetchWarePictures(): void {
  untracked(scenes);
}
