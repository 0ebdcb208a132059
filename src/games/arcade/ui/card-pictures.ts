// Each build's colour, and each card's picture. The pictures' scenes load apart, once a run has begun.

import type { Colour } from '@/engine/render/palette';
import { lazyValue } from '@/engine/ui/lazy-value';
import type { Layer, Picture } from '@/engine/ui/picture/picture';
import { prefetchWarePictures, STAND_IN_PICTURE, type LazyPicture } from '@/space/shop/ware-pictures';
import { CARDS, type CardName } from '../content/cards';
import type { Build } from '../content/cards/card';

export const BUILD_COLOURS: Readonly<Record<Build, Colour>> = {
  guns: [1, 0.55, 0.34],
  pulse: [0.3, 0.82, 1],
  speed: [0.78, 0.58, 1],
  armour: [0.36, 0.9, 0.6],
  fortune: [1, 0.82, 0.32],
  fleet: [0.45, 0.6, 1],
  storm: [0.72, 0.96, 0.96],
  ordnance: [0.76, 0.9, 0.3],
};

const scenes = lazyValue(() => import('./card-scenes'));

function pictureIn(build: Build, layers: Layer | undefined): Picture {
  return layers ? { tone: BUILD_COLOURS[build], layers } : STAND_IN_PICTURE;
}

export function cardPictureOf(card: CardName): LazyPicture {
  return () => pictureIn(CARDS[card].build, scenes()?.CARD_SCENES[card]);
}

/** A fan of cards, for a shelf of them. */
export function deckPictureOf(build: Build = 'fortune'): LazyPicture {
  return () => pictureIn(build, scenes()?.DECK_SCENES[build]);
}

export function prefetchPictures(): void {
  scenes();
  prefetchWarePictures();
}
