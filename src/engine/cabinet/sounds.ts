import type { Sound } from '@assets/sounds/sound';

export const CABINET_SOUNDS = {
  /** A rush of air that dies away, as the next world slides in. */
  arrival: {
    layers: [
      { wave: 'hiss', from: 2600, to: 300, seconds: 1.1, gain: 0.16 },
      { wave: 'sine', from: 520, to: 130, seconds: 0.9, gain: 0.07 },
    ],
  },
} as const satisfies Record<string, Sound>;
