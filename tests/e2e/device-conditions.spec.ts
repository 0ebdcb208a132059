// What a phone does to a game, tried on each of the six: interruptions, Back, rotation, lost graphics, heat and sound.

import { readdirSync, readFileSync } from 'node:fs';
import { GAME_NAMES, rotate, setHidden } from './games';
import { expect, test } from './phone';

test.use({ serviceWorkers: 'block' });

/** A button that acts in play, and one that lasts while it is held. Tower Defense has nothing to hold. */
const BUTTONS = {
  campaign: ['Turbo', 'Turbo'],
  arcade: ['Turbo', 'Turbo'],
  races: ['Turbo', 'Turbo'],
  attackers: ['Shoot', 'Shoot'],
  towers: ['Call the wave', null],
  breaker: ['Left', 'Left'],
};

/** Counts what the page asks of the device, and takes over its frames. */
function instrument() {
  const asked = { draws: 0, locks: 0, resumes: 0 };
  Object.assign(window, { asked });
  WebGL2RenderingContext.prototype.drawArraysInstanced = () => asked.draws++;
  // As a browser does, it takes a lock back when the page is hidden.
  navigator.wakeLock.request = async () => {
    const sentinel = Object.assign(new EventTarget(), { released: false });
    sentinel.release = async () => {
      if (sentinel.released) return;
      sentinel.released = true;
      asked.locks--;
      sentinel.dispatchEvent(new Event('release'));
    };
    document.addEventListener('visibilitychange', () => document.hidden && sentinel.release());
    asked.locks++;
    return sentinel;
  };
  Object.defineProperty(AudioContext.prototype, 'state', { get: () => 'suspended' });
  AudioContext.prototype.resume = async () => asked.resumes++;
  window.playAt = (hertz, frames = hertz / 2) => {
    const real = { requestAnimationFrame, cancelAnimationFrame };
    let waiting;
    Object.assign(window, {
      requestAnimationFrame: (callback) => ((waiting = callback), 1),
      cancelAnimationFrame: () => (waiting = undefined),
    });
    const before = probe.status();
    let drawn = 0;
    probe.hold(false);
    for (let frame = 0; frame <= frames; frame++) {
      const callback = waiting;
      waiting = undefined;
      const { draws } = asked;
      callback?.((frame * 1000) / hertz);
      drawn += Number(asked.draws > draws);
    }
    probe.hold(true);
    Object.assign(window, real);
    return { ticks: probe.status().tick - before.tick, frames: drawn };
  };
}

async function eachGame(phone, check) {
  await phone.page.addInitScript(instrument);
  await phone.open();
  for (const game of GAME_NAMES) {
    await phone.page.evaluate((name) => probe.start(name), game);
    await phone.run(2);
    await test.step(game, () => check(game));
  }
}

const askedOf = (page) => page.evaluate(() => window.asked);

test('a thumb and a held button are let go by a cancel, a blur or hiding, and a second finger can pause', async ({
  phone,
  page,
}) => {
  const interruptions = [
    () => phone.fingers.cancel(),
    () => page.evaluate(() => dispatchEvent(new Event('blur'))),
    async () => {
      await setHidden(page, true);
      await setHidden(page, false);
      await phone.tap('Resume');
    },
  ];
  await eachGame(phone, async (game) => {
    const idle = await phone.lastCommand();
    const [, held] = BUTTONS[game];
    for (const [index, interrupt] of interruptions.entries()) {
      await phone.steerEast();
      if (held) await phone.fingers.down(2, await phone.middleOf(held));
      await phone.run(2);
      if (held) expect(await phone.lastCommand()).not.toEqual(idle);
      await interrupt();
      await phone.run(2);
      expect(await phone.lastCommand(), `interruption ${index}`).toEqual(idle);
      if (index > 0) await phone.fingers.cancel();
    }
    await phone.steerEast();
    await phone.tap('Pause');
    expect((await phone.status()).paused).toBe(true);
    await phone.fingers.cancel();
  });
});

test('a finger that is down on the HUD does not press the button of a menu that opens under it', async ({ phone }) => {
  await eachGame(phone, async (game) => {
    // What it landed on goes with the HUD, so its lifting is told to whatever is there instead.
    await phone.fingers.down(1, await phone.middleOf(BUTTONS[game][0]));
    await phone.tap('Pause');
    await phone.fingers.move(1, await phone.middleOf('Resume'));
    await phone.fingers.up(1);
    expect((await phone.status()).paused).toBe(true);
  });
});

test('a tap that begins and ends between two ticks counts, once', async ({ phone }) => {
  await eachGame(phone, async (game) => {
    const idle = await phone.lastCommand();
    await phone.tap(BUTTONS[game][0]);
    await phone.run(1);
    expect(await phone.lastCommand()).not.toEqual(idle);
    await phone.run(1);
    expect(await phone.lastCommand()).toEqual(idle);
  });
});

test('nothing in play can be panned, zoomed, selected or long-pressed', async ({ phone, page }) => {
  await eachGame(phone, async () => {
    const loose = await page.evaluate(() =>
      [...document.querySelectorAll('#arena, #screens button')]
        .filter((element) => {
          const { touchAction, userSelect } = getComputedStyle(element);
          const menu = element.dispatchEvent(new MouseEvent('contextmenu', { bubbles: true, cancelable: true }));
          return touchAction !== 'none' || userSelect !== 'none' || menu;
        })
        .map(({ outerHTML }) => outerHTML.slice(0, 80)),
    );
    expect(loose).toEqual([]);
    await phone.tap('Pause');
    await expect(page.locator('.menu')).toHaveCSS('touch-action', 'manipulation');
  });
});

