// No run is lost untold: a challenge has its own slot, a replaced game counts, and the last and best runs are kept.

import { seconds } from '@/engine/sim/ticks';
import { sealRecord } from '@/engine/save/envelope';
import { attackers } from '@/games/attackers/sim/game';
import { earlyCampaign } from '@/games/campaign/devtools/fixtures';
import { CABINET_RECORD_PRIZE } from '@/games/campaign/sim/orders';
import { challengeResultOfRace } from '@/games/races/save/challenge-link';
import { towers } from '@/games/towers/sim/game';
import { readLink, writeLink } from '@/shell/links/link-format';
import { findRules, GAME_RULES } from '@tests/games/game-rules';
import { jitteryRace } from '@tests/games/races/jittery-race';
import { readJson } from '@tests/golden/fixture-loader';
import { playFrom } from './cabinets';
import { expect, stored, test } from './phone';
import { pauseSaved, start } from './storage';

test.use({ serviceWorkers: 'block' });

const ATTACK = { game: 'attackers', seed: 77, score: 98_760, course: 1 };
const CHALLENGES = {
  arcade: () => ({ game: 'arcade', seed: 77, score: 98_760, level: 'normal', endless: false, ownPool: false }),
  races: () => challengeResultOfRace(jitteryRace()),
  attackers: () => ATTACK,
  towers: () => ({ ...ATTACK, game: 'towers' }),
  breaker: () => ({ ...ATTACK, game: 'breaker' }),
};

const linkTo = (result, name = 'Ann') => writeLink(result, name, GAME_RULES[result.game]);
const valueOf = async (page, key) => JSON.parse((await stored(page, key))?.json ?? 'null');
const recordsOf = async (page) => (await valueOf(page, 'profile')).records;

async function reopen(phone, route) {
  await phone.page.goto('about:blank');
  await phone.open(route);
}

async function untilPlaying(phone, status = {}) {
  await expect
    .poll(phone.status)
    .toMatchObject({ game: expect.any(String), outcome: 'playing', paused: false, ...status });
}

async function lose(phone) {
  await phone.run(seconds(600));
  await expect(phone.button('Back')).toBeVisible();
  return phone.status();
}

/** What the open Share screen's link holds. It is then closed. */
async function sharedResult(phone) {
  const { value } = await readLink(await phone.page.getByLabel('Link', { exact: true }).inputValue(), findRules);
  await phone.tap('Back');
  return value.result;
}

async function watchToEnd({ page }) {
  const indexed = () => page.locator('.scrub').evaluate((scrub) => scrub.style.getPropertyValue('--indexed'));
  await expect.poll(indexed).toBe('1');
  await expect(page.getByRole('region', { name: 'Replay' })).toBeVisible();
}

for (const [game, resultOf] of Object.entries(CHALLENGES))
  test(`${game}: a challenge is saved beside the player’s own game, and each continues`, async ({ phone, page }) => {
    await phone.open();
    await start(phone, game, 90);
    const own = await pauseSaved(phone);
    const record = await stored(page, game);

    await reopen(phone, linkTo(resultOf()));
    await phone.tap('Play');
    await untilPlaying(phone, { tick: 0 });
    await phone.run(50, { bot: true });
    const { hash } = await pauseSaved(phone);

    await reopen(phone);
    await expect(phone.button('Continue')).toContainText('Challenge from Ann');
    await phone.tap('Continue');
    await expect.poll(phone.status).toMatchObject({ hash });

    await reopen(phone, linkTo(resultOf(), 'Bo'));
    await phone.tap('Play');
    await expect(page.getByRole('alertdialog')).toContainText('Replace the challenge from Ann?');
    await phone.tap('Keep it');
    await reopen(phone, `#/${game}`);
    await expect(phone.button('Continue challenge')).toContainText('from Ann');
    await phone.tap('Continue challenge');
    await untilPlaying(phone, { hash });
    expect(await stored(page, game)).toEqual(record);

    await reopen(phone, `#/${game}`);
    await phone.tap('Continue');
    await untilPlaying(phone, { hash: own.hash });
  });

