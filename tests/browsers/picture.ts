// What the browser shows of the canvas. It is read from a screenshot, so it has been through the compositor too.

import type { Point } from '@/engine/sim/vector';
import type { Driver } from './driver';

/** Decodes a screenshot and counts its pixels. It runs in the page, which has a PNG decoder. */
async function measure({ png, spot }: { png: string; spot: Point }) {
  const bytes = Uint8Array.from(atob(png), (letter) => letter.charCodeAt(0));
  const image = await createImageBitmap(new Blob([bytes]));
  const context = new OffscreenCanvas(image.width, image.height).getContext('2d', { willReadFrequently: true });
  if (!context) throw new Error('There is no 2D canvas.');
  context.drawImage(image, 0, 0);
  const all = new Uint32Array(context.getImageData(0, 0, image.width, image.height).data.buffer);
  const { data } = context.getImageData(spot.x - 12, spot.y - 12, 24, 24);
  const bright = data.filter((_, index) => index % 4 === 0 && Math.max(...data.subarray(index, index + 3)) > 150);
  return { colours: new Set(all).size, brightAtSpot: bright.length };
}

/** Waits for the canvas to fade in, and then for two frames, since a screenshot is a frame behind what was drawn. */
async function presented(): Promise<void> {
  await Promise.all(
    document
      .querySelector('canvas')
      ?.getAnimations()
      .map(({ finished }) => finished) ?? [],
  );
  for (let frame = 0; frame < 2; frame++) await new Promise(requestAnimationFrame);
}

function showHud(shown: boolean): void {
  document.querySelector<HTMLElement>('#screens')?.style.setProperty('opacity', shown ? '' : '0');
}

/** Counts the colours of the canvas, and the bright pixels in a 24-pixel square round a spot on the screen. */
export async function measureCanvas(
  driver: Pick<Driver, 'evaluate' | 'screenshot'>,
  spot: Point,
): Promise<{ colours: number; brightAtSpot: number }> {
  await driver.evaluate(showHud, false);
  await driver.evaluate(presented);
  const png = await driver.screenshot();
  await driver.evaluate(showHud, true);
  return driver.evaluate(measure, { png, spot });
}
