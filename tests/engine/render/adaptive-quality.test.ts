import { expect, test } from 'vitest';
import { DynamicResolution } from '@/engine/render/dynamic-resolution';

const REFRESH_MILLISECONDS = 1000 / 60;

/** A phone with a 60 Hz screen, on which every frame lasts a whole number of refreshes. */
function phone(screenDensity = 3) {
  const resolution = new DynamicResolution(() => screenDensity);
  /** A frame costs `gpu` ms at density 2, and never under `floor`. With `queued`, a late frame does not delay the next. */
  const play = (seconds, { gpu = 0, floor = 0, queued = true }) => {
    const seen = { frames: 0, changes: 0 };
    for (let shown = 0, drawn = 0; shown < seconds * 1000; seen.frames++) {
      const cost = Math.max(REFRESH_MILLISECONDS, floor, gpu * (resolution.density / 2) ** 2);
      drawn = (queued ? drawn : shown) + cost;
      const next = Math.ceil(drawn / REFRESH_MILLISECONDS - 1e-6) * REFRESH_MILLISECONDS;
      seen.changes += Number(resolution.sampleFrame(next - shown));
      shown = next;
    }
    return { rate: seen.frames / seconds, changes: seen.changes };
  };
  return { resolution, play };
}

test.each([24, 30, 36, 40, 45, 50].flatMap((rate) => [true, false].map((queued) => [rate, queued])))(
  'a GPU that manages %i frames a second is given fewer pixels until it keeps up (queued: %s)',
  (rate, queued) => {
    const { resolution, play } = phone();
    const load = { gpu: 1000 / rate, queued };
    play(60, load);
    const { rate: reached, changes } = play(120, load);
    expect(reached).toBeGreaterThan(55);
    expect(changes).toBeLessThanOrEqual(10);
    // It keeps as many pixels as it can.
    expect(load.gpu * ((resolution.density + 0.25) / 2) ** 2).toBeGreaterThan(REFRESH_MILLISECONDS);
  },
);

test('the picture sharpens again once the load has passed', () => {
  const { resolution, play } = phone();
  play(10, { gpu: 60 });
  expect(resolution.density).toBe(1);
  play(40, { gpu: 8 });
  expect(resolution.density).toBe(2);
});

test('in Low Power Mode fewer pixels are tried once, and given back', () => {
  const { resolution, play } = phone();
  expect(play(4, { floor: 1000 / 30 }).changes).toBe(3);
  expect([play(300, { floor: 1000 / 30 }).changes, resolution.density]).toEqual([0, 2]);
  play(5, { floor: 1000 / 30, gpu: 70 });
  expect(resolution.density).toBeLessThan(1.5);
});

test('a stall changes nothing, and a screen of few pixels is lowered from its own density', () => {
  const { resolution, play } = phone(1.5);
  play(2.2, {});
  resolution.sampleFrame(900);
  expect(play(3, {}).changes).toBe(0);
  play(2.5, { gpu: 40 });
  expect(resolution.density).toBe(1.25);
});
