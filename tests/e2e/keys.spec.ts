// Law 3.

import { earlyCampaign, teleportTo, siteNearestStation } from '@/games/campaign/devtools/fixtures';
import { atJob, atLongestLine } from '@/games/campaign/devtools/story-screens';
import {
  ACTIONS,
  CHOICE_ACTIONS,
  FLIGHT_ACTIONS,
  HAND_ACTIONS,
  PLAY_ACTIONS,
  REPLAY_ACTIONS,
  STEERING_KEYS,
} from '@/engine/input/actions';
import { FADE_TICKS } from '@/space/hud/button-roster';
import { withCrew } from '@/games/campaign/devtools/wing-fixtures';
import { CABINET_ACTIONS } from './cabinets';
import { EDITOR_ACTIONS } from './games';
import { expect, IDLE, test } from './phone';
import { chipOf } from '@/engine/input/key-chips';

const PLAYWRIGHT_NAMES = { Plus: '+' };
const BEHIND_MORE = ['zoomIn', 'zoomOut', 'sound', 'inventory', 'jobs', 'log'];
/** These cannot act where they are tried, so on a touch screen they wait behind More, which their tiles close. */
const WAITING = ['emp', 'stasis', 'build'];
const PANELS = ['inventory', 'jobs', 'log'];
const ERRANDS = ['dock', 'map', 'drones', 'build', 'formation', 'wing', 'skip', ...PANELS, 'collect'];
const AT_HAND = [...CHOICE_ACTIONS, ...HAND_ACTIONS];
const SCREEN_OF = { retry: 'lost', back: 'lost', endless: 'won' };

async function prepare(phone, name) {
  if (phone.page.url() === 'about:blank') await phone.open();
  if (SCREEN_OF[name]) await phone.page.evaluate((screen) => probe.show(screen), SCREEN_OF[name]);
  else if (AT_HAND.includes(name)) {
    await phone.page.evaluate(() => probe.show('hand-evolution'));
    await phone.linger();
  } else if (ERRANDS.includes(name)) {
    const campaign =
      name === 'formation' ? atJob('escort') : name === 'skip' ? atLongestLine(earlyCampaign()) : earlyCampaign();
    if (name === 'wing') withCrew(campaign, ['tansy']);
    if (name === 'drones') teleportTo(campaign, siteNearestStation(campaign, 'field'));
    campaign.visit.docked = name === 'collect';
    campaign.pilot.rewards = 50;
    await phone.campaignFrom(campaign);
    if (name === 'formation' || name === 'wing') await phone.run(FADE_TICKS);
  } else {
    await phone.flyFrom(({ flight }) => {
      flight.kit.pulseCharge = 1;
      Object.assign(flight.player, { hull: 40, vx: 100 });
    });
  }
}

/** All that a key could have changed: the rules' state, the screen, the zoom and the sound. */
async function observe(phone) {
  const { page } = phone;
  const inPlay = await phone.button('More').isVisible();
  const seen = await page.evaluate(() => {
    const { game, hash, tick, paused, outcome } = probe.status();
    const buttons = [...document.querySelectorAll('button')].map((one) => [firstWords(one), one.ariaExpanded]);

    // A retry takes a new seed, so at its first tick there is no hash to compare.
    return { game, tick, paused, outcome, buttons, hash: tick > 0 && hash };
  });
  if (!inPlay) return seen;
  await phone.tap('More');
  return { ...seen, more: await page.locator('.more nav').innerText() };
}

/** Where a press leaves more than the game changed, the next starts from a device with nothing stored. */
async function after(phone, name, press) {
  await prepare(phone, name);
  await press(() => (SCREEN_OF[name] ? phone.run(0) : phone.run(5)));
  const seen = await observe(phone);
  if (![...PLAY_ACTIONS, 'retry', 'back'].includes(name)) return seen;
  await phone.page.goto('about:blank');
  await (
    await phone.page.context().newCDPSession(phone.page)
  ).send('Storage.clearDataForOrigin', { origin: phone.origin, storageTypes: 'all' });
  return seen;
}

test.use({ serviceWorkers: 'block' });

const SPACE_GAME = [...FLIGHT_ACTIONS, ...PLAY_ACTIONS, ...ERRANDS, ...AT_HAND, 'retry', 'endless', 'back'];

test('every other action is a cabinet’s, an editor’s or the replay viewer’s, and is tried there', () => {
  expect([
    ...SPACE_GAME,
    ...Object.values(CABINET_ACTIONS).flat(),
    ...EDITOR_ACTIONS,
    ...REPLAY_ACTIONS,
    'start',
  ]).toEqual(expect.arrayContaining(Object.keys(ACTIONS)));
});

