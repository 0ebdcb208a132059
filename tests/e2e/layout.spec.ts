// Law 8, and the sizes of look and touch: every screen, at eight sizes, under notches.

import { expect, test } from './phone';

const UPRIGHT = { top: 47, bottom: 34, left: 0, right: 0 };
const SIDEWAYS = { top: 0, bottom: 21, left: 47, right: 47 };
const SIZES = [
  [320, 568, UPRIGHT],
  [360, 740, UPRIGHT],
  [390, 844, { ...UPRIGHT, top: 59 }],
  [820, 1180, { ...UPRIGHT, top: 24 }],
  [568, 320, SIDEWAYS],
  [740, 360, SIDEWAYS],
  [844, 390, { ...SIDEWAYS, left: 59, right: 59 }],
  [1440, 900, { top: 32, bottom: 0, left: 0, right: 0 }],
] as const;

/** Runs in the page, and says what is wrong with the screen that is up. */
function inspect(insets) {
  const faults = [];
  const safe = {
    left: insets.left,
    top: insets.top,
    right: innerWidth - insets.right,
    bottom: innerHeight - insets.bottom,
  };
  const middle = {
    left: innerWidth * 0.25,
    right: innerWidth * 0.75,
    top: innerHeight * 0.35,
    bottom: innerHeight * 0.65,
  };
  const inside = (a, b) =>
    a.left >= b.left - 0.5 && a.top >= b.top - 0.5 && a.right <= b.right + 0.5 && a.bottom <= b.bottom + 0.5;
  const meet = (a, b, slack = 0.5) =>
    Math.min(a.right, b.right) - Math.max(a.left, b.left) > slack &&
    Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > slack;
  // A question shuts out the screen behind it.
  const screen = document.querySelector('dialog') ?? document.querySelector('#screens');
  const inFlight = !!screen.querySelector('.hud');
  const named = (element) => ({
    element,
    name: element.matches('button') ? firstWords(element) : element.className || element.textContent,
    box: element.getBoundingClientRect(),
  });

  const buttons = [...screen.querySelectorAll('button')]
    .filter((button) => button.checkVisibility({ visibilityProperty: true }))
    .map(named);
  for (const { element, name, box } of buttons) {
    if (Math.min(box.width, box.height) < (inFlight ? 48 : 44) - 0.01) faults.push(`${name} is too small`);
    if (inFlight && Math.min(box.left, innerWidth - box.right) < 8)
      faults.push(`${name} is where an edge swipe starts`);
    for (const [across, down] of [
      [0.5, 0.5],
      [0.2, 0.5],
      [0.8, 0.5],
      [0.5, 0.2],
      [0.5, 0.8],
    ]) {
      const top = document.elementFromPoint(box.left + box.width * across, box.top + box.height * down);
      if (!element.contains(top)) faults.push(`${name} is covered`);
    }
    const neighbour = buttons.find((other) => other.element !== element && meet(box, other.box));
    if (neighbour) faults.push(`${name} overlaps ${neighbour.name}`);
  }

  const texts = [];
  const walker = document.createTreeWalker(screen, NodeFilter.SHOW_TEXT);
  while (walker.nextNode()) {
    const range = new Range();
    range.selectNode(walker.currentNode);
    const element = walker.currentNode.parentElement;
    const name = `"${walker.currentNode.data}"`;
    // The key list and the log alone may scroll, and then only their width is judged.
    const scrolls = element.closest('.keys, .transcript');
    if (!element.checkVisibility({ visibilityProperty: true }) || element.matches('.spoken')) continue;
    const frame = element.closest(
      '.dialogue-strip button, .card p, .details, .toast, .banner, .wide, .tile, .notice, .body, .readouts p, .console button, .key, .slot, .item-info dl > div, .item-info, .track, .frame, .console header > div, .result-summary, .unlock-notice, .ship-preview, .record-list > div, .tally-stats > div',
    );
    for (const line of range.getClientRects()) {
      const box = scrolls
        ? {
            left: line.left,
            right: line.right,
            top: frame.getBoundingClientRect().top,
            bottom: frame.getBoundingClientRect().top,
          }
        : line;
      if (frame && !inside(box, frame.getBoundingClientRect())) faults.push(`${name} spills out of its place`);
      if (line.width > 0 && !scrolls) texts.push({ element, name, box });
    }
  }
  for (const text of texts) {
    const over = [...buttons, ...texts].find(
      (other) => !other.element.contains(text.element) && meet(text.box, other.box, 3),
    );
    if (over) faults.push(`${text.name} overlaps ${over.name}`);
  }

  const shapes = [...screen.querySelectorAll('.card, .details, .hud .hint, .bar, .stick, .badge, .notice, .hud kbd')]
    .filter((shape) => shape.checkVisibility({ visibilityProperty: true }))
    .map(named);
  for (const { name, box } of [...buttons, ...texts, ...shapes]) {
    if (!inside(box, safe)) faults.push(`${name} is cut off`);
    if (inFlight && meet(box, middle, 0)) faults.push(`${name} is in the middle`);
  }
  const hint = shapes.find(({ element }) => element.matches('.hint'));
  if (hint && buttons.some(({ box }) => meet(box, hint.box))) faults.push('the hint is over a button');
  const stick = shapes.find(({ element }) => element.matches('.stick'));
  if (stick && buttons.some(({ box }) => meet(box, stick.box))) faults.push('a button is where the stick starts');
  return [...new Set(faults)];
}

