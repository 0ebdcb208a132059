// Guns and gadgets. Those that repeat often are short and quiet.

import { essential, notes, varied } from '../layer-builders';
import type { Sound } from '../sound';

export const WEAPON_SOUNDS = {
  cannon: varied(0.07, [
    { wave: 'triangle', from: 1150, to: 240, seconds: 0.1, gain: 0.13 },
    { wave: 'hiss', from: 4200, to: 1800, seconds: 0.04, gain: 0.08 },
  ]),
  bolt: varied(0.08, [{ wave: 'sawtooth', from: 520, to: 150, seconds: 0.2, gain: 0.11 }]),
  heavyBolt: varied(0.05, [
    { wave: 'square', from: 240, to: 60, seconds: 0.36, gain: 0.14 },
    { wave: 'rumble', from: 1300, to: 200, seconds: 0.3, gain: 0.3 },
  ]),
  scatter: varied(0.08, [
    { wave: 'hiss', from: 2600, to: 500, seconds: 0.18, gain: 0.3 },
    { wave: 'square', from: 420, to: 90, seconds: 0.11, gain: 0.07 },
  ]),
  ion: varied(0.05, [
    { wave: 'sine', from: 480, to: 1700, seconds: 0.15, gain: 0.11 },
    { wave: 'triangle', from: 1500, to: 620, seconds: 0.18, gain: 0.06 },
  ]),
  rail: varied(0.03, [
    { wave: 'sawtooth', from: 3200, to: 140, seconds: 0.24, gain: 0.11 },
    { wave: 'rumble', from: 3000, to: 200, seconds: 0.2, gain: 0.28 },
    { wave: 'sine', from: 2350, to: 2100, seconds: 0.55, gain: 0.04 },
  ]),
  missile: varied(0.1, [
    { wave: 'triangle', from: 340, to: 110, seconds: 0.09, gain: 0.14 },
    { wave: 'hiss', from: 600, to: 2800, seconds: 0.5, gain: 0.24, attack: 0.07 },
  ]),
  // Each playing overlaps the next, and its pitch is fixed, so that ten a second join into one hum.
  beam: {
    layers: [
      { wave: 'sawtooth', from: 220, seconds: 0.3, gain: 0.04, attack: 0.07 },
      { wave: 'sine', from: 660, seconds: 0.3, gain: 0.045, attack: 0.07 },
    ],
  },
  arc: varied(0.15, [
    { wave: 'sawtooth', from: 95, to: 130, seconds: 0.18, gain: 0.1 },
    ...notes('hiss', [5200, 3100, 4400], { step: 0.035, ring: 0.05, gain: 0.17 }),
  ]),
  mine: varied(0.04, [
    { wave: 'triangle', from: 380, to: 120, seconds: 0.13, gain: 0.2 },
    { wave: 'sine', from: 1480, seconds: 0.08, gain: 0.06, delay: 0.14 },
  ]),
  charged: essential(notes('sine', [784, 1175, 1568], { step: 0.06, ring: 0.45, gain: 0.16 })),
  pulse: essential([
    { wave: 'sine', from: 420, to: 42, seconds: 0.8, gain: 0.5 },
    { wave: 'hiss', from: 500, to: 5200, seconds: 0.6, gain: 0.35, attack: 0.05 },
    { wave: 'triangle', from: 880, to: 220, seconds: 0.5, gain: 0.16 },
  ]),
  chain: { layers: [{ wave: 'triangle', from: 660, to: 1320, seconds: 0.22, gain: 0.2 }] },
  emp: essential([
    { wave: 'sawtooth', from: 1900, to: 55, seconds: 0.7, gain: 0.2 },
    ...notes('hiss', [6000, 4200, 5200, 3000, 4000], { step: 0.08, ring: 0.09, gain: 0.36 }),
  ]),
  stasis: essential([
    { wave: 'sine', from: 1400, to: 180, seconds: 1.4, gain: 0.2 },
    ...notes('sine', [2637, 2093, 1760, 1319], { step: 0.1, ring: 0.7, gain: 0.09 }),
  ]),
  repair: essential(notes('triangle', [392, 494, 587, 784], { step: 0.08, ring: 0.35, gain: 0.2 })),
  turbo: { layers: [{ wave: 'hiss', from: 300, to: 2400, seconds: 0.7, gain: 0.4, attack: 0.12 }] },
} as const satisfies Record<string, Sound>;
