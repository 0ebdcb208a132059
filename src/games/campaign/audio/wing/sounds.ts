// The sounds of the wing: its orders, its comings and goings, and each wingman's habit.

import { essential, notes, repeated, varied } from '@assets/sounds/layer-builders';
import type { Sound } from '@assets/sounds/sound';
import type { Stance, WingmanId } from '../../content/wing/pilots';

const RADIO_CLICK = { wave: 'hiss', from: 2600, seconds: 0.04, gain: 0.1 } as const;
const call = (pitches: readonly number[]): Sound =>
  essential([RADIO_CLICK, ...notes('square', pitches, { step: 0.06, ring: 0.1, gain: 0.05 })]);

export const STANCE_SOUNDS: Readonly<Record<Stance, Sound>> = {
  follow: call([784, 587]),
  attack: call([587, 784, 1175]),
  guard: call([440, 440]),
};

export const WING_SOUNDS = {
  joined: essential(notes('triangle', [392, 523, 659, 523, 784], { step: 0.09, ring: 0.45, gain: 0.14 })),
  chosen: call([659]),
  grown: essential(notes('sine', [659, 831, 988, 1319], { step: 0.06, ring: 0.4, gain: 0.12 })),
  beaten: essential([
    { wave: 'rumble', from: 1400, to: 160, seconds: 0.5, gain: 0.3 },
    { wave: 'sawtooth', from: 520, to: 130, seconds: 0.9, gain: 0.07 },
  ]),
  stoppedShot: varied(0.12, [{ wave: 'sine', from: 300, to: 620, seconds: 0.09, gain: 0.11 }]),
} satisfies Record<string, Sound>;

export const HABIT_SOUNDS: Readonly<Record<WingmanId, Sound>> = {
  tansy: varied(0.1, [{ wave: 'triangle', from: 180, to: 720, seconds: 0.16, gain: 0.09 }]),
  odo: varied(0.05, [
    { wave: 'rumble', from: 700, to: 90, seconds: 0.22, gain: 0.35 },
    { wave: 'sawtooth', from: 110, seconds: 0.35, gain: 0.07, attack: 0.04 },
  ]),
  marl: varied(0.08, repeated([0, 0.06, 0.12], { wave: 'rumble', from: 900, to: 300, seconds: 0.06, gain: 0.2 })),
  zia: varied(0.03, [{ wave: 'sawtooth', from: 120, to: 480, seconds: 0.7, gain: 0.04, attack: 0.2 }]),
  corvin: varied(0.04, [{ wave: 'hiss', from: 4200, to: 500, seconds: 0.5, gain: 0.1, delay: 0.08 }]),
  edda: varied(0.01, notes('sine', [880, 698, 880, 698], { step: 0.13, ring: 0.2, gain: 0.05 })),
  pyke: varied(0.06, [{ wave: 'hiss', from: 300, to: 1500, seconds: 0.14, gain: 0.16, attack: 0.08 }]),
  wren: varied(0.03, notes('sine', [1568, 1319, 1760, 1568, 1319], { step: 0.08, ring: 0.1, gain: 0.06 })),
  bram: varied(0.1, repeated([0, 0.08, 0.16], { wave: 'sine', from: 900, to: 2400, seconds: 0.3, gain: 0.03 })),
  nix: varied(0.01, notes('square', [941, 1336, 697], { step: 0.09, ring: 0.08, gain: 0.03 })),
  sable: varied(0.06, [
    { wave: 'hiss', from: 6000, to: 2200, seconds: 0.14, gain: 0.16 },
    { wave: 'triangle', from: 2349, seconds: 0.4, gain: 0.05 },
  ]),
  glim: varied(0.08, [
    { wave: 'sine', from: 500, to: 1500, seconds: 0.25, gain: 0.1 },
    { wave: 'sine', from: 1500, to: 1100, seconds: 0.3, gain: 0.08, delay: 0.22 },
  ]),
};
