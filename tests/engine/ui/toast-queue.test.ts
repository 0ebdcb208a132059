// Law 8: the news line, the banner, and text in the world.

import { expect, test } from 'vitest';
import { arcade } from '@/games/arcade/sim/game';
import { showEventMessages } from '@/games/arcade/ui/event-messages';
import { toastText, ToastQueue } from '@/engine/ui/toast-queue';
import { LINE_METRES, FloatingText } from '@/engine/render/floating-text';
import { seconds } from '@tests/space/sim/scenario';

/** Each line that is shown until the news runs out, with its seconds on screen. */
function watch(news) {
  const shown = [];
  for (; news.current || news.banner; news.tick()) {
    const line = news.current ? toastText(news.current) : '';
    if (shown.at(-1)?.[0] !== line) shown.push([line, 0]);
    shown.at(-1)[1]++;
  }
  return shown.map(([line, ticks]) => [line, ticks / 60]);
}

function told(...stories) {
  const news = new ToastQueue();
  for (const story of stories) news.push(story);
  return news;
}

const LONG_TITLE = 'A message that goes on for a good deal longer than most';

test('a burst waits its turn, danger first', () => {
  const lines = watch(told({ title: 'A' }, { title: 'B' }, { title: 'C', danger: true }, { title: 'D', danger: true }));
  expect(lines.map(([line]) => line)).toEqual(['C', 'D', 'A', 'B']);
});

test('the same title joins the one shown, and amounts add', () => {
  expect(watch(told({ title: 'Ore', amount: 6 }, { title: 'Ore', amount: 4 }))).toEqual([['Ore +10 ×2', 1.6]]);
});

test('a newer word on a subject replaces the older', () => {
  const news = told(
    { title: 'Hull critical', subject: 'hull', danger: true },
    { title: 'Hull patched', subject: 'hull' },
  );
  expect(watch(news)).toEqual([['Hull patched', 1.6]]);
});

test('a message stays 1.6 to 3.5 s by its length, and less while others wait', () => {
  expect(watch(told({ title: LONG_TITLE }))).toEqual([[LONG_TITLE, 3.5]]);
  expect(watch(told({ title: LONG_TITLE }, { title: 'A' }))).toEqual([
    [LONG_TITLE, 2.1],
    ['A', 1.6],
  ]);
});

test('a banner stays 3 s, and holds back all news but danger', () => {
  const news = told({ title: 'Calm' }, { title: 'Fire', danger: true });
  news.pushBanner('Arrival');
  expect(watch(news)).toEqual([
    ['Fire', 1.6],
    ['', 1.4],
    ['Calm', 1.6],
  ]);
});

test('danger cuts in at once, and what it cut short is shown again in full', () => {
  const news = told({ title: 'Calm' });
  for (let tick = 0; tick < seconds(1); tick++) news.tick();
  news.push({ title: 'Fire', danger: true });
  expect(watch(news)).toEqual([
    ['Fire', 1.6],
    ['Calm', 1.6],
  ]);
});

/** The banners and news that a change of stage brings, in a world. */
function saidAt(world, stage, wave) {
  const news = new ToastQueue();
  showEventMessages(news, arcade.create({ seed: 1, world }), { type: 'stage', stage, wave });
  return news.banner ?? news.current?.title;
}

test('the start or end of a wave is not announced', () => {
  const said = ['fight', 'gather'].flatMap((stage) =>
    ['assault', 'task', 'flagship'].map((wave) => saidAt(4, stage, wave)),
  );
  expect([...said, saidAt(4, 'lull', 'flagship')].filter(Boolean)).toEqual([]);
});

test('each world with a law names it on arrival, and each task brings its advice, in a banner that fits', () => {
  const worlds = [1, 2, 3, 4, 5, 6, 7, 8];
  const banners = [
    ...worlds.slice(1).map((world) => saidAt(world, 'lull', 'assault')),
    ...worlds.map((world) => saidAt(world, 'lull', 'task')),
  ];
  expect(new Set(banners).size).toBe(15);
  expect(Math.max(...banners.map((banner) => banner.length))).toBeLessThanOrEqual(30);
});

test('text in the world starts again, adds up, or stands a line above', () => {
  const text = new FloatingText();
  text.add({ x: 0, y: 0, text: 'salvage', amount: 6 });
  text.advance(0.5);
  text.add({ x: 10, y: 0, text: 'salvage', amount: 4 });
  text.add({ x: 0, y: 5, text: 'EMP' });
  text.add({ x: 0, y: 5, text: 'EMP' });
  text.add({ x: 500, y: 0, text: 'salvage', amount: 1 });
  expect(text.labels.map((label) => [label.displayText, label.y, label.ageSeconds])).toEqual([
    ['+10', 0, 0],
    ['EMP', LINE_METRES, 0],
    ['+1', 0, 0],
  ]);
});
