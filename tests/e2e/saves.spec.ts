import { sealRecord } from '@/engine/save/envelope';
import { controlledByWorker, expect, phoneOn, stored, test } from './phone';
import { everything, pauseSaved, start } from './storage';

async function playAndPause(phone) {
  await phone.tap('Arcade');
  await expect(phone.button('Pause')).toBeVisible();
  await phone.run(333, { bot: true });
  await phone.tap('Pause');
}

async function saveARun(phone) {
  await playAndPause(phone);
  await expect(phone.page.getByText('Saved', { exact: true })).toBeVisible();
  return phone.status();
}

test('a run saves itself every two seconds, and Continue reopens it paused', async ({ phone, page }) => {
  await phone.open();
  await expect(phone.button('Continue')).toBeHidden();
  await phone.tap('Arcade');
  await expect(phone.button('Pause')).toBeVisible();
  await phone.run(120, { bot: true });
  const { hash } = await phone.status();
  await expect.poll(async () => JSON.parse((await stored(page, 'arcade')).json).tick).toBe(120);
  await phone.open();
  await phone.tap('Continue');
  await expect.poll(phone.status).toMatchObject({ tick: 120, hash, paused: true });
  await phone.tap('Resume');
  await phone.run(1);
  expect((await phone.status()).tick).toBe(121);
});

test('Arcade, and its route, ask before replacing a saved run', async ({ phone, page }) => {
  await phone.open();
  await saveARun(phone);
  const record = await stored(page, 'arcade');
  await phone.tap('Title');
  await phone.tap('Arcade');
  await expect(phone.button('New run')).toBeVisible();
  await phone.tap('Back');
  await phone.open('#/arcade');
  await expect(phone.button('Continue')).toBeVisible();
  expect(await stored(page, 'arcade')).toEqual(record);
  await phone.linger();
  await phone.tap('New run');
  await expect(page.getByRole('alertdialog')).toContainText('Replace your saved game?');
  await phone.linger();
  expect(await stored(page, 'arcade')).toEqual(record);
  await phone.tap('Replace it');
  await expect.poll(phone.status).toMatchObject({ game: 'arcade', tick: 0 });
});

test('settings last from one visit to the next', async ({ phone, page }) => {
  await phone.open();
  await phone.tap('Settings');
  await phone.tap('Auto pulse');
  await expect.poll(() => stored(page, 'profile')).toBeDefined();
  await phone.open();
  await phone.tap('Settings');
  await expect(phone.button('Auto pulse')).toHaveAttribute('aria-pressed', 'true');
});

test('a damaged save comes back from the worker’s copy, and says so', async ({ phone, page }) => {
  await phone.open();
  await controlledByWorker(page);
  const { hash } = await saveARun(phone);
  const record = await stored(page, 'arcade');
  await expect.poll(async () => (await everything(page, 'second')).arcade).toEqual(record);
  await stored(page, 'arcade', { ...record, json: record.json.slice(0, 500) });
  await phone.open();
  await expect(page.getByRole('alert')).toContainText('restored it from its second copy');
  await phone.tap('Continue');
  await expect.poll(phone.status).toMatchObject({ hash });
});

test('a second copy has no body, which a kill in mid-write could leave Cache Storage waiting for', async ({
  phone,
  page,
}) => {
  await phone.open();
  await controlledByWorker(page);
  await saveARun(phone);
  await expect.poll(() => page.evaluate(async () => (await caches.match('saves/arcade'))?.body === null)).toBe(true);
});

test('a cache that never answers holds up neither Continue nor a deletion for ever', async ({ phone, page }) => {
  await phone.open();
  await start(phone, 'campaign');
  const { hash } = await pauseSaved(phone);
  await page.addInitScript(() => (caches.match = caches.open = () => new Promise(() => {})));
  await phone.open();
  await phone.tap('Continue');
  await expect.poll(phone.status).toMatchObject({ hash });
  await phone.tap('Title');
  await phone.tap('Campaign');
  await phone.tap('Delete campaign 1');
  await phone.tap('Delete for good');
  await expect(page.getByRole('alert')).toContainText('could not save');
  expect(await stored(page, 'campaign1')).toBeDefined();
});

