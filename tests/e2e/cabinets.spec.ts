import { earlyCampaign } from '@/games/campaign/devtools/fixtures';
import { attackers } from '@/games/attackers/sim/game';
import { breaker } from '@/games/breaker/sim/game';
import { towers } from '@/games/towers/sim/game';
import { MAPS } from '@/games/towers/content/maps';
import { centreOf, SQUARES } from '@/games/towers/sim/grid';
import { courseMap, groundAt } from '@/games/towers/sim/map';
import { addTower, whyRefused } from '@/games/towers/sim/orders';
import { ACTIONS } from '@/engine/input/actions';
import { CABINET_ACTIONS, playFrom, tapAt } from './cabinets';
import { expect, goOffline, stored, test } from './phone';
import { chipOf } from '@/engine/input/key-chips';

async function dragBy({ fingers, run }, pixels, ticks) {
  await fingers.down(1, { x: 195, y: 730 });
  await fingers.move(1, { x: 195 + pixels, y: 730 });
  await run(ticks);
  await fingers.up(1);
}

/** One round of a poor player's touches in each game. */
const ROUNDS = {
  async 'Star Attackers'(phone, round) {
    await dragBy(phone, round % 2 ? 60 : -60, 120);
    await phone.run(600);
  },
  async 'Brick Breaker'(phone, round) {
    await dragBy(phone, round % 2 ? 50 : -50, 20);
    await phone.run(400);
  },
  async 'Tower Defense'(phone, round) {
    const state = await phone.state();
    if (round === 0) {
      const square = SQUARES.filter((one) => !whyRefused(state, { type: 'build', kind: 'laser', ...one })).at(20);
      await tapAt(phone, centreOf(square));
      await phone.tap('Build');
      await phone.run(30);
    }
    await phone.tap('Call the wave');
    await phone.run(1200);
  },
};

test('each is played by touch and offline from its title to a game over, with a pause and a Continue on the way', async ({
  phone,
  page,
  site,
}) => {
  test.slow();
  await goOffline(phone, site);
  for (const [name, playRound] of Object.entries(ROUNDS)) {
    await phone.open();
    await phone.tap(name);
    await phone.tap('Start');
    await expect(phone.button('Pause')).toBeVisible();
    await playRound(phone, 0);
    await phone.tap('Pause');
    await expect(page.getByText('Saved', { exact: true })).toBeVisible();
    const { hash } = await phone.status();
    await phone.tap('Title');
    await phone.tap('Continue');
    await expect.poll(phone.status).toMatchObject({ hash, paused: true });
    await phone.tap('Resume');
    for (let round = 1; (await phone.status()).outcome === 'playing'; round++) {
      expect(round).toBeLessThan(60);
      await playRound(phone, round);
    }
    expect((await phone.status()).score).toBeGreaterThan(0);
    await expect(page.locator('.cabinet-heading')).toContainText('New record');
    await phone.tap('Start');
    await expect.poll(phone.status).toMatchObject({ outcome: 'playing', tick: 0 });
  }
});

