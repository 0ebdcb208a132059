// The sounds of the outlaws' guns and the local wares. Those that repeat often are short and quiet.

import { essential, notes, repeated, varied } from '@assets/sounds/layer-builders';
import type { Sound } from '@assets/sounds/sound';
import type { OutlawGunName } from '@/space/content/guns';
import type { GearEffect } from '../../sim/stations/state';

export const GUN_SOUNDS: Readonly<Record<OutlawGunName, Sound>> = {
  ricochet: varied(0.06, [
    { wave: 'square', from: 760, to: 190, seconds: 0.07, gain: 0.07 },
    { wave: 'hiss', from: 3000, to: 1200, seconds: 0.06, gain: 0.14 },
  ]),
  harpoon: varied(0.04, [
    { wave: 'triangle', from: 210, to: 70, seconds: 0.16, gain: 0.24 },
    { wave: 'hiss', from: 1400, to: 4600, seconds: 0.3, gain: 0.14, attack: 0.03 },
  ]),
  auger: varied(0.04, [
    { wave: 'sawtooth', from: 90, to: 340, seconds: 0.45, gain: 0.09, attack: 0.08 },
    { wave: 'rumble', from: 700, to: 200, seconds: 0.14, gain: 0.24 },
  ]),
  snare: varied(0.05, [
    ...repeated([0, 0.05], { wave: 'triangle', from: 620, to: 260, seconds: 0.07, gain: 0.13 }),
    { wave: 'sawtooth', from: 120, seconds: 0.5, gain: 0.045, attack: 0.1 },
  ]),
  prism: varied(0.02, [
    { wave: 'sine', from: 2100, to: 1050, seconds: 0.16, gain: 0.1 },
    { wave: 'triangle', from: 1050, seconds: 0.1, gain: 0.05 },
  ]),
  icicle: varied(0.08, [
    { wave: 'hiss', from: 7000, to: 3600, seconds: 0.12, gain: 0.13 },
    { wave: 'sine', from: 2800, to: 3300, seconds: 0.07, gain: 0.05 },
  ]),
  // Each playing overlaps the next, so that they join into one roar.
  torch: varied(0.1, [{ wave: 'rumble', from: 1100, to: 500, seconds: 0.3, gain: 0.15, attack: 0.06 }]),
  sinker: varied(0.03, [
    { wave: 'sine', from: 70, to: 260, seconds: 0.25, gain: 0.26, attack: 0.04 },
    { wave: 'triangle', from: 520, to: 130, seconds: 0.4, gain: 0.07 },
  ]),
};

export const EFFECT_SOUNDS: Readonly<Record<GearEffect, Sound>> = {
  glance: varied(0.2, [{ wave: 'sine', from: 3400, to: 1300, seconds: 0.22, gain: 0.07 }]),
  hook: varied(
    0.05,
    repeated([0, 0.06, 0.12, 0.18, 0.24], { wave: 'square', from: 520, to: 380, seconds: 0.03, gain: 0.05 }),
  ),
  bore: varied(0.1, repeated([0, 0.1, 0.2, 0.3], { wave: 'sawtooth', from: 310, to: 190, seconds: 0.11, gain: 0.06 })),
  split: varied(0.02, notes('sine', [1568, 1976, 2349], { step: 0.025, ring: 0.22, gain: 0.04 })),
  freeze: varied(0.06, [{ wave: 'hiss', from: 1800, to: 7000, seconds: 0.22, gain: 0.16, attack: 0.08 }]),
  well: varied(0.04, [{ wave: 'sine', from: 300, to: 38, seconds: 1.2, gain: 0.22, attack: 0.1 }]),
  lifebuoy: essential([
    { wave: 'hiss', from: 500, to: 3000, seconds: 0.35, gain: 0.3, attack: 0.1 },
    ...notes('triangle', [1047, 1047, 784], { step: 0.18, ring: 0.8, gain: 0.15 }),
  ]),
  grit: varied(0.12, [{ wave: 'hiss', from: 1500, to: 400, seconds: 0.2, gain: 0.26 }]),
  rod: varied(0.1, [
    { wave: 'hiss', from: 6400, to: 1500, seconds: 0.1, gain: 0.24 },
    { wave: 'rumble', from: 900, to: 90, seconds: 0.6, gain: 0.26, delay: 0.06 },
  ]),
  mirror: varied(0.03, notes('sine', [1245, 1865], { step: 0.02, ring: 0.4, gain: 0.09 })),
  jar: essential([{ wave: 'rumble', from: 300, to: 2400, seconds: 0.9, gain: 0.34, attack: 0.15 }]),
};

export const SHATTER_SOUND = varied(0.08, [
  { wave: 'hiss', from: 6500, to: 2400, seconds: 0.25, gain: 0.24 },
  ...notes('triangle', [3136, 2489, 3729, 2794], { step: 0.03, ring: 0.09, gain: 0.05 }),
]);
export const SKID_SOUND = varied(0.06, [
  { wave: 'hiss', from: 2200, to: 6000, seconds: 0.4, gain: 0.24, attack: 0.05 },
]);
export const STANDING_SOUND = essential(
  notes('triangle', [392, 494, 587, 784, 988], { step: 0.09, ring: 0.7, gain: 0.12 }),
);
