import { expect, test } from 'vitest';
import { AdaptiveQuality, qualityLevels } from '@/engine/render/adaptive-quality';

const REFRESH_MILLISECONDS = 1000 / 60;
const TIER_COST = { high: 1, medium: 0.8, low: 0.4 };

/** A phone with a 60 Hz screen, on which every frame lasts a whole number of refreshes. */
function phone(screenDensity = 3, choice = 'high') {
  const quality = new AdaptiveQuality(qualityLevels(choice, screenDensity));
  /** A frame costs `gpu` ms at density 2, and never under `floor`. With `queued`, a late frame does not delay the next. */
  const play = (seconds, { gpu = 0, floor = 0, queued = true, mayRaise = true }) => {
    const seen = { frames: 0, changes: 0 };
    for (let shown = 0, drawn = 0; shown < seconds * 1000; seen.frames++) {
      const cost = Math.max(
        REFRESH_MILLISECONDS,
        floor,
        gpu * (quality.level.density / 2) ** 2 * TIER_COST[quality.level.tier],
      );
      drawn = (queued ? drawn : shown) + cost;
      const next = Math.ceil(drawn / REFRESH_MILLISECONDS - 1e-6) * REFRESH_MILLISECONDS;
      seen.changes += Number(quality.sampleFrame(next - shown, mayRaise));
      shown = next;
    }
    return { rate: seen.frames / seconds, changes: seen.changes };
  };
  return { quality, play };
}

test.each([24, 30, 36, 40, 45, 50].flatMap((rate) => [true, false].map((queued) => [rate, queued])))(
  'a GPU that manages %i frames a second is given fewer pixels until it keeps up (queued: %s)',
  (rate, queued) => {
    const { quality, play } = phone();
    const load = { gpu: 1000 / rate, queued };
    play(60, load);
    const { rate: reached, changes } = play(120, load);
    expect(reached).toBeGreaterThan(55);
    expect(changes).toBeLessThanOrEqual(10);
    // It keeps as many pixels as it can.
    expect(load.gpu * ((quality.level.density + 0.25) / 2) ** 2).toBeGreaterThan(REFRESH_MILLISECONDS);
  },
);

test('the picture sharpens again once the load has passed', () => {
  const { quality, play } = phone();
  play(10, { gpu: 60 });
  expect(quality.level.density).toBe(1);
  play(40, { gpu: 8 });
  expect(quality.level.density).toBe(2);
});

test('in Low Power Mode fewer pixels are tried once, and given back', () => {
  const { quality, play } = phone();
  expect(play(4, { floor: 1000 / 30 }).changes).toBe(3);
  expect([play(300, { floor: 1000 / 30 }).changes, quality.level.density]).toEqual([0, 2]);
  play(5, { floor: 1000 / 30, gpu: 70 });
  expect(quality.level.density).toBeLessThan(1.5);
});

test('a stall changes nothing, and a screen of few pixels is lowered from its own density', () => {
  const { quality, play } = phone(1.5);
  play(2.2, {});
  quality.sampleFrame(900);
  expect(play(3, {}).changes).toBe(0);
  play(2.5, { gpu: 40 });
  expect(quality.level.density).toBe(1.25);
});

test.each([
  [10, 'high', 2],
  [20, 'medium', 2],
  [34, 'medium', 1.5],
  [60, 'low', 1.5],
  [900, 'low', 1],
])('left to itself, a GPU that needs %i ms for the best picture settles on %s at density %f', (gpu, tier, density) => {
  const { quality, play } = phone(3, 'auto');
  play(200, { gpu });
  expect(quality.level).toEqual({ tier, density });
});

test('a screen of one pixel to a pixel still has all three tiers', () => {
  expect(qualityLevels('auto', 1).map(({ tier }) => tier)).toEqual(['high', 'medium', 'low']);
});

test('a tier that the player chose is kept however slow it is', () => {
  const { quality, play } = phone(3, 'medium');
  play(30, { gpu: 200 });
  expect(quality.level).toEqual({ tier: 'medium', density: 1 });
});

test('frames that prove nothing can lower the picture, but never raise it', () => {
  const { quality, play } = phone(3, 'auto');
  play(5, { gpu: 300, mayRaise: false });
  play(60, { mayRaise: false });
  expect(quality.level).toEqual({ tier: 'low', density: 1 });
});
