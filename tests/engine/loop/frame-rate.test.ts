import { afterEach, expect, test, vi } from 'vitest';
import { GameLoop } from '@/engine/loop/game-loop';
import { AdaptiveQuality, qualityLevels } from '@/engine/render/adaptive-quality';

afterEach(() => vi.unstubAllGlobals());

test.each([30, 60, 75, 90, 120, 144])('battery mode at %i Hz keeps the game’s speed and its sharpness', (hertz) => {
  let next;
  vi.stubGlobal('requestAnimationFrame', (callback) => ((next = callback), 1));
  const quality = new AdaptiveQuality(qualityLevels('auto', 3));
  const count = { ticks: 0, frames: 0 };
  const loop = new GameLoop({
    pace: () => 1,
    step: () => count.ticks++,
    draw: () => count.frames++,
    noteFrame: (milliseconds) => quality.sampleFrame(milliseconds),
  });
  loop.halfRate = true;
  loop.run(true);
  for (let frame = 0; frame <= hertz * 10; frame++) next((frame * 1000) / hertz);
  expect(Math.abs(count.ticks - 600)).toBeLessThanOrEqual(2);
  expect(count.frames).toBeGreaterThanOrEqual(250);
  expect(count.frames).toBeLessThanOrEqual(301);
  expect(quality.level).toEqual({ tier: 'high', density: 2 });
});

test.each([
  [60, 60],
  [90, 90],
  [120, 60],
  [144, 72],
  [240, 80],
])('a screen of %i Hz gets %i frames a second, and the game keeps its speed', (hertz, frames) => {
  let next;
  vi.stubGlobal('requestAnimationFrame', (callback) => ((next = callback), 1));
  const count = { ticks: 0, frames: 0 };
  const loop = new GameLoop({ pace: () => 1, step: () => count.ticks++, draw: () => count.frames++, noteFrame() {} });
  loop.run(true);
  for (let frame = 0; frame <= hertz * 10; frame++) next((frame * 1000) / hertz);
  expect(count.frames - 1).toBe(frames * 10);
  expect(Math.abs(count.ticks - 600)).toBeLessThanOrEqual(2);
});

async function buzzesOn(userAgent, jolts, motor = true) {
  const felt = [];
  vi.stubGlobal('navigator', {
    userAgent,
    userActivation: { hasBeenActive: true },
    ...(motor && { vibrate: (length) => felt.push(length) }),
  });
  vi.stubGlobal('performance', { now: () => 1000 });
  vi.resetModules();
  const { vibrate } = await import('@/engine/input/vibration');
  for (const jolt of jolts) vibrate(jolt);
  return felt;
}

test('a burst of kills is one vibration, a hit cuts in, and neither an iPhone nor a device with no motor is asked', async () => {
  expect(await buzzesOn('Android', ['kill', 'kill', 'hit', 'hit', 'kill'])).toEqual([12, 45]);
  expect(await buzzesOn('iPhone', ['kill', 'hit'])).toEqual([]);
  expect(await buzzesOn('Firefox', ['kill', 'hit'], false)).toEqual([]);
});
