import { bundle } from '../../scripts/bundle';
import { expect, test } from './phone';

async function turnMusicOff(phone) {
  const quieter = await phone.middleOf('Music quieter');
  for (let step = 0; step < 8; step++) await phone.fingers.tap(quieter);
}

/** Returns a function that counts the notes that two more ticks schedule. */
async function noteCounter(page) {
  // Only music has waves of its own.
  await page.addInitScript(() => {
    window.notes = 0;
    const { setPeriodicWave } = Object.getOwnPropertyDescriptors(OscillatorNode.prototype);
    OscillatorNode.prototype.setPeriodicWave = function (wave) {
      window.notes++;
      setPeriodicWave.value.call(this, wave);
    };
  });
  return () => page.evaluate(async () => ((window.notes = 0), await probe.run(2), window.notes));
}

test('every sound can be heard and ends, all at once do not clip, and pan and thrust are obeyed', async ({ page }) => {
  await page.addScriptTag({ content: await bundle('tests/e2e/sound.page.ts') });
  const names = await page.evaluate(() =>
    Object.entries(TABLES).flatMap(([table, sounds]) => Object.keys(sounds).map((one) => [table, one])),
  );
  for (const name of names) {
    const { left, tail } = await page.evaluate(
      ([table, one]) => peaks((mixer) => mixer.play(TABLES[table][one])),
      name,
    );
    expect([left > 0.02, left < 1, tail < 0.001], `${name.join(' ')} peaks at ${left}`).toEqual([true, true, true]);
  }
  const all = await page.evaluate(() =>
    peaks((mixer) => Object.values(window.SOUNDS).forEach((sound) => mixer.play(sound))),
  );
  expect(Math.max(all.left, all.right)).toBeLessThan(1);
  const panned = await page.evaluate(() => peaks((mixer) => mixer.play(window.SOUNDS.explosion, { pan: 0.8 })));
  expect(panned.right / panned.left).toBeGreaterThan(3);
  const engine = (thrust) =>
    page.evaluate(async (level) => (await peaks((mixer) => mixer.setThrust(level))).tail, thrust);
  expect(await engine(0)).toBe(0);
  expect(await engine(2.5)).toBeGreaterThan((await engine(1)) * 1.3);
});

test('a sound that is heard often comes to be played from a sample, and is as loud as before', async ({ page }) => {
  await page.addScriptTag({ content: await bundle('tests/e2e/sound.page.ts') });
  for (const name of ['cannon', 'hit', 'explosion']) {
    const heard = await page.evaluate((one) => repeatedPlays({ ...SOUNDS[one], pitchVariation: 0 }, 12), name);
    const [first, last] = [heard[0], heard.at(-1)];
    expect([first.voices > 0, last.voices], name).toEqual([true, 0]);
    expect(last.strength / first.strength, name).toBeCloseTo(1, 1);
  }
});

test('every theme is heard in every mood, louder with each, and never clips', async ({ page }) => {
  await page.addScriptTag({ content: await bundle('tests/e2e/sound.page.ts') });
  for (const name of await page.evaluate(() => Object.keys(SCORES))) {
    const [calm, fight, boss] = await page.evaluate(
      (theme) =>
        Promise.all(['calm', 'fight', 'boss'].map((mood) => listen(3, ({ music }) => music.play(SCORES[theme], mood)))),
      name,
    );
    expect(calm.strength, name).toBeGreaterThan(0.015);
    expect(fight.strength / calm.strength, name).toBeGreaterThan(1.15);
    expect(boss.strength / fight.strength, name).toBeGreaterThan(1.05);
    expect(Math.max(calm.peak, fight.peak, boss.peak), name).toBeLessThan(0.7);
  }
});

