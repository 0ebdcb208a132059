// One recorded run gives one hash, wherever and however it is played.

import { arcadeBot } from '@/games/arcade/bot/arcade-bot';
import { hashState } from '@/engine/sim/hash';
import { flagshipOf } from '@/space/sim/flagship/core';
import { arcade } from '@/games/arcade/sim/game';
import { playBack } from '@tests/games/arcade/recorded-run';
import { expect, test } from './phone';

/** Starting in the last world, a run is short, and still has cards, a flagship, a tally and the finale. */
const SHORT_RUN = { seed: 1, world: 8, level: 'chill' } as const;

/** Drawing is what takes the time, so the faster screens join the run shortly before the flagship's death. */
const LEAD_TICKS = 600;

function record(setup) {
  const run = arcade.create(setup);
  const state = structuredClone(run);
  const bot = arcadeBot('expert', 0);
  const commands = [];
  const resumptions = [];
  let duelEnd = 0;
  while (arcade.status(run).outcome === 'playing') {
    commands.push(bot(run));
    const events = arcade.step(run, commands.at(-1));
    if (events.some(({ own }) => own?.type === 'resumed')) resumptions.push(commands.length);
    if (flagshipOf(run.flight)) duelEnd = commands.length;
  }
  return { state, commands, hash: hashState(run), score: run.score, duelEnd, resumptions };
}

let recording;
const replay = (page, { state, commands }) =>
  page.evaluate((json) => probe.replay('arcade', JSON.parse(json)), JSON.stringify({ state, commands }));

test.beforeAll(() => (recording = record(SHORT_RUN)));
test.beforeEach(({ phone }) => phone.open());

for (const hertz of [30, 60, 144]) {
  test(`a run recorded in Node ends on the same hash in Chromium’s own loop at ${hertz} Hz`, async ({
    phone,
    page,
  }) => {
    const { state, commands, duelEnd, resumptions } = recording;
    const skipped = hertz === 30 ? 0 : duelEnd - LEAD_TICKS;
    await replay(page, {
      state: playBack({ state, commands: commands.slice(0, skipped) }),
      commands: commands.slice(skipped),
    });
    const seconds = await page.evaluate((rate) => {
      let next;
      window.requestAnimationFrame = (callback) => ((next = callback), 0);
      probe.hold(false);
      let frame = 0;
      while (probe.status().outcome === 'playing') next((frame++ * 1000) / rate);
      return frame / rate;
    }, hertz);
    expect(await phone.status()).toMatchObject({
      outcome: 'won',
      tick: recording.commands.length,
      hash: recording.hash,
    });
    // The flagship's death plays half a second at 30%, which adds 1.17 s. Easing back in after a hand adds 0.46 s.
    const hands = resumptions.filter((tick) => tick > skipped).length;
    expect(seconds - (commands.length - skipped) / 60).toBeCloseTo(1.17 + hands * 0.46, 0.7);
  });
}

test('the expert bot flies all eight worlds in Chromium as in Node, and a win sets a record', async ({
  phone,
  page,
}) => {
  const setup = { seed: 1, level: 'chill' };
  const { commands, hash, score } = record(setup);
  await page.evaluate((from) => probe.start('arcade', from), setup);
  await phone.run(commands.length + 60, { bot: true });
  expect(await phone.status()).toMatchObject({ outcome: 'won', hash });
  await expect(page.getByRole('heading', { name: 'Victory' })).toBeVisible();
  await expect(page.getByText('New record')).toBeVisible();
  await phone.tap('Title');
  await phone.tap('Arcade');
  await expect(phone.button('Endless')).toBeVisible();
  await phone.tap('Records');
  await expect(page.locator('.record-list .set')).toHaveText(`Chill${score.toLocaleString('en')}`);
  for (const _ of ['Records', 'Arcade']) await phone.tap('Back');
  await expect(phone.button('Campaign')).toBeVisible();
  await expect(phone.button('Continue')).toBeHidden();
});

test('law 5: effects full, low and off give the same hash', async ({ phone, page }) => {
  const stretch = { state: recording.state, commands: recording.commands.slice(0, 2400) };
  for (const level of ['Full', 'Low', 'Off']) {
    await replay(page, stretch);
    for (let drawn = 0; drawn < 40; drawn++) await phone.run(60);
    expect((await phone.status()).hash).toBe(hashState(playBack(stretch)));
    await phone.tap('Pause');
    await phone.tap('Settings');
    await phone.tap(`Effects ${level}`);
  }
});

test('a run flown by touch in Chromium plays back in Node', async ({ phone, page }) => {
  await page.evaluate(() => probe.start('arcade', { seed: 9 }));
  await phone.steerEast();
  for (const [x, y, button] of [
    [90, 540, 'Turbo'],
    [30, 580, 'EMP'],
    [75, 610, 'Stasis'],
  ]) {
    await phone.fingers.move(1, { x, y });
    if (!(await phone.button(button).isVisible())) await phone.tap('More');
    await phone.tap(button);
    await phone.run(170);
  }
  expect(hashState(playBack(await page.evaluate(() => probe.recent())))).toBe((await phone.status()).hash);
});

test('a run that is paused, closed and continued at three moments ends on the same hash', async ({ phone, page }) => {
  let from = { state: recording.state, tick: 0 };
  for (const tick of [
    777,
    Math.floor(recording.commands.length / 2),
    recording.commands.length - 900,
    recording.commands.length,
  ]) {
    await replay(page, { state: from.state, commands: recording.commands.slice(from.tick, tick) });
    await phone.run(tick - from.tick);
    if (tick === recording.commands.length) break;
    await phone.tap('Pause');
    await expect(page.getByText('Saved', { exact: true })).toBeVisible();
    await phone.open();
    await phone.tap('Continue');
    await expect.poll(phone.status).toMatchObject({ game: 'arcade', paused: true, tick });
    from = { state: await page.evaluate(() => probe.state()), tick };
  }
  expect((await phone.status()).hash).toBe(recording.hash);
});
