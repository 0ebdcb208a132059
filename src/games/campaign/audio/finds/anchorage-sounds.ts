import { notes } from '@assets/sounds/layer-builders';
import type { Sound } from '@assets/sounds/sound';
import { TUNE_PITCHES } from './oriels-tune';

export const CAPSTAN_NOTES: readonly Sound[] = TUNE_PITCHES.map((pitch) => ({
  layers: notes('sine', [pitch], { step: 0, ring: 0.9, gain: 0.14 }),
}));

export const ANCHORAGE_SOUNDS = {
  ovenLit: { layers: [{ wave: 'rumble', from: 200, to: 900, seconds: 0.7, gain: 0.3, attack: 0.2 }] },
  stripped: { layers: notes('square', [233, 311, 196, 262, 175], { step: 0.06, ring: 0.09, gain: 0.06 }) },
  swish: { layers: [{ wave: 'rumble', from: 2400, to: 700, seconds: 0.16, gain: 0.16 }] },
  magnetOff: { layers: [{ wave: 'sawtooth', from: 240, to: 40, seconds: 1.1, gain: 0.1 }] },
  mothsFollow: { layers: notes('sine', [1568, 1760], { step: 0.05, ring: 0.3, gain: 0.06 }) },
  mothsSettle: { layers: notes('sine', [1047, 1319, 1568], { step: 0.09, ring: 0.7, gain: 0.09 }) },
} satisfies Record<string, Sound>;
