import { expect, test } from 'vitest';
import { block } from '@/engine/render/meshes/shapes';
import { DEFAULT_PAINT_SCHEME } from '@/engine/render/paint-colours';
import { MeshRaster } from '@/engine/ui/picture/mesh-raster';
import { PLACES } from '@/space/view/places';
import { rasteriseLandmark } from '@/space/world-picture/landmark-raster';

test('the nearer of two meshes hides the farther, whichever is drawn first', () => {
  const square = (colour, near) => ({
    mesh: block([1, 1, 0.1], { finish: 'glowing', colour }),
    place: ([x, y, z]) => [x, y, z + near],
    turn: (normal) => normal,
  });
  const [red, blue] = [square([1, 0, 0], 1), square([0, 0, 1], 0)];
  for (const order of [
    [red, blue],
    [blue, red],
  ]) {
    const raster = new MeshRaster(8, 8);
    for (const staged of order) raster.draw(staged, { scheme: DEFAULT_PAINT_SCHEME, rim: [0, 0, 0] });
    const pixelAt = (x, y) => [...raster.bytes('all').subarray((y * 8 + x) * 4, (y * 8 + x + 1) * 4)];
    expect([pixelAt(4, 4), pixelAt(0, 0)]).toEqual([
      [255, 0, 0, 255],
      [0, 0, 0, 0],
    ]);
  }
});

const LANDMARKED = Object.entries(PLACES).filter(([, { far }]) => far.landmark);

test.each(LANDMARKED)(
  'the landmark of %s fills a good part of its picture, and leaves room for the sky',
  (_, place) => {
    const coverage = (shown) => {
      const { nearness } = rasteriseLandmark(shown, 120);
      return nearness.filter(Number.isFinite).length / nearness.length;
    };
    const [whole, rocksAlone] = [coverage(place), coverage({ ...place, far: { ...place.far, landmark: undefined } })];
    expect(whole - rocksAlone).toBeGreaterThan(0.08);
    expect(whole).toBeLessThan(0.7);
  },
);
