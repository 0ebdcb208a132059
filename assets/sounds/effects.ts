// A phone's speaker has almost no bass, so every thump also carries something above 300 Hz.

import { REWARD_SOUNDS } from './rewards';
import { GUN_HAZARD_TRADE_SOUNDS } from './guns-hazards-trade';
import { boom, notes } from './layer-builders';
import type { Sound } from './sound';

export const SOUNDS = {
  cannon: {
    pitchVariation: 0.07,
    layers: [
      { wave: 'triangle', from: 1150, to: 240, seconds: 0.1, gain: 0.13 },
      { wave: 'hiss', from: 4200, to: 1800, seconds: 0.04, gain: 0.08 },
    ],
  },
  bolt: { pitchVariation: 0.08, layers: [{ wave: 'sawtooth', from: 520, to: 150, seconds: 0.2, gain: 0.11 }] },
  heavyBolt: {
    pitchVariation: 0.05,
    layers: [
      { wave: 'square', from: 240, to: 60, seconds: 0.36, gain: 0.14 },
      { wave: 'rumble', from: 1300, to: 200, seconds: 0.3, gain: 0.3 },
    ],
  },
  hit: {
    pitchVariation: 0.2,
    layers: [
      { wave: 'hiss', from: 2000, to: 700, seconds: 0.08, gain: 0.24 },
      { wave: 'square', from: 320, to: 160, seconds: 0.05, gain: 0.04 },
    ],
  },
  glance: { pitchVariation: 0.2, layers: [{ wave: 'sine', from: 2700, to: 3500, seconds: 0.09, gain: 0.06 }] },
  shieldHit: {
    pitchVariation: 0.05,
    ignoresVoiceLimit: true,
    layers: [
      { wave: 'sine', from: 380, to: 920, seconds: 0.24, gain: 0.26 },
      { wave: 'hiss', from: 5000, to: 2200, seconds: 0.2, gain: 0.2 },
    ],
  },
  hullHit: {
    pitchVariation: 0.08,
    ignoresVoiceLimit: true,
    layers: [...boom(0.35, 0.4), { wave: 'sawtooth', from: 330, to: 70, seconds: 0.28, gain: 0.2 }],
  },
  alarm: {
    ignoresVoiceLimit: true,
    layers: notes('square', [740, 520, 740, 520], { step: 0.13, ring: 0.16, gain: 0.08 }),
  },
  bump: {
    pitchVariation: 0.15,
    layers: [
      { wave: 'rumble', from: 900, to: 150, seconds: 0.18, gain: 0.45 },
      { wave: 'triangle', from: 190, to: 80, seconds: 0.14, gain: 0.2 },
    ],
  },
  explosion: { pitchVariation: 0.2, layers: boom(0.7, 0.42) },
  shatter: {
    pitchVariation: 0.2,
    layers: [
      { wave: 'rumble', from: 1500, to: 160, seconds: 0.5, gain: 0.45 },
      ...notes('hiss', [1900, 1300, 2500], { step: 0.06, ring: 0.09, gain: 0.25 }),
    ],
  },
  greatExplosion: {
    ignoresVoiceLimit: true,
    layers: [...boom(2.6, 0.5), { wave: 'sawtooth', from: 420, to: 30, seconds: 1.8, gain: 0.12 }],
  },
  salvage: { layers: notes('sine', [1047, 1568], { step: 0.04, ring: 0.14, gain: 0.1 }) },
  supply: {
    ignoresVoiceLimit: true,
    layers: notes('triangle', [659, 880, 1319], { step: 0.07, ring: 0.25, gain: 0.2 }),
  },
  charged: {
    ignoresVoiceLimit: true,
    layers: notes('sine', [784, 1175, 1568], { step: 0.06, ring: 0.45, gain: 0.16 }),
  },
  pulse: {
    ignoresVoiceLimit: true,
    layers: [
      { wave: 'sine', from: 420, to: 42, seconds: 0.8, gain: 0.5 },
      { wave: 'hiss', from: 500, to: 5200, seconds: 0.6, gain: 0.35, attack: 0.05 },
      { wave: 'triangle', from: 880, to: 220, seconds: 0.5, gain: 0.16 },
    ],
  },
  chain: { layers: [{ wave: 'triangle', from: 660, to: 1320, seconds: 0.22, gain: 0.2 }] },
  emp: {
    ignoresVoiceLimit: true,
    layers: [
      { wave: 'sawtooth', from: 1900, to: 55, seconds: 0.7, gain: 0.2 },
      ...notes('hiss', [6000, 4200, 5200, 3000, 4000], { step: 0.08, ring: 0.09, gain: 0.36 }),
    ],
  },
  stasis: {
    ignoresVoiceLimit: true,
    layers: [
      { wave: 'sine', from: 1400, to: 180, seconds: 1.4, gain: 0.2 },
      ...notes('sine', [2637, 2093, 1760, 1319], { step: 0.1, ring: 0.7, gain: 0.09 }),
    ],
  },
  repair: {
    ignoresVoiceLimit: true,
    layers: notes('triangle', [392, 494, 587, 784], { step: 0.08, ring: 0.35, gain: 0.2 }),
  },
  turbo: { layers: [{ wave: 'hiss', from: 300, to: 2400, seconds: 0.7, gain: 0.4, attack: 0.12 }] },
  aim: { ignoresVoiceLimit: true, layers: notes('square', [1319, 1760], { step: 0.05, ring: 0.06, gain: 0.06 }) },
  refused: { ignoresVoiceLimit: true, layers: notes('square', [311, 233], { step: 0.08, ring: 0.1, gain: 0.07 }) },
  warp: { pitchVariation: 0.1, layers: [{ wave: 'sine', from: 160, to: 900, seconds: 1.2, gain: 0.09, attack: 1 }] },
  arrive: { pitchVariation: 0.1, layers: [{ wave: 'hiss', from: 3000, to: 300, seconds: 0.3, gain: 0.3 }] },
  tell: {
    ignoresVoiceLimit: true,
    layers: [
      { wave: 'sawtooth', from: 110, to: 440, seconds: 1.05, gain: 0.12, attack: 0.85 },
      { wave: 'sine', from: 330, to: 1320, seconds: 1.05, gain: 0.09, attack: 0.85 },
    ],
  },
  opened: {
    ignoresVoiceLimit: true,
    layers: notes('triangle', [523, 784, 1047, 1568], { step: 0.05, ring: 0.5, gain: 0.2 }),
  },
  horn: {
    ignoresVoiceLimit: true,
    layers: [110, 116.5, 165].map((from) => ({
      wave: 'sawtooth',
      from,
      to: from * 0.94,
      seconds: 2.2,
      gain: 0.13,
      attack: 0.3,
    })),
  },
  cleared: {
    ignoresVoiceLimit: true,
    layers: notes('triangle', [587, 740, 880, 1175], { step: 0.1, ring: 0.6, gain: 0.18 }),
  },
  victory: {
    ignoresVoiceLimit: true,
    layers: [
      ...notes('triangle', [523, 659, 784, 1047, 784, 1047, 1319], { step: 0.13, ring: 0.9, gain: 0.17 }),
      ...notes('sine', [131, 196, 262], { step: 0.39, ring: 1.4, gain: 0.2 }),
    ],
  },
  defeat: {
    ignoresVoiceLimit: true,
    layers: notes('triangle', [440, 415, 349, 294], { step: 0.28, ring: 1, gain: 0.18 }),
  },
  ...GUN_HAZARD_TRADE_SOUNDS,
  ...REWARD_SOUNDS,
} as const satisfies Record<string, Sound>;

export type SoundName = keyof typeof SOUNDS;
