// The worlds' hazards.

import { essential, notes, repeated, varied } from '../layer-builders';
import type { Sound } from '../sound';

export const HAZARD_SOUNDS = {
  crackle: varied(0.12, [
    { wave: 'sawtooth', from: 120, to: 100, seconds: 0.6, gain: 0.14 },
    ...notes('hiss', [4800, 2200, 6000, 3000, 4000], { step: 0.07, ring: 0.07, gain: 0.28 }),
  ]),
  flareWarning: essential(
    repeated([0, 0.4, 0.8], { wave: 'triangle', from: 520, to: 1040, seconds: 0.38, gain: 0.17, attack: 0.18 }),
  ),
  flare: essential([
    { wave: 'rumble', from: 1900, to: 240, seconds: 2.6, gain: 0.5, attack: 0.45 },
    { wave: 'hiss', from: 700, to: 3600, seconds: 2, gain: 0.22, attack: 0.6 },
    { wave: 'sawtooth', from: 82, to: 55, seconds: 2.2, gain: 0.09, attack: 0.4 },
  ]),
  geiger: varied(0.25, [
    { wave: 'hiss', from: 3400, seconds: 0.02, gain: 0.26, attack: 0.001 },
    { wave: 'square', from: 1900, seconds: 0.012, gain: 0.05, attack: 0.001 },
  ]),
  /** A cliff is about to fall. */
  rumble: essential([
    { wave: 'rumble', from: 320, to: 900, seconds: 0.6, gain: 0.55, attack: 0.38 },
    { wave: 'sawtooth', from: 52, to: 74, seconds: 0.6, gain: 0.1, attack: 0.3 },
    ...notes('hiss', [900, 1400, 1100, 1800], { step: 0.14, ring: 0.07, gain: 0.24 }),
  ]),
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
  sling: essential([
    { wave: 'hiss', from: 350, to: 3400, seconds: 0.45, gain: 0.36, attack: 0.3 },
    { wave: 'hiss', from: 3400, to: 500, seconds: 0.75, gain: 0.36, attack: 0.04, delay: 0.27 },
    { wave: 'sine', from: 196, to: 1175, seconds: 0.8, gain: 0.15, attack: 0.3 },
  ]),
} as const satisfies Record<string, Sound>;
