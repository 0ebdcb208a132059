// The arcade's screens, by thumb.

import { fillBarTo, sampleRunAt } from '@/games/arcade/devtools/sample-states';
import { barSizeOf } from '@/games/arcade/sim/salvage-bar';
import { worldName } from '@/space/text/world-names';
import { FINALE_TICKS_PER_WORLD } from '@/games/arcade/sim/world-travel';
import { sealRecord } from '@/engine/save/envelope';
import { DEFAULT_PROFILE } from '@/engine/save/profile';
import { seedFromText } from '@/games/arcade/save/seed-text';
import { expect, stored, test } from './phone';
import { MIN_TICKS_BETWEEN_HANDS } from '@/games/arcade/sim/salvage-bar';
import { describeSlot } from '@tests/fixtures/sample-saves';

const CAMPAIGN_RECORDS = ['', '/flight', '/world1'].map((part) => `campaign1${part}`);

test.use({ serviceWorkers: 'block', reducedMotion: 'reduce' });
test.beforeEach(({ phone }) => phone.open());

/** The expert flies, in long strides until the stage is near, and stops before it would choose anything there. */
async function flyTo(phone, stage) {
  const nearSalvage = barSizeOf(await phone.state()) / 2;
  const reached = await phone.page.evaluate(
    async ([wanted, salvage]) => {
      // Each of these steps at once, so nothing is waited for between ticks.
      let drawn;
      let run = probe.state();
      for (; run.tick < 30_000 && ![wanted, 'lost'].includes(run.stage); run = probe.state()) {
        const near = wanted === 'cards' ? run.bar.salvage > salvage : run.wave === 'flagship' && run.stage === 'gather';
        drawn = probe.run(near ? 1 : wanted === 'cards' ? 15 : 120, { bot: true });
      }
      await drawn;
      return run.stage;
    },
    [stage, nearSalvage],
  );
  expect(reached).toBe(stage);
}

async function middleOf(locator) {
  const { x, y, width, height } = await locator.boundingBox();
  return { x: x + width / 2, y: y + height / 2 };
}

/** A deliberate tap, and a slip that repeats it. */
async function choose(phone, locator) {
  const place = await middleOf(locator);
  await phone.linger();
  for (const secondsLater of [0.7, 0.2]) {
    await phone.fingers.tap(place, secondsLater);
    await phone.run(1);
  }
  return phone.state();
}

async function expectToResume(phone, shown) {
  const { hash } = await phone.status();
  await phone.linger();
  await phone.tap('Pause');
  await expect(phone.page.getByText('Saved', { exact: true })).toBeVisible();
  await phone.open();
  await phone.tap('Continue');
  await expect.poll(phone.status).toMatchObject({ game: 'arcade', hash, paused: true });
  await phone.tap('Resume');
  await expect(shown).toBeVisible();
}

const playFrom = ({ page }, state) =>
  page.evaluate((from) => probe.replay('arcade', { state: from, commands: [] }), state);

test('a run goes by touch into a second world, resumes on the way, and leaves the campaign as it was', async ({
  phone,
  page,
}) => {
  await phone.tap('Campaign');
  await phone.tap('Pause');
  await expect(page.getByText('Saved', { exact: true })).toBeVisible();
  const campaign = () => Promise.all(CAMPAIGN_RECORDS.map((key) => stored(page, key)));
  const before = await campaign();
  expect(before).not.toContain(undefined);

  await phone.open('#/arcade');
  for (const name of ['Chill', 'Seed']) await phone.tap(name);
  await page.getByRole('textbox', { name: 'Seed' }).pressSequentially(' P M 1 ');
  await phone.tap('Start');
  await expect(phone.button('Turbo')).toBeVisible();
  expect(await phone.state()).toMatchObject({ level: 'chill', source: 'typed', seed: seedFromText('p m 1') });
  await phone.run(500, { bot: true });
  await expectToResume(phone, phone.button('Turbo'));

  const [card, way] = [page.locator('.boon').nth(1), page.locator('.way').nth(1)];
  await flyTo(phone, 'cards');
  await expectToResume(phone, card);
  const { hand } = await phone.state();
  expect((await choose(phone, card)).cards).toContain(hand[1]);
  await flyTo(phone, 'homing');

  await phone.tap('Fly there');
  for (let tries = 0; tries < 150 && (await phone.button('Dock').getAttribute('data-dimmed')) !== null; tries++) {
    await phone.run(10);
    // The flagship's salvage may fill the bar on the way.
    if (await card.isVisible()) await choose(phone, card);
  }
  await phone.tap('Dock');
  await phone.run(1);
  await expect(page.getByRole('heading', { name: 'Anchorage is free' })).toBeVisible();
  await expect(page.locator('.unlock-notice')).toContainText('Volley');
  expect((await choose(phone, phone.button('To the depot'))).stage).toBe('depot');

  await expect(page.getByText('Repaired, free of charge')).toBeVisible();
  await choose(phone, phone.button('Stasis'));
  const { kit } = await phone.flight();
  expect((await choose(phone, phone.button('Buy'))).flight.kit.supplies.stasis).toBe(kit.supplies.stasis + 1);
  const saved = async () => JSON.parse((await stored(page, 'arcade')).json);
  await expect.poll(async () => (await saved()).state.flight.kit.salvage).toBeLessThan(kit.salvage);
  await expectToResume(phone, phone.button('Launch'));
  const { stage, ways } = await choose(phone, phone.button('Launch'));
  expect(stage).toBe('route');
  expect(await choose(phone, way)).toMatchObject({ stage: 'lull', world: ways[1] });
  await expect
    .poll(async () => describeSlot('arcade', await saved()))
    .toBe(`${worldName(ways[1])} · world 2 of 8 · Seed p m 1 · Chill`);
  expect(await campaign()).toEqual(before);
});

