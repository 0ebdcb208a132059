// However much is saved, no game is far from the title.

import { GAMES } from './games';
import { expect, test } from './phone';
import { pauseSaved } from './storage';

/** The taps after the game's own button on the title: on a first visit, and once every game has a save. */
const WAYS = {
  campaign: { first: [], saved: ['Continue campaign 1'] },
  arcade: { first: [], saved: ['Continue'] },
  races: { first: ['Start'], saved: ['Start'] },
  attackers: { first: ['Start'], saved: ['Continue'] },
  towers: { first: ['Start'], saved: ['Continue'] },
  breaker: { first: ['Start'], saved: ['Continue'] },
} satisfies Record<keyof typeof GAMES, Record<'first' | 'saved', [] | [string]>>;

test.use({ serviceWorkers: 'block' });

test('each game opens within two taps of the title, on a first visit and with games saved', async ({ phone, page }) => {
  await phone.open();
  for (const visit of ['first', 'saved']) {
    for (const [game, label] of Object.entries(GAMES)) {
      await phone.tap(label);
      await expect(page.locator('.menu.title')).toBeHidden();
      await phone.linger();
      for (const name of WAYS[game][visit]) await phone.tap(name);
      // A saved game opens paused.
      const paused = visit === 'saved' && game !== 'races';
      await expect.poll(phone.status, `${game}, ${visit}`).toMatchObject({ game, outcome: 'playing', paused });
      if (paused) await phone.tap('Resume');
      await phone.run(30);
      await pauseSaved(phone);
      await phone.tap('Title');
    }
  }
});
