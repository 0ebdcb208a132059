import { addRaider } from '@/space/sim/spawn';
import { BASE_RULES } from '@/space/content/base-rules';
import { expect, IDLE, test } from './phone';

const EAST = { ...IDLE, x: 31 };

test.beforeEach(({ phone }) => phone.open());

test('one finger steers while a second taps every button in turn', async ({ phone, page }) => {
  await phone.flyFrom(({ flight }) => {
    flight.kit.pulseCharge = 1;
    Object.assign(flight.player, { hull: 40, vx: 100 });
    addRaider({ state: flight, rules: BASE_RULES }, 'tank', { x: -700, y: 0 });
  });
  await phone.steerEast();
  const sends =
    (field, check = () => true) =>
    async () => {
      await phone.run(1);
      expect(await phone.lastCommand()).toEqual({ ...EAST, [field]: true });
      expect(check(await phone.flight())).toBe(true);
    };
  const rang =
    (kind) =>
    ({ waves }) =>
      waves.some((wave) => wave.kind === kind);
  const outcomes = {
    'Start the wave now': sends('next'),
    Details: () => expect(page.getByText('Calm skies')).toBeVisible(),
    async More() {
      await phone.tap('Zoom in');
      await phone.tap('Zoom out');
      await phone.tap('Zoom out');
      await expect(phone.button('Zoom in')).toContainText('84%');
      await phone.tap('Sound');
      await expect(phone.button('Sound')).toHaveAttribute('aria-pressed', 'false');
      await phone.tap('Back');
    },
    async Pause() {
      expect((await phone.status()).paused).toBe(true);
      await phone.tap('Resume');
    },
    'Hide map': () => phone.tap('Show map'),
    Turbo: sends('turbo', ({ kit }) => kit.turboFuel < 1),
    Brake: sends('brake'),
    Pulse: sends('pulse', rang('pulse')),
    EMP: sends('emp', rang('emp')),
    Stasis: sends('stasis', rang('stasis')),
    'Repair kit': sends('repair', ({ player }) => player.hull === 40 + 0.45 * player.maxHull),
  };
  const onScreen = await page.getByRole('button').evaluateAll((buttons) => buttons.map((one) => firstWords(one)));
  expect(onScreen).toEqual(Object.keys(outcomes));
  for (const [name, outcome] of Object.entries(outcomes)) {
    await phone.tap(name);
    await outcome();
    await phone.run(2);
    expect(await phone.lastCommand(), `after ${name}`).toEqual(EAST);
  }
});

const INTERRUPTIONS = {
  'a cancelled touch': ({ fingers }) => fingers.cancel(),
  'losing the focus': ({ page }) => page.evaluate(() => dispatchEvent(new Event('blur'))),
  async 'hiding the page'(phone) {
    await phone.page.evaluate(() => {
      for (const hidden of [true, false]) {
        Object.defineProperty(document, 'hidden', { value: hidden, configurable: true });
        document.dispatchEvent(new Event('visibilitychange'));
      }
    });
    await phone.tap('Resume');
  },
};

for (const [name, interrupt] of Object.entries(INTERRUPTIONS)) {
  test(`${name} leaves nothing held`, async ({ phone }) => {
    await phone.flyFrom(({ flight }) => (flight.player.vx = 100));
    await phone.steerEast();
    await phone.fingers.down(2, await phone.middleOf('Turbo'));
    await phone.fingers.down(3, await phone.middleOf('Brake'));
    await phone.run(10);
    expect(await phone.lastCommand()).toEqual({ ...EAST, turbo: true, brake: true });
    await interrupt(phone);
    await phone.run(1);
    expect(await phone.lastCommand()).toEqual(IDLE);
  });
}

