// What tests that go through every game share.

import { TOOL_ACTIONS } from '@/engine/input/actions';

/** By the probe's name, with the title's. */
export const GAMES = {
  campaign: 'Campaign',
  arcade: 'Arcade',
  races: 'Races',
  attackers: 'Star Attackers',
  towers: 'Tower Defense',
  breaker: 'Brick Breaker',
};

export const GAME_NAMES = Object.keys(GAMES);

export const EDITOR_ACTIONS = [...TOOL_ACTIONS, 'undo', 'redo', 'test'];

/** `npm run test:long` sets this. */
export const LONG = Boolean(process.env.LONG);

export function setHidden(page, hidden) {
  return page.evaluate((value) => {
    Object.defineProperty(document, 'hidden', { value, configurable: true });
    document.dispatchEvent(new Event('visibilitychange'));
  }, hidden);
}

export async function rotate(page) {
  const { width, height } = page.viewportSize();
  await page.setViewportSize({ width: height, height: width });
}
