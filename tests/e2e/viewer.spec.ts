// Replays as a player meets them, and the same replays in three JavaScript engines.

import { execFileSync } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import { bundle } from '../../scripts/bundle';
import { JSC } from '../../scripts/jsc';
import { inRadiationCloud, earlyCampaign } from '@/games/campaign/devtools/fixtures';
import { hashState } from '@/engine/sim/hash';
import { ticksIn } from '@/engine/sim/recorder';
import { KeyframeIndex } from '@/engine/sim/keyframe-index';
import { seconds } from '@/engine/sim/ticks';
import { ACTIONS, REPLAY_ACTIONS } from '@/engine/input/actions';
import { arcade } from '@/games/arcade/sim/game';
import { raceClockTicks } from '@/games/races/sim/state';
import { formatLap } from '@/engine/i18n/format-quantities';
import { RULES } from '@tests/games/all-games';
import { HOSTILE_FLIGHTS, imploding, spoiltRun } from '@tests/engine/save/limits/hostile-flights';
import { journalOf } from '@tests/games/bot-recordings';
import { expect, stored, test } from './phone';
import { replayFileOf } from '@tests/fixtures/sample-saves';

const slider = (page) => page.getByRole('slider', { name: 'Time' });
const meter = (page, name) => page.getByRole('meter', { name });
const openFile = (page, game, recording) =>
  page.evaluate((text) => probe.openReplay(text), replayFileOf(game, recording));
const saves = (page) => Promise.all(['profile', 'arcade', 'journal/arcade/head'].map((key) => stored(page, key)));

/** Nobody steers. The bot only answers the hands, which would wait for ever. */
function dieIdle(page) {
  return page.evaluate(async () => {
    while (probe.status().outcome === 'playing')
      await (probe.state().stage === 'cards' ? probe.run(1, { bot: true }) : probe.run(300));
  });
}

test('a recorded run of each game ends on the same hash in Node, Chromium and jsc', async ({ page }, info) => {
  const recordings = Object.keys(RULES).map((name) => [name, journalOf(name, seconds(40))]);
  const inNode = recordings.map(([name, { hash }]) => [name, hash]);
  const data = JSON.stringify(JSON.stringify(Object.fromEntries(recordings)));
  const script = `${await bundle('tests/e2e/engines.page.ts')}
    var hashes = JSON.stringify(bundled.hashesOf(JSON.parse(${data})));`;
  expect(JSON.parse(await page.evaluate(`${script} hashes`))).toEqual(inNode);
  const path = info.outputPath('engines.js');
  writeFileSync(path, `${script} print(hashes);`);
  expect(JSON.parse(execFileSync(JSC, [path], { encoding: 'utf8' }))).toEqual(inNode);
});

test('a run that was closed and continued replays whole, shows its death, and is taken over as practice', async ({
  phone,
  page,
}) => {
  await phone.open();
  await page.evaluate(() => probe.start('arcade', { seed: 1, level: 'overload', ruleset: 'original' }));
  await phone.run(seconds(32), { bot: true });
  await phone.tap('Pause');
  await expect(page.getByText('Saved', { exact: true })).toBeVisible();
  await phone.open();
  await phone.tap('Continue');
  await phone.tap('Resume');
  await dieIdle(page);
  const end = await phone.status();
  await phone.tap('Replay');
  await expect(page.getByRole('status')).toHaveText(/^(Shot|Rammed) by /);
  await phone.run(seconds(9.5));
  await expect(page.locator('.culprit')).toBeVisible();
  await expect(phone.button('Retry')).toBeHidden();
  const before = await saves(page);

  const [download] = await Promise.all([page.waitForEvent('download'), page.keyboard.press('s')]);
  const file = JSON.parse(readFileSync(await download.path(), 'utf8'));
  expect([file.state.tick, ticksIn(file.runs), file.hash]).toEqual([0, end.tick, end.hash]);
  const reel = new KeyframeIndex(arcade, file);
  reel.index(Infinity);
  expect(hashState(reel.head)).toBe(file.hash);

  await slider(page).fill('20');
  await phone.tap('Pause');
  await phone.run(seconds(2));
  await phone.tap('Take over');
  await expect(page.getByText('Practice', { exact: true })).toBeVisible();
  expect((await phone.status()).hash).toBe(hashState(reel.stateAt(end.tick - seconds(8))));
  await phone.run(seconds(20), { bot: true });
  await dieIdle(page);
  await expect(page.getByRole('heading', { name: 'Ship lost' })).toBeVisible();
  expect((await phone.status()).score).toBeGreaterThan(end.score);
  expect(await saves(page)).toEqual(before);
});

