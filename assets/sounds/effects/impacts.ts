// Hits, collisions and explosions.

import { boom, essential, notes, varied } from '../layer-builders';
import type { Sound } from '../sound';

export const IMPACT_SOUNDS = {
  hit: varied(0.2, [
    { wave: 'hiss', from: 2000, to: 700, seconds: 0.08, gain: 0.24 },
    { wave: 'square', from: 320, to: 160, seconds: 0.05, gain: 0.04 },
  ]),
  pop: varied(0.3, [
    { wave: 'sine', from: 620, to: 170, seconds: 0.08, gain: 0.13 },
    { wave: 'hiss', from: 2600, to: 1000, seconds: 0.05, gain: 0.12 },
  ]),
  scrap: varied(0.12, [{ wave: 'sine', from: 2093, seconds: 0.07, gain: 0.045 }]),
  glance: varied(0.2, [{ wave: 'sine', from: 2700, to: 3500, seconds: 0.09, gain: 0.06 }]),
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
  /** Plates tear off a hull. */
  shedding: varied(0.2, [
    { wave: 'square', from: 760, to: 310, seconds: 0.12, gain: 0.05 },
    ...notes('triangle', [1480, 1130, 1760], { step: 0.05, ring: 0.16, gain: 0.06 }),
  ]),
  /** A flagship's wreck groans as it falls. */
  sinking: essential(
    [196, 207, 294].map((from) => ({
      wave: 'sawtooth',
      from,
      to: from / 4,
      seconds: 2.2,
      gain: 0.05,
      attack: 0.5,
      delay: 0.5,
    })),
  ),
  bump: varied(0.15, [
    { wave: 'rumble', from: 900, to: 150, seconds: 0.18, gain: 0.45 },
    { wave: 'triangle', from: 190, to: 80, seconds: 0.14, gain: 0.2 },
  ]),
  explosion: varied(0.2, boom(0.7, 0.42)),
  shatter: varied(0.2, [
    { wave: 'rumble', from: 1500, to: 160, seconds: 0.5, gain: 0.45 },
    ...notes('hiss', [1900, 1300, 2500], { step: 0.06, ring: 0.09, gain: 0.25 }),
  ]),
  greatExplosion: essential([...boom(2.6, 0.5), { wave: 'sawtooth', from: 420, to: 30, seconds: 1.8, gain: 0.12 }]),
  burst: varied(0.18, boom(0.4, 0.3)),
  iceBurst: varied(0.12, [
    { wave: 'hiss', from: 6500, to: 2600, seconds: 0.4, gain: 0.3 },
    { wave: 'rumble', from: 1400, to: 200, seconds: 0.2, gain: 0.3 },
    ...notes('sine', [3136, 2349, 3729, 2794], { step: 0.045, ring: 0.3, gain: 0.06 }),
  ]),
  nearMiss: varied(0.15, [{ wave: 'hiss', from: 5200, to: 1500, seconds: 0.12, gain: 0.17, attack: 0.03 }]),
  firework: varied(0.2, [
    { wave: 'rumble', from: 2400, to: 200, seconds: 0.4, gain: 0.34 },
    ...notes('hiss', [3000, 6400, 4800, 7000, 5400], { step: 0.09, ring: 0.08, gain: 0.14 }),
  ]),
} as const satisfies Record<string, Sound>;
