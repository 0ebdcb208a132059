// Brick Breaker's sounds: bells and mallets in C major.

import { boom, essential, notes, varied } from '@assets/sounds/layer-builders';
import type { SoundLayer, Sound } from '@assets/sounds/sound';

/** A struck note, whose overtone dies first. */
export function bell(from: number, seconds: number, gain: number, delay = 0): SoundLayer[] {
  return [
    { wave: 'sine', from, seconds, gain, delay },
    { wave: 'sine', from: from * 3, seconds: seconds * 0.4, gain: gain * 0.3, delay },
  ];
}

export function bellSequence(pitches: readonly number[], step: number, ring: number): SoundLayer[] {
  return pitches.flatMap((from, index) => bell(from, ring, 0.16, index * step));
}

export const BREAKER_SOUNDS = {
  wall: { pitchVariation: 0.04, layers: [{ wave: 'triangle', from: 560, to: 480, seconds: 0.06, gain: 0.14 }] },
  platform: {
    layers: [
      { wave: 'triangle', from: 330, to: 392, seconds: 0.14, gain: 0.22 },
      { wave: 'sine', from: 784, seconds: 0.06, gain: 0.08 },
    ],
  },
  steel: {
    pitchVariation: 0.03,
    layers: [
      ...notes('sine', [1245, 1830, 3170], { step: 0, ring: 0.2, gain: 0.06 }),
      { wave: 'hiss', from: 5200, seconds: 0.03, gain: 0.14 },
    ],
  },
  crack: {
    pitchVariation: 0.1,
    layers: [
      ...notes('hiss', [2800, 1700], { step: 0.03, ring: 0.05, gain: 0.24 }),
      { wave: 'triangle', from: 700, to: 420, seconds: 0.07, gain: 0.13 },
    ],
  },
  // No pitch variation, so that a run of these stays in tune.
  break: { layers: [...bell(523, 0.3, 0.2), { wave: 'hiss', from: 4400, to: 2600, seconds: 0.07, gain: 0.12 }] },
  explosion: {
    pitchVariation: 0.12,
    layers: [...boom(0.6, 0.4), ...notes('sine', [2637, 3520, 2093, 3136], { step: 0.06, ring: 0.14, gain: 0.04 })],
  },
  good: { ignoresVoiceLimit: true, layers: bellSequence([784, 1047, 1319], 0.06, 0.28) },
  bad: {
    ignoresVoiceLimit: true,
    layers: [
      { wave: 'sawtooth', from: 466, to: 220, seconds: 0.34, gain: 0.1 },
      { wave: 'triangle', from: 494, to: 233, seconds: 0.34, gain: 0.15 },
    ],
  },
  launch: {
    layers: [
      { wave: 'sine', from: 392, to: 1047, seconds: 0.16, gain: 0.18 },
      { wave: 'hiss', from: 900, to: 3600, seconds: 0.14, gain: 0.12 },
    ],
  },
  /** A life is lost. */
  life: {
    ignoresVoiceLimit: true,
    layers: [
      { wave: 'triangle', from: 660, to: 110, seconds: 0.7, gain: 0.2 },
      ...bellSequence([622, 466, 311], 0.12, 0.4),
    ],
  },
  level: { ignoresVoiceLimit: true, layers: bellSequence([523, 659, 784, 1175, 1047], 0.09, 0.55) },
  shield: varied(0.08, [
    { wave: 'sine', from: 1400, to: 900, seconds: 0.12, gain: 0.1 },
    { wave: 'hiss', from: 6000, seconds: 0.05, gain: 0.08 },
  ]),
  glance: varied(0.1, [{ wave: 'triangle', from: 2400, to: 1900, seconds: 0.04, gain: 0.05 }]),
  cleared: essential(bellSequence([523, 784, 1047, 1319, 1568], 0.07, 0.7)),
  chosen: essential([{ wave: 'sine', from: 262, to: 1047, seconds: 0.3, gain: 0.14 }, ...bell(1568, 0.6, 0.12, 0.22)]),
  overtime: essential(notes('square', [440, 349, 440, 349], { step: 0.16, ring: 0.15, gain: 0.06 })),
  over: {
    ignoresVoiceLimit: true,
    layers: [
      ...bellSequence([784, 622, 587, 523], 0.26, 0.9),
      { wave: 'triangle', from: 131, seconds: 1.4, gain: 0.18, delay: 0.78 },
    ],
  },
  won: {
    ignoresVoiceLimit: true,
    layers: [
      ...bellSequence([523, 784, 659, 1047, 880, 1175, 1319, 1568], 0.13, 0.8),
      ...notes('triangle', [262, 349, 523], { step: 0.455, ring: 1.3, gain: 0.16 }),
    ],
  },
} as const satisfies Record<string, Sound>;
