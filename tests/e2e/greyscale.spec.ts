// Friend, foe, ore and goal, as an eye that sees no colour has them.

import { BASE_RULES } from '@/space/content/base-rules';
import { addRaider, addRock } from '@/space/sim/spawn';
import { expect, test } from './phone';

/** Runs in the page: the greys, from 0 to 1, of a disc round each spot. */
async function greysAt(spots) {
  const drawn = probe.run(0);
  const pen = new OffscreenCanvas(innerWidth, innerHeight).getContext('2d');
  pen.filter = 'grayscale(1)';
  pen.drawImage(document.querySelector('#arena'), 0, 0, innerWidth, innerHeight);
  await drawn;
  return spots.map(({ pixel, world, from = 0, to }) => {
    const { x, y } = pixel ?? probe.toScreen(world);
    const { data } = pen.getImageData(x - to, y - to, 2 * to, 2 * to);
    const all = Array.from({ length: 4 * to * to }, (_, index) => data[index * 4] / 255);
    return all.filter((_, index) => {
      const away = Math.hypot((index % (2 * to)) - to, Math.floor(index / (2 * to)) - to);
      return away >= from && away <= to;
    });
  });
}

/** Runs in the page: the first mark of some layers of the minimap, as a grid of where it has ink. */
function marksOf(layers) {
  return layers.map((layer) => {
    const path = document.querySelector(`.chart .${layer}`).cloneNode();
    path.setAttribute('d', path.getAttribute('d').match(/M[^M]+/)[0]);
    document.querySelector('.chart svg').append(path);
    const { fill, stroke } = getComputedStyle(path);
    const { x, y, width, height } = path.getBBox();
    const half = Math.max(width / 2, 2.25);
    const ink = Array.from({ length: 225 }, (_, cell) => {
      const at = new DOMPoint(
        x + width / 2 + (((cell % 15) - 7) / 7.5) * half,
        y + height / 2 + ((Math.floor(cell / 15) - 7) / 7.5) * half,
      );
      return (fill !== 'none' && path.isPointInFill(at)) || (stroke !== 'none' && path.isPointInStroke(at));
    });
    const [red, green, blue, alpha = 1] = (fill === 'none' ? stroke : fill).match(/[\d.]+/g).map(Number);
    path.remove();
    return { layer, ink, grey: ((0.2126 * red + 0.7152 * green + 0.0722 * blue) * alpha) / 255 };
  });
}

const bright = (greys, least = 0.7) => greys.filter((grey) => grey > least).length / greys.length;

test.use({ drawing: true, serviceWorkers: 'block' });

test('shape or brightness tells them apart in the world, at the edge and on the minimap', async ({ phone, page }) => {
  await phone.open();
  const places = { foe: { x: 150, y: 150 }, ore: { x: -150, y: 120 }, rock: { x: -150, y: -120 } };
  await phone.flyFrom(({ flight }) => {
    flight.rocks = [];
    addRock(flight, { kind: 'ore', ...places.ore, radius: 40 });
    addRock(flight, { kind: 'asteroid', ...places.rock, radius: 40 });
    for (const at of [places.foe, { x: -400, y: 0 }]) addRaider({ state: flight, rules: BASE_RULES }, 'chaser', at);
  });
  const edge = { x: 16, y: 422 };
  const [friend, foe, ore, rock, foeMarker, roundFoeMarker] = await page.evaluate(greysAt, [
    { world: { x: 0, y: 0 }, to: 14 },
    { world: places.foe, to: 14 },
    { world: places.ore, to: 26 },
    { world: places.rock, to: 26 },
    { pixel: edge, to: 8 },
    { pixel: edge, from: 11, to: 13 },
  ]);
  expect(bright(friend), 'a friend is pale').toBeGreaterThan(3 * bright(foe));
  expect(bright(ore, 0.85), 'ore glints').toBeGreaterThan(0.02 + 3 * bright(rock, 0.85));
  expect(bright(foeMarker), 'a raider’s marker stands out from the sky').toBeGreaterThan(0.05);

  await page.evaluate(() => probe.show('lodes'));
  await page.evaluate(() => probe.run(0));
  const goalEdge = await page.evaluate(() => {
    const { left, right, top, bottom } = document.querySelector('#clearing').getBoundingClientRect();
    const [midX, midY] = [innerWidth / 2, innerHeight / 2];
    const rocks = probe
      .bodies()
      .filter(({ kind }) => kind === 'ore')
      .map((one) => probe.toScreen(one));
    return rocks.map(({ x, y }) => {
      const share = Math.min(
        ((x > midX ? right : left) - midX) / (x - midX),
        ((y > midY ? bottom : top) - midY) / (y - midY),
      );
      return { pixel: { x: midX + (x - midX) * share, y: midY + (y - midY) * share }, from: 11, to: 13 };
    });
  });
  const rings = (await page.evaluate(greysAt, goalEdge)).map((greys) => bright(greys, 0.3));
  expect(bright(roundFoeMarker, 0.3), 'a raider’s marker has no ring').toBeLessThan(0.3);
  expect(Math.max(...rings), 'a goal’s has').toBeGreaterThan(0.6);

  await page.evaluate(() => probe.show('crowded'));
  const marks = await page.evaluate(marksOf, ['friends', 'raiders', 'ore', 'goals', 'rocks']);
  for (const [index, one] of marks.entries())
    for (const other of marks.slice(index + 1)) {
      const unlike = one.ink.filter((inked, cell) => inked !== other.ink[cell]).length / one.ink.length;
      expect
        .soft(unlike > 0.25 || Math.abs(one.grey - other.grey) > 0.35, `${one.layer} and ${other.layer}`)
        .toBe(true);
    }
});
