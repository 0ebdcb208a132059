// A skating waltz for a music box. The raised fourth keeps it from ever quite landing.

import { BASSES, LEADS, PADS, PLUCKS } from '../instruments';
import type { Theme } from '../theme';

const A = {
  chords: 'A B A B F C B E',
  counter: 'E4 A2 | F4 B2 | c4 A2 | B2A2F2 | A4 F2 | G4 E2 | F2B2A2 | G4 E2',
  bass: '1---5-.58-5-',
  arpeggio: '1.58.53.58.5',
  drums: 'k.h.s.hhs.h.',
  heavyDrums: 'c...l.t.l.t.|l...l.ttl.tt',
};

const B = {
  chords: 'F C E B F G A B',
  counter: 'FG A2 c2 | cB G2 E2 | EF G2 B2 | BA F2 D2 | CF A2 F2 | DG B2 G2 | EA c2 A2 | F2 D2 F2',
  bass: '1-----8-5-1-',
  arpeggio: '853585358531',
  drums: 'k.hhh.k.s.o.',
  heavyDrums: 'c..l..l..t.t|l..l..l.tttt',
};

export const rime: Theme = {
  tonic: 'A',
  mode: 'lydian',
  quartersPerMinute: 126,
  metre: [2, 2, 2],
  drumTuning: 1.5,
  voices: { pad: PADS.glass, melody: LEADS.celesta, bass: BASSES.round, arpeggio: PLUCKS.icicle, counter: LEADS.flute },
  fill: 'k.h.s.hhtttt',
  sections: [
    { ...A, melody: "e2 a2 c'2 | d'4 b2 | c'2 a2 e2 | f6 | c2 f2 a2 | g4 e2 | d2 f2 b2 | g4 z2" },
    { ...A, melody: "ea c'2 e'2 | d'3 c' b2 | c'a e2 a2 | f4 d2 | cf a2 c'2 | e'3 d' c'2 | b2 f2 d'2 | b4 z2" },
    { ...B, melody: "a3 g f2 | e6 | g3 f e2 | d6 | f3 g a2 | b3 g d2 | c'3 b a2 | b4 z2" },
    { ...B, melody: "c'a fa c'a | ge ce ge | bg eg bg | f6 | af cf ac' | d'b gb d'2 | e'2 c'2 a2 | d'4 z2" },
    { ...A, melody: "e'2 c'2 a2 | b4 d'2 | c'2 e2 a2 | f4 b2 | a2 f2 c2 | e4 g2 | f2 d2 B2 | e2 z4" },
  ],
};
