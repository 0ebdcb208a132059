// The sounds of the siege and the expedition, each named after its event.

import { boom, essential, notes, repeated, varied } from '@assets/sounds/layer-builders';
import type { Sound, SoundLayer } from '@assets/sounds/sound';
import type { SiegeEvent } from '../../sim/siege/state';

/** A bell's partials are not whole multiples of its hum, and the higher ones die first. */
function bell(hum: number, seconds: number, gain: number, delay = 0): SoundLayer[] {
  return [1, 2, 2.4, 3, 4.2].map((partial, index) => ({
    wave: 'sine',
    from: hum * partial,
    seconds: seconds / (1 + index * 0.4),
    gain: gain / (1 + index * 0.5),
    delay,
  }));
}

const horn = (from: number, delay: number): SoundLayer => ({
  wave: 'sawtooth',
  from,
  to: from * 0.97,
  seconds: 0.9,
  gain: 0.08,
  attack: 0.12,
  delay,
});
const swell = (pitches: readonly number[]): SoundLayer[] =>
  pitches.map((from, index) => ({ wave: 'triangle', from, seconds: 2.4, gain: 0.1, attack: 0.2, delay: index * 0.16 }));

export const SIEGE_SOUNDS: Readonly<Record<SiegeEvent['kind'], Sound>> = {
  warning: essential(bell(131, 3.2, 0.18)),
  encore: essential([horn(294, 0.8), horn(330, 1.15)]),
  threat: essential([...bell(147, 2.4, 0.16), ...bell(139, 2.4, 0.14, 0.9)]),
  begun: essential(bell(110, 3.2, 0.22)),
  wave: essential([horn(147, 0), horn(220, 0.35)]),
  won: essential([...swell([294, 370, 440, 587, 740]), ...bell(587, 2, 0.08, 0.8)]),
  lost: essential([{ wave: 'hiss', from: 2400, to: 200, seconds: 1.2, gain: 0.2 }, ...bell(98, 3, 0.18, 0.3)]),
  phase: essential([...bell(82, 2.4, 0.24), ...bell(82, 2.4, 0.2, 0.9)]),
  ending: essential(swell([440, 554, 659])),
  relit: essential([{ wave: 'rumble', from: 200, to: 1800, seconds: 0.5, gain: 0.25 }, ...swell([440, 659])]),
  struck: varied(0.06, [...boom(0.5, 0.22), ...bell(415, 0.7, 0.07)]),
  surfaced: varied(0.1, repeated([0, 0.09, 0.18], { wave: 'rumble', from: 900, to: 160, seconds: 0.2, gain: 0.25 })),
  arced: varied(0.1, [
    { wave: 'hiss', from: 6000, to: 900, seconds: 0.35, gain: 0.22 },
    { wave: 'sawtooth', from: 95, to: 60, seconds: 0.35, gain: 0.1 },
  ]),
  lantern: essential([{ wave: 'rumble', from: 300, to: 2200, seconds: 0.2, gain: 0.18 }, ...bell(659, 1, 0.1, 0.05)]),
  snuffed: varied(0.05, [{ wave: 'hiss', from: 3000, to: 400, seconds: 0.4, gain: 0.16 }]),
  wisp: varied(0.04, notes('sine', [1175, 1568, 2349], { step: 0.05, ring: 0.4, gain: 0.09 })),
  leg: essential([{ wave: 'sine', from: 880, to: 55, seconds: 1.6, gain: 0.16 }, ...bell(73, 2.6, 0.16, 0.7)]),
  cleared: essential(notes('triangle', [440, 587, 880], { step: 0.11, ring: 0.9, gain: 0.14 })),
  banked: essential(notes('sine', [587, 740, 880, 1175, 1480], { step: 0.07, ring: 0.7, gain: 0.11 })),
  boon: essential(bell(880, 1.2, 0.12)),
};
