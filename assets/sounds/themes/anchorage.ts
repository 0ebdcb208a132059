// A harbour song. Its dotted call climbs higher each time, and the middle answers with falling sighs.

import { BASSES, LEADS, PADS, PLUCKS } from '../instruments';
import type { Theme } from '../theme';

const A = {
  chords: 'D A B G D E G A',
  counter: 'D4 F4 | E4 C2 E2 | F4 D4 | B,4 D2 E2 | A4 F4 | E4 G4 | G4 D4 | C2 D2 E2 C2',
  bass: '1--.1-5-1--.8-5-',
  arpeggio: '1.5.8.5.3.5.8.5.',
  drums: 'k.h.s.hkk.h.s.h.',
  heavyDrums: 'c..l..l...t.l.tt|l..l..l...t.l.t.',
};

const B = {
  chords: 'B F G D E B G A',
  counter: 'B,2 D2 F4 | F2 E2 C2 A,2 | G,2 B,2 D4 | D2 C2 D2 A,2 | B,4 G4 | D4 F2 D2 | B,4 D2 G2 | E4 C4',
  bass: '1-----1-5---8-5-',
  arpeggio: '1358531.1358531.',
  drums: 'k.h.h.k.s.h.h.o.',
  heavyDrums: 'c...l.l...l.t.t.|l...l.l...l.tttt',
};

export const anchorage: Theme = {
  tonic: 'D',
  mode: 'major',
  quartersPerMinute: 100,
  metre: [2, 2, 2, 2],
  drumTuning: 1,
  voices: { pad: PADS.warm, melody: LEADS.flute, bass: BASSES.round, arpeggio: PLUCKS.harp, counter: LEADS.horn },
  fill: 'k.h.s.h.k.t.tll.',
  sections: [
    { ...A, melody: 'F3A d2cd | e3c A4 | B3d f2ed | d3B G4 | F3A d2ef | g3f e2B2 | d3B G2B2 | A6 z2' },
    { ...A, melody: 'F3A d2cd | e3f e2c2 | d3f b2af | g3f d4 | f3g a2fd | e3f g2B2 | d2Bd g2f2 | e6 z2' },
    { ...B, melody: 'z2 f2 fe d2 | c4 A4 | z2 d2 dc B2 | A4 F4 | z2 G2 B2e2 | f4 d2f2 | g4 b2ag | a4 e2c2' },
    { ...A, melody: 'd3f a2ga | a3e c2e2 | f3a b2af | g3d B4 | A3d f2ed | e3B G2AB | d3e d2B2 | A4 z4' },
  ],
};
