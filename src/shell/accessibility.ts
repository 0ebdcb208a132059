// Applies the player's accessibility needs to the page: handedness, reduced motion, large text and focus.

import { effect } from '@preact/signals';
import { padChips } from '@/engine/input/key-chips';
import type { GameHost } from '@/engine/game/host';

/** Past either of these, menus no longer fit on one screen. A zoomed page is a narrow one. */
const ONE_SCREEN = { maxRemPixels: 17, minWidthPixels: 300 };

function watchTextSize(): void {
  const ruler = document.createElement('div');
  ruler.id = 'ruler';
  document.body.append(ruler);
  new ResizeObserver(([seen]) => {
    // WebKit may run this before the style sheet has come, when nothing has a size.
    if (!seen?.contentRect.height) return;
    const { width, height } = seen.contentRect;
    const large = Math.round(height) > ONE_SCREEN.maxRemPixels || Math.round(width) < ONE_SCREEN.minWidthPixels;
    document.body.classList.toggle('large-text', large);
  }).observe(ruler);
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
  watchTextSize();
  keepFocus();
}
