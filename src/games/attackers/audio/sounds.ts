// Star Attackers' sounds imitate an old arcade machine: square waves, stepped runs and minor keys.

import { boom, notes } from '@assets/sounds/layer-builders';
import type { Sound } from '@assets/sounds/sound';

export const ATTACKERS_SOUNDS = {
  shoot: {
    pitchVariation: 0.03,
    layers: [
      { wave: 'square', from: 1760, to: 440, seconds: 0.13, gain: 0.07 },
      { wave: 'triangle', from: 880, to: 220, seconds: 0.1, gain: 0.08 },
    ],
  },
  enemyShot: {
    pitchVariation: 0.06,
    layers: notes('sawtooth', [494, 370, 277], { step: 0.04, ring: 0.08, gain: 0.08 }),
  },
  // The upper voice is for a phone's speaker, which cannot play the lower.
  march: {
    layers: [
      { wave: 'square', from: 110, to: 92, seconds: 0.09, gain: 0.09 },
      { wave: 'triangle', from: 440, to: 368, seconds: 0.06, gain: 0.09 },
    ],
  },
  kill: {
    pitchVariation: 0.08,
    layers: [
      { wave: 'hiss', from: 3200, to: 600, seconds: 0.2, gain: 0.3 },
      ...notes('square', [988, 659, 392], { step: 0.03, ring: 0.07, gain: 0.07 }),
    ],
  },
  death: {
    ignoresVoiceLimit: true,
    layers: [
      ...boom(0.9, 0.42),
      ...notes('square', [784, 554, 659, 466, 392, 277, 196], { step: 0.08, ring: 0.14, gain: 0.08 }),
    ],
  },
  batch: {
    ignoresVoiceLimit: true,
    layers: [
      ...notes('square', [440, 523, 659, 880, 784, 1319], { step: 0.08, ring: 0.22, gain: 0.08 }),
      ...notes('triangle', [220, 330, 440], { step: 0.2, ring: 0.4, gain: 0.16 }),
    ],
  },
  over: {
    ignoresVoiceLimit: true,
    layers: [
      ...notes('square', [659, 523, 466, 440, 330], { step: 0.22, ring: 0.4, gain: 0.08 }),
      { wave: 'sawtooth', from: 220, to: 55, seconds: 1.1, gain: 0.13, delay: 0.88 },
    ],
  },
} as const satisfies Record<string, Sound>;
