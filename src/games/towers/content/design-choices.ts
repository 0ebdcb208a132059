// What the maker of a map may choose. A design names each choice by its place, so a released list only grows.

export const DESIGN_LENGTHS = [6, 12, 18] as const;

/** Every sixth wave has a boss, so that each length ends on one. */
export const DESIGN_WAVES = [
  {
    id: 'mixed',
    waves: 'g8 r9 s22 b4 f6 B1+g6 g8+r7 b4+s14 f9 r16 s24+g8 B1+b4 f8+g8 b9 r12+s18 f13 b6+r10 B2+g8+f6',
  },
  {
    id: 'fast',
    waves: 'r6 r9 g6+r6 r14 s12+r8 B1+r6 r17 g8+r10 f5+r8 r21 s20+r10 B1+r14 r24 b4+r14 f7+r12 r28 s24+r16 B2+r18',
  },
  {
    id: 'armoured',
    waves: 'g7 b3 b4 g6+b3 b6 B1+b2 b7 b5+r6 b8 g10+b4 b10 B2+b2 b7+f5 b12 b8+s16 B1+b8 b14 B3+b5',
  },
  {
    id: 'swarming',
    waves: 's14 s20 g5+s14 s30 b2+s20 B1+s16 s38 r6+s24 s44 f5+s24 s50 B1+s34 g10+s30 s58 b5+s34 s66 r12+s40 B2+s44',
  },
  {
    id: 'flying',
    waves: 'f4 g6+f3 f7 r6+f4 f9 B1+f5 f11 b3+f7 f13 s16+f8 f15 B1+f10 g10+f10 f18 r10+f12 f21 b5+f14 B2+f16',
  },
] as const;

export const DESIGN_STRENGTHS = [
  { id: 'gentle', hullMultiplier: 0.8, hullGrowth: 1.17 },
  { id: 'tough', hullMultiplier: 1.1, hullGrowth: 1.21 },
  { id: 'brutal', hullMultiplier: 1.6, hullGrowth: 1.24 },
] as const;

export const DESIGN_STARTING_GOLD = 320;
