// What the first release stored, opened in the production build as a player would open it.

import { hashState } from '@/engine/sim/hash';
import { upgradeCampaign } from '@/games/campaign/sim/upgrade';
import { gameNamed } from '@/shell/game-lookup';
import { migrated, readJson } from '@tests/golden/fixture-loader';
import { expect, stored, test } from './phone';
import { sealRecord } from '@/engine/save/envelope';

const { slots } = readJson('late-player/expected');

test('a late player’s database continues every game at the moment it was saved', async ({ phone, page }) => {
  await phone.open();
  for (const [key, record] of Object.entries(readJson('late-player/database'))) await stored(page, key, record);
  // The races' start screen offers no Continue, so the title's is used for that, first.
  const profile = await stored(page, 'profile');
  await stored(page, 'profile', sealRecord({ ...JSON.parse(profile.json), last: 'races' }, 1));
  for (const name of ['races', 'arcade', 'campaign', 'attackers', 'towers', 'breaker']) {
    const { slots: keys } = gameNamed(name);
    for (const [index, key] of keys.filter((one) => one in slots).entries()) {
      await page.goto('about:blank');
      await phone.open(name === 'races' ? '' : `#/${name}`);
      await phone.linger();
      await phone.tap(keys.length > 1 ? `Continue campaign ${index + 1}` : 'Continue');
      await expect.poll(async () => (await phone.status()).game).toBe(name);
      const state = migrated(name, slots[key].state);
      expect(await phone.status(), key).toMatchObject({
        tick: slots[key].tick,
        score: slots[key].score,
        hash: hashState(name === 'campaign' ? upgradeCampaign(state) : state),
      });
    }
  }
});

// Tower Defense and the campaign have both been corrected, but only the campaign's old end hash cannot be checked.
for (const [name, mayDiffer] of [
  ['races-15', false],
  ['towers-3', false],
  ['campaign-15-flagship', true],
]) {
  test(`the replay file ${name} plays to its end in the viewer`, async ({ phone, page }) => {
    const { replay } = readJson(`recordings/${name}`);
    await phone.open();
    await page.evaluate((text) => probe.openReplay(text), replay);
    const indexed = () => page.locator('.scrub').evaluate((scrub) => scrub.style.getPropertyValue('--indexed'));
    await expect.poll(indexed, { timeout: 120_000 }).toBe('1');
    await expect(page.getByRole('region', { name: 'Replay' })).toBeVisible();
    await expect(page.getByText('Recorded before a correction')).toBeVisible({ visible: mayDiffer });
  });
}
