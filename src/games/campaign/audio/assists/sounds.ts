import { essential, notes } from '@assets/sounds/layer-builders';
import type { Sound } from '@assets/sounds/sound';
import type { AssistEvent } from '../../sim/assists/state';

export const ASSIST_SOUNDS: Readonly<Partial<Record<AssistEvent['kind'], Sound>>> = {
  chosen: { layers: notes('triangle', [659, 880], { step: 0.05, ring: 0.14, gain: 0.1 }) },
  aided: essential([
    ...notes('triangle', [330, 415, 494, 659], { step: 0.09, ring: 0.6, gain: 0.13 }),
    { wave: 'hiss', from: 600, to: 4200, seconds: 0.6, gain: 0.07, attack: 0.3 },
  ]),
  passed: essential(notes('sine', [587, 494, 587, 740], { step: 0.14, ring: 0.6, gain: 0.14 })),
};
