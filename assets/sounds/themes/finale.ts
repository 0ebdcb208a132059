// A fanfare: a bugle call, its answer, and a climb to the top of the scale.

import { BASSES, LEADS, PADS, PLUCKS } from '../instruments';
import type { Theme } from '../theme';

const A = {
  chords: 'F B F C D B G C',
  counter: 'F4 C4 | D4 F4 | A4 F4 | G2E2 C4 | D4 A4 | F4 D4 | G4 B4 | G2E2 C2E2',
  bass: '1--.1-5-8--.5-1-',
  arpeggio: '1358135813581358',
  drums: 'k.h.s.ssk.h.s.h.',
  heavyDrums: 'c.......l...l.l.|l.......l...t.t.',
};

const B = {
  chords: 'B C F F',
  counter: 'D4 F4 | E4 G4 | A4 F2C2 | F8',
  bass: '1-1-5-5-8-8-5-5-',
  arpeggio: '8531853185318531',
  drums: 'k.o.s.o.k.o.s.ss',
  heavyDrums: 'c...l...l...l.l.',
};

export const finale: Theme = {
  tonic: 'F',
  mode: 'major',
  quartersPerMinute: 120,
  metre: [2, 2, 2, 2],
  drumTuning: 1,
  voices: { pad: PADS.strings, melody: LEADS.trumpet, bass: BASSES.round, arpeggio: PLUCKS.harp, counter: LEADS.horn },
  fill: 'k.s.s.sss.ttl.ll',
  sections: [
    { ...A, melody: "F cc f3 c f | f3 d B2 df | a3 g f2 c2 | g6 z2 | A dd a3 f a | b3 a f2 d2 | g3 a b2 d'2 | c'6 z2" },
    { ...B, melody: "d f b2 b2 ab | c'2 g2 c'2 d'e' | f'8 | c'2 a2 f2 z2" },
  ],
};