const MIRRORED = [
  'crowded',
  'details',
  'speech',
  'formation',
  'wing',
  'campaign-race',
  'arcade-details',
  'race',
  'attackers',
  'towers-tower',
];

/** Runs in the page: how far right of the middle each control is. */
function placesOfControls() {
  const controls = document.querySelectorAll('.stick, .cluster button, .shoot, .tower-orders');
  return [...controls]
    .filter((one) => one.checkVisibility({ visibilityProperty: true }))
    .map((one) => {
      const { left, right } = one.getBoundingClientRect();
      return (left + right - innerWidth) / 2;
    });
}

for (const [width, height, insets] of SIZES) {
  test.describe(`${width} by ${height}`, () => {
    test.use({ viewport: { width, height }, reducedMotion: 'reduce' });

    test('no control is too small, covered or cut off, and the HUD leaves the middle free, for either hand', async ({
      phone,
      page,
      context,
    }) => {
      await (await context.newCDPSession(page)).send('Emulation.setSafeAreaInsetsOverride', { insets });
      await phone.open();
      const found = {};
      const places = {};
      // The pictures of arenas, jobs and legacies differ only in what is under the HUD.
      const screens = (await page.evaluate(() => probe.screens())).filter((name) => !/^(arena|job|legacy)-/.test(name));
      for (const screen of screens) {
        await page.evaluate((name) => probe.show(name), screen);
        const faults = await page.evaluate(inspect, insets);
        if (faults.length > 0) found[screen] = faults;
        if (MIRRORED.includes(screen)) places[screen] = await page.evaluate(placesOfControls);
      }
      await page.evaluate(() => probe.show('settings'));
      await phone.tap('Left-handed');
      for (const screen of MIRRORED) {
        await page.evaluate((name) => probe.show(name), screen);
        const faults = await page.evaluate(inspect, insets);
        if (faults.length > 0) found[`${screen}, left-handed`] = faults;
        expect(await page.evaluate(placesOfControls), screen).toEqual(places[screen].map((x) => expect.closeTo(-x, 0)));
      }
      expect(found).toEqual({});
    });
  });
}

const NO_NOTCH = { top: 0, bottom: 0, left: 0, right: 0 };
const FLIGHT_SCREENS = [...MIRRORED.slice(0, -2), 'introduction', 'fight', 'advice', 'flagship-flare', 'take-over'];
const FLIGHT_MENUS = ['campaign-more', 'campaign-pause', 'campaign-controls'];

