// Five-four, like an orbit that is not quite round: each phrase leaps, and is pulled back down by steps.

import { BASSES, LEADS, PADS, PLUCKS } from '../instruments';
import type { Theme } from '../theme';

const A = {
  chords: 'B E B A B E A B',
  counter: 'B,3 D3 F2D2 | E3 G3 E2B,2 | D3 F3 B2F2 | E3 C3 A,2C2 | D3 B,3 D2F2 | G3 E3 B,2E2 | A3 E3 C2E2 | F3 D3 B,4',
  bass: '1--1-.1--1-.5-5-8-5-',
  arpeggio: '1.5.8.1.5.8.3.5.8.5.',
  drums: 'k.h.h.s.h.k.k.h.s.hh',
  heavyDrums: 'c.....l...l.l...t.t.|l...l.l...l.l.t.tttt',
};

const B = {
  chords: 'E A E B E C A A',
  counter: 'EFG B3 G2E2 | ABA E3 C2E2 | GFE B,3 E2G2 | FED B,3 D2F2 | G6 E4 | E6 G4 | A6 E4 | C3 E3 A4',
  bass: '1-----5-----8---5---',
  arpeggio: '1358531358531.5.8.5.',
  drums: 'k.hhh.k.hhh.s.hhs.o.',
  heavyDrums: 'c..l..l..l..t.t.l.l.|l..l..l..l..ttttl.l.',
};

export const eclipse: Theme = {
  tonic: 'B',
  mode: 'aeolianDominant',
  quartersPerMinute: 108,
  metre: [3, 3, 2, 2],
  drumTuning: 0.82,
  voices: { pad: PADS.organ, melody: LEADS.theremin, bass: BASSES.growl, arpeggio: PLUCKS.pulsar, counter: LEADS.horn },
  fill: 'k..h..s..h..t.ttl.ll',
  sections: [
    { ...A, melody: 'B3 f3 e2d2 | e6 B4 | B3 b3 a2f2 | e8 z2 | d3 b3 a2f2 | g6 f2e2 | e3 c3 A2c2 | B8 z2' },
    {
      ...A,
      melody: "F3 f3 ed B2 | G3 g3 fe B2 | d3 d'3 c'b f2 | a8 z2 | b3 f3 ed B2 | g3 e3 B2G2 | A3 c3 e2c2 | d8 z2",
    },
    { ...B, melody: "z3 B3 e2f2 | a6 e4 | z3 e3 g2a2 | b6 f4 | b3 g3 e2g2 | c'3 g3 e2g2 | c'6 b2a2 | e8 z2" },
    { ...A, melody: "b3 d'3 c'2b2 | b6 g4 | f3 b3 a2f2 | e6 c4 | d3 f3 e2d2 | B6 G4 | A6 c4 | B6 z4" },
  ],
};
