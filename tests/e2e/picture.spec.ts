// A missing import can make Babylon draw nothing and say nothing, so these look at pixels.

import { centreOf } from '@/games/towers/sim/grid';
import { courseMap } from '@/games/towers/sim/map';
import { addShot } from '@/space/sim/shots';
import { addRaider, addRock } from '@/space/sim/spawn';
import { RAIDERS } from '@/space/content/raiders';
import { BASE_RULES } from '@/space/content/base-rules';
import { clamp } from '@/engine/sim/maths';
import { offset } from '@/engine/sim/vector';
import { ANCHORAGE } from '@/space/view/places/anchorage';
import { paletteOf } from '@/space/view/world-palettes';
import { expect, test } from './phone';

/** Draws a frame, and returns the colours in a square round a point of the world, or of the screen. */
function colours(page, { world, screen, pixels = 20 }) {
  return page.evaluate(
    async ([point, pixel, half]) => {
      const drawn = probe.run(0);
      const { x, y } = pixel ?? probe.toScreen(point);
      const pen = new OffscreenCanvas(innerWidth, innerHeight).getContext('2d');
      pen.drawImage(document.querySelector('#arena'), 0, 0, innerWidth, innerHeight);
      await drawn;
      const { data } = pen.getImageData(x - half, y - half, 2 * half, 2 * half);
      return Array.from({ length: data.length / 4 }, (_, index) => Array.from(data.slice(index * 4, index * 4 + 3)));
    },
    [world, screen, pixels],
  );
}

const white = (colour) => Math.min(...colour) > 200;
const warm = ([red, green, blue]) => red > 170 && green < 100 && blue < 100;
const green = ([red, green_]) => green_ > 170 && red < 110;
const blue = ([red, , blue_]) => blue_ > 50 && red < blue_ / 2;
const count = async (page, where, kind) => (await colours(page, where)).filter(kind).length;

function arrange({ flight }) {
  flight.rocks = [];
  addRock(flight, { kind: 'ore', x: -150, y: 120, radius: 40 });
  const chaser = addRaider({ state: flight, rules: BASE_RULES }, 'chaser', { x: 150, y: 150 });
  addRaider({ state: flight, rules: BASE_RULES }, 'chaser', { x: -900, y: 0 });
  addShot({ state: flight }, chaser, RAIDERS.tank.gun, { x: -100, y: -100, direction: 0 });
}

async function expectFight(page) {
  expect(await count(page, { world: { x: 0, y: 0 } }, white), 'the ship').toBeGreaterThan(40);
  expect(await count(page, { world: { x: 150, y: 150 } }, warm), 'a raider').toBeGreaterThan(40);
  expect(await count(page, { world: { x: -150, y: 120 } }, green), 'ore').toBeGreaterThan(40);
  expect(await count(page, { world: { x: -100, y: -100 } }, white), 'a bolt').toBeGreaterThan(20);
  const [right, up] = paletteOf(1).planet.place;
  const planet = { x: clamp(195 + right * 195, 60, 330), y: 422 - up * 422 };
  expect(await count(page, { screen: planet, pixels: 60 }, blue), 'the planet').toBeGreaterThan(3600);
  expect(await count(page, { screen: { x: 20, y: 422 } }, warm), 'an edge marker').toBeGreaterThan(5);
}

test.use({ drawing: true });
test.beforeEach(({ phone }) => phone.open());

test('at every tier a fight shows the ship, raiders, ore, bolts, the planet and a marker for what is off the screen', async ({
  phone,
  page,
}) => {
  await phone.flyFrom(arrange);
  await page.evaluate(() => {
    window.compiled = 0;
    WebGL2RenderingContext.prototype.compileShader = () => window.compiled++;
  });
  const passes = [];
  for (const tier of ['low', 'medium', 'high']) {
    await page.evaluate((name) => probe.setQuality(name), tier);
    await expectFight(page);
    passes.push(await page.evaluate(() => probe.scene().postProcesses.length));
  }
  expect([passes, await page.evaluate(() => window.compiled)]).toEqual([[0, 3, 4], 0]);
  const { drawn } = await page.evaluate(() => probe.scene());
  expect(
    drawn.filter(({ name }) => ['scout', 'chaser', 'ore'].includes(name)).map(({ instances }) => instances),
  ).toEqual([1, 1, 1]);
});

test('a bolt is the brightest thing in view, and blooms above the lowest tier', async ({ phone, page }) => {
  await phone.flyFrom(arrange);
  const bolt = { x: -100, y: -100 };
  const sum = (pixels) => pixels.reduce((total, [red]) => total + red, 0);
  const halos = [];
  for (const tier of ['low', 'high']) {
    await page.evaluate((name) => probe.setQuality(name), tier);
    expect(Math.max(...(await colours(page, { world: bolt, pixels: 2 })).map((one) => Math.min(...one)))).toBe(255);
    halos.push(sum(await colours(page, { world: bolt, pixels: 16 })));
  }
  expect(halos[1]).toBeGreaterThan(halos[0] * 1.05);
});

