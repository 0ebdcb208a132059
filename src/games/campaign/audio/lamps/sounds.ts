// The sounds of the great lamps.

import { boom, essential, notes, repeated, varied } from '@assets/sounds/layer-builders';
import type { Sound, SoundLayer } from '@assets/sounds/sound';
import type { RaisedStage } from '../../content/lamps/lamps';

/** Each world's lamp rings on its own note of one scale, so that the eight make an octave. */
const KEYNOTES = [147, 165, 185, 196, 220, 247, 277, 294];
/** Each stage adds to the chord, as multiples of the keynote. */
const CHORDS: Readonly<Record<RaisedStage, readonly number[]>> = {
  1: [1, 1.5, 2],
  2: [1, 1.5, 2, 2.5, 3],
  3: [0.5, 1, 1.5, 2, 2.5, 3, 4, 6],
};

/** A winch pays out, the stage lands after `landsSeconds`, and the lamp rings. */
export function raisingSound(world: number, stage: RaisedStage, landsSeconds: number): Sound {
  const keynote = KEYNOTES[world - 1] ?? 220;
  const ratchet = Array.from({ length: 9 }, (_, click) => landsSeconds * Math.sqrt(click / 9));
  const bell = (ratio: number, index: number): SoundLayer => ({
    wave: index % 2 === 0 ? 'triangle' : 'sine',
    from: keynote * ratio,
    seconds: 1.6 + stage * 0.6,
    gain: 0.085,
    attack: 0.04,
    delay: landsSeconds + index * 0.11,
  });
  return essential([
    ...repeated(ratchet, { wave: 'hiss', from: 1800, to: 900, seconds: 0.04, gain: 0.14 }),
    { wave: 'sawtooth', from: keynote / 2, to: keynote, seconds: landsSeconds, gain: 0.05, attack: landsSeconds * 0.8 },
    ...boom(0.8, 0.26).map((layer) => ({ ...layer, delay: landsSeconds + (layer.delay ?? 0) })),
    ...CHORDS[stage].map(bell),
  ]);
}

export const LAMP_SOUNDS = {
  delivered: varied(0.06, [
    ...repeated([0, 0.07, 0.16], { wave: 'rumble', from: 900, to: 160, seconds: 0.1, gain: 0.26 }),
    { wave: 'triangle', from: 587, seconds: 0.3, gain: 0.1, delay: 0.2 },
  ]),
  ready: essential(notes('sine', [587, 880, 1175], { step: 0.16, ring: 0.9, gain: 0.12 })),
  fed: { layers: notes('square', [294, 392], { step: 0.09, ring: 0.14, gain: 0.05 }) },
  beamed: essential([
    { wave: 'sine', from: 294, to: 2349, seconds: 0.45, gain: 0.1, attack: 0.2 },
    { wave: 'hiss', from: 1200, to: 7000, seconds: 0.6, gain: 0.1, attack: 0.3 },
    ...notes('sine', [1760, 2349], { step: 0.1, ring: 0.9, gain: 0.06 }),
  ]),
} as const satisfies Record<string, Sound>;
