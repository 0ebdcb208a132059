// The tour's sixteen maps, two in each world, drawn top row first in the letters of `GROUNDS`. `parseWaves` reads their waves.

interface TourMapDefinition {
  id: string;
  world: number;
  starsToOpen: number;
  startingGold: number;
  /** What multiplies the creeps' hull in the first wave, and what each later wave multiplies it by again. */
  hullMultiplier: number;
  hullGrowth: number;
  waves: string;
  layout: string;
}

/** A released row never changes, since saves and links name it by its place. */
// oxfmt-ignore
export const TOUR_MAPS = [
  {
    id: 'quayside', world: 1, starsToOpen: 0, startingGold: 220, hullMultiplier: 1, hullGrowth: 1.193,
    waves: 'g6 g9 r8 g12 s20 g8+r5 b4 s16+g6 r14 b3+g8 s30 g16 B1+g4 r10+s14 b6 g12+r8 s24+b3 B1+g10+r6',
    layout: `_S______
             o=oooo__
             o=====o_
             _ooob=o_
             _oooo=o_
             o=====o_
             o=ooo___
             o=oboo__
             o=oooooo
             o======o
             __oooo=o
             ______E_`,
  },
  {
    id: 'dryDock', world: 1, starsToOpen: 1, startingGold: 320, hullMultiplier: 1.1, hullGrowth: 1.199,
    waves: 'g8 g12 s18 b4 f4 g10+r4 b3+s12 g8+f4 B1 r12 g18 f7 b6+g4 s34 g10+f5 r10+b4 g14+s14 B1+b3+f5',
    layout: `__.S..__
             _......_
             _......_
             _...b##_
             _......_
             _......_
             _##b..._
             _......_
             _......_
             _...b##_
             _......_
             __..E.__`,
  },
  {
    id: 'riptide', world: 2, starsToOpen: 2, startingGold: 260, hullMultiplier: 1.1, hullGrowth: 1.228,
    waves: 'g7 r6 r10 g8+r4 s20 r14 b4 f5 r8+s14 B1+r5 r18 g12+f3 b4+r8 s18+r10 f7 r24 b5+r10 B1+r16',
    layout: `S__ooo__
             =o_o====
             vo_ovoo=
             vo__vo_v
             v__ov__v
             v__ovo_v
             vo__vo_v
             vo_ov__v
             v__ovo_v
             =oo#=o_=
             =====_o=
             _oo___oE`,
  },
  {
    id: 'gyre', world: 2, starsToOpen: 3, startingGold: 340, hullMultiplier: 0.8, hullGrowth: 1.213,
    waves: 'g8 s16 s24 b4 g8+s12 f5 s34 b3+s16 r12 B1+s14 s42 f6+s12 b7 r8+s24 g14+f4 s56 b5+s24 B2+s26',
    layout: `_S...___
             _.....__
             o..ooo#_
             ov<<<<<o
             ovoo#o^o
             _.o__o^_
             _vo__o._
             ovo#oo^o
             o>>>>>^o
             o..ooo#_
             _.....__
             _E...___`,
  },
  {
    id: 'sandbar', world: 3, starsToOpen: 5, startingGold: 260, hullMultiplier: 1.3, hullGrowth: 1.216,
    waves: 'g8 g11 f5 b4 r10 f8 b5+g4 s26 f6+g6 B1+b2 f11 b8 r10+f5 g16 b7+f7 s40+r8 f18 B1+b9+f8',
    layout: `_S______
             o=oooo#_
             o======o
             _%oo__=o
             _%oo#o=o
             o======o
             o=ooo#%_
             o=__oo%_
             o======o
             _#oooo=o
             __o====o
             ___E____`,
  },
  {
    id: 'quarry', world: 3, starsToOpen: 6, startingGold: 300, hullMultiplier: 1.1, hullGrowth: 1.197,
    waves: 'g10 g14 b4 s24 g12+r5 f6 b7 g20 s20+b3 B1+g8 f9 g14+b4 r16 b10 g12+f7 s30+g10 b7+r8 B2+g14',
    layout: `S......_
             %%%%%.._
             ........
             ..%%%%%%
             ........
             _......_
             %%%%%%..
             ........
             _......_
             ..%%%%%%
             ........
             _......E`,
  },
  {
    id: 'liveWire', world: 4, starsToOpen: 8, startingGold: 260, hullMultiplier: 1.5, hullGrowth: 1.274,
    waves: 'g8 b3 s22 r10 B1 f6 b6 s30 B1+g6 r14 f9 B1+b3 s26+r6 b9 B2 f8+g10 r12+s20 B3+s16',
    layout: `______S_
             _oo_oo=_
             p======o
             _=oo#o__
             _=o__oo_
             o======p
             __o#oo=_
             _oo__o=_
             p======o
             _=oo_oo_
             _====o__
             ___oE___`,
  },
  {
    id: 'coilYard', world: 4, starsToOpen: 10, startingGold: 340, hullMultiplier: 1.3, hullGrowth: 1.25,
    waves: 'g8 s18 r9 f5 s28 g8+f4 b5 s20+r7 f9 B1+s18 s44 r10+f6 b5+s18 g18 s28+f12 r28 s90 B2+s40+f10',
    layout: `_..S..._
             p......_
             _......p
             _......_
             p......_
             ...##...
             _......p
             p......_
             _......_
             _......p
             p......_
             _...E.._`,
  },
  {
    id: 'colonnade', world: 5, starsToOpen: 12, startingGold: 300, hullMultiplier: 1.3, hullGrowth: 1.196,
    waves: 'g7 b3 g10 b5 r9 b4+g6 f6 b8 s24 B1+b3 b6+r6 f8 b11 g12+b4 B2 b6+f6 b14 B2+b7',
    layout: `S===____
             ooI=Ioo_
             _oI===I_
             _ooIo=oo
             _I====Io
             oo=IoIo_
             oI=oIoo_
             _o====I_
             _oIoI=oo
             oo====Io
             oI=IoIo_
             __E_____`,
  },
  {
    id: 'sink', world: 5, starsToOpen: 14, startingGold: 340, hullMultiplier: 1.5, hullGrowth: 1.209,
    waves: 'g8 r8 b4 r13 f6 g8+r8 B1 s28 r12+b3 f9 B1+r10 b8 r22 s20+f7 B2+r6 g12+b5 r18+f7 B3+r12',
    layout: `___S..__
             _......_
             _.~~~~._
             .~~~~~~.
             .~~I~~~.
             o~~~~~~o
             o~~~~~~o
             .~~~I~~.
             .~~~~~~.
             _.~~~~._
             _......_
             __..E___`,
  },
  {
    id: 'hairpins', world: 6, starsToOpen: 16, startingGold: 300, hullMultiplier: 1.6, hullGrowth: 1.243,
    waves: 'g7 g10 s20 r9 g14 b5 s32 f6 r8+g10 B1+s16 g22 r17 b5+s20 f9 s50 g14+r12 b9+s14 B2+g12+s18',
    layout: `S*******
             _oo_oo_*
             ____o#o*
             ********
             *o_oo___
             **oo#___
             o**oo___
             _o**oo__
             _#o**o__
             __oo*oo_
             ___o****
             ______oE`,
  },
  {
    id: 'rink', world: 6, starsToOpen: 18, startingGold: 380, hullMultiplier: 1.3, hullGrowth: 1.239,
    waves: 'g7 b3 r8 g8+b2 f6 s26 b4+r6 g10+f5 B1+g5 r16 b8 f10 s22+r9 B1+b5 g14+f7 r14+b5 s30+f8 B2+r10+b4',
    layout: `__**S*__
             _******_
             ********
             **_***#*
             ********
             ***__***
             ***__***
             ********
             *#***_**
             ********
             _******_
             __*E**__`,
  },
  {
    id: 'parasols', world: 7, starsToOpen: 20, startingGold: 300, hullMultiplier: 1.5, hullGrowth: 1.234,
    waves: 'g9 g13 r6+g6 b5 g18 f7 g10+s18 b4+r10 g24 B1+g10 f7+r9 b11 g16+r12 s26+f8 b7+g12 r28 g14+f10 B2+b5+g12',
    layout: `_A____S_
             ooo_oo=o
             o======o
             _=oo#oo_
             _=ooooA_
             _====ooo
             _#oo=ooo
             _oo_=o__
             Ao===oo_
             oo=oo#__
             oo=====o
             ___oooE_`,
  },
  {
    id: 'highNoon', world: 7, starsToOpen: 22, startingGold: 380, hullMultiplier: 1.4, hullGrowth: 1.242,
    waves: 'g8 f4 r9 f7 b4+f3 s24 f11 g10+f6 B1+f5 f14 r10+f8 b7 f18 s22+f10 B1+f10 f22 b6+f12 B2+f18',
    layout: `__..E.__
             _......_
             _A....._
             ........
             ........
             _....A._
             _......_
             ........
             .#....#.
             ........
             _......_
             __.S..__`,
  },
  {
    id: 'slingshot', world: 8, starsToOpen: 25, startingGold: 300, hullMultiplier: 1.8, hullGrowth: 1.241,
    waves: 'g9 r9 b4 s26 f7 b4+r7 B1+g4 g12+s16 f7+b3 r18 B2 s30+b4 g12+f8 b10 B1+r14 f13+s16 b7+r12 B3+b4+f6',
    layout: `_S______
             o=oo_oo_
             o======o
             _oo_oo=o
             __o====o
             _oo=@oo_
             _o==oo__
             _o=oo_o_
             _o=====o
             __ooo@=o
             _o=====o
             __E_oo__`,
  },
  {
    id: 'brokenRing', world: 8, starsToOpen: 28, startingGold: 380, hullMultiplier: 1.5, hullGrowth: 1.253,
    waves: 'g8+r3 s22 b4+g4 f7 r10+s12 B1+g5 b5+f5 s24+r8 g14+b3 B1+f8 r14+f7 b8+s16 B2+r8 f14+g8 s36+b5 B2+f10 r14+b6+s16 B4+f8+r8',
    layout: `S.....__
             ......._
             __o_o.._
             _...@.._
             _......_
             _.._o___
             _..o_o__
             _......_
             _..@..._
             _o__o.._
             _.......
             __.....E`,
  },
] as const satisfies readonly TourMapDefinition[];

export type TourMapId = (typeof TOUR_MAPS)[number]['id'];
