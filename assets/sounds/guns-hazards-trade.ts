// Guns, the worlds' hazards, and the business of the campaign. What repeats often is short and quiet.

import { boom, notes } from './layer-builders';
import type { Sound } from './sound';

export const GUN_HAZARD_TRADE_SOUNDS = {
  scatter: {
    pitchVariation: 0.08,
    layers: [
      { wave: 'hiss', from: 2600, to: 500, seconds: 0.18, gain: 0.3 },
      { wave: 'square', from: 420, to: 90, seconds: 0.11, gain: 0.07 },
    ],
  },
  ion: {
    pitchVariation: 0.05,
    layers: [
      { wave: 'sine', from: 480, to: 1700, seconds: 0.15, gain: 0.11 },
      { wave: 'triangle', from: 1500, to: 620, seconds: 0.18, gain: 0.06 },
    ],
  },
  rail: {
    pitchVariation: 0.03,
    layers: [
      { wave: 'sawtooth', from: 3200, to: 140, seconds: 0.24, gain: 0.11 },
      { wave: 'rumble', from: 3000, to: 200, seconds: 0.2, gain: 0.28 },
      { wave: 'sine', from: 2350, to: 2100, seconds: 0.55, gain: 0.04 },
    ],
  },
  missile: {
    pitchVariation: 0.1,
    layers: [
      { wave: 'triangle', from: 340, to: 110, seconds: 0.09, gain: 0.14 },
      { wave: 'hiss', from: 600, to: 2800, seconds: 0.5, gain: 0.24, attack: 0.07 },
    ],
  },
  // Each playing overlaps the next, and its pitch is fixed, so that ten a second join into one hum.
  beam: {
    layers: [
      { wave: 'sawtooth', from: 220, seconds: 0.3, gain: 0.04, attack: 0.07 },
      { wave: 'sine', from: 660, seconds: 0.3, gain: 0.045, attack: 0.07 },
    ],
  },
  arc: {
    pitchVariation: 0.15,
    layers: [
      { wave: 'sawtooth', from: 95, to: 130, seconds: 0.18, gain: 0.1 },
      ...notes('hiss', [5200, 3100, 4400], { step: 0.035, ring: 0.05, gain: 0.17 }),
    ],
  },
  mine: {
    pitchVariation: 0.04,
    layers: [
      { wave: 'triangle', from: 380, to: 120, seconds: 0.13, gain: 0.2 },
      { wave: 'sine', from: 1480, seconds: 0.08, gain: 0.06, delay: 0.14 },
    ],
  },
  burst: { pitchVariation: 0.18, layers: boom(0.4, 0.3) },
  dash: {
    pitchVariation: 0.08,
    layers: [
      { wave: 'sawtooth', from: 900, to: 210, seconds: 0.42, gain: 0.1, attack: 0.04 },
      { wave: 'hiss', from: 3400, to: 600, seconds: 0.45, gain: 0.3, attack: 0.06 },
    ],
  },
  mend: { pitchVariation: 0.03, layers: notes('sine', [622, 740, 932], { step: 0.06, ring: 0.22, gain: 0.07 }) },
  iceBurst: {
    pitchVariation: 0.12,
    layers: [
      { wave: 'hiss', from: 6500, to: 2600, seconds: 0.4, gain: 0.3 },
      { wave: 'rumble', from: 1400, to: 200, seconds: 0.2, gain: 0.3 },
      ...notes('sine', [3136, 2349, 3729, 2794], { step: 0.045, ring: 0.3, gain: 0.06 }),
    ],
  },
  crackle: {
    pitchVariation: 0.12,
    layers: [
      { wave: 'sawtooth', from: 120, to: 100, seconds: 0.6, gain: 0.14 },
      ...notes('hiss', [4800, 2200, 6000, 3000, 4000], { step: 0.07, ring: 0.07, gain: 0.28 }),
    ],
  },
  flareWarning: {
    ignoresVoiceLimit: true,
    layers: [0, 0.4, 0.8].map((delay) => ({
      wave: 'triangle',
      from: 520,
      to: 1040,
      seconds: 0.38,
      gain: 0.17,
      attack: 0.18,
      delay,
    })),
  },
  flare: {
    ignoresVoiceLimit: true,
    layers: [
      { wave: 'rumble', from: 1900, to: 240, seconds: 2.6, gain: 0.5, attack: 0.45 },
      { wave: 'hiss', from: 700, to: 3600, seconds: 2, gain: 0.22, attack: 0.6 },
      { wave: 'sawtooth', from: 82, to: 55, seconds: 2.2, gain: 0.09, attack: 0.4 },
    ],
  },
  geiger: {
    pitchVariation: 0.25,
    layers: [
      { wave: 'hiss', from: 3400, seconds: 0.02, gain: 0.26, attack: 0.001 },
      { wave: 'square', from: 1900, seconds: 0.012, gain: 0.05, attack: 0.001 },
    ],
  },
  dock: {
    ignoresVoiceLimit: true,
    layers: [
      { wave: 'rumble', from: 1100, to: 140, seconds: 0.25, gain: 0.42 },
      { wave: 'hiss', from: 3200, to: 1200, seconds: 0.6, gain: 0.12, attack: 0.08, delay: 0.15 },
      ...notes('sine', [392, 587, 784], { step: 0.16, ring: 0.7, gain: 0.15 }),
    ],
  },
  launch: {
    ignoresVoiceLimit: true,
    layers: [
      { wave: 'rumble', from: 900, to: 160, seconds: 0.16, gain: 0.38 },
      { wave: 'hiss', from: 300, to: 3000, seconds: 1, gain: 0.32, attack: 0.3, delay: 0.08 },
      { wave: 'triangle', from: 160, to: 660, seconds: 0.9, gain: 0.14, attack: 0.3, delay: 0.08 },
    ],
  },
  jump: {
    ignoresVoiceLimit: true,
    layers: [
      { wave: 'sawtooth', from: 90, to: 1400, seconds: 0.85, gain: 0.1, attack: 0.65 },
      { wave: 'hiss', from: 400, to: 6000, seconds: 0.85, gain: 0.28, attack: 0.65 },
      { wave: 'rumble', from: 3000, to: 120, seconds: 1.2, gain: 0.42, delay: 0.68 },
      { wave: 'sine', from: 1760, to: 220, seconds: 1.3, gain: 0.16, delay: 0.68 },
    ],
  },
  buy: {
    ignoresVoiceLimit: true,
    layers: [
      { wave: 'hiss', from: 1800, to: 900, seconds: 0.05, gain: 0.2 },
      ...notes('triangle', [523, 784], { step: 0.07, ring: 0.22, gain: 0.18 }),
    ],
  },
  sell: {
    ignoresVoiceLimit: true,
    layers: notes('sine', [1319, 1568, 2093, 2637], { step: 0.045, ring: 0.26, gain: 0.1 }),
  },
  build: {
    ignoresVoiceLimit: true,
    layers: [
      ...notes('hiss', [1500, 1900, 1500], { step: 0.13, ring: 0.08, gain: 0.34 }),
      ...notes('square', [196, 247, 294], { step: 0.13, ring: 0.1, gain: 0.07 }),
      { wave: 'triangle', from: 784, seconds: 0.6, gain: 0.18, delay: 0.42 },
    ],
  },
  drones: {
    pitchVariation: 0.04,
    layers: [0, 0.09, 0.18].map((delay, index) => ({
      wave: 'triangle',
      from: 600 + index * 130,
      to: 1200 + index * 260,
      seconds: 0.14,
      gain: 0.11,
      delay,
    })),
  },
  ore: { pitchVariation: 0.06, layers: notes('triangle', [698, 1047], { step: 0.035, ring: 0.12, gain: 0.11 }) },
  cache: {
    ignoresVoiceLimit: true,
    layers: [
      { wave: 'hiss', from: 1200, to: 4200, seconds: 0.25, gain: 0.2 },
      ...notes('triangle', [784, 988, 1175, 1568, 1976], { step: 0.06, ring: 0.5, gain: 0.14 }),
    ],
  },
  beacon: {
    ignoresVoiceLimit: true,
    layers: [0.18, 0.08, 0.03].map((gain, echo) => ({
      wave: 'sine',
      from: 1245,
      to: 1220,
      seconds: 0.7,
      gain,
      delay: echo * 0.24,
    })),
  },
  goal: {
    ignoresVoiceLimit: true,
    layers: [
      ...notes('triangle', [659, 784, 988, 1319], { step: 0.09, ring: 0.7, gain: 0.17 }),
      ...notes('sine', [330, 494], { step: 0.27, ring: 0.9, gain: 0.13 }),
    ],
  },
  raid: {
    ignoresVoiceLimit: true,
    layers: [0, 0.36, 0.72].map((delay) => ({
      wave: 'sawtooth',
      from: 620,
      to: 370,
      seconds: 0.42,
      gain: 0.15,
      attack: 0.06,
      delay,
    })),
  },
} as const satisfies Record<string, Sound>;
