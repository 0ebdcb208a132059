// Moving saves out and in.

import { writeExportCode, writeExportFile } from '@/shell/transfer/export-format';
import { FORMAT_VERSION } from '@/engine/save/versions';
import { stockOf } from '@tests/fixtures/sample-saves';
import { GAME_NAMES } from './games';
import { controlledByWorker, expect, phoneOn, stored, test } from './phone';
import { everything, exported, pauseSaved, slotOf, start } from './storage';

const THEIRS = stockOf(90, ['campaign2', 'breaker']);

const home = (page) => page.evaluate(() => probe.show('transfer-empty'));
const bay = (page, name) => page.getByRole('listitem').filter({ hasText: name });
const choose = (page, content) =>
  page
    .locator('input[type=file]')
    .setInputFiles({ name: 'renamed (1).txt', mimeType: 'text/plain', buffer: Buffer.from(content) });

function paste(page, text) {
  return page.getByRole('textbox').evaluate((field, pasted) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData('text', pasted);
    field.dispatchEvent(new ClipboardEvent('paste', { clipboardData, cancelable: true }));
  }, text);
}

test('all six games go to another phone, as a file or a code given to Open', async ({
  phone,
  page,
  context,
  browser,
  site,
  viewport,
}) => {
  await context.grantPermissions(['clipboard-read', 'clipboard-write']);
  await phone.open();
  let last;
  for (const game of GAME_NAMES) {
    await start(phone, game);
    last = await pauseSaved(phone);
  }
  await home(page);
  const file = await exported(phone);
  await phone.tap('Copy code');
  await expect(page.getByRole('alert')).toContainText('Code copied');
  const code = await page.evaluate(() => navigator.clipboard.readText());
  const mine = Object.entries(await everything(page)).filter(([key]) => !key.startsWith('journal'));
  expect(mine.map(([key]) => key)).toEqual(
    expect.arrayContaining([...GAME_NAMES.map(slotOf), 'campaign1/world8', 'profile']),
  );
  await page.close();

  const elsewhere = await browser.newContext({ viewport, hasTouch: true, isMobile: true, serviceWorkers: 'block' });
  const other = await phoneOn(await elsewhere.newPage(), site.url);
  await other.open();
  const pretty = `\uFEFF${JSON.stringify(JSON.parse(file), null, 2).replaceAll('\n', '\r\n')}`;
  for (const give of [() => choose(other.page, pretty), () => paste(other.page, code.replaceAll(/.{9}/g, '$& \n'))]) {
    await other.tap('Open a link or replay');
    await give();
    await expect(bay(other.page, 'Campaign 1')).toContainText('0:01');
    await expect(bay(other.page, 'Campaign 2')).toContainText('Empty');
    await other.tap('Replace my saves');
    await expect(other.page.getByRole('alert')).toContainText('Imported');
    const theirs = await everything(other.page);
    for (const [key, { json }] of mine) expect(JSON.parse(theirs[key].json), key).toEqual(JSON.parse(json));
    await other.tap('Back');
  }
  await other.tap('Continue');
  await expect.poll(other.status).toMatchObject({ game: last.game, hash: last.hash });
  await elsewhere.close();
});

test('an import asks first, replaces both copies, and is undone after a reload, all by keyboard', async ({
  phone,
  page,
}) => {
  const press = async (name) => {
    await expect(phone.button(name)).toBeVisible();
    while (!(await phone.button(name).evaluate((button) => button === document.activeElement)))
      await page.keyboard.press('Tab');
    await page.keyboard.press('Enter');
  };
  await phone.open();
  await controlledByWorker(page);
  await start(phone, 'campaign');
  const { hash } = await pauseSaved(phone);
  const before = await everything(page);
  await home(page);
  for (const answer of ['Keep mine', 'Replace my saves']) {
    await press('Import');
    await paste(page, writeExportCode(THEIRS));
    await expect(phone.button('Keep mine')).toBeFocused();
    expect(await everything(page)).toEqual(before);
    await press(answer);
  }
  await expect(page.getByRole('alert')).toContainText('Imported');
  const after = await everything(page);
  expect(after['campaign1/flight'].json).toBe('null');
  await expect.poll(() => everything(page, 'second')).toEqual(after);

  await phone.open();
  await home(page);
  await expect(bay(page, 'Campaign 1')).toContainText('Empty');
  await press('Undo import');
  await press('Replace my saves');
  await expect(page.getByRole('alert')).toContainText('Import undone');
  await expect(bay(page, 'Campaign 2')).toContainText('Empty');
  await expect(phone.button('Redo import')).toBeVisible();
  await page.keyboard.press('Escape');
  await press('Continue');
  await expect.poll(phone.status).toMatchObject({ game: 'campaign', hash });
});

test('whatever is refused names its cause and changes nothing, and an import ends the game in hand', async ({
  phone,
  page,
}) => {
  await phone.open();
  await controlledByWorker(page);
  await start(phone, 'breaker');
  await pauseSaved(phone);
  await phone.tap('Resume');
  await page.evaluate(() => {
    const { prototype } = IDBTransaction;
    const commit = Reflect.get(prototype, 'commit');
    window.mend = () => (prototype.commit = commit);
    prototype.commit = function () {
      this.abort();
    };
  });
  await phone.tap('Pause');
  await phone.tap('Export saves');
  const before = await everything(page);

  await phone.tap('Import');
  const file = writeExportFile(THEIRS);
  for (const [content, cause] of [
    ['GIF89a', 'not a save'],
    [file.slice(0, 900), 'cut short'],
    [file.replace(`"version":${FORMAT_VERSION}`, '"version":99'), 'newer version'],
    [file.padEnd(8 * 2 ** 20 + 1), 'over 8 MB'],
    [file.replace('4200', '9900'), 'edited'],
    [writeExportFile({ ...THEIRS, towers: THEIRS.breaker }), 'impossible valuesThey are in Towers'],
  ]) {
    await choose(page, content);
    await expect(page.getByRole('alert')).toContainText(cause);
  }
  await choose(page, file);
  await phone.tap('Replace my saves');
  await expect(page.getByRole('alert')).toContainText('Nothing was changedStorage may be full');
  expect(await everything(page)).toEqual(before);
  await expect.poll(async () => (await everything(page, 'second')).breaker).toEqual(before.breaker);

  await page.evaluate(() => window.mend());
  const replace = async () => {
    await phone.tap('Import');
    await choose(page, file);
    await phone.tap('Replace my saves');
  };
  await replace();
  await expect(page.getByRole('alert')).toContainText('Imported');
  expect((await phone.status()).game).toBeNull();

  await stored(page, 'races', { version: 99 });
  const withNewer = await everything(page);
  await replace();
  await expect(page.getByRole('alert')).toContainText('A save here is from a newer version');
  expect(await everything(page)).toEqual(withNewer);

  await page.evaluate(() => delete Navigator.prototype.clipboard);
  await phone.tap('Copy code');
  await page.getByRole('textbox', { name: 'copy it by hand' }).tap();
  expect(await page.evaluate(() => getSelection().toString())).toMatch(/^#world-explorer-saves-.+-chk\w{8}$/);
});
