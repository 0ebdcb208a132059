// Chimes and alarms that report a pickup, a warning or a result.

import { essential, notes, repeated } from '../layer-builders';
import type { Sound } from '../sound';

export const CUE_SOUNDS = {
  salvage: { layers: notes('sine', [1047, 1568], { step: 0.04, ring: 0.14, gain: 0.1 }) },
  supply: essential(notes('triangle', [659, 880, 1319], { step: 0.07, ring: 0.25, gain: 0.2 })),
  aim: essential(notes('square', [1319, 1760], { step: 0.05, ring: 0.06, gain: 0.06 })),
  refused: essential(notes('square', [311, 233], { step: 0.08, ring: 0.1, gain: 0.07 })),
  alarm: essential(notes('square', [740, 520, 740, 520], { step: 0.13, ring: 0.16, gain: 0.08 })),
  raid: essential(
    repeated([0, 0.36, 0.72], { wave: 'sawtooth', from: 620, to: 370, seconds: 0.42, gain: 0.15, attack: 0.06 }),
  ),
  goal: essential([
    ...notes('triangle', [659, 784, 988, 1319], { step: 0.09, ring: 0.7, gain: 0.17 }),
    ...notes('sine', [330, 494], { step: 0.27, ring: 0.9, gain: 0.13 }),
  ]),
  /** A step of a task is done. */
  mark: essential([
    ...notes('triangle', [1175, 1760], { step: 0.07, ring: 0.35, gain: 0.18 }),
    { wave: 'sine', from: 3520, seconds: 0.4, gain: 0.05, delay: 0.07 },
  ]),
  markLost: essential([
    { wave: 'triangle', from: 622, seconds: 0.18, gain: 0.18 },
    { wave: 'sawtooth', from: 440, to: 294, seconds: 0.5, gain: 0.12, delay: 0.13 },
  ]),
  card: essential([
    { wave: 'hiss', from: 1400, to: 5600, seconds: 0.12, gain: 0.24, attack: 0.05 },
    ...notes('triangle', [587, 880, 1109, 1480], { step: 0.055, ring: 0.55, gain: 0.14 }),
  ]),
  /** A stamp comes down, and rings. */
  grade: essential([
    { wave: 'rumble', from: 2200, to: 180, seconds: 0.2, gain: 0.5 },
    { wave: 'triangle', from: 360, to: 80, seconds: 0.16, gain: 0.3 },
    ...notes('sine', [784, 1175, 1976], { step: 0.015, ring: 0.9, gain: 0.08 }),
  ]),
  cleared: essential(notes('triangle', [587, 740, 880, 1175], { step: 0.1, ring: 0.6, gain: 0.18 })),
  victory: essential([
    ...notes('triangle', [523, 659, 784, 1047, 784, 1047, 1319], { step: 0.13, ring: 0.9, gain: 0.17 }),
    ...notes('sine', [131, 196, 262], { step: 0.39, ring: 1.4, gain: 0.2 }),
  ]),
  defeat: essential(notes('triangle', [440, 415, 349, 294], { step: 0.28, ring: 1, gain: 0.18 })),
} as const satisfies Record<string, Sound>;
