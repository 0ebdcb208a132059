// A link made on one phone, and opened on another.

import { attackers } from '@/games/attackers/sim/game';
import { PACE_TEXT } from '@/games/attackers/text/paces';
import { seconds } from '@/engine/sim/ticks';
import { NO_COMMAND } from '@/space/sim/command';
import { races } from '@/games/races/sim/game';
import { ghostOf } from '@/games/races/sim/ghost';
import { RULESETS } from '@/games/races/content/rulesets';
import { readLink, writeLink } from '@/shell/links/link-format';
import { jitteryRace } from '@tests/games/races/jittery-race';
import { replayFileOf, stockOf } from '@tests/fixtures/sample-saves';
import { journalOf } from '@tests/games/bot-recordings';
import { writeExportFile } from '@/shell/transfer/export-format';
import { expect, offlineFriend, stored, test } from './phone';
import { findRules, GAME_RULES } from '@tests/games/game-rules';

const NAME = '<img src onerror=a>';

/** Every stored record. */
function records(page) {
  return page.evaluate(async () => {
    const settled = (request) =>
      new Promise((resolve) => request.addEventListener('success', () => resolve(request.result)));
    const database = await settled(indexedDB.open('world-explorer'));
    const stores = [...database.objectStoreNames];
    const all = await Promise.all(stores.map((name) => settled(database.transaction(name).objectStore(name).getAll())));
    database.close();
    return all.flat();
  });
}

test('a race’s link opens offline in another profile, to the tick, and changes no save', async ({
  phone,
  page,
  context,
  browser,
  site,
}) => {
  const race = jitteryRace();
  await context.grantPermissions(['clipboard-read', 'clipboard-write']);
  await phone.open();
  const commands = race.log.flatMap((sample) =>
    Array.from({ length: RULESETS[race.ruleset].stick.sampleTicks }, () => ({ ...NO_COMMAND, ...sample })),
  );
  await page.evaluate((replay) => probe.replay('races', replay), { state: races.create(race), commands });
  await phone.run(commands.length);
  await phone.tap('Share');
  await page.getByLabel('Your name').fill(NAME);
  await phone.tap('Copy link');
  await expect(page.getByRole('status')).toContainText('copied');
  const link = await page.evaluate(() => navigator.clipboard.readText());
  await phone.tap('Back');
  await expect(phone.button('Share')).toBeVisible();
  await page.close();

  const { friend, faults, other } = await offlineFriend(browser, site);
  await friend.page.evaluate(() => probe.start('races'));
  await friend.tap('Pause');
  await expect(friend.page.getByText('Saved')).toBeVisible();
  const before = await records(friend.page);

  await friend.page.goto('about:blank');
  await friend.open(new URL(link).hash);
  await expect(friend.page.getByText('Verified', { exact: true })).toBeVisible();
  await expect(friend.page.locator('bdi')).toHaveText(NAME);
  await expect(friend.page.locator('img')).toHaveCount(0);
  expect(await records(friend.page)).toEqual(before);

  await friend.tap('Play');
  await expect.poll(async () => (await friend.state())?.ghost).toEqual(ghostOf(race, NAME));
  await expect.poll(() => stored(friend.page, 'races-challenge')).toBeDefined();
  expect(before).toContainEqual(await stored(friend.page, 'races'));
  expect(faults).toEqual([]);
  await other.close();
});

test('a cut link says so, a pasted one plays, and its result has the score to beat', async ({ phone, page }) => {
  const feat = { game: 'attackers', seed: 77, score: 98_760, course: 2, ruleset: 'original' } as const;
  const link = writeLink(feat, 'Ann', GAME_RULES[feat.game]);
  await page.addInitScript(() => (navigator.share = async (data) => void Object.assign(window, { sent: data })));
  await phone.open();
  await page.evaluate((hash) => (location.hash = hash), link.slice(0, -20));
  await expect(page.getByRole('alert')).toContainText('cut short');
  await phone.tap('Back');
  await phone.tap('Open a link or replay');
  const [picker] = await Promise.all([page.waitForEvent('filechooser'), phone.tap('Open a file')]);
  await picker.setFiles({ name: 'notes.txt', mimeType: 'text/plain', buffer: Buffer.from('Milk') });
  await expect(page.getByRole('alert')).toContainText(/replay/i);
  await page.getByRole('textbox').fill(`Try this: ${link}!`);
  await phone.tap('Open link');
  await phone.tap('Play');
  await expect.poll(phone.state).toEqual(attackers.create(feat));

  await phone.run(seconds(240));
  await expect(page.locator('.to-beat')).toHaveText('To beat: Ann · 98,760');
  const { score } = await phone.status();
  await phone.tap('Share');
  await expect(page.getByRole('img', { name: 'QR code of the link' })).toBeVisible();
  await phone.tap('Send link');
  const reply = await page.evaluate(() => sent.url);
  expect(await readLink(reply, findRules)).toMatchObject({ value: { result: { ...feat, score } } });
});