test('a challenge retries into its own slot, and each slot shares the seed that it played', async ({ phone, page }) => {
  await phone.open();
  await page.evaluate(() => probe.start('attackers', { seed: 5 }));
  await phone.run(90);
  await pauseSaved(phone);
  const record = await stored(page, 'attackers');
  await reopen(phone, linkTo(ATTACK));
  await phone.tap('Play');
  await untilPlaying(phone);
  await lose(phone);
  await phone.tap('Start');
  await expect.poll(phone.state).toEqual(attackers.create({ ...ATTACK, ruleset: 'original' }));
  await pauseSaved(phone);
  expect(await stored(page, 'attackers')).toEqual(record);

  for (const [button, seed, marks] of [
    ['Continue', 5, 0],
    ['Continue challenge', 77, 1],
  ]) {
    await reopen(phone, '#/attackers');
    await phone.tap(button);
    await untilPlaying(phone);
    const { score } = await lose(phone);
    await expect(page.locator('.to-beat')).toHaveCount(marks);
    await phone.tap('Share');
    expect(await sharedResult(phone)).toMatchObject({ seed, score });
  }
});

test('a race’s Retry asks nothing, and stays in the challenge’s slot', async ({ phone, page }) => {
  await phone.open(linkTo(CHALLENGES.races()));
  await phone.tap('Play');
  await untilPlaying(phone);
  await phone.run(seconds(5), { bot: true });
  await phone.tap('Retry');
  await untilPlaying(phone, { tick: 0 });
  await expect
    .poll(() => valueOf(page, 'races-challenge'))
    .toMatchObject({ tick: 0, notes: { challenger: { name: 'Ann' } } });
  expect([await valueOf(page, 'races'), await recordsOf(page)]).toEqual([null, {}]);
});

test('a challenge that the first release saved keeps its seed and sender, whatever is accepted since', async ({
  phone,
  page,
}) => {
  await phone.open();
  const database = readJson('late-player/database');
  for (const key of ['profile', 'attackers']) await stored(page, key, database[key]);
  await reopen(phone, linkTo(ATTACK));
  await phone.tap('Play');
  await untilPlaying(phone);
  await pauseSaved(phone);

  await reopen(phone, '#/attackers');
  await phone.tap('Continue');
  await untilPlaying(phone, { score: 16_700 });
  await lose(phone);
  await expect(page.locator('.to-beat')).toHaveText('You beat Bo · 5,000');
  await phone.tap('Share');
  expect(await sharedResult(phone)).toMatchObject({ seed: 1011, course: 2 });
  await phone.linger();
  await phone.tap('Start');
  await expect.poll(phone.state).toEqual(attackers.create({ seed: 1011, course: 2, ruleset: 'original' }));
  expect(await valueOf(page, 'attackers-challenge')).toMatchObject({ outcome: 'playing', notes: { seed: 77 } });
});

for (const [game, button, course, key] of [
  ['arcade', 'New run', 1, 'arcade'],
  ['attackers', 'Start over', 2, 'attackers2'],
  ['towers', 'Start over', 3, 'towers3'],
  ['breaker', 'Start over', 1, 'breaker'],
])
  test(`${game}: a game given up counts, and can be watched and shared after a reload`, async ({ phone, page }) => {
    await phone.open();
    await page.evaluate(([name, setup]) => probe.start(name, setup), [game, { seed: 9, course }]);
    while ((await phone.status()).score === 0) await phone.run(seconds(3), { bot: true });
    const { score } = await pauseSaved(phone);
    await reopen(phone, `#/${game}`);
    await phone.tap(button);
    await expect(page.getByRole('alertdialog')).toContainText(`score of ${score.toLocaleString('en')}`);
    expect(await recordsOf(page)).toEqual({});
    await phone.tap('Replace it');
    await untilPlaying(phone, { tick: 0 });
    await expect.poll(() => recordsOf(page)).toEqual({ [key]: score });
    await expect.poll(() => valueOf(page, 'runs')).toHaveLength(1);

    await reopen(phone, `#/${game}`);
    await phone.tap('Past runs');
    await expect(page.getByRole('listitem')).toContainText([/Last and best.*Given up/]);
    await phone.tap('Share');
    expect(await sharedResult(phone)).toMatchObject({ game, seed: 9, score });
    await phone.tap('Watch');
    await watchToEnd(phone);
  });