test.describe(() => {
  test.use({ serviceWorkers: 'block' });
  test.beforeEach(async ({ phone }) => {
    await phone.open();
  });

  test('Star Attackers: its title is in the centre, its prompt near the bottom, and Shoot’s key starts it at once', async ({
    phone,
    page,
  }) => {
    await page.evaluate(() => (location.hash = '#/attackers'));
    const middleOf = async (text) => {
      const { x, y, width, height } = await page.getByText(text).boundingBox();
      return [Math.round((x + width / 2) / 10), (y + height / 2) / 844];
    };
    const [title, prompt] = [await middleOf('STAR ATTACKERS!'), await middleOf('Press button to start')];
    expect([title[0], prompt[0]].every((tens) => Math.abs(tens - 19.5) < 1)).toBe(true);
    expect([Math.abs(title[1] - 0.5) < 0.02, prompt[1] > 0.85]).toEqual([true, true]);
    await phone.tap('Original');
    await page.keyboard.press(ACTIONS.shoot.keys[0]);
    await expect.poll(phone.status).toMatchObject({ game: 'attackers', paused: false });
    expect((await phone.state()).course).toBe(2);
  });

  const TOWER = { column: 0, row: 0 };
  const openFloor =
    MAPS.findIndex((_, index) =>
      [0, 7].every((column) => [0, 11].some((row) => groundAt(courseMap(index + 1), { column, row }) === 'floor')),
    ) + 1;

  async function prepare(phone, game, action) {
    const state = { attackers, breaker, towers }[game].create({ seed: 1, course: game === 'towers' ? openFloor : 1 });
    const needsTower = ['upgrade', 'branch', 'sell', 'priority'].includes(action);
    const [square] =
      game === 'towers'
        ? SQUARES.filter((one) => !whyRefused(state, { type: 'build', kind: 'laser', ...one }))
        : [TOWER];
    if (needsTower) Object.assign(addTower(state, 'laser', square), { tier: 2 });
    await playFrom(phone.page, game, game === 'towers' ? { ...state, gold: 1000 } : state);
    if (needsTower || action === 'confirm' || action === 'cancel') await tapAt(phone, centreOf(square));
  }

  for (const [game, actions] of Object.entries(CABINET_ACTIONS)) {
    test(`law 3: in ${game} each key has a button that shows it and does the same, and the pause screen lists it`, async ({
      phone,
      page,
    }) => {
      for (const action of actions) {
        const { keys } = ACTIONS[action];
        const after = async (press) => {
          await prepare(phone, game, action);
          const letGo = await press();
          await phone.run(5);
          await letGo?.();
          return [(await phone.status()).hash, await page.locator('.controls').innerText()];
        };
        const byButton = await after(async () => {
          const button = page.locator(`button[aria-keyshortcuts="${keys.join(' ')}"]`);
          await expect(button.locator('kbd')).toHaveText(chipOf(keys[0]));
          const { x, y } = await button.boundingBox();
          await phone.fingers.down(1, { x: x + 22, y: y + 22 });
          return () => phone.fingers.up(1);
        });
        for (const key of keys)
          expect(await after(async () => (await page.keyboard.down(key), () => page.keyboard.up(key))), key).toEqual(
            byButton,
          );
        expect(await after(() => {}), action).not.toEqual(byButton);
      }
      await phone.tap('Pause');
      await phone.tap('Controls');
      for (const action of [...actions, 'start'])
        await expect(page.locator('.keys')).toContainText(ACTIONS[action].help());
    });
  }

  test('Tower Defense: the tapped square is the one built on, at every size and at the edges', async ({
    phone,
    page,
  }) => {
    const fresh = { ...towers.create({ seed: 1, course: openFloor }), gold: 1000 };
    const free = SQUARES.filter((square) => !whyRefused(fresh, { type: 'build', kind: 'laser', ...square }));
    // The free square nearest each corner, tapped just inside its own outer corner.
    const corners = [
      [-1, -1],
      [1, -1],
      [-1, 1],
      [1, 1],
    ].map(([across, up]) => {
      const [square] = free.toSorted((a, b) => (b.column - a.column) * across + (b.row - a.row) * up);
      return { square, place: { x: centreOf(square).x + across * 17, y: centreOf(square).y + up * 17 } };
    });
    for (const [width, height] of [
      [320, 568],
      [360, 740],
      [390, 844],
      [820, 1180],
      [568, 320],
      [740, 360],
      [844, 390],
      [1440, 900],
    ]) {
      await page.setViewportSize({ width, height });
      await page.evaluate(() => new Promise((resolve) => requestAnimationFrame(() => requestAnimationFrame(resolve))));
      await playFrom(page, 'towers', fresh);
      for (const { place } of corners) {
        await tapAt(phone, place);
        await expect(phone.button('Build'), `${width} by ${height}, at ${place.x}, ${place.y}`).toBeVisible({
          timeout: 3000,
        });
        await phone.tap('Build');
        await phone.run(1);
      }
      expect((await phone.state()).towers, `${width} by ${height}`).toMatchObject(corners.map(({ square }) => square));
    }
  });

  test('Tower Defense: a taken square is marked as refused, nothing is paid unconfirmed, and keys can point', async ({
    phone,
    page,
  }) => {
    await prepare(phone, 'towers', 'sell');
    await phone.tap('Cancel');
    await phone.tap('Missile');
    await expect(
      page.locator('.towers-controls.lawful'),
      'a tower from the palette begins on a free square',
    ).toBeVisible();
    await tapAt(phone, centreOf((await phone.state()).towers[0]));
    await expect(page.locator('.towers-controls.unlawful')).toContainText('A tower stands here');
    await phone.tap('Build');
    await page.keyboard.down('ArrowRight');
    await phone.run(2);
    await page.keyboard.up('ArrowRight');
    await expect(page.locator('.towers-controls.lawful')).toBeVisible();
    expect((await phone.state()).gold).toBe(1000);
    await page.keyboard.press('Space');
    await phone.run(1);
    const {
      gold,
      towers: [first, second],
    } = await phone.state();
    expect([gold, second.column - first.column, second.row - first.row]).toEqual([900, 1, 0]);
  });

  test('Tower Defense: 1x, 2x and 4x end alike, in fewer frames', async ({ phone, page }) => {
    const state = towers.create({ seed: 1 });
    for (const square of SQUARES.filter((one) => !whyRefused(state, { type: 'build', kind: 'laser', ...one })).slice(
      10,
      11,
    ))
      addTower(state, 'laser', square);
    towers.step(state, { order: { type: 'wave' } });
    await page.evaluate(() => {
      window.frames_ = [];
      window.requestAnimationFrame = (frame) => frames_.push(frame);
      window.cancelAnimationFrame = () => (frames_.length = 0);
    });
    const ends = [];
    for (const presses of [0, 1, 2]) {
      await playFrom(page, 'towers', { ...state, lives: 2 });
      for (let press = 0; press < presses; press++) await page.keyboard.press('f');
      ends.push(
        await page.evaluate(() => {
          let frames = 0;
          probe.hold(false);
          while (probe.status().outcome === 'playing') frames_.shift()((frames++ * 1000) / 60);
          probe.hold(true);
          return { frames, hash: probe.status().hash };
        }),
      );
    }
    expect(new Set(ends.map(({ hash }) => hash)).size).toBe(1);
    expect(ends.map(({ frames }) => Math.round(ends[0].frames / frames))).toEqual([1, 2, 4]);
    expect((await phone.status()).outcome).toBe('lost');
  });

  test('a record set in a station’s lounge earns salvage, and the ship is still in its berth', async ({
    phone,
    page,
  }) => {
    const campaign = earlyCampaign();
    campaign.visit.docked = true;
    await phone.campaignFrom(campaign);
    for (const name of ['Lounge', 'Star Attackers', 'Play', 'Start']) await phone.tap(name);
    await expect(phone.button('Shoot')).toBeVisible();
    await phone.run(300, { bot: true });
    await phone.run(20_000);
    await expect(page.locator('.cabinet-heading')).toContainText('New record');
    await expect
      .poll(async () => JSON.parse((await stored(page, 'campaign1')).json).score)
      .toBe(campaign.flight.kit.salvage + 60);
    await phone.tap('Back');
    expect(await phone.status()).toMatchObject({ game: 'campaign', score: campaign.flight.kit.salvage + 60 });
    await expect(phone.button('Launch')).toBeVisible();
  });

  test('Tower Defense: a double tap on Build calls no wave, and one on Upgrade buys one tier', async ({ phone }) => {
    const twice = async (name) => {
      const { x, y } = await phone.middleOf(name);
      for (const after of [undefined, 0.1]) {
        await phone.fingers.tap({ x: x + 15, y }, after);
        await phone.run(8);
      }
      await phone.run(30);
    };
    await prepare(phone, 'towers', 'confirm');
    await twice('Build');
    await tapAt(phone, centreOf((await phone.state()).towers[0]));
    await twice('Upgrade');
    expect(await phone.state()).toMatchObject({ wave: 0, towers: [{ tier: 2 }] });
  });

  test('a stray finger does not take the drag from the thumb', async ({ phone, page }) => {
    await page.evaluate(() => probe.start('breaker'));
    await phone.fingers.down(1, { x: 195, y: 730 });
    await phone.fingers.tap({ x: 300, y: 500 });
    await phone.fingers.move(1, { x: 140, y: 730 });
    await phone.run(30);
    expect(await phone.state()).toMatchObject({ balls: [{ stuck: true }] });
    expect((await phone.status()).player.x).toBeLessThan(300);

    await test.step('the hint stays until the thumb lifts and launches', async () => {
      await expect(page.locator('.touch-hint')).toBeVisible();
      await phone.fingers.up(1);
      await phone.run(2);
      await expect(page.locator('.touch-hint')).toBeHidden();
    });
  });

  test('with a game saved, a cabinet’s main button goes on with it', async ({ phone, page }) => {
    await page.evaluate(() => probe.start('breaker'));
    await phone.run(200, { bot: true });
    for (const name of ['Pause', 'Title', 'Brick Breaker']) await phone.tap(name);
    await phone.tap('Start over');
    await expect(phone.button('Replace it'), 'starting over asks first').toBeVisible();
    await phone.tap('Keep it');
    await phone.button('Continue').focus();
    await page.keyboard.press('Space');
    await expect.poll(phone.status).toMatchObject({ tick: 200, paused: false });
  });

  test('the last seconds of each replay to the same hash', async ({ phone, page }) => {
    for (const game of Object.keys(CABINET_ACTIONS)) {
      await page.evaluate((name) => probe.start(name), game);
      await phone.run(1000, { bot: true });
      const { hash } = await phone.status();
      const recent = await page.evaluate(() => probe.recent());
      await page.evaluate(([name, replay]) => probe.replay(name, replay), [game, recent]);
      await phone.run(recent.commands.length);
      expect((await phone.status()).hash).toBe(hash);
    }
  });
});