test('the build has what only iOS reads: no callout, and a page that reaches under the notch', () => {
  const sheets = readdirSync('dist/assets').filter((name) => name.endsWith('.css'));
  const styles = sheets.map((name) => readFileSync(`dist/assets/${name}`, 'utf8')).join('');
  expect(/body\{[^}]*-webkit-touch-callout:(\w+)/.exec(styles)?.[1]).toBe('none');
  expect(/name="viewport" content="(.*?)"/.exec(readFileSync('dist/index.html', 'utf8'))[1]).toContain(
    'viewport-fit=cover',
  );
});

test('Back pauses, and once more leaves the game saved', async ({ phone, page }) => {
  await eachGame(phone, async (game) => {
    const { hash } = await phone.status();
    await page.evaluate(() => history.back());
    await expect(page.getByText('Saved', { exact: true })).toBeVisible();
    await page.evaluate(() => history.back());
    await phone.tap('Continue');
    await expect.poll(phone.status).toMatchObject({ game, hash, paused: true });
  });
});

test('turning the phone refits the canvas, keeps the player in view, and changes nothing in the game', async ({
  phone,
  page,
}) => {
  await eachGame(phone, async () => {
    const before = await phone.status();
    await rotate(page);
    const { width, height } = page.viewportSize();
    await expect.poll(() => page.evaluate(() => [arena.width, arena.height])).toEqual([width, height]);
    const { x, y } = await page.evaluate(() => probe.toScreen(probe.status().player ?? { x: 0, y: 0 }));
    expect([x > 0 && x < width, y > 0 && y < height, await phone.status()]).toEqual([true, true, before]);
  });
});

test('it runs at one speed from 30 to 144 Hz, draws nothing while paused or hidden, and is kept awake only in play', async ({
  phone,
  page,
}) => {
  const playAt = (hertz) => page.evaluate((rate) => window.playAt(rate), hertz);
  await eachGame(phone, async () => {
    for (const hertz of [30, 60, 144]) {
      const { ticks, frames } = await playAt(hertz);
      expect(
        [Math.abs(ticks - 30) <= 1, frames === (hertz > 100 ? hertz / 4 : hertz / 2) + 1],
        `${ticks} ticks at ${hertz} Hz`,
      ).toEqual([true, true]);
    }
    expect((await askedOf(page)).locks).toBe(1);
    await setHidden(page, true);
    expect(await playAt(60)).toEqual({ ticks: 0, frames: 0 });
    await setHidden(page, false);
    expect([await playAt(60), (await askedOf(page)).locks]).toEqual([{ ticks: 0, frames: 0 }, 0]);
  });
  // The fight behind the title is never paused.
  await phone.tap('Title');
  await expect.poll(async () => (await playAt(60)).frames).toBeGreaterThan(0);
  const frames = await page.evaluate(() => window.playAt(120, 240).frames);
  expect(Math.abs(frames - 60), 'frames in two seconds behind the title').toBeLessThanOrEqual(1);
  await setHidden(page, true);
  expect((await playAt(60)).frames).toBe(0);
});

test('the screen is kept awake again when a replay comes back into view', async ({ phone, page }) => {
  await page.addInitScript(instrument);
  await phone.open();
  await page.evaluate(() => probe.show('replay-race'));
  await phone.tap('Last 10 s');
  const locks = async () => (await askedOf(page)).locks;
  await expect.poll(locks).toBe(1);
  await setHidden(page, true);
  await expect.poll(locks).toBe(0);
  await setHidden(page, false);
  await expect.poll(locks).toBe(1);
});

test.describe('on a screen of three pixels to one', () => {
  test.use({ deviceScaleFactor: 3 });

  test('the picture is twice as sharp, softens while that may help slow frames, and sharpens if it does not', async ({
    phone,
    page,
  }) => {
    /** The pixels to a CSS pixel, and the number of post-processes. */
    const pictureAfter = (hertz, seconds) =>
      page.evaluate(
        (play) => (window.playAt(...play), [arena.width / innerWidth, probe.scene().postProcesses.length]),
        [hertz, hertz * seconds],
      );
    await page.addInitScript(instrument);
    await phone.open();
    await page.evaluate(() => probe.start('attackers'));
    expect(await pictureAfter(60, 2.1)).toEqual([2, 4]);
    expect(await pictureAfter(30, 1.2)).toEqual([2, 3]);
    expect(await pictureAfter(30, 1)).toEqual([1, 0]);
    expect(await pictureAfter(30, 2)).toEqual([2, 4]);
  });
});

test('sound that a call has suspended is asked for again as each finger lifts', async ({ phone, page }) => {
  await eachGame(phone, async () => {
    await phone.fingers.down(1, { x: 100, y: 500 });
    const { resumes } = await askedOf(page);
    await phone.fingers.up(1);
    expect((await askedOf(page)).resumes).toBeGreaterThan(resumes);
  });
});

test('losing the graphics pauses and saves, and if they stay away a reload is offered', async ({ phone, page }) => {
  const graphics = (type) => page.evaluate((name) => arena.dispatchEvent(new Event(name, { cancelable: true })), type);
  await eachGame(phone, async () => {
    await graphics('webglcontextlost');
    await expect(page.getByText('Saved', { exact: true })).toBeVisible();
    await graphics('webglcontextrestored');
    await phone.tap('Resume');
    await phone.run(2);
    expect((await phone.status()).paused).toBe(false);
  });
  await graphics('webglcontextlost');
  await expect(page.getByRole('alert')).toContainText('The graphics stopped');
  await expect(phone.button('Reload')).toBeVisible();
});
