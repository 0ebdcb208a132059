// The page's process is crashed, so that no handler runs, and the next page has to go on from what reached the disk.

import * as fc from 'fast-check';
import { chromium } from 'playwright/test';
import { launchOptions } from '../../scripts/browser';
import { seconds } from '@/engine/sim/ticks';
import { GAME_NAMES } from './games';
import { expect, phoneOn, test } from './phone';
import { slotOf } from './storage';

const KILLS = process.env.LONG ? 100 : 12;
const MOMENTS = ['in a write', 'in play', 'at a commit'];
/** A game is begun again well before it could end, which would leave nothing to continue. */
const LONGEST_TICKS = seconds(12);
const PLANS = fc.sample(
  fc.noBias(
    fc.record({
      seed: fc.nat(1e6),
      ticks: fc.integer({ min: 1, max: seconds(8) }),
      stride: fc.integer({ min: 7, max: 30 }),
      put: fc.nat(9),
    }),
  ),
  { seed: 2026, numRuns: KILLS },
);

/** Runs in the page. It plays to the fatal moment, reports every state that it has been in, and hangs there. */
async function playToDeath({ game, slot, fresh, moment, seed, ticks, stride, put }) {
  addEventListener('pagehide', () => localStorage.setItem('pagehide', 'ran'));
  const moments = {};
  let latest;
  const note = () => {
    const [{ tick, hash }, pace] = [probe.status(), probe.pace()];
    // A cruise runs several ticks in the time of one. `played` is the player's own time, in ticks at normal speed.
    const played = latest ? latest.played + (tick - latest.tick) / Math.min(pace, latest.pace) : 0;
    moments[tick] = latest = { tick, hash, pace, played };
    return tick;
  };
  const die = () => {
    console.debug(JSON.stringify({ tick: note(), moments }));
    for (;;);
  };

  let armed = false;
  const writes = [];
  const puts = new WeakMap();
  const [store, transaction] = [IDBObjectStore.prototype, IDBTransaction.prototype];
  const real = { put: Reflect.get(store, 'put'), commit: Reflect.get(transaction, 'commit') };
  store.put = function (value, key) {
    const request = real.put.call(this, value, key);
    if (!key.startsWith(slot)) return request;
    const done = puts.get(this.transaction) ?? 0;
    puts.set(this.transaction, done + 1);
    if (armed && moment === 'in a write' && done === (game === 'campaign' ? put : 0)) die();
    return request;
  };
  transaction.commit = function () {
    real.commit.call(this);
    if (armed && moment === 'at a commit' && puts.has(this)) die();
    writes.push(new Promise((resolve) => this.addEventListener('complete', resolve)));
  };

  if (fresh) await probe.start(game, { seed });
  const last = note() + ticks;
  for (;;) {
    // The game's time here outruns the clock, so the disk is given what real seconds would give it.
    await Promise.all(writes);
    armed = probe.status().tick + stride >= last;
    await probe.run(stride, { bot: true });
    note();
    if (armed && moment === 'in play') die();
  }
}

test(`after each of ${KILLS} kills, Continue opens a whole state that is at most 5 s old`, async ({
  site,
  viewport,
}, info) => {
  test.setTimeout(KILLS * 20_000);
  const options = { ...launchOptions(), viewport, hasTouch: true, isMobile: true };
  const context = await chromium.launchPersistentContext(info.outputPath('profile'), options);
  // So that a hang names the wait that it is in.
  context.setDefaultTimeout(30_000);
  const visit = async () => {
    const phone = await phoneOn(await context.newPage(), site.url);
    await phone.open();
    return phone;
  };
  let phone = await visit();
  for (const [index, plan] of PLANS.entries()) {
    const game = GAME_NAMES[Math.floor((index * GAME_NAMES.length) / KILLS)];
    const moment = MOMENTS[index % MOMENTS.length];
    const before = await phone.status();
    const fresh = before.game !== game || (game !== 'campaign' && before.tick > LONGEST_TICKS);
    if (!fresh) await phone.tap('Resume');

    const { page } = phone;
    const session = await context.newCDPSession(page);
    const hung = page.waitForEvent('console', (message) => message.type() === 'debug');
    const playing = page.evaluate(playToDeath, { ...plan, game, slot: slotOf(game), fresh, moment });
    const { tick, moments } = JSON.parse((await Promise.race([hung, playing])).text());
    // A crashed page never answers.
    session.send('Page.crash').catch(() => {});
    await page.waitForEvent('crash');
    await page.close();

    phone = await visit();
    const kill = `kill ${index}, of ${game} ${moment} at tick ${tick}`;
    await phone.tap('Continue');
    await expect(phone.button('Resume'), kill).toBeVisible();
    const after = await phone.status();
    expect(after, kill).toMatchObject({ game, hash: moments[after.tick]?.hash });
    expect(moments[tick].played - moments[after.tick].played, kill).toBeLessThanOrEqual(seconds(5));
    if (moment === 'in a write') expect(after.tick, kill).toBeLessThan(tick);
    await expect(phone.page.getByRole('alert'), kill).toHaveCount(0);
    expect(await phone.page.evaluate(() => localStorage.getItem('pagehide')), kill).toBeNull();
  }
  await context.close();
});
