// Applies the player's accessibility needs to the page: hand, motion, window and text size, focus and translation.

import { effect } from '@preact/signals';
import { padChips } from '@/engine/input/key-chips';
import type { GameHost } from '@/engine/game/host';
import { controlsScale, hasRoomForMenus, isLargeWindow } from '@/engine/ui/window-size';
import { keepTranslatedTextLive } from './page-translator';

/** With larger text, menus do not fit on one screen. */
const MAX_REM_PIXELS = 17;
/** Less than any on-screen keyboard, and more than a toolbar. */
const MIN_KEYBOARD_PIXELS = 100;

/** The edges of the window that an on-screen keyboard hides: it shrinks and pans the visual viewport alone. */
function keyboardInset(): string {
  const { height, offsetTop, scale } = visualViewport ?? { height: 0, offsetTop: 0, scale: 0 };
  const hidden = document.documentElement.clientHeight - height;
  // A pinch shrinks it too, and then the player does the panning.
  const isPinched = Math.abs(scale - 1) > 0.01;
  return hidden < MIN_KEYBOARD_PIXELS || isPinched ? '' : `${offsetTop}px 0 ${hidden - offsetTop}px`;
}

/** Fits the screens to the size of the window and of its text, and to what an on-screen keyboard leaves in view. */
function fitScreens(): void {
  const { classList, style } = document.body;
  const ruler = document.createElement('div');
  ruler.id = 'ruler';
  document.body.append(ruler);
  const fit = (): void => {
    const isLarge = ruler.offsetHeight > MAX_REM_PIXELS;
    const inset = keyboardInset();
    // iOS may leave the page panned after the keyboard has gone.
    if (!inset && style.getPropertyValue('--keyboard-inset')) scrollTo(0, 0);
    style.setProperty('--keyboard-inset', inset);
    style.setProperty('--controls-scale', String(controlsScale()));
    classList.toggle('large-text', isLarge);
    const isOneColumn = classList.toggle('one-column', isLarge || !hasRoomForMenus() || inset !== '');
    classList.toggle('roomy', !isOneColumn && isLargeWindow());
  };
  new ResizeObserver(fit).observe(ruler);
  visualViewport?.addEventListener('scroll', fit);
  visualViewport?.addEventListener('resize', () => {
    fit();
    document.querySelector('input:focus')?.scrollIntoView({ block: 'nearest' });
  });
}

/** Where no button asks for the focus, the heading takes it: it is read out, and a stray Space presses nothing. */
function keepFocus(): void {
  new MutationObserver(() => {
    const menu =
      document.activeElement === document.body &&
      document.querySelector<HTMLElement>('#screens > section:not(.cabinet)');
    if (!menu) return;
    const start = menu.querySelector('h1') ?? menu;
    start.tabIndex = -1;
    start.focus({ preventScroll: true });
  }).observe(document.body, { childList: true, subtree: true });
}

export function applyAccessibility({ profile, controls }: GameHost): void {
  effect(() => {
    const { leftHanded, calm } = profile.value;
    const classes = { 'left-handed': leftHanded, calm, keyed: controls.usingKeys.value, padded: !!padChips.value };
    for (const [name, on] of Object.entries(classes)) document.body.classList.toggle(name, on);
  });
  fitScreens();
  keepFocus();
  keepTranslatedTextLive(document.body);
}
