// The story's voices and turning points. They load with the campaign.

import { boom, notes } from '@assets/sounds/layer-builders';
import type { SoundLayer, Sound } from '@assets/sounds/sound';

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
  begun: { ignoresVoiceLimit: true, layers: notes('triangle', [392, 392, 587], { step: 0.1, ring: 0.25, gain: 0.15 }) },
  progress: { layers: notes('triangle', [880, 1175], { step: 0.07, ring: 0.3, gain: 0.13 }) },
  fault: { ignoresVoiceLimit: true, layers: notes('square', [370, 311], { step: 0.1, ring: 0.16, gain: 0.08 }) },
  won: {
    ignoresVoiceLimit: true,
    layers: notes('triangle', [587, 740, 880, 1175], { step: 0.08, ring: 0.55, gain: 0.16 }),
  },
  failed: {
    ignoresVoiceLimit: true,
    layers: notes('sawtooth', [440, 370, 311, 220], { step: 0.16, ring: 0.45, gain: 0.09 }),
  },
  chapter: {
    ignoresVoiceLimit: true,
    layers: [294, 440, 587, 740, 880].map((from, index) => ({
      wave: 'triangle',
      from,
      seconds: 1.8,
      gain: 0.1,
      attack: 0.15,
      delay: 0.4 + index * 0.14,
    })),
  },
  rank: {
    ignoresVoiceLimit: true,
    layers: notes('square', [587, 587, 880, 1175], { step: 0.12, ring: 0.35, gain: 0.06 }),
  },
  signed: {
    ignoresVoiceLimit: true,
    layers: [
      { wave: 'rumble', from: 1500, to: 200, seconds: 0.12, gain: 0.35 },
      { wave: 'triangle', from: 988, seconds: 0.3, gain: 0.13, delay: 0.1 },
    ],
  },
  answered: { ignoresVoiceLimit: true, layers: notes('sine', [440, 659], { step: 0.12, ring: 0.8, gain: 0.15 }) },
  swallowed: {
    ignoresVoiceLimit: true,
    layers: [...boom(1.6, 0.4), { wave: 'sawtooth', from: 520, to: 45, seconds: 2, gain: 0.13, attack: 0.3 }],
  },
} as const satisfies Record<string, Sound>;
