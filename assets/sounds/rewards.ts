// The arcade's set pieces and rewards.

import { boom, notes } from './layer-builders';
import type { Sound } from './sound';

export const REWARD_SOUNDS = {
  /** A cliff is about to fall. */
  rumble: {
    ignoresVoiceLimit: true,
    layers: [
      { wave: 'rumble', from: 320, to: 900, seconds: 0.6, gain: 0.55, attack: 0.38 },
      { wave: 'sawtooth', from: 52, to: 74, seconds: 0.6, gain: 0.1, attack: 0.3 },
      ...notes('hiss', [900, 1400, 1100, 1800], { step: 0.14, ring: 0.07, gain: 0.24 }),
    ],
  },
  rockfall: {
    pitchVariation: 0.1,
    ignoresVoiceLimit: true,
    layers: [
      { wave: 'rumble', from: 1900, to: 130, seconds: 1.5, gain: 0.55 },
      { wave: 'sine', from: 110, to: 32, seconds: 0.8, gain: 0.3 },
      ...notes('hiss', [1500, 800, 1900, 650, 1200, 500], { step: 0.11, ring: 0.16, gain: 0.32 }),
    ],
  },
  /** A slingshot round a hole: it rises on the way in and falls away after. */
  sling: {
    ignoresVoiceLimit: true,
    layers: [
      { wave: 'hiss', from: 350, to: 3400, seconds: 0.45, gain: 0.36, attack: 0.3 },
      { wave: 'hiss', from: 3400, to: 500, seconds: 0.75, gain: 0.36, attack: 0.04, delay: 0.27 },
      { wave: 'sine', from: 196, to: 1175, seconds: 0.8, gain: 0.15, attack: 0.3 },
    ],
  },
  /** A flagship rushes. */
  charge: {
    ignoresVoiceLimit: true,
    layers: [
      { wave: 'sawtooth', from: 70, to: 230, seconds: 1.1, gain: 0.16, attack: 0.15 },
      { wave: 'sawtooth', from: 104, to: 350, seconds: 1.1, gain: 0.1, attack: 0.15 },
      { wave: 'rumble', from: 500, to: 2600, seconds: 1.2, gain: 0.42, attack: 0.2 },
    ],
  },
  /** A mortar's shell lands. */
  shell: {
    pitchVariation: 0.12,
    layers: [{ wave: 'square', from: 520, to: 70, seconds: 0.1, gain: 0.12 }, ...boom(0.55, 0.38)],
  },
  vent: {
    pitchVariation: 0.1,
    layers: [
      { wave: 'hiss', from: 6200, to: 2800, seconds: 1.1, gain: 0.28, attack: 0.05 },
      { wave: 'rumble', from: 700, to: 300, seconds: 0.5, gain: 0.25, attack: 0.02 },
    ],
  },
  /** An elite vanishes, and is somewhere else. */
  blink: {
    pitchVariation: 0.06,
    layers: [
      { wave: 'triangle', from: 2200, to: 330, seconds: 0.11, gain: 0.16 },
      { wave: 'triangle', from: 440, to: 2900, seconds: 0.15, gain: 0.14, attack: 0.05, delay: 0.1 },
    ],
  },
  nearMiss: {
    pitchVariation: 0.15,
    layers: [{ wave: 'hiss', from: 5200, to: 1500, seconds: 0.12, gain: 0.17, attack: 0.03 }],
  },
  /** A step of a task is done. */
  mark: {
    ignoresVoiceLimit: true,
    layers: [
      ...notes('triangle', [1175, 1760], { step: 0.07, ring: 0.35, gain: 0.18 }),
      { wave: 'sine', from: 3520, seconds: 0.4, gain: 0.05, delay: 0.07 },
    ],
  },
  markLost: {
    ignoresVoiceLimit: true,
    layers: [
      { wave: 'triangle', from: 622, seconds: 0.18, gain: 0.18 },
      { wave: 'sawtooth', from: 440, to: 294, seconds: 0.5, gain: 0.12, delay: 0.13 },
    ],
  },
  card: {
    ignoresVoiceLimit: true,
    layers: [
      { wave: 'hiss', from: 1400, to: 5600, seconds: 0.12, gain: 0.24, attack: 0.05 },
      ...notes('triangle', [587, 880, 1109, 1480], { step: 0.055, ring: 0.55, gain: 0.14 }),
    ],
  },
  /** A stamp comes down, and rings. */
  grade: {
    ignoresVoiceLimit: true,
    layers: [
      { wave: 'rumble', from: 2200, to: 180, seconds: 0.2, gain: 0.5 },
      { wave: 'triangle', from: 360, to: 80, seconds: 0.16, gain: 0.3 },
      ...notes('sine', [784, 1175, 1976], { step: 0.015, ring: 0.9, gain: 0.08 }),
    ],
  },
  firework: {
    pitchVariation: 0.2,
    layers: [
      { wave: 'rumble', from: 2400, to: 200, seconds: 0.4, gain: 0.34 },
      ...notes('hiss', [3000, 6400, 4800, 7000, 5400], { step: 0.09, ring: 0.08, gain: 0.14 }),
    ],
  },
} as const satisfies Record<string, Sound>;
