// Turns a landmark's raster into an image, with a bloom round its lamps.

import type { WorldKey } from '../content/worlds';
import { PLACES } from '../view/places';
import { rasteriseLandmark } from './landmark-raster';

/** The lamps are halved in size this many times and stretched back, which blurs them. */
const BLOOM_HALVINGS = 5;
const BLOOM_STRENGTH = 0.55;

function blankCanvas(width: number, height: number): CanvasRenderingContext2D {
  const canvas = Object.assign(document.createElement('canvas'), { width, height });
  const context = canvas.getContext('2d', { willReadFrequently: true });
  if (!context) throw new Error('There is no 2D canvas.');
  return context;
}

function paintLandmark(world: WorldKey, widthPixels: number): string {
  const raster = rasteriseLandmark(PLACES[world], widthPixels);
  const { width, height } = raster;
  const image = blankCanvas(width, height);
  image.putImageData(new ImageData(raster.bytes('all'), width), 0, 0);
  let lamps = blankCanvas(width, height);
  lamps.putImageData(new ImageData(raster.bytes('glow'), width), 0, 0);
  image.globalCompositeOperation = 'lighter';
  image.globalAlpha = BLOOM_STRENGTH;
  image.imageSmoothingQuality = 'high';
  for (let halving = 1; halving <= BLOOM_HALVINGS; halving++) {
    const smaller = blankCanvas(width >> halving, height >> halving);
    smaller.drawImage(lamps.canvas, 0, 0, smaller.canvas.width, smaller.canvas.height);
    lamps = smaller;
    if (halving > 2) image.drawImage(lamps.canvas, 0, 0, width, height);
  }
  return image.canvas.toDataURL();
}

let lastPainting: Promise<unknown> = Promise.resolve();

/** Resolves to the image's address. Images are painted one to a task, so that a menu of them still answers a tap. */
export function landmarkImage(world: WorldKey, widthPixels: number): Promise<string> {
  const turn = lastPainting.then(() => new Promise((resolve) => setTimeout(resolve)));
  lastPainting = turn;
  return turn.then(() => paintLandmark(world, widthPixels));
}