test('a cabinet’s challenge is retried on its seed, until another pace is chosen', async ({ phone, page }) => {
  const feat = { game: 'attackers', seed: 77, score: 98_760, course: 2, ruleset: 'original' } as const;
  await page.addInitScript(() => (Math.random = () => 0.25));
  const lose = async () => {
    await phone.run(seconds(240));
    await expect(phone.button('Start')).toBeVisible();
  };
  await phone.open(writeLink(feat, 'Ann', GAME_RULES[feat.game]));
  await phone.tap('Play');
  await expect.poll(phone.state).toEqual(attackers.create(feat));
  await lose();
  await phone.tap('Start');
  await expect.poll(phone.state).toEqual(attackers.create(feat));
  await lose();
  await expect(page.locator('.to-beat')).toHaveText('To beat: Ann · 98,760');

  await phone.tap(PACE_TEXT.quickening.name());
  await phone.tap('Start');
  await expect.poll(phone.state).toEqual(attackers.create({ seed: 2 ** 29, course: 1 }));
  await lose();
  await page.evaluate(() => void (Math.random = () => 0.5));
  await phone.tap('Start');
  await expect.poll(phone.state).toEqual(attackers.create({ seed: 2 ** 30, course: 1 }));
});

test('Open and Import take anything as text or as a file, ask which of two links, and name what else it is', async ({
  phone,
  page,
}) => {
  const linkFrom = (name, score) =>
    writeLink({ game: 'attackers', seed: 1, score, course: 1 }, name, GAME_RULES.attackers);
  const saves = writeExportFile(stockOf(10, ['breaker']));
  const heading = page.getByRole('heading', { level: 1 });
  const choose = (buffer, mimeType = 'text/plain') =>
    page.locator('input[type=file]').setInputFiles({ name: 'chosen', mimeType, buffer });
  const paste = (text) =>
    page.getByRole('textbox').evaluate((field, data) => {
      const clipboardData = new DataTransfer();
      clipboardData.setData('text/plain', data);
      field.dispatchEvent(new ClipboardEvent('paste', { clipboardData, cancelable: true }));
    }, text);
  await phone.open();
  await phone.tap('Open a link or replay');
  await paste('world-explorer-saves-2026-12-31.json');
  await expect(page.getByRole('alert')).toContainText('only a file’s name');
  await choose(Buffer.from([0x89, 0x50, 0x4e, 0x47, 0]), 'image/png');
  await expect(page.getByRole('alert')).toContainText('a picture');

  await choose(Buffer.from(`\uFEFF${linkFrom('Ann', 10)}\r\n${linkFrom('Bob', 20)}`, 'utf16le'));
  await expect(heading).toHaveText('Open which?');
  await phone.tap('Bob');
  await expect(page.locator('.challenge-card')).toContainText(/Bob.*20/);
  await phone.tap('Not now');

  // A keyboard's own clipboard inserts text with no paste event. This is more than WebKit's field holds.
  await phone.tap('Open a link or replay');
  await page.getByRole('textbox').focus();
  await page.keyboard.insertText(`${'Hello. '.repeat(90_000)}\n${saves}\nBye :-}`);
  await expect(phone.button('Add to my saves')).toBeVisible();
  await page.keyboard.press('Escape');
  await phone.tap('Import');
  await paste(replayFileOf('breaker', journalOf('breaker', seconds(5))));
  await expect(phone.button('Take over')).toBeVisible();
  await page.keyboard.press('Escape');
  await paste(`world-explorer-saves-2026-12-31.json ${linkFrom('Cy', 30)}`);
  await expect(page.locator('.challenge-card')).toContainText('Cy');
});
