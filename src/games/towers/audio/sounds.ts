// Tower Defense's sounds: machinery and horns. Towers fire often, so each is quiet and has its own pitch range.

import { boom, notes } from '@assets/sounds/layer-builders';
import type { SoundLayer, Sound } from '@assets/sounds/sound';

/** A note with the fifth above it. */
function horn(from: number, delay: number, seconds: number): SoundLayer[] {
  return [
    { wave: 'sawtooth', from, seconds, gain: 0.1, attack: 0.04, delay },
    { wave: 'triangle', from: from * 1.5, seconds, gain: 0.13, attack: 0.04, delay },
  ];
}

export const TOWERS_SOUNDS = {
  laser: { pitchVariation: 0.08, layers: [{ wave: 'triangle', from: 1700, to: 900, seconds: 0.07, gain: 0.06 }] },
  missile: {
    pitchVariation: 0.12,
    layers: [
      { wave: 'hiss', from: 500, to: 1700, seconds: 0.24, gain: 0.16, attack: 0.04 },
      { wave: 'triangle', from: 320, to: 140, seconds: 0.07, gain: 0.05 },
    ],
  },
  frost: { pitchVariation: 0.06, layers: notes('sine', [3136, 2349], { step: 0.04, ring: 0.16, gain: 0.035 }) },
  arc: {
    pitchVariation: 0.15,
    layers: [
      { wave: 'sawtooth', from: 120, to: 170, seconds: 0.12, gain: 0.04 },
      ...notes('hiss', [5600, 3800, 4800], { step: 0.03, ring: 0.035, gain: 0.1 }),
    ],
  },
  flak: { pitchVariation: 0.12, layers: notes('rumble', [1500, 1100], { step: 0.055, ring: 0.06, gain: 0.2 }) },
  rail: {
    pitchVariation: 0.05,
    layers: [
      { wave: 'sawtooth', from: 2400, to: 130, seconds: 0.2, gain: 0.05 },
      { wave: 'hiss', from: 6000, to: 2500, seconds: 0.05, gain: 0.1 },
    ],
  },
  kill: {
    pitchVariation: 0.15,
    layers: [
      { wave: 'rumble', from: 1700, to: 260, seconds: 0.16, gain: 0.26 },
      { wave: 'sine', from: 1319, seconds: 0.09, gain: 0.05, delay: 0.05 },
    ],
  },
  blast: { pitchVariation: 0.18, layers: boom(0.45, 0.3) },
  leak: {
    ignoresVoiceLimit: true,
    layers: [
      ...notes('sawtooth', [622, 440], { step: 0.12, ring: 0.22, gain: 0.13 }),
      { wave: 'sine', from: 330, to: 60, seconds: 0.4, gain: 0.26 },
    ],
  },
  built: {
    ignoresVoiceLimit: true,
    layers: [
      { wave: 'rumble', from: 1100, to: 160, seconds: 0.16, gain: 0.4 },
      ...notes('triangle', [392, 587], { step: 0.08, ring: 0.16, gain: 0.18 }),
    ],
  },
  upgraded: {
    ignoresVoiceLimit: true,
    layers: [
      ...notes('hiss', [1600, 2200, 3000], { step: 0.07, ring: 0.04, gain: 0.22 }),
      ...notes('triangle', [392, 587, 784, 1175], { step: 0.07, ring: 0.3, gain: 0.17 }),
    ],
  },
  sold: {
    ignoresVoiceLimit: true,
    layers: [
      { wave: 'hiss', from: 2000, to: 400, seconds: 0.18, gain: 0.2 },
      ...notes('sine', [1976, 1568, 1175], { step: 0.05, ring: 0.18, gain: 0.11 }),
    ],
  },
  frameLeft: { layers: notes('square', [147, 147], { step: 0.11, ring: 0.07, gain: 0.09 }) },
  frameCleared: {
    pitchVariation: 0.1,
    layers: notes('triangle', [880, 659, 440], { step: 0.04, ring: 0.07, gain: 0.09 }),
  },
  crumbled: {
    ignoresVoiceLimit: true,
    layers: [
      { wave: 'rumble', from: 700, to: 90, seconds: 0.9, gain: 0.4, attack: 0.05 },
      ...notes('hiss', [1400, 900, 1200, 600], { step: 0.11, ring: 0.1, gain: 0.13 }),
    ],
  },
  arced: {
    pitchVariation: 0.08,
    layers: [
      { wave: 'sawtooth', from: 62, to: 98, seconds: 0.3, gain: 0.08 },
      { wave: 'hiss', from: 7000, to: 2200, seconds: 0.22, gain: 0.09 },
    ],
  },
  crashed: {
    pitchVariation: 0.2,
    layers: [
      { wave: 'hiss', from: 3200, to: 6400, seconds: 0.09, gain: 0.06 },
      { wave: 'sine', from: 240, to: 110, seconds: 0.08, gain: 0.1, delay: 0.06 },
    ],
  },
  flareWarning: {
    ignoresVoiceLimit: true,
    layers: [{ wave: 'triangle', from: 160, to: 640, seconds: 2.6, gain: 0.08, attack: 2 }],
  },
  flare: {
    ignoresVoiceLimit: true,
    layers: [
      { wave: 'hiss', from: 4200, to: 500, seconds: 1.2, gain: 0.22, attack: 0.1 },
      { wave: 'rumble', from: 500, to: 120, seconds: 1.1, gain: 0.26 },
    ],
  },
  swallowed: { pitchVariation: 0.12, layers: [{ wave: 'sine', from: 760, to: 45, seconds: 0.4, gain: 0.17 }] },
  starLost: {
    ignoresVoiceLimit: true,
    layers: notes('sine', [1568, 1109, 784], { step: 0.12, ring: 0.3, gain: 0.12 }),
  },
  wave: { ignoresVoiceLimit: true, layers: [...horn(220, 0, 0.3), ...horn(294, 0.22, 0.8)] },
  refused: { ignoresVoiceLimit: true, layers: notes('square', [208, 196], { step: 0.09, ring: 0.09, gain: 0.08 }) },
  held: {
    ignoresVoiceLimit: true,
    layers: [...horn(294, 0, 0.3), ...horn(392, 0.16, 0.3), ...horn(440, 0.32, 0.3), ...horn(587, 0.5, 1.1)],
  },
  over: {
    ignoresVoiceLimit: true,
    layers: [...boom(1.4, 0.36), ...horn(294, 0.2, 0.6), ...horn(233, 0.6, 0.6), ...horn(147, 1, 1.5)],
  },
} as const satisfies Record<string, Sound>;
