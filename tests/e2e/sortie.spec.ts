// A Sortie's chart and stops, by thumb.

import { sortieAtChart } from '@/games/arcade/devtools/sortie-screens';
import { chartOf, legsAhead } from '@/games/arcade/sim/sortie/chart';
import { CARD_TEXT } from '@/games/arcade/text/cards';
import { worldName } from '@/space/text/world-names';
import { expect, test } from './phone';

test.use({ serviceWorkers: 'block', reducedMotion: 'reduce' });

test('a leg is chosen from the chart, and its trader sells once to a double tap, and is there after a reload', async ({
  phone,
}) => {
  const { page } = phone;
  const seed = [1, 2, 3, 4, 5, 6, 7, 8].find((one) => chartOf({ seed: one }).legs[2].stop === 'trader');
  const state = sortieAtChart(1, seed);
  const [, leg] = legsAhead(state);
  const step = () => phone.run(1);
  await phone.open();
  await page.evaluate((from) => probe.replay('arcade', { state: from, commands: [] }), state);
  await expect(page.getByRole('img', { name: `Trader, then ${worldName(leg.to)}.` })).toBeVisible();

  await phone.linger();
  await phone.doubleTap(worldName(leg.to), step);
  await step();
  await expect(page.getByRole('heading', { name: 'Trader' })).toBeVisible();
  expect(await phone.state()).toMatchObject({ stage: 'stop', world: leg.to, cards: state.cards });

  await phone.linger();
  await phone.doubleTap('3 rerolls', step);
  await step();
  await expect(phone.button('3 rerolls')).toContainText('Yours');
  const { bar, flight, sortie } = await phone.state();
  expect([bar.rerolls, flight.kit.salvage]).toEqual([state.bar.rerolls + 3, 30]);

  await phone.tap('Pause');
  await expect(page.getByText('Saved', { exact: true })).toBeVisible();
  await phone.open();
  await phone.tap('Continue');
  await phone.tap('Resume');
  await expect(phone.button('3 rerolls')).toContainText('Yours');

  const [{ card }] = sortie.stop.offers[2].prizes;
  await phone.linger();
  await phone.tap(CARD_TEXT[card].name());
  await step();
  await phone.tap('Fly on');
  await step();
  expect(await phone.state()).toMatchObject({ stage: 'lull', cards: expect.arrayContaining([card]) });
});
