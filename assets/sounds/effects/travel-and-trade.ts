// Docking, jumping, trading, mining and exploring.

import { essential, notes, varied } from '../layer-builders';
import type { Sound } from '../sound';

export const TRAVEL_AND_TRADE_SOUNDS = {
  dock: essential([
    { wave: 'rumble', from: 1100, to: 140, seconds: 0.25, gain: 0.42 },
    { wave: 'hiss', from: 3200, to: 1200, seconds: 0.6, gain: 0.12, attack: 0.08, delay: 0.15 },
    ...notes('sine', [392, 587, 784], { step: 0.16, ring: 0.7, gain: 0.15 }),
  ]),
  launch: essential([
    { wave: 'rumble', from: 900, to: 160, seconds: 0.16, gain: 0.38 },
    { wave: 'hiss', from: 300, to: 3000, seconds: 1, gain: 0.32, attack: 0.3, delay: 0.08 },
    { wave: 'triangle', from: 160, to: 660, seconds: 0.9, gain: 0.14, attack: 0.3, delay: 0.08 },
  ]),
  boostPad: essential([
    { wave: 'sawtooth', from: 220, to: 1320, seconds: 0.4, gain: 0.09, attack: 0.04 },
    { wave: 'hiss', from: 900, to: 5200, seconds: 0.7, gain: 0.3, attack: 0.06 },
    { wave: 'sine', from: 880, to: 1760, seconds: 0.3, gain: 0.12, delay: 0.06 },
  ]),
  jump: essential([
    { wave: 'sawtooth', from: 90, to: 1400, seconds: 0.85, gain: 0.1, attack: 0.65 },
    { wave: 'hiss', from: 400, to: 6000, seconds: 0.85, gain: 0.28, attack: 0.65 },
    { wave: 'rumble', from: 3000, to: 120, seconds: 1.2, gain: 0.42, delay: 0.68 },
    { wave: 'sine', from: 1760, to: 220, seconds: 1.3, gain: 0.16, delay: 0.68 },
  ]),
  buy: essential([
    { wave: 'hiss', from: 1800, to: 900, seconds: 0.05, gain: 0.2 },
    ...notes('triangle', [523, 784], { step: 0.07, ring: 0.22, gain: 0.18 }),
  ]),
  sell: essential(notes('sine', [1319, 1568, 2093, 2637], { step: 0.045, ring: 0.26, gain: 0.1 })),
  build: essential([
    ...notes('hiss', [1500, 1900, 1500], { step: 0.13, ring: 0.08, gain: 0.34 }),
    ...notes('square', [196, 247, 294], { step: 0.13, ring: 0.1, gain: 0.07 }),
    { wave: 'triangle', from: 784, seconds: 0.6, gain: 0.18, delay: 0.42 },
  ]),
  drones: varied(
    0.04,
    [0, 0.09, 0.18].map((delay, index) => ({
      wave: 'triangle',
      from: 600 + index * 130,
      to: 1200 + index * 260,
      seconds: 0.14,
      gain: 0.11,
      delay,
    })),
  ),
  ore: varied(0.06, notes('triangle', [698, 1047], { step: 0.035, ring: 0.12, gain: 0.11 })),
  cache: essential([
    { wave: 'hiss', from: 1200, to: 4200, seconds: 0.25, gain: 0.2 },
    ...notes('triangle', [784, 988, 1175, 1568, 1976], { step: 0.06, ring: 0.5, gain: 0.14 }),
  ]),
  beacon: essential(
    [0.18, 0.08, 0.03].map((gain, echo) => ({
      wave: 'sine',
      from: 1245,
      to: 1220,
      seconds: 0.7,
      gain,
      delay: echo * 0.24,
    })),
  ),
} as const satisfies Record<string, Sound>;