/** Besides the sizes above: split screen, phones under a browser's bars, the smallest large screens, and a tablet on its side. */
const FLIGHT_SIZES = {
  'a touch screen': [
    [320, 320],
    [412, 440],
    [440, 412],
    [489, 380],
    [390, 630],
    [375, 667],
    [667, 375],
    [844, 340],
    [700, 900],
    [1000, 600],
    [1180, 820],
  ],
  'a desktop': [
    [400, 400],
    [800, 600],
    [1000, 600],
    [1440, 900],
  ],
};

for (const [device, sizes] of Object.entries(FLIGHT_SIZES))
  test.describe(device, () => {
    const touch = device !== 'a desktop';
    test.use({ hasTouch: touch, isMobile: touch, reducedMotion: 'reduce', serviceWorkers: 'block' });

    test('the HUD leaves the middle free in any window', async ({ phone, page }) => {
      await phone.open();
      await page.evaluate(() => {
        // Painting would take most of the time.
        document.body.style.opacity = '0';
        Object.assign(document.querySelector('#arena').style, { width: '390px', height: '390px' });
      });
      const found = {};
      for (const screen of [...FLIGHT_SCREENS, ...FLIGHT_MENUS]) {
        await page.evaluate((name) => probe.show(name), screen);
        // In a small window a menu scrolls, which `small-windows.spec.ts` inspects.
        for (const [width, height] of sizes.filter(([across]) => across >= 600 || FLIGHT_SCREENS.includes(screen))) {
          await page.setViewportSize({ width, height });
          await page.evaluate(() => new Promise(requestAnimationFrame));
          const faults = await page.evaluate(inspect, NO_NOTCH);
          if (faults.length > 0) found[`${screen}, ${width} by ${height}`] = faults;
        }
      }
      expect(found).toEqual({});
    });
  });

test('the fullest HUD has an arrival, a raid, a dose and every button', async ({ phone, page }) => {
  await phone.open();
  await page.evaluate(() => probe.show('crowded'));
  for (const part of ['.toast.danger span', '.banner span', '.distance.near', '.gauge', '.dock small'])
    await expect(page.locator(part)).toBeVisible();
  const keys = await page.locator('.hud button kbd').allTextContents();
  expect(keys.toSorted().join(' ')).toBe('B E F G H I J K P Q R Shift Space T');
});

test('the arcade’s is crowded too: an arrival, a flagship, raiders near and a burst of news', async ({
  phone,
  page,
}) => {
  await phone.open();
  await page.evaluate(() => probe.show('arcade-crowded'));
  await expect(page.locator('.flagship')).toContainText('The Tollkeeper');
  await expect(page.locator('.toast.danger')).toHaveText('Crashed at turbo speed ×2');
  await expect(page.locator('.distance.near')).toHaveText(/\d+ m/);
  const [news, banner] = await Promise.all(
    ['.toast span', '.banner span'].map((part) => page.locator(part).boundingBox()),
  );
  expect(banner.y).toBeGreaterThanOrEqual(news.y + news.height);
  await expect(page.locator('canvas')).toHaveCount(1);
});

test('the inspection itself can fail', async ({ phone, page }) => {
  await phone.open();
  await page.evaluate(() => probe.show('crowded'));
  await page.evaluate((rules) => {
    const sheet = new CSSStyleSheet();
    sheet.replaceSync(rules);
    document.adoptedStyleSheets = [sheet];
  }, '.card { translate: 0 300px } .corner { translate: 30px 0 } #screens .place.emp { --size: 40px; --up: 0; --across: 20; z-index: -1 }');
  expect(await page.evaluate(inspect, UPRIGHT)).toEqual(
    expect.arrayContaining(['card is in the middle', 'Pause is cut off', 'EMP is too small', 'EMP is covered']),
  );
});