test.describe('with no second copy', () => {
  test.use({ serviceWorkers: 'block' });

  test('a damaged save gives a plain message, is kept aside, and costs the good records nothing', async ({
    phone,
    page,
  }) => {
    await phone.open();
    await phone.tap('Settings');
    await phone.tap('Sound');
    await expect.poll(() => stored(page, 'profile')).toBeDefined();
    const readProfile = async () => JSON.parse((await stored(page, 'profile')).json);
    const profile = await readProfile();
    await stored(page, 'arcade', 'rubbish');
    await phone.open();
    await expect(page.getByRole('alert')).toContainText('Your save is damaged');
    await expect(phone.button('Continue')).toBeHidden();
    await saveARun(phone);
    expect(await stored(page, 'arcade (damaged)')).toBe('rubbish');
    await expect.poll(readProfile).toEqual({ ...profile, last: 'arcade' });
  });

  test('a save that is sealed but makes no sense is found out by Continue', async ({ phone, page }) => {
    await phone.open();
    await stored(page, 'arcade', sealRecord({ outcome: 'playing', tick: 5, score: 0, state: { flight: 'none' } }));
    await phone.open();
    await phone.tap('Continue');
    await expect(page.getByRole('alert')).toContainText('Your save is damaged');
    await expect(phone.button('Continue')).toBeHidden();
  });

  test('a save from a newer version is left alone', async ({ phone, page }) => {
    await phone.open();
    const newer = await stored(page, 'arcade', { version: 99, future: true });
    await phone.open();
    await expect(page.getByRole('alert')).toContainText('newer version');
    await playAndPause(phone);
    await expect(page.getByText('Saved', { exact: true })).toBeHidden();
    expect(await stored(page, 'arcade')).toEqual(newer);
  });

  test('blocked storage gives a plain message, the game plays, and the old run is there when it is unblocked', async ({
    phone,
    page,
  }) => {
    await phone.open();
    const { hash } = await saveARun(phone);
    await page.addInitScript(() => {
      if (sessionStorage.getItem('unblocked')) return;
      const open = IDBFactory.prototype.open.bind(indexedDB);
      window.unblock = () => (indexedDB.open = open);
      indexedDB.open = () => {
        throw new DOMException('Denied', 'SecurityError');
      };
    });
    await phone.open();
    await expect(page.getByRole('alert')).toContainText('Storage is blocked');
    await page.evaluate(() => (window.unblock(), sessionStorage.setItem('unblocked', 'yes')));
    await playAndPause(phone);
    expect((await phone.status()).tick).toBe(333);
    await phone.open();
    await phone.tap('Continue');
    await expect.poll(phone.status).toMatchObject({ hash });
  });

  test('storage that never answers is called slow, and the game still starts', async ({ phone, page }) => {
    await page.addInitScript(
      () => (indexedDB.open = () => Object.setPrototypeOf(new EventTarget(), IDBOpenDBRequest.prototype)),
    );
    await phone.open();
    await expect(page.getByRole('alert')).toContainText('Storage is slow');
    await playAndPause(phone);
    expect((await phone.status()).tick).toBe(333);
  });

  test('so is a read that waits behind a write that never ends, and the run is there once it has', async ({
    phone,
    page,
    context,
    site,
  }) => {
    await phone.open();
    const { hash } = await saveARun(phone);
    const stuck = await context.newPage();
    // A second copy of the game would take the tab lock as this one reloads.
    await stuck.goto(`${site.url}icons/icon.svg`);
    await stuck.evaluate(async () => {
      const opening = indexedDB.open('world-explorer');
      await new Promise((resolve) => opening.addEventListener('success', resolve));
      const store = opening.result.transaction('records', 'readwrite').objectStore('records');
      const linger = () => store.count().addEventListener('success', linger);
      linger();
    });
    await phone.open();
    await expect(page.getByRole('alert')).toContainText('Storage is slow');
    await stuck.close();
    await phone.tap('Continue');
    await expect.poll(phone.status).toMatchObject({ hash });
  });

  test('a write that aborts after its put is not called saved, and the last good save stays', async ({
    phone,
    page,
  }) => {
    await phone.open();
    await saveARun(phone);
    const record = await stored(page, 'arcade');
    await page.evaluate(() => {
      IDBTransaction.prototype.commit = function () {
        this.objectStore('records')
          .count()
          .addEventListener('success', () => this.abort());
      };
    });
    await phone.tap('Resume');
    await phone.run(10);
    await phone.tap('Pause');
    await expect(page.getByRole('alert')).toContainText('could not save');
    await expect(page.getByText('Saved', { exact: true })).toBeHidden();
    expect(await stored(page, 'arcade')).toEqual(record);
  });

  test('missing WebGL gives a plain message, and leaves the save alone', async ({ page, site }) => {
    const phone = await phoneOn(page, site.url);
    await phone.open();
    await saveARun(phone);
    const record = await stored(page, 'arcade');
    await page.addInitScript(() => (HTMLCanvasElement.prototype.getContext = () => null));
    await phone.open();
    await expect(page.getByRole('alert')).toContainText('This game needs WebGL');
    expect(await stored(page, 'arcade')).toEqual(record);
  });

  test('a typeface that does not arrive does not stop the game', async ({ page, site }) => {
    await page.route('**/*.woff2', (route) => route.abort());
    await page.goto(site.url);
    await page.getByRole('button', { name: 'Arcade' }).tap();
    await expect(page.getByRole('button', { name: 'Turbo' })).toBeVisible();
  });

  test('damaged settings are named as such, and the run goes on', async ({ phone, page }) => {
    await phone.open();
    await saveARun(phone);
    await stored(page, 'profile', 7);
    await phone.open();
    await expect(page.getByRole('alert')).toContainText('settings are damaged');
    await expect(phone.button('Continue')).toBeVisible();
  });

  test('a chunk that does not arrive gives a plain message', async ({ page, site }) => {
    await page.route('**/renderer-*.js', (route) => route.abort());
    await page.goto(site.url);
    await expect(page.getByRole('alert')).toContainText('The game could not load');
  });
});
