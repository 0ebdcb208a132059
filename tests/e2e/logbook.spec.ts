// The logbook by touch: a run is written in it, and what it unlocks can be worn and flown.

import { sealRecord } from '@/engine/save/envelope';
import { DEFAULT_PROFILE } from '@/engine/save/profile';
import { sampleRunBeforeLoss } from '@/games/arcade/devtools/sample-states';
import { expect, stored, test } from './phone';

test.use({ serviceWorkers: 'block', reducedMotion: 'reduce' });

const progressIn = async (page) => JSON.parse((await stored(page, 'profile')).json).progress.arcade;

test('a lost run is written in the logbook, and its livery and a rung can then be flown', async ({ phone, page }) => {
  const state = { ...sampleRunBeforeLoss(), score: 4321, cards: ['ricochet', 'ricochet'] };
  state.tally.kills = 500;
  await phone.open();
  await stored(page, 'profile', sealRecord({ ...DEFAULT_PROFILE, progress: { arcade: { marks: ['won', 'rung 0'] } } }));
  await stored(page, 'arcade', sealRecord({ outcome: 'playing', tick: state.tick, score: state.score, state }));
  await page.goto('about:blank');
  await phone.open('#/arcade');
  await expect(phone.button('Continue')).toBeVisible();
  await expect(phone.button('Livery')).toBeHidden();
  await phone.tap('Continue');
  await expect(phone.button('Turbo')).toBeVisible();
  await phone.run(120);
  await expect(page.locator('.unlock-notice')).toContainText(/Volley.*Sea Glass/);
  await expect(page.getByRole('img', { name: /Ricochet \(rank 2\)/ })).toBeVisible();

  const plate = page.locator('.plate');
  await phone.linger();
  await phone.tap('Logbook');
  await expect(plate).toContainText(/Third Time Lucky.*2 of 3/);
  await phone.tap('Runs');
  await expect(plate).toContainText(/Ship lost 4,321.*Gunship.*Ricochet/);
  for (const name of ['Bestiary', 'Fighters']) await phone.tap(name);
  await expect(plate).toContainText(/Chaser.*None destroyed yet/);
  await phone.tap('Next page');
  await expect(plate).toContainText('Not yet met');
  await phone.tap('Back');
  await expect(page.getByRole('heading', { name: 'Ship lost' })).toBeVisible();

  for (const name of ['Title', 'Arcade', 'Livery', 'Cobalt']) await phone.tap(name);
  await expect(plate).toContainText('To unlock');
  for (const name of ['Sea Glass', 'Back', 'Meltdown', 'Ladder', 'Rung 1', 'Rung 2']) await phone.tap(name);
  await expect(plate).toContainText('To unlock: Win Rung 1.');
  for (const name of ['Back', 'Start']) await phone.tap(name);
  await expect(phone.button('Turbo')).toBeVisible();
  const { rung, withheld } = await phone.state();
  expect([rung, withheld.includes('volley'), withheld.includes('prism')]).toEqual([1, false, true]);
  await expect.poll(() => progressIn(page)).toMatchObject({ livery: 'seaGlass', runs: [{ score: 4321 }] });
});
