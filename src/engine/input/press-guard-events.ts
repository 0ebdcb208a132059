// Shows the press guard every pointer on the page, before any button or surface hears of it.

import { pressGuard, type ControlSnapshot, type Touch } from './press-guard';

const CONTROLS = 'button, input, label, a';
/** A tap goes through an inert control, which is then as new to the next tap as one that has just appeared. */
const LIVE_CONTROLS = `:is(${CONTROLS}):not([inert] *)`;

export function touchOf(event: PointerEvent): Touch {
  return { id: event.pointerId, x: event.clientX, y: event.clientY, milliseconds: event.timeStamp };
}

function firstWords(element: Element): string {
  const walker = document.createTreeWalker(element, NodeFilter.SHOW_TEXT);
  while (walker.nextNode()) if (walker.currentNode.textContent?.trim()) return walker.currentNode.textContent;
  return '';
}

function snapshotOf(element: Element): ControlSnapshot {
  const { x, y, width, height } = element.getBoundingClientRect();
  return {
    element,
    centre: { x: x + width / 2, y: y + height / 2 },
    name: firstWords(element),
    text: element.textContent,
    // A double tap in a field selects a word.
    repeats: element.matches('[data-repeats], input'),
    dimmed: element.matches('[data-dimmed]'),
  };
}

export function guardPointers(): void {
  /** What the latest pointer landed on, unless it was stray. */
  let pressed: Element | null = null;
  const onLanding = (event: PointerEvent): void => {
    const under = event.target instanceof Element ? event.target : null;
    const control = under?.closest(CONTROLS);
    // What lies behind a question is not there to be pressed until the question has gone.
    const screen = document.querySelector('dialog') ?? document;
    // A hidden control was not there to be seen, so a second tap may not land on it.
    const controls = [...screen.querySelectorAll(LIVE_CONTROLS)]
      .filter((element) => getComputedStyle(element).visibility !== 'hidden')
      .map(snapshotOf);
    pressGuard.land(touchOf(event), controls.find(({ element }) => element === control) ?? null, controls);
    pressed = pressGuard.isStray(event.pointerId) ? null : (under?.closest('label') ?? control ?? under);
  };
  // A tap's mouse events come after it has acted, and would move the focus or open a file chooser on the next screen.
  const onMouse = (event: MouseEvent): void => {
    const elsewhere = !(event.target instanceof Node && pressed?.contains(event.target));
    if (event.detail > 0 && elsewhere) event.preventDefault();
  };
  const first = { capture: true };
  addEventListener('pointerdown', onLanding, first);
  addEventListener('pointerup', (event) => pressGuard.lift(touchOf(event)), first);
  addEventListener('pointercancel', (event) => pressGuard.lift(touchOf(event), true), first);
  addEventListener('mousedown', onMouse, first);
  addEventListener('click', onMouse, first);
}