test('a thumb that is still steering or tapping as the cards come up takes none', async ({ phone, page }) => {
  await page.evaluate(() => probe.show('cards'));
  const place = await middleOf(page.locator('.boon').nth(2));
  const run = sampleRunAt('lull', 2);
  fillBarTo(run, 1);
  run.bar.ticks = MIN_TICKS_BETWEEN_HANDS;
  await playFrom(phone, run);
  await phone.linger();
  await phone.fingers.down(1, place);
  await phone.run(1);
  await phone.fingers.up(1);
  await phone.fingers.tap(place);
  await page.keyboard.press('1');
  // One that lands too soon and lifts late, and one that lands late and steers.
  await phone.fingers.down(1, place);
  await phone.linger();
  await phone.fingers.up(1);
  await phone.fingers.down(1, place);
  await phone.fingers.move(1, { x: place.x + 60, y: place.y });
  await phone.fingers.up(1);
  await phone.run(2);
  expect((await phone.state()).stage).toBe('cards');
  await phone.fingers.tap(place);
  await phone.run(1);
  expect((await phone.state()).stage).toBe('lull');
});

test('the daily run is the same whatever is unlocked or chosen', async ({ phone, page }) => {
  await page.clock.setFixedTime('2027-03-04T23:30:00-05:00');
  const daily = async (progress, ...buttons) => {
    await stored(page, 'profile', sealRecord({ ...DEFAULT_PROFILE, progress: { arcade: progress } }));
    await page.goto('about:blank');
    await phone.open('#/arcade');
    await phone.tap('Daily');
    for (const button of buttons) {
      await phone.linger();
      await phone.tap(button);
    }
    await expect(phone.button('Turbo')).toBeVisible();
    return phone.state();
  };
  const first = await daily({}, 'Start');
  expect(first).toMatchObject({ source: '2027-03-05', level: 'normal' });
  const plan = { kind: 'run', typed: '', level: 'overload', ship: 'gunship' };
  const veteran = { plan, feats: { worlds: 8, overload: 8, perfect: 3 } };
  expect(await daily(veteran, 'New run', 'Replace it')).toEqual(first);
});

test('the finale can be skipped, and Endless goes on with the same ship', async ({ phone, page }) => {
  const run = sampleRunAt('tally', 8);
  await playFrom(phone, run);
  expect((await choose(phone, phone.button('Lap of honour'))).stage).toBe('finale');
  await phone.run(FINALE_TICKS_PER_WORLD + 5);
  await expect(page.getByRole('heading', { name: 'Undertow' })).toBeVisible();
  await expect(phone.button('Turbo')).toBeHidden();
  await choose(phone, phone.button('Skip'));
  await expect(page.getByRole('heading', { name: 'Victory' })).toBeVisible();
  await phone.linger();
  await phone.tap('Endless');
  await expect(phone.button('Launch')).toBeVisible();
  expect(await phone.state()).toMatchObject({ endless: true, outfit: run.outfit, cards: run.cards, score: run.score });
  await expectToResume(phone, phone.button('Launch'));
});