test('a retry from practice asks before it replaces a saved run, and is then no practice', async ({ phone, page }) => {
  await phone.open();
  await page.evaluate(() => probe.start('races'));
  await phone.run(5);
  await phone.tap('Pause');
  await expect(page.getByText('Saved')).toBeVisible();
  const before = await stored(page, 'races');
  await phone.tap('Title');
  await page.evaluate((text) => probe.openReplay(text), replayFileOf('races', journalOf('races', seconds(5))));
  await phone.run(30);
  await phone.tap('Take over');
  await phone.tap('Retry');
  await phone.tap('Keep it');
  await phone.tap('Resume');
  await phone.run(seconds(3));
  await expect(page.getByText('Practice', { exact: true })).toBeVisible();
  expect(await stored(page, 'races')).toEqual(before);

  await phone.tap('Retry');
  await phone.tap('Replace it');
  await expect.poll(phone.status).toMatchObject({ game: 'races', tick: 0 });
  await expect(page.getByText('Practice', { exact: true })).toBeHidden();
  await expect.poll(async () => JSON.parse((await stored(page, 'races')).json).tick).toBe(0);
});

test('a file is scrubbed by thumb and by key, and one that plays differently is turned away', async ({
  phone,
  page,
}) => {
  const recording = journalOf('breaker', seconds(60));
  const open = (change) =>
    page.evaluate((text) => probe.openReplay(text), replayFileOf('breaker', { ...recording, ...change }));
  await phone.open();
  await open({ state: { ...recording.state, score: 9000 } });
  await expect(page.getByRole('alert')).toContainText('That replay has been changed');
  await expect(phone.button('Campaign')).toBeVisible();

  await open({});
  const { x, y, width, height } = await slider(page).boundingBox();
  await phone.fingers.down(1, { x: x + 8, y: y + height / 2 });
  for (const share of [0.25, 0.5]) await phone.fingers.move(1, { x: x + width * share, y: y + height / 2 });
  await phone.fingers.up(1);
  await expect(slider(page)).toHaveAttribute('aria-valuetext', '0:30 of 1:00');
  await slider(page).press('ArrowRight');
  await expect(page.getByRole('status')).toBeEmpty();
  await phone.run(seconds(4));
  await expect(slider(page)).toHaveAttribute('aria-valuetext', '0:35 of 1:00');
  await page.keyboard.press('f');
  await expect(phone.button('Speed 2×')).toBeVisible();
  await page.keyboard.press('l');
  await expect(slider(page)).toHaveAttribute('aria-valuetext', '0:50 of 1:00');
  for (const label of ['Play', 'Pause']) {
    await page.keyboard.press('Space');
    await expect(phone.button(label)).toBeVisible();
  }
  for (const action of REPLAY_ACTIONS) await expect(page.locator(`.${action} kbd`)).toHaveText(ACTIONS[action].keys);
  await page.evaluate(() => probe.hold(false));
  await slider(page).press('End');
  await expect(phone.button('Play')).toBeVisible();
  await page.keyboard.press('Escape');
  await expect(phone.button('Campaign')).toBeVisible();
  await expect(phone.button('Continue')).toBeHidden();
  expect(await stored(page, 'profile')).toBeUndefined();
});

test('a campaign is watched from its pause screen, and waits there unchanged', async ({ phone, page }) => {
  await phone.open();
  await page.evaluate(() => probe.start('campaign'));
  await phone.run(seconds(5), { bot: true });
  await phone.tap('Pause');
  const before = await phone.status();
  await phone.tap('Replay');
  await expect(slider(page)).toHaveAttribute('aria-valuetext', '0:00 of 0:05');
  await phone.run(seconds(9));
  await expect(slider(page)).toHaveAttribute('aria-valuetext', '0:05 of 0:05');
  await phone.tap('Back');
  await expect(phone.button('Resume')).toBeVisible();
  expect(await phone.status()).toEqual(before);
});