test('a rock casts a shadow away from the light', async ({ phone, page }) => {
  const { bearing } = ANCHORAGE.lighting;
  const rock = { kind: 'asteroid', x: 0, y: 200, radius: 60 };
  const lightAt = async (side) =>
    (await colours(page, { world: offset(rock, bearing, side * 68), pixels: 4 })).flat().reduce((a, b) => a + b);
  await phone.flyFrom(({ flight }) => void (flight.rocks = []));
  const open = [await lightAt(-1), await lightAt(1)];
  await phone.flyFrom(({ flight }) => {
    flight.rocks = [];
    addRock(flight, rock);
  });
  expect((await lightAt(-1)) / open[0]).toBeLessThan(0.8);
  expect((await lightAt(1)) / open[1]).toBeGreaterThan(0.95);
});

test('the settings choose the tier, and it is kept', async ({ phone, page }) => {
  await phone.tap('Settings');
  for (const shown of ['Auto', 'High', 'Medium']) await phone.tap(`Picture ${shown}`);
  await expect(phone.button('Picture Low')).toBeVisible();
  await phone.open();
  expect(await page.evaluate(() => probe.scene().postProcesses)).toEqual([]);
});

test('a lost context pauses and saves, and the picture is whole when it comes back', async ({ phone, page }) => {
  await phone.flyFrom(arrange);
  await page.evaluate(() =>
    (window.graphics = document
      .querySelector('#arena')
      .getContext('webgl2')
      .getExtension('WEBGL_lose_context')).loseContext(),
  );
  await expect(page.getByText('Saved', { exact: true })).toBeVisible();
  await page.evaluate(() => window.graphics.restoreContext());
  await expect(() => expectFight(page)).toPass({ timeout: 30_000 });
});

test('law 1: scenery is drawn at 8% strength', async ({ phone, page }) => {
  await phone.flyFrom(({ flight }) => void (flight.rocks = []));
  // The lowest tier has no grade to bend the figure.
  await page.evaluate(() => probe.setQuality('low'));
  const where = { screen: { x: 195, y: 420 }, pixels: 190 };
  const withScenery = await colours(page, where);
  await page.evaluate(() => {
    const gl = document.querySelector('#arena').getContext('webgl2');
    const draw = gl.drawArraysInstanced.bind(gl);
    // Scenery is the only blended thing that is more than a quad.
    gl.drawArraysInstanced = (mode, first, corners, instances) =>
      (corners === 6 || !gl.isEnabled(gl.BLEND)) && draw(mode, first, corners, instances);
  });
  const changes = (await colours(page, where)).map(([red], index) => withScenery[index][0] - red);
  const strongest = changes.reduce((a, b) => Math.max(a, b)) / 255;
  expect(strongest).toBeGreaterThan(0.06);
  expect(strongest).toBeLessThan(0.11);
});

test('the minimap fades while a raider is under it', async ({ phone, page }) => {
  await phone.flyFrom();
  await expect(page.locator('.minimap.over-raider')).toHaveCount(0);
  await phone.flyFrom(({ flight }) => addRaider({ state: flight, rules: BASE_RULES }, 'tank', { x: 190, y: 410 }));
  await phone.run(6);
  await expect(page.locator('.minimap.over-raider')).toHaveCount(1);
});

test('a live fight goes on behind the title, and nothing is drawn while the game is paused', async ({
  phone,
  page,
}) => {
  await page.evaluate(() => {
    window.draws = 0;
    WebGL2RenderingContext.prototype.drawArraysInstanced = () => window.draws++;
    probe.hold(false);
  });
  const drawsInTenTitleFrames = () =>
    page.evaluate(async () => {
      const before = window.draws;
      // The title is drawn at every second refresh.
      for (let refresh = 0; refresh < 21; refresh++) await new Promise(requestAnimationFrame);
      return window.draws - before;
    });
  const origin = () => page.evaluate(() => probe.toScreen({ x: 0, y: 0 }));
  const before = await origin();
  expect(await drawsInTenTitleFrames()).toBeGreaterThan(50);
  expect(await origin()).not.toEqual(before);
  await phone.tap('Arcade');
  await expect.poll(async () => (await phone.status()).tick).toBeGreaterThan(10);
  await phone.tap('Pause');
  expect(await drawsInTenTitleFrames()).toBe(0);
});

test('each cabinet draws its own things and nothing for an empty batch, and the campaign its station', async ({
  page,
}) => {
  // Asked for no instances, Babylon draws the shape once by this call.
  await page.evaluate(() => void (WebGL2RenderingContext.prototype.drawArrays = () => (window.strayShape = true)));
  const start = (game) => page.evaluate((name) => probe.start(name), game);
  const bright = (colour) => Math.max(...colour) > 170;
  const placeOf = {
    attackers: ({ formation }) => formation,
    breaker: ({ bricks }) => bricks[0],
    towers: () => centreOf(courseMap(1).exit),
    campaign: () => ({ x: 0, y: 0 }),
  };
  for (const [game, find] of Object.entries(placeOf)) {
    await start(game);
    const world = find(await page.evaluate(() => probe.state()));
    expect(await count(page, { world, pixels: 8 }, bright), game).toBeGreaterThan(25);
  }
  expect(await page.evaluate(() => window.strayShape)).toBeUndefined();
});
