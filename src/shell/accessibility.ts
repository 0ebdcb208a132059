// Fits the page to its player: their hand, their eyes, and where the focus lands.

import { effect } from '@preact/signals';
import { padChips } from '@/engine/input/key-chips';
import type { GameHost } from '@/engine/game/host';

/** Past either of these, menus no longer fit on one screen. A zoomed page is a narrow one. */
const ROOMY = { mostRemPixels: 17, leastWidthPixels: 300 };

function watchTextSize(): void {
  const ruler = document.createElement('div');
  ruler.id = 'ruler';
  document.body.append(ruler);
  new ResizeObserver(([seen]) => {
    // WebKit may run this before the style sheet has come, when nothing has a size.
    if (!seen?.contentRect.height) return;
    const { width, height } = seen.contentRect;
    const large = Math.round(height) > ROOMY.mostRemPixels || Math.round(width) < ROOMY.leastWidthPixels;
    document.body.classList.toggle('large-text', large);
    // Few need it, so the title does not wait for it.
    if (large) import('./large-text.css').catch(() => undefined);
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
