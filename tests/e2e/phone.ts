// A phone for tests: the production build on a server of its own, real touches, and a watch on errors and requests.

import { expect, test as base } from 'playwright/test';
import { serve } from '../../scripts/serve';
import { NO_COMMAND } from '@/space/sim/command';
import { arcade } from '@/games/arcade/sim/game';

export { expect };

/** An arcade run's command while nothing is pressed. */
export const IDLE = { ...NO_COMMAND, order: null };

/** How long a tap's finger stays down. */
export const PRESS_SECONDS = 0.05;

/** Fingers, through the browser's own input pipeline. Events carry our times, so a slow machine makes no difference. */
async function fingersOn(page) {
  const session = await page.context().newCDPSession(page);
  const down = new Map();
  let seconds = Date.now() / 1000;
  // A page counts an event from before its own start as coming at time zero, which would make every tap a double one.
  page.on('load', () => (seconds = Math.max(seconds, Date.now() / 1000)));
  const send = async (type, touchPoints, after) => {
    seconds += after;
    await session.send('Input.dispatchTouchEvent', { type, touchPoints, timestamp: seconds });
  };
  const fingers = {
    async down(id, { x, y }, after = 0.7) {
      down.set(id, { id, x, y });
      await send('touchStart', [...down.values()], after);
    },
    async move(id, { x, y }) {
      down.set(id, { id, x, y });
      await send('touchMove', [...down.values()], 0.02);
      // Moves are handed to the page with the next frame.
      await page.evaluate(() => new Promise(requestAnimationFrame));
    },
    async up(id) {
      await send('touchEnd', [down.get(id)], PRESS_SECONDS);
      down.delete(id);
    },
    async cancel() {
      down.clear();
      await send('touchCancel', [], 0.05);
      // The page is told of a cancel without being waited for.
      await page.evaluate(() => new Promise(requestAnimationFrame));
    },
    /** By default it comes late enough to be no double tap. */
    async tap(point, after) {
      await fingers.down(9, point, after);
      await fingers.up(9);
    },
  };
  return fingers;
}

/** Runs in the page: what a button is called, without the figures that follow. */
function firstWords(element) {
  const walker = document.createTreeWalker(element, NodeFilter.SHOW_TEXT);
  while (walker.nextNode()) if (walker.currentNode.data.trim()) return walker.currentNode.data.trim();
  return null;
}

/** Software WebGL would take most of a test's time, so nothing is drawn unless the test looks at pixels. */
export async function phoneOn(page, url, drawing = false) {
  await page.addInitScript(`window.firstWords = ${firstWords.toString()}`);
  if (!drawing)
    await page.addInitScript(
      () =>
        void Object.assign(WebGL2RenderingContext.prototype, {
          drawArraysInstanced() {},
          drawElements() {},
          blitFramebuffer() {},
          clear() {},
        }),
    );
  const fingers = await fingersOn(page);
  // A name ends in whatever figures the button shows, so a button is also known by the words that its name begins with.
  const button = (name) =>
    page
      .getByRole('button', { name, exact: true })
      .or(
        page
          .getByRole('button')
          .and(page.locator(`//button[normalize-space((.//text()[normalize-space()])[1])="${name}"]`)),
      );
  const middleOf = async (name) => {
    const { x, y, width, height } = await button(name).boundingBox();
    return { x: x + width / 2, y: y + height / 2 };
  };
  const phone = {
    page,
    fingers,
    origin: new URL(url).origin,
    button,
    middleOf,
    tap: async (name) => fingers.tap(await middleOf(name)),
    /** Taps one spot twice. `between` lets the first tap take its effect, and counts as no time. */
    async doubleTap(name, between, gapMilliseconds = 300) {
      const spot = await middleOf(name);
      await fingers.tap(spot);
      await between();
      await fingers.tap(spot, gapMilliseconds / 1000 - PRESS_SECONDS);
    },
    /** Opens the game with its clock held. */
    async open(route = '') {
      await page.goto(`${url}?probe${route}`);
      await phone.hold();
    },
    /** Waits for the probe, and holds the clock. */
    hold: () => page.waitForFunction(() => window.probe?.hold(true) ?? !!window.probe, null, { polling: 50 }),
    /** Flies on from a new run that `arrange` has changed. */
    async flyFrom(arrange = () => {}) {
      const state = arcade.create({ seed: 1 });
      arrange(state);
      await page.evaluate((from) => probe.replay('arcade', { state: from, commands: [] }), state);
    },
    /** Plays on from a campaign's state. */
    campaignFrom: (state) => page.evaluate((from) => probe.replay('campaign', { state: from, commands: [] }), state),
    /** A thumb lands low on the left and pushes right. */
    async steerEast() {
      await fingers.down(1, { x: 70, y: 600 });
      await fingers.move(1, { x: 130, y: 600 });
    },
    /** A second goes by for a screen that appeared unasked, and then no more, however slow the machine. */
    linger: () =>
      page.evaluate(() => {
        const later = performance.now() + 1000;
        performance.now = () => later;
      }),
    run: (ticks, options) => page.evaluate(([count, how]) => probe.run(count, how), [ticks, options]),
    status: () => page.evaluate(() => probe.status()),
    state: () => page.evaluate(() => probe.state()),
    flight: () => page.evaluate(() => probe.state().flight),
    lastCommand: () => page.evaluate(() => probe.recent().commands.at(-1)),
  };
  return phone;
}

/** Returns the list that a context's errors, and its requests to any other origin, will be put in. */
export function watch(context, url) {
  const faults = [];
  context.on('weberror', (error) => faults.push(error.error().stack));
  context.on('console', (message) => message.type() === 'error' && faults.push(message.text()));
  context.on(
    'request',
    (request) => new URL(request.url()).origin !== new URL(url).origin && faults.push(request.url()),
  );
  return faults;
}

export const test = base.extend({
  drawing: [false, { option: true }],

  // oxlint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
  async site({}, use) {
    const site = await serve();
    await use(site);
    await site.stop();
  },
  async phone({ page, site, context, drawing }, use) {
    const faults = watch(context, site.url);
    await use(await phoneOn(page, site.url, drawing));
    expect(faults).toEqual([]);
  },
});

export async function controlledByWorker(page) {
  await page.waitForFunction(() => navigator.serviceWorker.controller, null, { polling: 100 });
}

/** Reads a record, after writing it if one is given. */
export function stored(page, key, record) {
  return page.evaluate(
    async ([name, value]) => {
      const settled = (request) =>
        new Promise((resolve) => request.addEventListener('success', () => resolve(request.result)));
      const database = await settled(indexedDB.open('world-explorer'));
      const store = database.transaction('records', 'readwrite').objectStore('records');
      if (value !== undefined) store.put(value, name);
      const found = await settled(store.get(name));
      database.close();
      return found;
    },
    [key, record],
  );
}

/** One visit, and then no server. New games take their seed from `Math.random`, which is pinned. */
export async function goOffline(phone, site) {
  await phone.page.context().addInitScript(() => (Math.random = () => 0.25));
  await phone.open();
  await controlledByWorker(phone.page);
  await site.stop();
}

/** A phone with a profile of its own, which has visited once. The server is then stopped. */
export async function offlineFriend(browser, site) {
  const other = await browser.newContext();
  const faults = watch(other, site.url);
  const friend = await phoneOn(await other.newPage(), site.url);
  await friend.open();
  await controlledByWorker(friend.page);
  await site.stop();
  return { friend, faults, other };
}
