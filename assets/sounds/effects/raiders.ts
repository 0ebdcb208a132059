// The arrivals and moves of raiders and flagships.

import { boom, essential, notes, varied } from '../layer-builders';
import type { Sound } from '../sound';

export const RAIDER_SOUNDS = {
  warp: varied(0.1, [{ wave: 'sine', from: 160, to: 900, seconds: 1.2, gain: 0.09, attack: 1 }]),
  /** A flagship's rift tears open. */
  rift: essential([
    { wave: 'sawtooth', from: 38, to: 130, seconds: 1.25, gain: 0.16, attack: 1 },
    { wave: 'rumble', from: 200, to: 2200, seconds: 1.25, gain: 0.42, attack: 1.05 },
    { wave: 'sine', from: 1900, to: 240, seconds: 1.2, gain: 0.06, attack: 0.5 },
  ]),
  arrive: varied(0.1, [{ wave: 'hiss', from: 3000, to: 300, seconds: 0.3, gain: 0.3 }]),
  dash: varied(0.08, [
    { wave: 'sawtooth', from: 900, to: 210, seconds: 0.42, gain: 0.1, attack: 0.04 },
    { wave: 'hiss', from: 3400, to: 600, seconds: 0.45, gain: 0.3, attack: 0.06 },
  ]),
  mend: varied(0.03, notes('sine', [622, 740, 932], { step: 0.06, ring: 0.22, gain: 0.07 })),
  /** An elite vanishes, and is somewhere else. */
  blink: varied(0.06, [
    { wave: 'triangle', from: 2200, to: 330, seconds: 0.11, gain: 0.16 },
    { wave: 'triangle', from: 440, to: 2900, seconds: 0.15, gain: 0.14, attack: 0.05, delay: 0.1 },
  ]),
  horn: essential(
    [110, 116.5, 165].map((from) => ({
      wave: 'sawtooth',
      from,
      to: from * 0.94,
      seconds: 2.2,
      gain: 0.13,
      attack: 0.3,
    })),
  ),
  tell: essential([
    { wave: 'sawtooth', from: 110, to: 440, seconds: 1.05, gain: 0.12, attack: 0.85 },
    { wave: 'sine', from: 330, to: 1320, seconds: 1.05, gain: 0.09, attack: 0.85 },
  ]),
  opened: essential(notes('triangle', [523, 784, 1047, 1568], { step: 0.05, ring: 0.5, gain: 0.2 })),
  /** A flagship rushes. */
  charge: essential([
    { wave: 'sawtooth', from: 70, to: 230, seconds: 1.1, gain: 0.16, attack: 0.15 },
    { wave: 'sawtooth', from: 104, to: 350, seconds: 1.1, gain: 0.1, attack: 0.15 },
    { wave: 'rumble', from: 500, to: 2600, seconds: 1.2, gain: 0.42, attack: 0.2 },
  ]),
  /** A mortar's shell lands. */
  shell: varied(0.12, [{ wave: 'square', from: 520, to: 70, seconds: 0.1, gain: 0.12 }, ...boom(0.55, 0.38)]),
  vent: varied(0.1, [
    { wave: 'hiss', from: 6200, to: 2800, seconds: 1.1, gain: 0.28, attack: 0.05 },
    { wave: 'rumble', from: 700, to: 300, seconds: 0.5, gain: 0.25, attack: 0.02 },
  ]),
} as const satisfies Record<string, Sound>;
