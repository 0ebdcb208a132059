// The finale's stars and fireworks are the same every time.

import { expect, test, vi } from 'vitest';
import { Camera } from '@/engine/render/camera';
import { SPRITE_SHAPE } from '@/engine/render/shaders/sprite';
import { Sprites } from '@/engine/render/sprites';

const camera = Object.assign(new Camera(), { widthPixels: 390, heightPixels: 844 });

/** Loads the module afresh, as a new visit would, and gives the quads that it draws on a tick. */
async function visit() {
  vi.resetModules();
  const { drawFinale } = await import('@/games/arcade/view/fireworks');
  return (ticks, calm = false) => {
    const instanceData = [];
    let count = 0;
    drawFinale({ camera, calm, sprites: new Sprites({ instanceData, addInstance: () => 16 * count++ }) }, ticks);
    return Array.from({ length: count }, (_, quad) => instanceData.slice(quad * 16, quad * 16 + 12));
  };
}

test('a tick of the finale looks the same on every visit, whatever was drawn before it', async () => {
  const [first, second] = [await visit(), await visit()];
  for (const ticks of [900, 10, 499]) second(ticks);
  expect(second(500)).toEqual(first(500));
  expect(first(501)).not.toEqual(first(500));
});

test('the finale flashes at most three times a second, and with reduced motion never', async () => {
  const draw = await visit();
  const flashTicks = (calm) => {
    const lit = Array.from({ length: 600 }, (_, tick) =>
      draw(tick, calm).some((quad) => quad[6] === SPRITE_SHAPE.glow && quad[4] > camera.span / 10),
    );
    return lit.flatMap((on, tick) => (on && !lit[tick - 1] ? [tick] : []));
  };
  const flashes = flashTicks(false);
  expect(flashes.length).toBeGreaterThan(15);
  expect(Math.min(...flashes.slice(3).map((tick, index) => tick - flashes[index]))).toBeGreaterThan(60);
  expect(flashTicks(true)).toEqual([]);
});
