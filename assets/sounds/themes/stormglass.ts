// Fast and syncopated, in threes against the four: a riff that jumps its gap like a spark.

import { BASSES, LEADS, PADS, PLUCKS } from '../instruments';
import type { Theme } from '../theme';

const A = {
  chords: 'F F D E F A B C',
  counter: 'C6 F2 | A4 G2F2 | F6 A2 | G4 E4 | A6 F2 | E4 A4 | F4 D4 | E2G2 E2C2',
  bass: '1.8.1.8.1.8.1.58',
  arpeggio: '1581581581581535',
  drums: 'k.o.s.h.k.o.s.hh',
  heavyDrums: 'c...k.l.l..lk.t.|l...k.l.l..lk.tt',
};

const B = {
  chords: 'D E C F D E B C',
  counter: 'DF2A2F D2 | EG2B2G E2 | CE2G2E C2 | FA2c2A F2 | DF2A2F D2 | EG2B2G E2 | DF2B2F D2 | CE2G2E G2',
  bass: '1--1--1-1--1--8-',
  arpeggio: '8531853185318535',
  drums: 'k.hhk.hhs.hhk.o.',
  heavyDrums: 'c..l..l.l..l..t.|l..l..l.l..ltttt',
};

export const stormglass: Theme = {
  tonic: 'F#',
  mode: 'minor',
  quartersPerMinute: 138,
  metre: [2, 2, 2, 2],
  drumTuning: 1.15,
  voices: { pad: PADS.saws, melody: LEADS.pulse, bass: BASSES.acid, arpeggio: PLUCKS.spark, counter: LEADS.fiddle },
  fill: 'k.h.s.h.s.s.ssss',
  sections: [
    {
      ...A,
      melody:
        'F c2 F B A2 c | z f2 c e c2 z | D A2 D d A2 f | e3 B3 G2 | F c2 F B A2 c | z e2 c a e2 z | f3 d3 B2 | c4 z4',
    },
    {
      ...A,
      melody:
        "f c2 f a g2 f | z c'2 a g f2 z | d A2 d f e2 d | g3 e3 B2 | c f2 c a g2 f | z e2 a c' a2 z | b3 f3 d2 | e3 g3 z2",
    },
    { ...B, melody: "f6 ef | g4 b4 | g6 eg | a4 f4 | a6 fa | b4 g2e2 | d'4 b2f2 | g6 z2" },
    { ...B, melody: "a3 f3 d2 | b3 g3 e2 | c'3 g3 e2 | f6 z2 | f3 a3 d'2 | b3 g3 b2 | f3 d3 f2 | g2 e2 c2 z2" },
    {
      ...A,
      melody:
        'F c2 F f c2 a | z a2 f g f2 z | f d2 A d f2 a | g3 e3 g2 | a f2 c B A2 F | z A2 c e c2 z | d3 B3 F2 | G4 z4',
    },
  ],
};
