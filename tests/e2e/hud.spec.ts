// The HUD shows what can act now, in words, each thing in its own place. Law 3.2 and 3.3.

import { BASE_RULES } from '@/space/content/base-rules';
import { FADE_TICKS, INTRODUCTION_TICKS } from '@/space/hud/button-roster';
import { addRaider } from '@/space/sim/spawn';
import { expect, test } from './phone';

const TOUCH_SIZES = [
  [390, 844],
  [844, 390],
  [820, 1180],
  [1180, 820],
  [320, 568],
];

const show = (page, screen) => page.evaluate((name) => probe.show(name), screen);

/** Runs in the page: every button that can be seen. */
function visibleButtons() {
  const seen = (element) => element?.checkVisibility();
  return [...document.querySelectorAll('button')].filter(seen).map((button) => {
    const { x, y, width } = button.getBoundingClientRect();
    const [word, chip] = ['small', 'kbd'].map((part) => button.querySelector(part));
    return {
      name: firstWords(button),
      icon: seen(button.querySelector('svg.lucide')),
      word: seen(word) && word.textContent,
      key: button.ariaKeyShortcuts,
      chip: seen(chip) ? chip.textContent : null,
      place: [x, y, width].map(Math.round).join(),
    };
  });
}

/** Runs in the page: the HUD's words that have less than WCAG's contrast of 4.5 on their plates, over a white scene. */
function faintWords() {
  const pen = new OffscreenCanvas(1, 1).getContext('2d', { willReadFrequently: true });
  const luminanceAfter = (colours) => {
    for (const colour of colours) {
      pen.fillStyle = colour;
      pen.fillRect(0, 0, 1, 1);
    }
    const [red, green, blue] = [...pen.getImageData(0, 0, 1, 1).data].map(
      (value) => ((value / 255 + 0.055) / 1.055) ** 2.4,
    );
    return 0.2126 * red + 0.7152 * green + 0.0722 * blue + 0.05;
  };
  const platesOf = (element) =>
    element.matches('.hud')
      ? ['white']
      : [...platesOf(element.parentElement), getComputedStyle(element).backgroundColor];
  return [...document.querySelectorAll('.hud :not(.spoken)')]
    .filter(
      (one) => one.checkVisibility() && [...one.childNodes].some((node) => node instanceof Text && node.data.trim()),
    )
    .filter((one) => {
      const [plate, ink] = [luminanceAfter(platesOf(one)), luminanceAfter([getComputedStyle(one).color])];
      return Math.max(plate / ink, ink / plate) < 4.5;
    })
    .map((one) => one.textContent);
}

test.use({ serviceWorkers: 'block' });
test.beforeEach(({ phone }) => phone.open());

test('a new campaign opens on 9 buttons at most, and none moves when the rest come', async ({ phone, page }) => {
  await phone.tap('Campaign');
  await expect(phone.button('Turbo')).toBeVisible();
  await phone.run(70);
  await expect(phone.button('Skip')).toBeVisible();
  const opening = [];
  for (const [width, height] of TOUCH_SIZES) {
    await page.setViewportSize({ width, height });
    opening.push(await page.evaluate(visibleButtons));
  }
  await show(page, 'crowded');
  for (const [index, [width, height]] of TOUCH_SIZES.entries()) {
    await page.setViewportSize({ width, height });
    const [few, all] = [opening[index], await page.evaluate(visibleButtons)];
    expect(few.length, `${width} by ${height}`).toBeLessThanOrEqual(9);
    expect(all).toHaveLength(16);
    for (const { name, icon, word, key, chip } of [...few, ...all]) {
      expect({ icon, word }, name).toEqual({ icon: true, word: expect.stringMatching(/^[A-Za-z]{3,9}$/) });
      expect(chip, name).toBe(key?.split(' ')[0] ?? null);
    }
    const places = all.map(({ place }) => place);
    expect(few.filter(({ place }) => !places.includes(place)).map(({ name }) => name)).toEqual(['Skip']);
  }
});

