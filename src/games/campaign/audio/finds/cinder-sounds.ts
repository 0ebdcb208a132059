import { boom, notes } from '@assets/sounds/layer-builders';
import type { Sound } from '@assets/sounds/sound';

export const CINDER_SOUNDS = {
  spit: { layers: [{ wave: 'sine', from: 90, to: 260, seconds: 0.12, gain: 0.14 }] },
  dropCaught: { layers: [{ wave: 'triangle', from: 520, to: 1040, seconds: 0.12, gain: 0.12 }] },
  dropLost: { layers: [{ wave: 'hiss', from: 3000, to: 1200, seconds: 0.2, gain: 0.11 }] },
  slagLands: { layers: [{ wave: 'rumble', from: 600, to: 90, seconds: 0.3, gain: 0.28 }] },
  cast: { layers: [{ wave: 'hiss', from: 5000, to: 1500, seconds: 1.2, gain: 0.14 }] },
  toll: { layers: notes('sine', [108, 216, 257, 324, 540], { step: 0, ring: 2.6, gain: 0.09 }) },
  toss: { layers: [{ wave: 'sine', from: 400, to: 1500, seconds: 0.28, gain: 0.12 }] },
  tick: { layers: [{ wave: 'square', from: 1500, seconds: 0.03, gain: 0.05 }] },
  bombBursts: {
    layers: [...boom(0.9, 0.34), { wave: 'sawtooth', from: 440, to: 560, seconds: 0.5, gain: 0.06, delay: 0.45 }],
  },
  parasolUp: {
    layers: [
      { wave: 'rumble', from: 300, to: 1400, seconds: 0.14, gain: 0.26 },
      ...notes('triangle', [659, 880], { step: 0.1, ring: 0.3, gain: 0.08 }),
    ],
  },
  sunUp: { layers: [{ wave: 'sawtooth', from: 220, to: 440, seconds: 0.4, gain: 0.06, attack: 0.1 }] },
  sizzle: { layers: [{ wave: 'hiss', from: 6500, seconds: 0.4, gain: 0.11 }] },
  prismLifted: { layers: notes('sine', [1175, 1568], { step: 0.06, ring: 0.4, gain: 0.09 }) },
  prismSet: { layers: notes('sine', [1568, 1175], { step: 0.06, ring: 0.4, gain: 0.09 }) },
  sealMelts: { layers: notes('sine', [700, 520, 390, 260], { step: 0.09, ring: 0.12, gain: 0.13 }) },
  greatSealBursts: { layers: [...boom(1.2, 0.3), { wave: 'sawtooth', from: 110, to: 880, seconds: 1, gain: 0.08 }] },
  bellows: { layers: [{ wave: 'rumble', from: 250, to: 700, seconds: 0.35, gain: 0.14, attack: 0.15 }] },
  hotEnough: { layers: notes('sine', [1319], { step: 0, ring: 0.5, gain: 0.12 }) },
  struck: { layers: [...notes('triangle', [880, 1370, 2210], { step: 0, ring: 0.7, gain: 0.09 }), ...boom(0.2, 0.16)] },
  clang: { layers: notes('square', [180, 247], { step: 0, ring: 0.14, gain: 0.06 }) },
  melted: { layers: [{ wave: 'sine', from: 900, to: 120, seconds: 0.7, gain: 0.13 }] },
  cracked: { layers: [{ wave: 'square', from: 2400, to: 300, seconds: 0.12, gain: 0.1 }] },
  quenched: { layers: [{ wave: 'hiss', from: 7000, to: 2200, seconds: 1.6, gain: 0.18 }] },
} as const satisfies Record<string, Sound>;
