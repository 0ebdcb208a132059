// The characters' voices, and the sounds of jobs and of the story. Each is named after its speaker, job stage or event.

import { boom, notes } from '@assets/sounds/layer-builders';
import type { SoundLayer, Sound } from '@assets/sounds/sound';

const SWELL = { wave: 'triangle', seconds: 1.8, gain: 0.1, attack: 0.15 } as const;

/** A sound that plays however many others are playing. */
const important = (layers: Sound['layers']): Sound => ({ ignoresVoiceLimit: true, layers });

function voice(wave: SoundLayer['wave'], pitches: readonly number[], step: number, gain: number): Sound {
  return { pitchVariation: 0.03, layers: notes(wave, pitches, { step, ring: step * 1.8, gain }) };
}

export const STORY_SOUNDS = {
  marsh: voice('triangle', [440, 392, 440], 0.07, 0.09),
  pip: voice('sine', [1319, 1760, 1568, 2093], 0.04, 0.06),
  quill: voice('sine', [740, 698, 880], 0.07, 0.08),
  brakk: voice('square', [147, 131], 0.12, 0.045),
  vesper: voice('sawtooth', [659, 880], 0.05, 0.05),
  // The Warden's two notes are Ilse's, an octave down.
  warden: voice('sawtooth', [294, 220], 0.14, 0.05),
  ilse: voice('sine', [587, 440], 0.14, 0.1),
  begun: important(notes('triangle', [392, 392, 587], { step: 0.1, ring: 0.25, gain: 0.15 })),
  progress: { layers: notes('triangle', [880, 1175], { step: 0.07, ring: 0.3, gain: 0.13 }) },
  fault: important(notes('square', [370, 311], { step: 0.1, ring: 0.16, gain: 0.08 })),
  won: important(notes('triangle', [587, 740, 880, 1175], { step: 0.08, ring: 0.55, gain: 0.16 })),
  failed: important(notes('sawtooth', [440, 370, 311, 220], { step: 0.16, ring: 0.45, gain: 0.09 })),
  chapter: important([294, 440, 587, 740, 880].map((from, index) => ({ ...SWELL, from, delay: 0.4 + index * 0.14 }))),
  rank: important(notes('square', [587, 587, 880, 1175], { step: 0.12, ring: 0.35, gain: 0.06 })),
  signed: important([
    { wave: 'rumble', from: 1500, to: 200, seconds: 0.12, gain: 0.35 },
    { wave: 'triangle', from: 988, seconds: 0.3, gain: 0.13, delay: 0.1 },
  ]),
  answered: important(notes('sine', [440, 659], { step: 0.12, ring: 0.8, gain: 0.15 })),
  swallowed: important([
    ...boom(1.6, 0.4),
    { wave: 'sawtooth', from: 520, to: 45, seconds: 2, gain: 0.13, attack: 0.3 },
  ]),
} as const satisfies Record<string, Sound>;