test('a worse run becomes the last and leaves the best, and practice is kept as neither', async ({ phone, page }) => {
  await phone.open();
  await page.evaluate(() => probe.start('attackers', { seed: 3 }));
  await phone.run(seconds(20), { bot: true });
  const best = await lose(phone);
  await page.evaluate(() => probe.start('attackers', { seed: 4 }));
  const last = await lose(phone);
  await expect.poll(() => valueOf(page, 'runs')).toHaveLength(2);
  const kept = await valueOf(page, 'runs');

  await reopen(phone, '#/attackers');
  await phone.tap('Past runs');
  const rows = page.getByRole('listitem');
  await expect(rows.getByRole('heading')).toHaveText(['Last run · Quickening', 'Best · Quickening']);
  await expect(rows.locator('strong')).toHaveText([last, best].map(({ score }) => score.toLocaleString('en')));
  await rows.last().getByRole('button', { name: 'Watch' }).press('Enter');
  await watchToEnd(phone);
  await phone.tap('Take over');
  await expect(page.getByText('Touch to take over')).toBeVisible();
  await phone.tap('Left');
  await untilPlaying(phone);
  await lose(phone);
  expect(await valueOf(page, 'runs')).toEqual(kept);
});

test('a finished race is kept with a link that verifies, among the bests of every course', async ({ phone, page }) => {
  await phone.open();
  await start(phone, 'races', seconds(120));
  await expect.poll(() => valueOf(page, 'runs')).toHaveLength(1);
  const [race] = await valueOf(page, 'runs');
  const others = Array.from({ length: 23 }, (_, at) => ({ id: at + 1, course: at + 2, recordKey: `races${at + 2}` }));
  await stored(page, 'runs', sealRecord([race, ...others.map((other) => ({ ...race, ...other, isLast: false }))]));

  await reopen(phone, '#/races');
  await phone.tap('Past runs');
  await expect(page.getByRole('listitem')).toHaveCount(24);
  await page.getByRole('button', { name: 'Share' }).last().tap();
  expect(await sharedResult(phone)).toEqual(race.result);
  await page.getByRole('button', { name: 'Watch' }).first().press('Enter');
  await watchToEnd(phone);
});

/** The last tick of wave 30, with no tower to hold the next. */
const HOLDING = { ...towers.create({ seed: 1 }), wave: 30, cleared: 29, waveTicks: 60, score: 5000 };

test('holding wave 30 sets the record at once, and the end still says so after a reload', async ({ phone, page }) => {
  await phone.open();
  await playFrom(page, 'towers', HOLDING);
  await phone.run(1);
  const { score } = await pauseSaved(phone);
  expect(score).toBeGreaterThan(HOLDING.score);
  expect(await recordsOf(page)).toEqual({ towers: score });
  await reopen(phone, '#/towers');
  await phone.tap('Continue');
  await untilPlaying(phone);
  await lose(phone);
  await expect(page.locator('.cabinet-heading')).toContainText('New record');
});

test('in a lounge, holding wave 30 pays for the record, once', async ({ phone, page }) => {
  await phone.open();
  await playFrom(page, 'towers', HOLDING);
  await pauseSaved(phone);
  const campaign = earlyCampaign();
  campaign.visit.docked = true;
  await phone.campaignFrom(campaign);
  for (const name of ['Lounge', 'Tower Defense', 'Play', 'Continue']) await phone.tap(name);
  await untilPlaying(phone, { game: 'towers' });
  await phone.run(1);
  const paid = campaign.flight.kit.salvage + CABINET_RECORD_PRIZE;
  await expect.poll(async () => (await valueOf(page, 'campaign1')).score).toBe(paid);
  await phone.run(seconds(20), { bot: true });
  await lose(phone);
  await expect(page.locator('.cabinet-heading')).toContainText('New record');
  await phone.tap('Back');
  expect(await phone.status()).toMatchObject({ game: 'campaign', score: paid });
});
