// A fire dance in seven-eight, two short beats and a long one, that never gets its breath back.

import { BASSES, LEADS, PADS, PLUCKS } from '../instruments';
import type { Theme } from '../theme';

const A = {
  chords: 'E E A B E C A B',
  counter: 'E4 B,3 | G4 E3 | C4 E3 | F4 D3 | G4 B3 | G4 E3 | E4 C3 | D2F2 B,3',
  bass: '1-.15-.18-5-1-',
  arpeggio: '1.5.8.5.135853',
  drums: 'k.h.s.h.k.s.hh',
  heavyDrums: 'c...l...l.t.t.|l..tl...l.tttt',
};

const B = {
  chords: 'C A E B C A F B',
  counter: 'CE G2 E3 | A,C E2 C3 | EG B2 G3 | B,D F2 D3 | CE G2 c3 | AG E2 C3 | FG A2 F3 | FE D2 B,3',
  bass: '1---1---5-8-5-',
  arpeggio: '8.5.3.5.8.5.3.',
  drums: 'k.hhk.hhs.h.o.',
  heavyDrums: 'c...l.l.l...tt|l...l.l.t.t.ll',
};

export const cinder: Theme = {
  tonic: 'Eb',
  mode: 'harmonicMinor',
  quartersPerMinute: 150,
  metre: [2, 2, 3],
  drumTuning: 0.95,
  voices: {
    pad: PADS.strings,
    melody: LEADS.fiddle,
    bass: BASSES.twang,
    arpeggio: PLUCKS.marimba,
    counter: LEADS.trombone,
  },
  fill: 'k.s.k.s.ttllss',
  sections: [
    { ...A, melody: 'EF G2 BAG | B2 e2 B3 | cB A2 cBA | F2 D2 B,3 | EF G2 Bcd | e2 g2 edc | c2 A2 cBA | B4 z3' },
    { ...A, melody: 'ef g2 gfe | B2 e2 g3 | ag e2 cea | f2 d2 B3 | ef g2 bag | g2 e2 ceg | a2 e2 edc | d4 z3' },
    { ...B, melody: "g4 e3 | a4 c3 | B4 efg | f6 z | g4 c'3 | a4 efg | a2 f2 cde | f4 z3" },
    { ...B, melody: "gg ee ceg | aa ee cea | bb gg egb | f2 d2 B3 | c'b g2 ceg | ag e2 Ace | fg a2 agf | d2 f2 b3" },
    { ...A, melody: 'bg e2 gfe | ge B2 BAG | Ac e2 edc | B2 d2 f3 | gf e2 BAG | G2 c2 e3 | cB A2 AGF | F2 D2 z3' },
  ],
};