test('music hushes, resumes, sheds layers and gives way, and has a volume of its own', async ({ page }) => {
  await page.addScriptTag({ content: await bundle('tests/e2e/sound.page.ts') });
  const heard = await page.evaluate(async () => {
    const { stormglass, rime } = SCORES;
    const shot = (volumes) =>
      listen(2, ({ music, mixer, time }) => {
        mixer.setVolumes(volumes);
        music.play(stormglass, time < 0.2 ? 'calm' : 'boss');
        if (time === 1.6) mixer.play(SOUNDS.cannon);
      });
    const both = ({ music, mixer, time }) => {
      music.play(stormglass, 'boss');
      if (time === 1) for (const sound of Object.values(SOUNDS)) mixer.play(sound);
    };
    return {
      paused: await listen(4, ({ music, time }) =>
        time > 0.7 && time < 3 ? music.pause() : music.play(rime, 'fight'),
      ),
      calmed: await listen(5, ({ music, time }) => music.play(stormglass, time < 1 ? 'boss' : 'calm')),
      calm: await listen(5, ({ music }) => music.play(stormglass, 'calm')),
      jumped: await listen(4, ({ music, time }) => music.play(time < 1 ? stormglass : rime, 'calm')),
      effectsOnly: await shot({ music: 0, effects: 1 }),
      musicOnly: await shot({ music: 1, effects: 0 }),
      neither: await shot({ music: 0, effects: 0 }),
      both: await listen(2, both),
    };
  });
  expect(heard.paused.bySecond.map((strength) => strength > 0.001)).toEqual([true, false, false, true]);
  expect(heard.calmed.bySecond[1] / heard.calm.bySecond[1]).toBeGreaterThan(1.2);
  expect(heard.calmed.bySecond[4] / heard.calm.bySecond[4]).toBeCloseTo(1, 1);
  expect(Math.min(...heard.jumped.bySecond)).toBeGreaterThan(0.015);
  expect([heard.effectsOnly, heard.musicOnly, heard.neither].map(({ peak }) => peak > 0.02)).toEqual([
    true,
    true,
    false,
  ]);
  expect(heard.both.peak).toBeLessThan(1);
});

test('music plays in flight, and not on the title, in a pause, or with its volume down', async ({ phone, page }) => {
  const notes = await noteCounter(page);
  await phone.open();
  await phone.tap('Settings');
  await phone.tap('Back');
  expect(await notes()).toBe(0);
  await phone.tap('Arcade');
  await expect(phone.button('Turbo')).toBeVisible();
  await expect.poll(notes).toBeGreaterThan(0);
  await page.keyboard.press('p');
  expect(await notes()).toBe(0);
  await page.keyboard.press('p');
  expect(await notes()).toBeGreaterThan(0);
  await page.keyboard.press('p');
  await phone.tap('Settings');
  await turnMusicOff(phone);
  await expect(page.getByRole('group', { name: 'Music' })).toContainText('Off');
  await expect(page.getByRole('group', { name: 'Sound effects' })).toContainText('100%');
  await phone.tap('Back');
  await page.keyboard.press('p');
  await expect(phone.button('Turbo')).toBeVisible();
  expect(await notes()).toBe(0);
});

test('music plays in a replay at its own speed, and not faster', async ({ phone, page }) => {
  const notes = await noteCounter(page);
  await phone.open();
  await page.evaluate(() => probe.start('campaign'));
  await phone.run(1200);
  await phone.tap('Pause');
  await phone.tap('Replay');
  await expect(phone.button('Speed 1×')).toBeVisible();
  await expect.poll(notes).toBeGreaterThan(0);
  await phone.tap('Speed 1×');
  // A pause ends the sequencer, so music that was still allowed would schedule its first notes at once.
  await phone.tap('Pause');
  await phone.tap('Play');
  expect(await notes()).toBe(0);
  for (const speed of [2, 4, 0.5]) await phone.tap(`Speed ${speed}×`);
  expect(await notes()).toBeGreaterThan(0);
});

test('a fight makes sound once the screen has been touched, and none with the sound off', async ({ phone, page }) => {
  await page.addInitScript(() => {
    window.voices = 0;
    const { stop } = Object.getOwnPropertyDescriptors(AudioScheduledSourceNode.prototype);
    AudioScheduledSourceNode.prototype.stop = function (when) {
      window.voices++;
      stop.value.call(this, when);
    };
  });
  await phone.open();
  await phone.tap('Settings');
  await turnMusicOff(phone);
  await phone.tap('Back');
  await phone.tap('Arcade');
  await expect(phone.button('Turbo')).toBeVisible();
  const voicesInAFight = () =>
    page.evaluate(async () => ((window.voices = 0), await probe.run(300, { bot: true }), window.voices));
  await expect.poll(voicesInAFight).toBeGreaterThan(0);
  await page.keyboard.press('m');
  expect(await voicesInAFight()).toBe(0);
});

test('the finale plays on behind the ending, though the game waits', async ({ phone, page }) => {
  await noteCounter(page);
  await phone.open();
  await page.evaluate(() => probe.show('ending'));
  await phone.fingers.tap({ x: 195, y: 300 });
  await page.evaluate(() => (window.notes = 0));
  await expect.poll(() => page.evaluate(() => window.notes)).toBeGreaterThan(0);
  expect((await phone.status()).paused).toBe(true);
});