for (const name of SPACE_GAME) {
  const { keys } = ACTIONS[name];
  test(`${keys.join(' or ')}: a button shows the key, and does what it does (${name})`, async ({ phone, page }) => {
    // Leaving a result opens a game, which takes a moment.
    const left = async () => SCREEN_OF[name] && expect(page.locator('.result')).toBeHidden();
    const byButton = await after(phone, name, async (wait) => {
      if (BEHIND_MORE.includes(name) || WAITING.includes(name)) await phone.tap('More');
      const button = page.locator(`button[aria-keyshortcuts="${keys.join(' ')}"]`);
      await expect(button.locator('kbd').first()).toHaveText(chipOf(keys[0]));
      await expect(button.locator('kbd').first()).toBeVisible();
      const { x, y, width, height } = await button.boundingBox();
      await phone.fingers.down(1, { x: x + width / 2, y: y + height / 2 });
      if (ACTIONS[name].held) await wait();
      await phone.fingers.up(1);
      if (BEHIND_MORE.includes(name) && !PANELS.includes(name)) await phone.tap('Back');
      if (!ACTIONS[name].held) await wait();
      await left();
    });
    for (const key of keys) {
      const byKey = await after(phone, name, async (wait) => {
        await page.keyboard.down(PLAYWRIGHT_NAMES[key] ?? key);
        await wait();
        await page.keyboard.up(PLAYWRIGHT_NAMES[key] ?? key);
        await left();
      });
      expect(byKey).toEqual(byButton);
    }
    expect(await after(phone, name, (wait) => wait())).not.toEqual(byButton);
  });
}

test('the stick mirrors the steering keys', async ({ phone, page }) => {
  await prepare(phone);
  for (const [key, { x, y }] of Object.entries(STEERING_KEYS)) {
    await page.keyboard.down(key);
    await phone.run(1);
    expect(await phone.lastCommand()).toEqual({ ...IDLE, x: x * 31, y: y * 31 });
    await expect(page.locator('.stick')).toHaveCSS('--knob', `${x * 46}px ${-y * 46}px`);
    await page.keyboard.up(key);
  }
});

test('each game’s pause screen lists its keys with what they do, and no key is left out', async ({ phone, page }) => {
  for (const [game, absent] of [
    ['pulse', ['map', 'drones', 'build', 'formation', 'wing', 'skip', 'jobs', 'log', 'collect']],
    ['wing', ['fourth', ...HAND_ACTIONS, 'retry', 'endless']],
  ]) {
    await prepare(phone, game);
    await page.keyboard.press('p');
    await phone.tap('Controls');
    const list = page.locator('.keys');
    for (const name of SPACE_GAME) {
      const { keys, help } = ACTIONS[name];
      await expect(list.locator('div', { hasText: help() }).locator('kbd')).toHaveText(
        absent.includes(name) ? [] : keys.map(chipOf),
      );
    }
    await expect(list).toContainText('WASD');
  }
});

test('menus work from the keyboard alone', async ({ phone, page }) => {
  await phone.open();
  await page.keyboard.press('Enter');
  await expect(phone.button('Turbo')).toBeVisible();
  await page.keyboard.press('Escape');
  await expect(phone.button('Resume')).toBeFocused();
  await page.keyboard.press('Shift+Tab');
  await page.keyboard.press('Space');
  await expect(page.getByRole('heading', { name: 'Settings' })).toBeVisible();
});

test('letter keys work by their place on a keyboard that is not Latin', async ({ phone, page }) => {
  await prepare(phone);
  await page.evaluate(() => {
    for (const [key, code] of [
      ['ц', 'KeyW'],
      ['у', 'KeyE'],
    ])
      dispatchEvent(new KeyboardEvent('keydown', { key, code }));
  });
  await phone.run(1);
  expect(await phone.lastCommand()).toEqual({ ...IDLE, y: 31, emp: true });
});

test('a French keyboard steers by position, picks a tower, and sees its own letters', async ({ phone, page }) => {
  const press = (key, code) =>
    page.evaluate((init) => dispatchEvent(new KeyboardEvent('keydown', init)), { key, code });
  await page.addInitScript(() => {
    navigator.keyboard.getLayoutMap = async () => new Map(Object.entries({ KeyW: 'z', KeyA: 'q', KeyQ: 'a' }));
  });
  await prepare(phone);
  await expect(phone.button('Repair kit').locator('kbd')).toHaveText('A');
  await expect(phone.button('Repair kit')).toHaveAttribute('aria-keyshortcuts', 'A');
  await press('z', 'KeyW');
  await press('q', 'KeyA');
  await phone.run(1);
  expect(await phone.lastCommand()).toEqual({ ...IDLE, x: -22, y: 22 });
  await press('a', 'KeyQ');
  await phone.run(1);
  expect(await phone.lastCommand()).toMatchObject({ repair: true });
  await page.keyboard.press('p');
  await phone.tap('Controls');
  await expect(page.locator('.keys')).toContainText('ZQSD');
  await page.evaluate(() => probe.start('towers'));
  await press('&', 'Digit1');
  await expect(phone.button('Laser')).toHaveAttribute('aria-pressed', 'true');
});
