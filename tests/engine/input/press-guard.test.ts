import { expect, test } from 'vitest';
import { PressGuard } from '@/engine/input/press-guard';

const button = (name, x, more = {}) => ({
  element: {},
  centre: { x, y: 0 },
  name,
  text: name,
  repeats: false,
  ...more,
});

/** `tap` presses a control, or with null the canvas, for 50 ms. It returns whether the press may act. */
function screen(...controls) {
  const view = { controls, now: 0 };
  const guard = new PressGuard(() => view.now);
  const tap = (milliseconds, target, x = target.centre.x) => {
    view.now = milliseconds;
    guard.land({ id: milliseconds, x, y: 0, milliseconds }, target, view.controls);
    guard.lift({ id: milliseconds, x, y: 0, milliseconds: milliseconds + 50 });
    return !guard.isStray(milliseconds);
  };
  return { view, guard, tap };
}

test.each([100, 300, 550, 640])('a second tap %i ms after the first does nothing on the same button', (gap) => {
  const buy = button('Buy', 0);
  const { tap } = screen(buy);
  expect([tap(0, buy), tap(gap, buy, 12), tap(gap + 700, buy)]).toEqual([true, false, true]);
});

test('an unchanged button that is hammered acts now and then, and one whose price has changed waits for a rest', () => {
  const skip = button('Skip', 0);
  const { tap, view } = screen(skip);
  expect([0, 350, 700, 1050, 1400].map((time) => tap(time, skip))).toEqual([true, false, true, false, true]);
  const dearer = { ...skip, text: 'Skip 2' };
  view.controls = [dearer];
  expect([1750, 2100, 2450, 3200].map((time) => tap(time, dearer))).toEqual([false, false, false, true]);
});

test('a thumb that begins to tap as a screen comes up unasked, twice a second, waits until it rests', () => {
  const card = button('Card', 0);
  const { tap, guard } = screen(card);
  guard.interrupt();
  const times = [100, 640, 1180, 1720, 2260, 3000];
  expect(times.map((time) => tap(time, card))).toEqual([false, false, false, false, false, true]);
});

test('a steering thumb that lifts as a screen comes up unasked, and lands again, presses nothing', () => {
  const card = button('Card', 0);
  const { tap, guard, view } = screen();
  guard.land({ id: 1, x: 200, y: 0, milliseconds: 0 }, null, []);
  guard.interrupt();
  Object.assign(view, { now: 600, controls: [card] });
  guard.lift({ id: 1, x: 0, y: 0, milliseconds: 600 });
  expect([tap(800, card), tap(1500, card)]).toEqual([false, true]);
});

test('a button that was pressed too early acts as soon as it is ready', () => {
  const early = button('Dock', 0, { dimmed: true });
  const { tap, view } = screen(early);
  expect([tap(0, early), tap(150, early)]).toEqual([true, false]);
  const ready = { ...early, dimmed: false };
  view.controls = [ready];
  expect([tap(300, ready), tap(450, ready)]).toEqual([true, false]);
});

test('a stepper takes every tap, and so does a neighbour that was there already', () => {
  const [plus, next] = [button('Plus', 0, { repeats: true }), button('Next', 40)];
  const { tap } = screen(plus, next);
  expect([tap(0, plus), tap(100, plus), tap(200, next), tap(300, plus)]).toEqual([true, true, true, true]);
});

test.each([
  ['is new', () => button('Other', 0, { repeats: true })],
  ['has changed its name', (first) => ({ ...first, name: 'Tear up' })],
  ['has slid there', (_, far) => ({ ...far, centre: { x: 0, y: 0 } })],
])('a button under the second tap that %s does nothing, and one elsewhere acts at once', (_, change) => {
  const [first, far, elsewhere] = [button('Sign', 0, { repeats: true }), button('Far', 100), button('New', 200)];
  const { tap, view } = screen(first, far);
  tap(0, first);
  view.controls = [change(first, far), elsewhere];
  expect([tap(200, view.controls[0]), tap(300, elsewhere)]).toEqual([false, true]);
});

test('a thumb that goes on tapping acts on nothing that comes under it, whatever the other thumb does', () => {
  const [pulse, retry] = [button('Pulse', 0, { repeats: true }), button('Retry', 0)];
  const { tap, view } = screen(pulse);
  expect(tap(0, pulse)).toBe(true);
  view.controls = [];
  expect([tap(200, null, 300), tap(500, null, 0), tap(1000, null, 20)]).toEqual([true, false, false]);
  view.controls = [retry];
  expect([1500, 2000, 2500, 3000, 3700].map((time) => tap(time, retry))).toEqual([false, false, false, false, true]);
});

test('a long press counts from its lift, and a scroll is no tap', () => {
  const buy = button('Buy', 0);
  const { tap, guard } = screen(buy);
  guard.land({ id: 1, x: 0, y: 0, milliseconds: 0 }, buy, [buy]);
  guard.lift({ id: 1, x: 0, y: 0, milliseconds: 2000 });
  expect(tap(2200, buy)).toBe(false);
  guard.land({ id: 2, x: 0, y: 0, milliseconds: 5000 }, buy, [buy]);
  guard.lift({ id: 2, x: 0, y: 0, milliseconds: 5100 }, true);
  expect(tap(5200, buy)).toBe(true);
});

test('after an interruption no button or key acts until the pressing stops, but the canvas does', () => {
  const card = button('Card', 0);
  const { tap, view, guard } = screen(card);
  guard.interrupt();
  expect([tap(300, card), tap(600, null, 200), tap(900, card)]).toEqual([false, true, false]);
  view.now = 1200;
  expect(guard.acceptsPress()).toBe(false);
  expect(tap(1700, card)).toBe(true);
});

test('a screen that may be awaited interrupts only a player who is still pressing', () => {
  const { view, guard } = screen();
  const acceptedAfter = (rest) => {
    guard.acceptsPress();
    view.now += rest;
    guard.interruptIfBusy();
    return guard.acceptsPress();
  };
  expect([acceptedAfter(1200), acceptedAfter(300)]).toEqual([true, false]);
});
