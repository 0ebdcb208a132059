// Every screen, for a screen reader, for the keyboard, and at twice the text size.

import axe from 'axe-core';
import { expect, test } from './phone';
import { PICTURES } from './probe-screens';

/** Runs in the page. */
async function audit() {
  const { violations } = await window.axe.run({ resultTypes: ['violations'] });
  const faults = violations.flatMap(({ id, nodes }) => nodes.map(({ target }) => `${id}: ${target}`));
  const menu = document.querySelector('dialog') ?? document.querySelector('#screens > section:not(.cabinet)');
  if (menu && !menu.contains(document.activeElement)) faults.push('the focus is nowhere');
  return faults;
}

/** Runs in the page: doubles the text size of the menu that is up, and says what cannot then be read or reached. */
async function enlarge() {
  const menu = document.querySelector('dialog') ?? document.querySelector('#screens > section:not(.cabinet)');
  if (!menu) return [];
  const resize = async (size) => {
    document.documentElement.style.fontSize = size;
    await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
  };
  await resize('200%');
  const faults = [];
  const lines = [];
  const scrolls = getComputedStyle(menu).overflowY === 'auto';
  const top = menu.getBoundingClientRect().top - menu.scrollTop;
  const page = { left: 0, right: innerWidth, top, bottom: scrolls ? top + menu.scrollHeight : innerHeight };
  // A line's box is taller than its letters.
  const inside = (a, b) => a.left > b.left - 1 && a.right < b.right + 1 && a.top > b.top - 4 && a.bottom < b.bottom + 4;
  const meet = (a, b) =>
    Math.min(a.right, b.right) - Math.max(a.left, b.left) > 3 &&
    Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > Math.min(a.height, b.height) / 3;
  const walker = document.createTreeWalker(menu, NodeFilter.SHOW_TEXT);
  while (walker.nextNode()) {
    const { parentElement: element, data } = walker.currentNode;
    if (!element.checkVisibility({ visibilityProperty: true }) || !data.trim() || element.closest('.frame, .spoken'))
      continue;
    const range = new Range();
    range.selectNode(walker.currentNode);
    const frame = element.closest('button, .item-info, .track, .body, .notice')?.getBoundingClientRect() ?? page;
    if (parseFloat(getComputedStyle(element).fontSize) < 18 && !element.closest('kbd, .vitals'))
      faults.push(`"${data}" is small`);
    for (const box of range.getClientRects()) {
      if (!inside(box, frame) || !inside(box, page)) faults.push(`"${data}" is cut off`);
      const under = lines.find((line) => meet(line.box, box));
      if (under) faults.push(`"${data}" overlaps "${under.data}"`);
      lines.push({ box, data });
    }
  }
  for (const button of menu.querySelectorAll('button')) {
    if (!button.checkVisibility({ visibilityProperty: true })) continue;
    if (scrolls) button.scrollIntoView({ block: 'center' });
    const { x, y, width, height } = button.getBoundingClientRect();
    if (!button.contains(document.elementFromPoint(x + width / 2, y + height / 2)))
      faults.push(`${firstWords(button)} is out of reach`);
  }
  menu.scrollTo(0, 0);
  await resize('');
  return [...new Set(faults)];
}

test.use({ viewport: { width: 320, height: 568 }, reducedMotion: 'reduce', serviceWorkers: 'block' });

test('every screen passes axe, takes the focus, and can be read and worked at 200% text size', async ({
  phone,
  page,
}) => {
  await phone.open();
  await page.evaluate(axe.source);
  await page.evaluate(() => (document.documentElement.style.fontSize = '200%'));
  await expect(page.locator('.title')).toHaveCSS('overflow-y', 'auto');
  await page.evaluate(() => (document.documentElement.style.fontSize = ''));
  await expect(page.locator('.title')).toHaveCSS('overflow-y', 'visible');
  const show = (screen) => page.evaluate((name) => probe.show(name), screen);
  const found = {};
  for (const screen of await page.evaluate(() => probe.screens())) {
    if (PICTURES.test(screen)) continue;
    await show(screen);
    const faults = [...(await page.evaluate(audit)), ...(await page.evaluate(enlarge))];
    if (faults.length > 0) found[screen] = faults;
  }
  expect(found).toEqual({});

  await test.step('a name does not hide the rest of its button', async () => {
    await show('speech');
    const session = await page.context().newCDPSession(page);
    const { nodes } = await session.send('Accessibility.getFullAXTree');
    const skip = nodes.find(({ role, name }) => role?.value === 'button' && name?.value.startsWith('Skip'));
    expect(skip.name.value).toContain(await page.locator('.dialogue-strip q').textContent());
  });

  await test.step('the arrows name marks on the chart for Enter to set a course, and move a building', async () => {
    await show('chart');
    const course = async () => (await phone.state()).visit.course;
    await page.getByRole('application').press('ArrowRight');
    const first = await page.locator('.item-info h2').textContent();
    await page.keyboard.press('ArrowRight');
    await expect(page.locator('.item-info h2')).not.toHaveText(first);
    expect(await course()).toBeNull();
    await page.keyboard.press('Enter');
    expect(await course()).toBeTruthy();
    await show('placing');
    await expect(page.getByRole('status')).toContainText('It can stand here');
    for (let step = 0; step < 40; step++) await page.keyboard.press('ArrowUp');
    await expect(page.getByRole('status')).not.toContainText('It can stand here');
  });
});