test('a flight’s replay shows the hull and shield of the moment, and a cabinet’s has neither', async ({
  phone,
  page,
}) => {
  await phone.open();
  await page.evaluate(() => probe.start('arcade', { seed: 1, level: 'overload' }));
  const { player } = await phone.flight();
  await dieIdle(page);
  const shown = () => Promise.all(['Hull', 'Shield'].map((name) => meter(page, name).innerText()));
  await phone.tap('Replay');
  await slider(page).press('End');
  await expect(meter(page, 'Hull')).toHaveText('0');
  await expect(meter(page, 'Hull').locator('.bar')).toHaveCSS('--share', '0');
  await phone.tap('Last 10 s');
  await slider(page).press('Home');
  await expect.poll(shown).toEqual([String(player.hull), String(player.shield)]);
  await expect(meter(page, 'Shield').locator('.bar')).toHaveCSS('--share', '1');

  await phone.tap('Back');
  await openFile(page, 'breaker', journalOf('breaker', seconds(5)));
  await expect(slider(page)).toHaveAttribute('aria-valuetext', '0:00 of 0:05');
  await expect(page.getByRole('meter')).toHaveCount(0);
});

test('a race’s replay shows the race’s clock', async ({ phone, page }) => {
  const recording = journalOf('races', seconds(8));
  const reel = new KeyframeIndex(RULES.races, recording);
  await phone.open();
  await openFile(page, 'races', recording);
  await expect(page.getByRole('heading')).toHaveText('Replay 0:00.00');
  await phone.run(seconds(6.5));
  const clock = raceClockTicks(reel.stateAt(seconds(6.5)));
  expect(clock).toBeGreaterThan(0);
  await expect(page.getByRole('heading')).toHaveText(`Replay ${formatLap(clock)}`);
  await expect(meter(page, 'Hull')).toBeVisible();
});

test('a tow offers the last ten seconds, for as long as the replay holds them', async ({ phone, page }) => {
  const towedIn = page.getByRole('heading', { name: 'Towed in' });
  await phone.open();
  await phone.campaignFrom(inRadiationCloud(earlyCampaign(), 100));
  await page.evaluate(async () => {
    for (let second = 0; second < 60 && !probe.state().visit.towed; second++) await probe.run(60);
  });
  await expect(towedIn).toBeVisible();
  // Time spent at the station does not push the death out of the ten seconds.
  await phone.run(seconds(20));
  await phone.linger();
  const before = await phone.status();
  await phone.tap('Replay the last 10 s');
  await expect(page.getByRole('region', { name: 'Replay' }).getByRole('status')).toHaveText('Radiation');
  await phone.run(seconds(9.5));
  await expect(page.locator('.culprit')).toBeVisible();
  await phone.tap('Back');
  await expect(towedIn).toBeVisible();
  expect(await phone.status()).toEqual(before);

  await phone.tap('Replay the last 10 s');
  await phone.tap('Take over');
  await expect(page.getByText('Practice', { exact: true })).toBeVisible();
  const { visit, flight } = await phone.state();
  expect([visit.docked, flight.player.hull > 0, flight.kit.dose]).toEqual([false, true, 1]);

  await phone.open();
  await phone.tap('Continue');
  await phone.tap('Resume');
  await expect(towedIn).toBeVisible();
  await expect(phone.button('Replay the last 10 s')).toBeHidden();
});

test('a replay past the limits is refused with the cause, as it opens or as it plays', async ({ phone, page }) => {
  const open = (spoil) => page.evaluate((text) => probe.openReplay(text), replayFileOf('arcade', spoiltRun(spoil)));
  await phone.open();
  await open(HOSTILE_FLIGHTS[0].spoil);
  await expect(page.getByRole('alert')).toContainText('No game holds so much in state.flight.rocks.0.salvage.');
  await open(imploding);
  await expect(page.getByRole('alert')).toContainText('It holds more things than any game does.');
  await expect(phone.button('Campaign')).toBeVisible();
});