test('a button that comes under a tapping thumb spends nothing until the thumb has rested', async ({ phone, page }) => {
  await phone.flyFrom(({ flight }) => (flight.player.hull = 40));
  const spot = await phone.middleOf('Repair kit');
  await phone.flyFrom(({ flight }) => {
    flight.player.shield = 0;
    addRaider({ state: flight, rules: BASE_RULES }, 'tank', { x: 0, y: -160 });
  });
  const kits = async () => (await phone.flight()).kit.supplies.repair;
  const before = await kits();
  await page.evaluate(async () => {
    for (let tick = 0; tick < 1200 && !document.querySelector('.place.repair'); tick += 6) await probe.run(6);
  });
  await expect(page.locator('.place.repair')).toHaveClass(/arriving/);
  await phone.fingers.tap(spot);
  await phone.run(FADE_TICKS);
  await expect(page.locator('.place.repair')).toHaveClass(/shown/);
  await phone.fingers.tap(spot, 0.3);
  await phone.run(1);
  expect(await kits()).toBe(before);
  await phone.fingers.tap(spot);
  await phone.run(1);
  expect(await kits()).toBe(before - 1);
});

test('a new pilot is told what a button does as it comes, with no motion if they ask for none', async ({
  phone,
  page,
}) => {
  await page.evaluate(() => probe.start('campaign'));
  await expect(phone.button('Brake')).toBeHidden();
  await phone.steerEast();
  await phone.run(20);
  await expect(page.locator('.hint')).toHaveText('BrakeHold to stop and turn');
  const animations = () => page.locator('.introduced').evaluate((one) => one.getAnimations({ subtree: true }).length);
  await page.emulateMedia({ reducedMotion: 'reduce' });
  expect(await animations()).toBe(0);
  await page.emulateMedia({ reducedMotion: 'no-preference' });
  expect(await animations()).toBeGreaterThan(0);
  await phone.run(INTRODUCTION_TICKS);
  await expect(page.locator('.hint', { hasText: 'Brake' })).toBeHidden();
  await expect(phone.button('Brake')).toBeVisible();
});

test('the hint about the guns gives way to the prompt to take over', async ({ page }) => {
  await show(page, 'practice');
  await expect(page.locator('.hint')).toContainText('Guns');
  await expect(page.locator('.hint')).toBeVisible();
  await show(page, 'take-over');
  await expect(page.getByText('Touch to take over')).toBeVisible();
  await expect(page.locator('.hint')).toBeHidden();
});

test('a chip is quiet until a key is pressed, and its key works behind More too', async ({ phone, page }) => {
  await phone.flyFrom();
  const chip = phone.button('Pause').locator('kbd');
  await expect(chip).toHaveCSS('background-color', 'rgba(0, 0, 0, 0)');
  await phone.tap('More');
  await page.keyboard.press('e');
  await phone.run(1);
  expect(await phone.lastCommand()).toMatchObject({ emp: true });
  await expect(chip).toHaveCSS('background-color', 'rgb(197, 214, 242)');
});

test('every word and figure can be read over a white scene', async ({ page }) => {
  for (const screen of ['launch', 'introduction', 'details', 'arcade-crowded', 'flagship-flare', 'race']) {
    await show(page, screen);
    expect(await page.evaluate(faintWords), screen).toEqual([]);
  }
  await page.locator('.hud').evaluate((hud) => hud.style.setProperty('--plate', 'rgb(7 12 28 / 0.4)'));
  expect(await page.evaluate(faintWords)).toContain('Pause');
});

test('on a touch screen the pause screen’s keys are one tap away', async ({ phone, page }) => {
  await show(page, 'campaign-pause');
  await expect(page.getByRole('button')).toHaveText([
    /Difficulty/,
    /Replay/,
    /Controls/,
    /Title/,
    /Settings/,
    /Resume/,
  ]);
  await expect(page.locator('.keys')).toBeHidden();
  await phone.tap('Controls');
  await expect(page.locator('.keys')).toContainText('Mends the hull');
});

test.describe('on a desktop', () => {
  test.use({ viewport: { width: 1440, height: 900 }, hasTouch: false, isMobile: false });

  test('every key’s button is in one bar, and the pause screen lists the keys', async ({ page }) => {
    await show(page, 'launch');
    await expect(page.locator('.cluster kbd')).toHaveText('Shift B Space E F Q R H G K J'.split(' '));
    const tops = await page
      .locator('.cluster button')
      .evaluateAll((all) => all.map((one) => one.getBoundingClientRect().top));
    expect(new Set(tops).size).toBe(1);
    await page.getByRole('button', { name: 'Pause' }).click();
    await expect(page.locator('.keys')).toContainText('Mends the hull');
  });
});
