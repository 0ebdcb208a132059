import { notes } from '@assets/sounds/layer-builders';
import type { Sound } from '@assets/sounds/sound';

const SIGNAL_PITCHES = [784, 932, 1175, 1397];

/** The signal has a note for each bar. */
export const SIGNAL_SOUNDS: readonly Sound[] = SIGNAL_PITCHES.map((_, bar) => ({
  layers: notes('sine', SIGNAL_PITCHES.slice(0, bar + 1), { step: 0.09, ring: 0.4, gain: 0.07 }),
}));

export const DISCOVERY_SOUNDS = {
  seen: { layers: notes('sine', [466, 698, 932, 1109], { step: 0.16, ring: 0.9, gain: 0.11 }) },
  happened: { layers: notes('square', [988, 740, 988], { step: 0.07, ring: 0.1, gain: 0.05 }) },
  rumour: { layers: notes('triangle', [1865, 2349, 311], { step: 0.06, ring: 0.3, gain: 0.1 }) },
  found: {
    ignoresVoiceLimit: true,
    layers: notes('triangle', [466, 587, 698, 932, 1175, 1397], { step: 0.09, ring: 1, gain: 0.13 }),
  },
  spoke: { pitchVariation: 0.2, layers: notes('triangle', [523, 494], { step: 0.06, ring: 0.1, gain: 0.07 }) },
} as const satisfies Record<string, Sound>;
