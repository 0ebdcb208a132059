// Every button of every probe screen is double tapped, and the second tap must add nothing to the first.

import { expect, PRESS_SECONDS, test } from './phone';
import { PICTURES } from './probe-screens';

const SHARDS = 4;
/** From the first landing to the second. A short run gives each button one of them, in turn. */
const GAPS_MILLISECONDS = [100, 250, 400, 550];
/** A thumb does not land twice on one spot. */
const SLIPS = [
  { x: 0, y: 0 },
  { x: 9, y: -6 },
  { x: -7, y: 8 },
];
/** The only buttons that may act twice: steppers, switches, and triggers that are held or hammered. */
const REPEATERS =
  /^(Pulse|Turbo|Brake|Left|Right|Shoot|Launch|Speed.*|Target|Zoom (in|out)|Sound|(Music|Sound effects) (quieter|louder)|Vibration|Left-handed|Fly to finger|Auto pulse|Save battery|Less motion|Effects|Picture|Undo|Redo|Wingmen|Key|Wait for lines|(Previous|Next) page|(Buy|Sell) \d+)$/;

/** Runs in the page, before the app. */
function installSweep() {
  const outside = [];
  // What leaves the page is noted, and not done.
  navigation.addEventListener('navigate', (event) => {
    if (event.navigationType !== 'reload' && event.downloadRequest === null) return;
    outside.push(event.downloadRequest ?? 'reload');
    event.preventDefault();
  });
  addEventListener('click', (event) => {
    if (event.defaultPrevented || event.target.type !== 'file') return;
    outside.push('file chooser');
    event.preventDefault();
  });
  navigator.clipboard.writeText = async () => void outside.push('copy');
  const wait = (milliseconds) => new Promise((resolve) => setTimeout(resolve, milliseconds));
  const buttons = () =>
    [...(document.querySelector('dialog') ?? document).querySelectorAll('button')].filter((one) =>
      one.checkVisibility(),
    );
  const shown = () => document.querySelector('#screens').innerHTML;
  /** The same for one button on like screens of one game. */
  const keyOf = (button, game) => {
    const layers = [...document.querySelector('#screens').children].map(({ className }) => className);
    return [game, layers, button.className, firstWords(button)].join();
  };
  let firstTick = 0;
  const acts = (command) => Object.values(command).some(Boolean);

  window.sweep = {
    /** Shows the screen, and finds its first button from an index that is not among the `skipped`. Null if it has no more. */
    async aim(screen, from, skipped) {
      await probe.show(screen);
      await sweep.settle(0);
      const { game } = probe.status();
      const index = buttons().findIndex((one, at) => at >= from && !skipped.includes(keyOf(one, game)));
      const button = buttons()[index];
      if (!button) return null;
      button.scrollIntoView({ block: 'nearest' });
      const { x, y, width, height } = button.getBoundingClientRect();
      firstTick = probe.status().tick;
      const about = { index, key: keyOf(button, game), name: firstWords(button), repeats: 'repeats' in button.dataset };
      return { ...about, x: x + width / 2, y: y + height / 2 };
    },
    /** Waits until the screen has stood still, and lets the wait after an unasked screen pass, which would hide a fault. */
    async settle(milliseconds) {
      for (let before; before !== shown() || document.querySelector('.busy'); await wait(milliseconds))
        before = shown();
      const later = performance.now() + 1000;
      performance.now = () => later;
    },
    /** All that a tap can change: the screen, the game, and what has left the page. */
    view() {
      const { game, paused, hash } = probe.status();
      const typing = document.activeElement.matches('input');
      return { game, paused, hash, typing, outside: [...outside], screen: shown() };
    },
    /** Plays the ticks in which a press is obeyed, and counts the commands that have done something. */
    async commandsGiven() {
      await probe.run(2);
      const ticks = probe.status().tick - firstTick;
      return ticks > 0 ? (probe.recent()?.commands.slice(-ticks).filter(acts).length ?? 0) : 0;
    },
  };
}

/** Returns the names of what the second tap changed, and whether the first changed anything. */
async function doubleTap({ page, fingers }, button, { gap, slip, settle }) {
  const before = await page.evaluate(() => sweep.view());
  await fingers.tap(button);
  const once = await page.evaluate(async (wait) => {
    await sweep.settle(wait);
    const commands = await sweep.commandsGiven();
    await sweep.settle(wait);
    return { ...sweep.view(), commands };
  }, settle);
  await fingers.tap({ x: button.x + slip.x, y: button.y + slip.y }, gap / 1000 - PRESS_SECONDS);
  const twice = await page.evaluate(async (wait) => {
    await sweep.settle(wait);
    return { ...sweep.view(), commands: await sweep.commandsGiven() };
  }, settle);
  const changed = Object.keys(once).filter((key) => JSON.stringify(once[key]) !== JSON.stringify(twice[key]));
  return { changed, acted: before.screen !== once.screen || once.commands > 0 };
}

test.use({ serviceWorkers: 'block', reducedMotion: 'reduce' });
test.describe.configure({ mode: 'parallel' });

for (let shard = 0; shard < SHARDS; shard++)
  test(`a double tap is one tap, on every button: part ${shard + 1} of ${SHARDS}`, async ({ phone, page }) => {
    test.setTimeout(process.env.LONG ? 1_800_000 : 600_000);
    await page.addInitScript(installSweep);
    await phone.open();
    // A clear page takes taps as any other, and is not painted, which in software takes most of the time.
    await page.evaluate(() => (document.body.style.opacity = '0'));
    const screens = (await page.evaluate(() => probe.screens()))
      .filter((name) => process.env.LONG || !PICTURES.test(name))
      .filter((_, index, all) => Math.floor((index * SHARDS) / all.length) === shard);
    const faults = [];
    const count = { tried: 0, acted: 0 };
    const tried = [];
    for (const screen of screens) {
      // A short run leaves out a button that it has tried on an earlier screen.
      const skipped = process.env.LONG ? [] : [...tried];
      const aim = (index) => page.evaluate((given) => sweep.aim(...given), [screen, index, skipped]);
      for (let index = 0, button; (button = await aim(index)); index++) {
        index = button.index;
        tried.push(button.key);
        if (button.repeats && !REPEATERS.test(button.name)) faults.push(`${screen}: ${button.name} repeats`);
        if (button.repeats) continue;
        const turn = GAPS_MILLISECONDS[count.tried % GAPS_MILLISECONDS.length];
        for (const [at, gap] of (process.env.LONG ? GAPS_MILLISECONDS : [turn]).entries()) {
          const how = { gap, slip: SLIPS[count.tried % SLIPS.length] };
          let result = await doubleTap(phone, at === 0 ? button : await aim(index), { ...how, settle: 5 });
          // What the first tap began may have ended only after the second. A fault shows again with a longer wait.
          if (result.changed.length > 0) result = await doubleTap(phone, await aim(index), { ...how, settle: 600 });
          if (result.changed.length > 0) faults.push(`${screen}: ${button.name}, ${gap} ms: ${result.changed.join()}`);
          count.tried++;
          count.acted += Number(result.acted);
        }
      }
    }
    console.log(`${count.tried} double taps on ${screens.length} screens; the first tap acted in ${count.acted}`);
    expect(faults).toEqual([]);
    expect(count.acted).toBeGreaterThan(count.tried / 2);
  });
