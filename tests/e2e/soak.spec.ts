// A seeded monkey through every game, and the heap over a long sitting. `npm run test:long` runs the full forms.

import { createDice, pick, roll } from '@/engine/sim/dice';
import { seconds } from '@/engine/sim/ticks';
import { GAME_NAMES, LONG, rotate, setHidden } from './games';
import { expect, test } from './phone';

test.use({ serviceWorkers: 'block', reducedMotion: 'reduce' });

const ACTIONS = LONG ? 20_000 : 360;
/** It is then walked back to the title, and let into the next game. */
const ACTIONS_IN_A_VISIT = LONG ? 160 : 60;
const MOST_BACKS = 6;

function lookRound() {
  const buttons = [...document.querySelectorAll('#screens button')]
    .map((button) => button.getBoundingClientRect())
    .filter(({ width, top, bottom }) => width > 0 && bottom > 0 && top < innerHeight)
    .map(({ x, y, width, height }) => ({ x: x + width / 2, y: y + height / 2 }));
  const has = (selector) => document.querySelector(selector) !== null;
  return {
    buttons,
    atTitle: has('.menu.title'),
    failed: has('.menu.failure'),
    loading: has('.loading'),
    game: probe.status().game,
  };
}

function monkeyOn({ page, fingers }, dice) {
  const anywhere = () => ({
    x: roll(dice, 5, page.viewportSize().width - 5),
    y: roll(dice, 5, page.viewportSize().height - 5),
  });
  let dragging = false;
  const tap = ({ buttons }) => fingers.tap(pick(dice, buttons));
  /** The thumb stays down, through whatever comes next, until the next drag. */
  async function drag() {
    if (dragging) await (roll(dice) < 0.2 ? fingers.cancel() : fingers.up(1));
    else await fingers.down(1, anywhere()).then(() => fingers.move(1, anywhere()));
    dragging = !dragging;
  }
  const rare = [
    () => rotate(page),
    () => setHidden(page, true).then(() => setHidden(page, false)),
    ({ atTitle }) => atTitle || back(page),
  ];
  const acts = [
    tap,
    tap,
    tap,
    tap,
    tap,
    drag,
    drag,
    drag,
    () => fingers.tap(anywhere()),
    (seen) => pick(dice, rare)(seen),
  ];
  return (seen) => pick(dice, acts)(seen);
}

/** The system's Back, which on the title would leave the page. */
function back(page) {
  return page.evaluate(async () => {
    if (history.state === null) return;
    const gone = new Promise((resolve) => addEventListener('popstate', resolve, { once: true }));
    history.back();
    await gone;
  });
}

async function leadsOut(page) {
  for (let backs = 0; backs < MOST_BACKS && !(await page.evaluate(lookRound)).atTitle; backs++) await back(page);
  await expect(page.locator('.menu.title'), 'Back leads to the title').toBeVisible();
}

test('a monkey that taps, drags, rotates, hides and goes Back meets no error and no dead end', async ({
  phone,
  page,
}) => {
  test.setTimeout(LONG ? 7_200_000 : 240_000);
  const dice = createDice(2026);
  const act = monkeyOn(phone, dice);
  const played = new Set();
  page.on('filechooser', () => undefined);
  await page.addInitScript(() => (Math.random = () => 0.25));
  await phone.open();
  async function visit(game, first) {
    await leadsOut(page);
    // The bot takes it some way in, so that the monkey also meets shops, cards and results.
    await page.evaluate(([name, seed]) => probe.start(name, { seed }), [game, first]);
    await phone.run(Math.floor(roll(dice, 0, seconds(LONG ? 90 : 10))), { bot: true });
    for (let action = first; action < first + ACTIONS_IN_A_VISIT; action++) {
      let seen = await page.evaluate(lookRound);
      if (seen.buttons.length === 0) {
        await expect(page.getByRole('button').first(), `action ${action}: there is a button`).toBeVisible();
        seen = await page.evaluate(lookRound);
      }
      expect(seen.failed, `action ${action}`).toBe(false);
      played.add(seen.game);
      await act(seen);
      await phone.run(Math.floor(roll(dice, 0, 30)));
    }
  }
  for (let first = 0; first < ACTIONS; first += ACTIONS_IN_A_VISIT) {
    const game = GAME_NAMES[(first / ACTIONS_IN_A_VISIT) % GAME_NAMES.length];
    // Outside a step, Playwright searches all earlier calls at each new one, which comes to outweigh the game.
    await test.step(`${game}, from action ${first}`, () => visit(game, first));
  }
  await leadsOut(page);
  expect(GAME_NAMES.filter((game) => !played.has(game))).toEqual([]);
});

/** Plays for some minutes, drawing and saving as it would, and begins again whenever a game ends. */
async function sit([games, minutes, ticksInAFrame]) {
  for (let stretch = 0; stretch < minutes * 30; stretch++) {
    // Counted from the end, so that the heap is always read in the same game: they differ in size.
    const game = games[(minutes - 1 - Math.floor(stretch / 30)) % games.length];
    const status = probe.status();
    if (status.game !== game || status.outcome !== 'playing') await probe.start(game, { seed: stretch + 1 });
    await Promise.all(Array.from({ length: 120 / ticksInAFrame }, () => probe.run(ticksInAFrame, { bot: true })));
  }
}

/** In MB. The JavaScript engine's compiled code is counted apart: the game neither holds nor can free it. */
async function heapOf(session) {
  await session.send('HeapProfiler.collectGarbage');
  const { usedSize, backingStorageSize } = await session.send('Runtime.getHeapUsage');
  const chunks = [];
  session.on('HeapProfiler.addHeapSnapshotChunk', ({ chunk }) => chunks.push(chunk));
  await session.send('HeapProfiler.takeHeapSnapshot');
  const { snapshot, nodes } = JSON.parse(chunks.join(''));
  const { node_fields: fields, node_types: types } = snapshot.meta;
  let code = 0;
  for (let node = 0; node < nodes.length; node += fields.length)
    if (types[0][nodes[node]] === 'code') code += nodes[node + fields.indexOf('self_size')];
  return { data: (usedSize - code) / 1e6, code: code / 1e6, buffers: backingStorageSize / 1e6 };
}

const SITTINGS = {
  'every game in turn': GAME_NAMES,
  ...(LONG && { 'one campaign': ['campaign'], 'the arcade': ['arcade'] }),
};
/** The full form draws as often as battery mode does, so that the engine compiles what it would for a player. */
const [SETTLING_MINUTES, WHOLE_MINUTES, TICKS_IN_A_FRAME] = LONG ? [10, 120, 2] : [6, 12, 120];

for (const [name, games] of Object.entries(SITTINGS)) {
  test(`${WHOLE_MINUTES} minutes of ${name} leave the heap’s data and buffers within 10% of where it stood after ${SETTLING_MINUTES}`, async ({
    phone,
    page,
    context,
  }) => {
    test.setTimeout(LONG ? 3_600_000 : 240_000);
    const session = await context.newCDPSession(page);
    const heapAfter = async (minutes) => {
      await page.evaluate(sit, [games, minutes, TICKS_IN_A_FRAME]);
      return heapOf(session);
    };
    await phone.open();
    const settled = await heapAfter(SETTLING_MINUTES);
    const last = await heapAfter(WHOLE_MINUTES - SETTLING_MINUTES);
    if (LONG) console.log(name, JSON.stringify({ settled, last }));
    expect(last.data / settled.data, 'its data').toBeLessThan(1.1);
    expect((last.data + last.buffers) / (settled.data + settled.buffers), 'with its buffers').toBeLessThan(1.1);
  });
}
