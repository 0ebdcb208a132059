// The sounds of the perks and of the Warden. A perk's may come many times a second, so it is short and quiet.

import { boom, essential, notes, varied } from '@assets/sounds/layer-builders';
import type { Sound } from '@assets/sounds/sound';
import type { PerkId } from '../content/perks';
import type { WardenDeed } from '../sim/state';
import { bell, bellSequence } from './sounds';

// oxfmt-ignore
export const PERK_SOUNDS: Record<PerkId, Sound> = {
  drill: varied(0.08, [{ wave: 'sawtooth', from: 180, to: 520, seconds: 0.12, gain: 0.09 }, { wave: 'hiss', from: 2200, to: 4200, seconds: 0.1, gain: 0.08 }]),
  wrecker: varied(0.1, [{ wave: 'sine', from: 140, to: 50, seconds: 0.18, gain: 0.26 }, { wave: 'rumble', from: 900, to: 200, seconds: 0.12, gain: 0.16 }]),
  ember: varied(0.15, [{ wave: 'hiss', from: 500, to: 1800, seconds: 0.28, gain: 0.12, attack: 0.06 }]),
  cannons: varied(0.04, [{ wave: 'square', from: 1200, to: 420, seconds: 0.09, gain: 0.05 }]),
  lightning: varied(0.2, [{ wave: 'sawtooth', from: 2600, to: 700, seconds: 0.08, gain: 0.05 }, { wave: 'hiss', from: 7000, to: 3000, seconds: 0.12, gain: 0.1 }]),
  domino: varied(0.06, notes('triangle', [880, 660], { step: 0.035, ring: 0.04, gain: 0.14 })),
  juggler: { layers: notes('sine', [523, 784, 659], { step: 0.06, ring: 0.1, gain: 0.13 }) },
  phoenix: { layers: [{ wave: 'sine', from: 700, to: 2400, seconds: 0.55, gain: 0.09 }, { wave: 'hiss', from: 800, to: 4200, seconds: 0.5, gain: 0.16 }] },
  hatchery: varied(0.06, [{ wave: 'sine', from: 300, to: 1200, seconds: 0.07, gain: 0.18 }, ...bell(1568, 0.14, 0.07, 0.07)]),
  streak: essential(notes('sawtooth', [523, 659, 784, 1047], { step: 0.05, ring: 0.3, gain: 0.05 })),
  boomerang: { layers: [{ wave: 'triangle', from: 700, to: 240, seconds: 0.1, gain: 0.15 }, { wave: 'triangle', from: 240, to: 1100, seconds: 0.2, gain: 0.15, delay: 0.09 }] },
  meteor: varied(0.1, [{ wave: 'sine', from: 1800, to: 500, seconds: 0.5, gain: 0.06 }, { wave: 'rumble', from: 300, to: 1400, seconds: 0.5, gain: 0.14, attack: 0.3 }]),
  bullseye: { layers: [{ wave: 'sawtooth', from: 330, to: 2640, seconds: 0.22, gain: 0.08 }, ...bell(2093, 0.3, 0.1)] },
  mirror: { layers: notes('sine', [1047, 1056, 1568, 1582], { step: 0.03, ring: 0.3, gain: 0.06 }) },
  net: essential([{ wave: 'triangle', from: 98, to: 294, seconds: 0.32, gain: 0.28 }, ...bell(1175, 0.3, 0.1, 0.08)]),
  stasis: varied(0.03, [{ wave: 'sine', from: 1320, to: 660, seconds: 0.3, gain: 0.05, attack: 0.04 }]),
  powder: { layers: [{ wave: 'hiss', from: 6500, seconds: 0.3, gain: 0.08 }, ...notes('square', [988, 988], { step: 0.1, ring: 0.04, gain: 0.04 })] },
  shrapnel: varied(0.15, notes('hiss', [5200, 3800, 6200], { step: 0.025, ring: 0.03, gain: 0.12 })),
  magnet: { layers: notes('triangle', [110, 165], { step: 0, ring: 0.35, gain: 0.12 }) },
  midas: varied(0.02, notes('square', [1976, 2637], { step: 0.05, ring: 0.09, gain: 0.035 })),
};

// oxfmt-ignore
export const WARDEN_SOUNDS: Record<WardenDeed, Sound> = {
  hurt: varied(0.1, [{ wave: 'square', from: 196, to: 120, seconds: 0.14, gain: 0.1 }, ...bell(740, 0.18, 0.1)]),
  aim: essential([{ wave: 'sawtooth', from: 110, to: 660, seconds: 0.9, gain: 0.08, attack: 0.7 }]),
  fire: essential([{ wave: 'square', from: 520, to: 90, seconds: 0.35, gain: 0.13 }, { wave: 'hiss', from: 3000, to: 600, seconds: 0.25, gain: 0.14 }]),
  struck: essential([...boom(0.35, 0.3), { wave: 'sawtooth', from: 466, to: 180, seconds: 0.4, gain: 0.1 }]),
  mend: { layers: notes('triangle', [311, 370, 466], { step: 0.05, ring: 0.12, gain: 0.1 }) },
  phase: essential([...boom(1.1, 0.45), ...notes('sawtooth', [131, 139, 131], { step: 0.22, ring: 0.5, gain: 0.1 })]),
  destroyed: essential([...boom(2.4, 0.55), { wave: 'sawtooth', from: 440, to: 30, seconds: 1.8, gain: 0.12 }, ...bellSequence([1568, 1319, 1047], 0.2, 1)]),
};