test('a tap near a raider or a rock aims at it, by finger or by mouse, and a tap on nothing lets go', async ({
  phone,
  page,
}) => {
  await phone.flyFrom(({ flight }) => addRaider({ state: flight, rules: BASE_RULES }, 'tank', { x: -120, y: -60 }));
  const { raiders, rocks } = await phone.flight();
  const rock = rocks.find(({ x, y }) => Math.abs(x) < 220 && y > 0 && y < 300);
  const onScreen = (point) => page.evaluate((at) => probe.toScreen(at), point);
  const aimedAfter = async (press) => (await press, await phone.run(1), (await phone.flight()).kit.aimedId);
  const { x, y } = await onScreen(rock);
  expect(await aimedAfter(phone.fingers.tap(await onScreen({ x: -120, y: -130 })))).toBe(raiders[0].id);
  expect(await aimedAfter(phone.fingers.tap(await onScreen({ x: 0, y: 0 })))).toBe(0);
  expect(await aimedAfter(page.mouse.click(x, y))).toBe(rock.id);
});

test('two fingers pinch between 50% and 200%, and do not steer', async ({ phone, page }) => {
  await phone.flyFrom();
  const pixelsPerMetre = () =>
    page.evaluate(
      async () => (await probe.run(1), probe.toScreen({ x: 1, y: 0 }).x - probe.toScreen({ x: 0, y: 0 }).x),
    );
  const normal = await pixelsPerMetre();
  await phone.fingers.down(1, { x: 100, y: 420 });
  await phone.fingers.down(2, { x: 180, y: 420 }, 0.03);
  await phone.fingers.move(2, { x: 360, y: 420 });
  expect((await pixelsPerMetre()) / normal).toBeCloseTo(2);
  await phone.fingers.move(2, { x: 120, y: 420 });
  expect((await pixelsPerMetre()) / normal).toBeCloseTo(0.5);
  expect(await phone.lastCommand()).toEqual(IDLE);
});

test('the mouse drags the stick too', async ({ phone, page }) => {
  await phone.flyFrom();
  await page.mouse.move(200, 500);
  await page.mouse.down();
  await page.mouse.move(200, 420);
  await phone.run(1);
  expect(await phone.lastCommand()).toEqual({ ...IDLE, y: 31 });
});

test('a dimmed button says why it cannot act, on the HUD or behind More', async ({ phone, page }) => {
  await phone.flyFrom(({ flight }) => {
    flight.tick = 1;
    Object.assign(flight.kit, { turboSpent: true, turboFuel: 0, supplies: { repair: 1, emp: 0, stasis: 0 } });
  });
  const reasons = {
    Pulse: 'Kills charge',
    Turbo: 'refilling',
    EMP: 'No EMPs',
    Stasis: 'No stasis',
    'Repair kit': 'hull is whole',
  };
  for (const [name, reason] of Object.entries(reasons)) {
    if (name !== 'Turbo') await phone.tap('More');
    await expect(phone.button(name)).toHaveAttribute('data-dimmed');
    await phone.tap(name);
    await phone.run(2);
    await expect(page.locator('.toast')).toContainText(reason);
  }
});

test('after a death, a thumb that was already down presses nothing, and one tap flies again', async ({
  phone,
  page,
}) => {
  await page.evaluate(() => probe.show('lost'));
  const retry = await phone.middleOf('Retry');
  // With no salvage bar, no hand stops the fight before the ship is lost.
  await phone.flyFrom((run) => {
    Object.assign(run.flight.player, { hull: 1, shield: 0 });
    run.bar = null;
  });
  await phone.fingers.down(1, { x: 60, y: retry.y });
  await phone.run(3000);
  await expect(page.getByRole('heading', { name: 'Ship lost' })).toBeVisible();
  await phone.fingers.up(1);
  expect((await phone.status()).outcome).toBe('lost');
  await phone.fingers.tap(retry);
  await expect.poll(phone.status).toMatchObject({ game: 'arcade', outcome: 'playing', tick: 0, paused: false });
});

test('the system’s Back closes a menu, then pauses, then goes to the title with the run saved', async ({
  phone,
  page,
}) => {
  await phone.tap('Arcade');
  await phone.tap('More');
  await expect(phone.button('Zoom in')).toBeVisible();
  for (const name of ['Turbo', 'Resume', 'Continue']) {
    await page.evaluate(() => history.back());
    await expect(phone.button(name)).toBeVisible();
  }
});
