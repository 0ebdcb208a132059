import { expect, test } from 'vitest';
import { Controls } from '@/engine/input/controls';
import { flightCommand } from '@/space/input/flight-command';
import { TouchSteering } from '@/engine/input/touch-steering';
import { dummyAt, scenario } from '@tests/space/sim/scenario';

function hand() {
  const controls = new Controls();
  const view = { zoom: 1 };
  const gestures = new TouchSteering(controls, (factor) => (view.zoom *= factor));
  return { controls, gestures, view, stick: () => controls.read().stick };
}

const touch = (id, x, y, milliseconds = 0) => ({ id, x, y, milliseconds });

test('the stick starts where the thumb lands, has a dead zone, and keeps working past its ring', () => {
  const { gestures, stick } = hand();
  gestures.down(touch(1, 200, 500));
  gestures.move(touch(1, 205, 500));
  expect(stick()).toEqual({ x: 0, y: 0 });
  gestures.move(touch(1, 200, 100));
  expect(stick()).toEqual({ x: expect.closeTo(0), y: 1 });
  gestures.move(touch(1, 200, 220));
  expect(stick()).toEqual({ x: expect.closeTo(0), y: -1 });
});

test.each([
  [190, 9, true],
  [200, 0, false],
  [100, 10, false],
])('a touch of %i ms that strays %i px is a tap: %s', (milliseconds, strayed, tapped) => {
  const { gestures, controls } = hand();
  gestures.down(touch(1, 50, 50));
  gestures.move(touch(1, 50 + strayed, 50));
  gestures.up(touch(1, 50 + strayed, 50, milliseconds));
  expect(controls.read().tap !== null).toBe(tapped);
});

test('a later finger taps while the first goes on steering', () => {
  const { gestures, controls, view } = hand();
  gestures.down(touch(1, 100, 500));
  gestures.move(touch(1, 160, 500));
  gestures.down(touch(2, 300, 200, 400));
  gestures.up(touch(2, 300, 200, 480));
  expect(controls.read()).toMatchObject({ stick: { x: 1 }, tap: { x: 300, y: 200 } });
  expect(view.zoom).toBe(1);
});

test.each([
  ['the first drags away from the second', [[1, 20, 600]], -1],
  ['the second drags toward the first', [[2, 240, 600]], -1],
  [
    'both drag one way',
    [
      [1, 140, 600],
      [2, 360, 600],
    ],
    1,
  ],
  [
    'the first drags and the second slips',
    [
      [1, 10, 600],
      [2, 312, 600],
    ],
    -1,
  ],
])('two thumbs that land 80 ms apart steer when %s', (_, moves, x) => {
  const { gestures, view, stick } = hand();
  gestures.down(touch(1, 80, 600));
  gestures.down(touch(2, 300, 600, 80));
  for (const [id, toX, toY] of moves) gestures.move(touch(id, toX, toY, 120));
  expect([view.zoom, stick().x]).toEqual([1, x]);
});

test('two thumbs that have rested a while do not pinch', () => {
  const { gestures, view } = hand();
  gestures.down(touch(1, 80, 600));
  gestures.down(touch(2, 300, 600, 80));
  gestures.move(touch(1, 30, 600, 900));
  gestures.move(touch(2, 350, 600, 900));
  expect(view.zoom).toBe(1);
});

test('a stray finger steers, but is no tap', () => {
  const { gestures, controls } = hand();
  gestures.down(touch(1, 50, 50), true);
  gestures.up(touch(1, 50, 50, 60));
  gestures.down(touch(2, 50, 50, 200), true);
  gestures.move(touch(2, 120, 50, 220));
  expect(controls.read()).toMatchObject({ stick: { x: 1 }, tap: null });
});

test('two fingers far apart pinch once both close in', () => {
  const { gestures, view, stick } = hand();
  gestures.down(touch(1, 80, 600));
  gestures.down(touch(2, 280, 600, 80));
  gestures.move(touch(1, 130, 600, 120));
  gestures.move(touch(2, 230, 600, 120));
  expect([view.zoom, stick().x]).toEqual([expect.closeTo(0.5), 0]);
});

test('two fingers of one hand pinch, neither steering nor tapping, and the one that stays takes the stick', () => {
  const { gestures, controls, view, stick } = hand();
  gestures.down(touch(1, 150, 400));
  gestures.down(touch(2, 250, 400, 40));
  gestures.move(touch(1, 100, 400));
  expect([view.zoom, stick().x]).toEqual([1.5, 0]);
  gestures.up(touch(2, 250, 400, 100));
  expect(controls.read().tap).toBeNull();
  gestures.move(touch(1, 40, 400));
  expect(stick().x).toBe(-1);
});

test('a press that ends between two ticks counts once, and a hold lasts until its own finger lifts', () => {
  const { controls } = hand();
  controls.press('emp', 1);
  controls.press('brake', 2);
  controls.press('turbo', 3);
  controls.press('turbo', 'ShiftLeft');
  for (const finger of [1, 2, 3]) controls.release(finger);
  expect([...controls.read().actions]).toEqual(['emp', 'brake', 'turbo']);
  expect([...controls.read().actions]).toEqual(['turbo']);
});

test('the automatic pulse fires when it is on, charged, and has two raiders close', () => {
  const fires = (autoPulse, pulseCharge, ...places) => {
    const { state, kit, rules } = scenario(places.map((x) => dummyAt(x, 0)));
    kit.pulseCharge = pulseCharge;
    return flightCommand({ flight: state, rules }, new Controls().read(), { aim: null, autoPulse }).pulse;
  };
  expect(fires(true, 1, 100, -100)).toBe(true);
  expect([fires(false, 1, 100, -100), fires(true, 0.9, 100, -100), fires(true, 1, 100, -400)]).toEqual([
    false,
    false,
    false,
  ]);
});

test('a resting finger gives the stick up to one that drags, and a steering finger does not', () => {
  const { gestures, stick } = hand();
  gestures.down(touch(1, 380, 700));
  gestures.down(touch(2, 100, 500, 900));
  gestures.move(touch(2, 160, 500));
  expect(stick().x).toBe(1);
  gestures.move(touch(1, 300, 700));
  expect(stick().x).toBe(1);
});
