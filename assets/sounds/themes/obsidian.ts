// A slow march, low down, that keeps sinking a semitone onto its tonic. The counter-line is the high voice here.

import { BASSES, LEADS, PADS, PLUCKS } from '../instruments';
import type { Theme } from '../theme';

const A = {
  chords: 'C D C B A F D C',
  counter: "z2 ge c2e2 | f3a f2d2 | z2 eg c'2g2 | f3d B2d2 | c2e2 a2e2 | a3g f2c2 | d2f2 a2f2 | g2ed c4",
  bass: '1-.11-.11-1-2-1-|1-.11-.11-1-5-1-',
  arpeggio: '1..5..1.8..5..3.',
  drums: 'k..kh.h.s..kh.kh',
  heavyDrums: 'c.l...ll..l.l.tt|l.l...ll..l.ltlt',
};

const B = {
  chords: 'F E D C F A B D',
  counter: "fg a2 c'2a2 | gf e2 B2e2 | fg a2 f2d2 | ed c2 e2g2 | a4 f4 | e4 a4 | f4 b4 | a2f2 d4",
  bass: '1---1-.15---1-.1',
  arpeggio: '1.1.5.1.3.1.5.8.',
  drums: 'k.h.s.hkk.h.s.hh',
  heavyDrums: 'c..l..l.l..l..ll|l..l..l.l..ltttt',
};

export const obsidian: Theme = {
  tonic: 'C',
  mode: 'phrygian',
  quartersPerMinute: 72,
  metre: [2, 2, 2, 2],
  drumTuning: 0.72,
  voices: {
    pad: PADS.choir,
    melody: LEADS.trombone,
    bass: BASSES.growl,
    arpeggio: PLUCKS.anvil,
    counter: LEADS.fiddle,
  },
  fill: 'k.k.s...l.lll.ss',
  sections: [
    { ...A, melody: 'C3C G4 | A3G F2D2 | E3D C4 | B,6 z2 | C3C A4 | A3G F2C2 | F4 E2D2 | C6 z2' },
    { ...A, melody: 'C3C G2c2 | d3c A2F2 | G3F E4 | F6 z2 | E3E c4 | c3B A2F2 | A4 F2D2 | C6 z2' },
    { ...B, melody: 'c6 BA | B6 AG | A6 GF | G4 z2 EG | A2c2 f4 | e4 c2A2 | d4 B2F2 | A4 d4' },
    { ...A, melody: 'c3c G4 | F3G A2d2 | c3B G4 | F3D B,4 | A,3C E4 | F3G A2F2 | D6 ED | C4 z4' },
  ],
};
