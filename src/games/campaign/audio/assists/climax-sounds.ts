// The sounds of each chapter's staged scene, by the second at which each begins.

import { boom, essential, notes, repeated } from '@assets/sounds/layer-builders';
import type { Sound, SoundLayer } from '@assets/sounds/sound';
import type { ChapterId } from '../../content/story';

const bells = (pitches: readonly number[], step: number): Sound =>
  essential(notes('sine', pitches, { step, ring: 0.9, gain: 0.11 }));

/** A major chord that swells, on this root. */
function chord(root: number): Sound {
  const swell = { wave: 'triangle', seconds: 2.2, gain: 0.08, attack: 0.12 } as const;
  return essential([...[1, 1.5, 2, 2.52, 3].map((ratio) => ({ ...swell, from: root * ratio })), ...boom(1, 0.16)]);
}

const sweep = (wave: SoundLayer['wave'], from: number, to: number, seconds: number): Sound =>
  essential([{ wave, from, to, seconds, gain: wave === 'rumble' ? 0.3 : 0.08, attack: seconds * 0.4 }]);

const clanks = (count: number, step: number, from: number): Sound =>
  essential(
    repeated(
      Array.from({ length: count }, (_, clank) => clank * step),
      { wave: 'square', from, to: from * 0.6, seconds: 0.12, gain: 0.07 },
    ),
  );

const growl = essential([
  { wave: 'sawtooth', from: 62, to: 38, seconds: 1.5, gain: 0.14, attack: 0.4 },
  { wave: 'rumble', from: 420, to: 90, seconds: 1.5, gain: 0.25, attack: 0.3 },
]);
const crash = essential(boom(1.1, 0.32));
const horns = essential(notes('sawtooth', [196, 247, 196, 294], { step: 0.24, ring: 0.3, gain: 0.05 }));
const thunder = essential(
  repeated([0, 0.52, 1.04, 1.56], { wave: 'hiss', from: 5200, to: 500, seconds: 0.4, gain: 0.16 }),
);

type Cue = readonly [time: number, sound: Sound];
const at = (time: number, sound: Sound): Cue => [time, sound];

export const CLIMAX_SOUNDS: Readonly<Record<ChapterId, readonly Cue[]>> = {
  aVoiceInTheDark: [at(0.5, bells([523, 659, 784], 0.45)), at(2, chord(131)), at(3.3, sweep('sawtooth', 70, 150, 1.4))],
  theToll: [at(0.5, clanks(6, 0.14, 320)), at(1.4, crash), at(2.1, horns), at(3.6, bells([784, 988, 1175], 0.1))],
  againstTheStream: [at(0, sweep('hiss', 500, 1400, 1.6)), at(1, clanks(6, 0.34, 210)), at(3, chord(147))],
  theBreakwater: [at(0.2, sweep('hiss', 700, 4200, 1.5)), at(1.7, chord(165)), at(3.1, sweep('sine', 70, 44, 1.8))],
  grit: [at(1.6, clanks(6, 0.09, 520)), at(2.2, chord(110)), at(3.2, sweep('triangle', 660, 220, 0.5))],
  theQuarry: [
    at(0.1, sweep('sawtooth', 300, 900, 1.5)),
    at(1.6, crash),
    at(2.3, chord(123)),
    at(3.9, bells([494, 466], 0.4)),
  ],
  rodAndSpire: [at(0.5, thunder), at(2.4, sweep('rumble', 200, 700, 2.4)), at(3.2, bells([587, 523, 440, 392], 0.36))],
  whatTheDarkWasFor: [
    at(0.2, sweep('sawtooth', 240, 36, 2)),
    at(2.2, crash),
    at(3.2, bells([880, 880, 880], 0.45)),
    at(4.7, growl),
  ],
  theFactorsAccount: [
    at(0.3, sweep('rumble', 160, 900, 2.2)),
    at(2.7, sweep('hiss', 6000, 1500, 0.9)),
    at(4, bells([1568, 2093], 0.09)),
  ],
  portcullis: [at(0.6, clanks(5, 0.3, 130)), at(2.7, sweep('sawtooth', 700, 240, 1)), at(3.7, chord(139))],
  thinIce: [at(0.9, clanks(1, 0, 180)), at(1.1, bells([1319, 1760, 2093, 2637], 0.08)), at(3.2, growl)],
  theOrrery: [at(0.5, bells([392, 440, 523, 440, 587, 523], 0.24)), at(1.94, bells([659, 587, 523, 440, 392], 0.24))],
  shadeToShade: [at(1, sweep('triangle', 330, 880, 0.9)), at(1.8, sweep('rumble', 1800, 200, 2)), at(4, chord(156))],
  stealingFire: [at(0.1, sweep('sine', 1400, 600, 1.2)), at(1.7, clanks(3, 0.5, 880)), at(2.75, chord(175))],
  lastLight: [
    at(0.9, clanks(1, 0, 1200)),
    at(1.4, bells([523, 587, 659, 784], 0.42)),
    at(3.1, bells([659, 784, 1047], 0.14)),
  ],
  theLongLight: [
    at(0.3, growl),
    at(2.6, crash),
    at(3.6, bells([1175, 1568], 0.08)),
    at(4.6, bells([262, 294, 330, 349, 392, 440, 494, 523], 0.32)),
    at(7.1, chord(131)),
  ],
};
