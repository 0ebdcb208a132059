// Six-eight, in waves: each phrase runs up and is drawn back. The middle floats on long notes.

import { BASSES, LEADS, PADS, PLUCKS } from '../instruments';
import type { Theme } from '../theme';

const A = {
  chords: 'G C G F B C D D',
  counter: 'G,3 B,3 | C3 E3 | D3 G3 | F3 C3 | D3 F3 | G3 E3 | F2E D3 | A,2C D2F',
  bass: '1---5-8---5-',
  arpeggio: '135853135853',
  drums: 'k.h.h.s.h.hh|k.h.k.s.h.o.',
  heavyDrums: 'c...l.l.t.t.|l...l.l.tttt',
};

const B = {
  chords: 'B F C G B F C D',
  counter: 'B,CD F3 | AGF C3 | CDE G3 | GFD B,3 | DEF B3 | AGF C3 | EDC G,3 | A,CD F3',
  bass: '1-----5-8-5-',
  arpeggio: '853531853535',
  drums: 'k.hhh.s.hhh.',
  heavyDrums: 'l.l...t.t.l.|c.....l.l.tt',
};

export const undertow: Theme = {
  tonic: 'G',
  mode: 'dorian',
  quartersPerMinute: 114,
  metre: [3, 3],
  drumTuning: 1.1,
  voices: {
    pad: PADS.water,
    melody: LEADS.ocarina,
    bass: BASSES.rubber,
    arpeggio: PLUCKS.droplet,
    counter: LEADS.cello,
  },
  fill: 'k.h.s.ttt.ll',
  sections: [
    { ...A, melody: 'GBd g2f | e2c G3 | GBd f2d | c2A F3 | FBd f2d | efg e2c | d3 fed | A4 z2' },
    { ...A, melody: 'GBd g2a | g2e c3 | dgb a2g | a2f c3 | dfb f2d | gec Gce | f2e d2c | d4 z2' },
    { ...B, melody: "f6 | a3 g2f | e6 | d3 z Bc | d3 f3 | c'3 a2f | g3 e2g | a4 z2" },
    { ...A, melody: 'bag d2B | ceg e3 | gfd B2G | Acf a3 | bfd B2d | e2g e2c | dcA F2G | A3 z3' },
    { ...A, melody: 'GBd g3 | z ge c3 | BdG B3 | z cA F3 | B3 d3 | c3 e3 | d6 | z6' },
  ],
};
