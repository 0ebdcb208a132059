// A swung work song for the quarry. It circles the flattened second, over hand drums.

import { BASSES, LEADS, PADS, PLUCKS } from '../instruments';
import type { Theme } from '../theme';

const A = {
  chords: 'E E F E D D F E',
  counter: 'B,4 E4 | G,2 A,2 B,4 | C4 A,4 | B,3A, G,2B,2 | A,4 D4 | F3E D2A,2 | C4 A,2C2 | B,2G,A, B,4',
  bass: '1--1--5-1-.18-5-',
  arpeggio: '1.15.51.8.51.515',
  drums: 'k.s..hs.k.hhs..h',
  heavyDrums: 'l..l..t.l.l..tt.|c..l..t.l.ltt.tt',
};

const B = {
  chords: 'A A D D F D F E',
  counter: 'A,2C2 E4 | E2D2 C4 | D2F2 A4 | A2G2 F4 | F4 C4 | D4 F2A2 | A2F2 C4 | B,3A, G,4',
  bass: '1--5--8-1--5--1-',
  arpeggio: '1135.5318.85.531',
  drums: 'k..hk.s.h.khs.hh',
  heavyDrums: 'c..l..l.t..t..l.|l..l..l.t.tt.tll',
};

export const dustfall: Theme = {
  tonic: 'E',
  mode: 'phrygianDominant',
  quartersPerMinute: 92,
  metre: [2, 2, 2, 2],
  swing: 0.28,
  drumTuning: 1.3,
  voices: {
    pad: PADS.harmonium,
    melody: LEADS.shawm,
    bass: BASSES.twang,
    arpeggio: PLUCKS.oud,
    counter: LEADS.clarinet,
  },
  fill: 'k.tt.tt.ltlt.sss',
  sections: [
    { ...A, melody: 'E2 FG B2 AG | GF E4 z2 | F2 GA c2 BA | GF G4 z2 | A3G F2 D2 | F2 A2 d2 cB | A3G FG F2 | E6 z2' },
    {
      ...A,
      melody: 'B2 cd e2 dc | Bc B4 z2 | c2 de f2 ed | ed B4 z2 | d3c A2 F2 | A2 d2 f2 ed | c3B AG F2 | G2 E4 z2',
    },
    { ...B, melody: 'z e2e e2 dc | e3d c2 A2 | z f2f f2 ed | f3e d2 A2 | a3g f2 c2 | f3e d2 A2 | cB AG A2 F2 | B6 z2' },
    {
      ...A,
      melody: 'e2 fg b2 ag | gf e4 B2 | c2 BA f2 ed | B2 AG B2 z2 | dc A2 AG F2 | D2 F2 A2 d2 | c2 A2 FG F2 | E4 z4',
    },
  ],
};
