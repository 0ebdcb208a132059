// A world's picture: its sky, its planet, and its landmark once the places have loaded.

import type { ComponentChildren, VNode } from 'preact';
import { lazyValue } from '@/engine/ui/lazy-value';
import { cssColour } from '@/engine/ui/picture/markup';
import { pictureUrl, stars } from '@/engine/ui/picture/picture';
import { worldAt } from '../content/worlds';
import { PlanetPortrait } from '../view/planet-portrait';
import { paletteOf } from '../view/world-palettes';
import './world-picture.css';

const WIDTH_PIXELS = { small: 384, large: 960 };

interface WorldPictureProps {
  world: number;
  /** A small one is quicker to paint, and is for a tile. */
  size?: keyof typeof WIDTH_PIXELS;
  /** Shown in front. */
  children?: ComponentChildren;
}

const landmarks = new Map<string, () => string | undefined>();

function landmarkUrl(world: number, widthPixels: number): string | undefined {
  const key = `${world} ${widthPixels}`;
  const paint = async (): Promise<string> =>
    (await import('./landmark-image')).landmarkImage(worldAt(world).key, widthPixels);
  const read = landmarks.get(key) ?? lazyValue(paint);
  landmarks.set(key, read);
  return read();
}

export function WorldPicture({ world, size = 'large', children }: WorldPictureProps): VNode {
  const { sky, planet } = paletteOf(world);
  const url = landmarkUrl(world, WIDTH_PIXELS[size]);
  const style = {
    '--stars': `url("${pictureUrl({ tone: planet.air, layers: stars, bare: true })}")`,
    '--cloud': cssColour(sky[1], 1.2),
    '--wisp': cssColour(sky[2], 1.2),
    color: cssColour(planet.air),
  };
  return (
    <i class="world-picture" style={style}>
      <PlanetPortrait world={world} />
      {url && <img key={url} src={url} alt="" draggable={false} />}
      {children}
    </i>
  );
}
