import { boom, notes } from '@assets/sounds/layer-builders';
import type { Sound } from '@assets/sounds/sound';

const TINKLE = notes('triangle', [2637, 2093, 3136, 2349], { step: 0.04, ring: 0.25, gain: 0.06 });

export const RIME_SOUNDS = {
  steam: { layers: [{ wave: 'hiss', from: 5200, to: 3800, seconds: 0.25, gain: 0.11 }] },
  windowClear: { layers: TINKLE },
  arkWakes: { layers: notes('triangle', [392, 494, 587, 740, 880], { step: 0.16, ring: 1, gain: 0.1 }) },
  windfall: { layers: notes('sine', [330, 659], { step: 0.08, ring: 0.25, gain: 0.14 }) },
  hum: { layers: notes('triangle', [392, 330, 440, 392, 330], { step: 0.2, ring: 0.24, gain: 0.08 }) },
  creak: { layers: [{ wave: 'sawtooth', from: 110, to: 330, seconds: 0.6, gain: 0.11, attack: 0.15 }] },
  glare: { layers: notes('square', [880, 932], { step: 0, ring: 0.3, gain: 0.04 }) },
  chilled: { layers: [{ wave: 'triangle', from: 2400, to: 300, seconds: 0.5, gain: 0.12 }] },
  statueFreed: { layers: [...TINKLE, { wave: 'sawtooth', from: 120, to: 700, seconds: 0.5, gain: 0.05, delay: 0.15 }] },
  gust: { layers: [{ wave: 'hiss', from: 500, to: 1300, seconds: 2.4, gain: 0.16, attack: 0.8 }] },
  snowLifts: { layers: notes('sine', [1319, 1047, 1319, 1047], { step: 0.18, ring: 0.25, gain: 0.08 }) },
  stoneTaken: { layers: [{ wave: 'rumble', from: 300, to: 140, seconds: 1.6, gain: 0.3 }] },
  brush: { layers: [{ wave: 'hiss', from: 2200, to: 4200, seconds: 0.11, gain: 0.1 }] },
  onTheMark: { layers: notes('triangle', [147, 587, 880], { step: 0.1, ring: 0.5, gain: 0.14 }) },
  stoneLost: { layers: [{ wave: 'sine', from: 420, to: 110, seconds: 0.3, gain: 0.14 }] },
  blade: { layers: [{ wave: 'hiss', from: 6200, to: 5200, seconds: 0.14, gain: 0.11 }] },
  skid: { layers: [{ wave: 'hiss', from: 4200, to: 700, seconds: 0.35, gain: 0.14 }] },
  iceCut: { layers: [{ wave: 'sine', from: 2200, to: 180, seconds: 0.45, gain: 0.13 }] },
  icicleLands: { layers: [...TINKLE, { wave: 'rumble', from: 900, to: 150, seconds: 0.2, gain: 0.2 }] },
  blockSplits: { layers: [...boom(0.8, 0.2), ...TINKLE] },
} as const satisfies Record<string, Sound>;
