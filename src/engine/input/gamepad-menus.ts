// Works a menu from a gamepad.

import { minBy } from '../sim/vector';
import { D_PAD, type Direction } from './gamepad-layout';

/** A step aside counts this much more than a step ahead, so that the focus keeps to its row or column. */
const ASIDE = 4;
const OUT_OF_LINE_PIXELS = 12;
const SCROLL_PIXELS = 80;

function stops(): HTMLElement[] {
  const all = document.querySelectorAll<HTMLElement>('#screens :is(button, input, [role=application])');
  return [...all].filter((stop) => stop.getClientRects().length > 0);
}

function focused(): HTMLElement | undefined {
  return stops().find((stop) => stop === document.activeElement);
}

function costOf(from: DOMRect, to: DOMRect, way: Direction): number {
  const gaps = {
    Up: from.top - to.bottom,
    Down: to.top - from.bottom,
    Left: from.left - to.right,
    Right: to.left - from.right,
  };
  if (gaps[way] < -Math.min(to.width, to.height) / 2) return Infinity;
  const upright = D_PAD[way].x === 0;
  const aside = upright ? Math.max(gaps.Left, gaps.Right) : Math.max(gaps.Up, gaps.Down);
  const offCentre = upright ? to.left + to.right - from.left - from.right : to.top + to.bottom - from.top - from.bottom;
  return gaps[way] + (aside < 0 ? 0 : (aside + OUT_OF_LINE_PIXELS) * ASIDE) + Math.abs(offCentre) / 100;
}

export function scrollMenu(pixels: number): void {
  for (const part of document.querySelectorAll('#screens > section, #screens .body')) part.scrollBy(0, pixels);
}

/** A slider, the chart and a building's ghost take the arrows for themselves, as they do from a keyboard. */
function isTaken(from: HTMLElement, way: Direction): boolean {
  const { x } = D_PAD[way];
  if (from instanceof HTMLInputElement && from.type === 'range' && x !== 0) {
    from.stepUp(x);
    return from.dispatchEvent(new Event('input'));
  }
  const arrow = new KeyboardEvent('keydown', { key: `Arrow${way}`, cancelable: true });
  return !(from.closest('.tool') ?? from).dispatchEvent(arrow);
}

export function moveFocus(way: Direction): void {
  const from = focused();
  if (!from) return stops()[0]?.focus();
  if (isTaken(from, way)) return;
  const box = from.getBoundingClientRect();
  const next = minBy(stops(), (stop) => (stop === from ? Infinity : costOf(box, stop.getBoundingClientRect(), way)));
  if (next) next.focus();
  else scrollMenu(-D_PAD[way].y * SCROLL_PIXELS);
}

/** Nothing is pressed that the player has not first seen with the focus. */
export function pressFocused(): void {
  const stop = focused();
  if (stop) stop.click();
  else stops()[0]?.focus();
}
