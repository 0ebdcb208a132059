// Each client's voice: a few notes, played as they speak.

import { notes } from '@assets/sounds/layer-builders';
import type { Sound, SoundLayer } from '@assets/sounds/sound';
import type { ClientId } from '../../content/stations/clients';

/** A square or a sawtooth is the louder for the same gain. */
function voice(wave: SoundLayer['wave'], pitches: readonly number[], step: number): Sound {
  const gain = wave === 'sine' || wave === 'triangle' ? 0.09 : 0.045;
  return { pitchVariation: 0.03, layers: notes(wave, pitches, { step, ring: step * 1.8, gain }) };
}

export const CLIENT_VOICES: Readonly<Record<ClientId, Sound>> = {
  dob: voice('triangle', [330, 392, 330, 494], 0.06),
  nan: voice('triangle', [523, 587, 494], 0.08),
  gil: voice('sine', [196, 220, 165], 0.13),
  brine: voice('square', [370, 311, 415], 0.06),
  hob: voice('sawtooth', [131, 131, 110], 0.08),
  tilly: voice('sine', [880, 988, 1175, 988], 0.045),
  ohm: voice('sawtooth', [415, 587, 415, 622], 0.05),
  kit: voice('triangle', [784, 1047, 1175], 0.05),
  vane: voice('square', [262, 262, 349], 0.09),
  mole: voice('triangle', [247, 294, 233, 277], 0.05),
  una: voice('sine', [698, 523], 0.17),
  tock: voice('square', [988, 740, 988, 740], 0.07),
  ash: voice('sine', [349, 392, 440], 0.12),
  brand: voice('sawtooth', [98, 147], 0.15),
  nox: voice('sine', [311, 466, 415], 0.14),
  dawn: voice('triangle', [587, 494, 587, 659], 0.07),
};
