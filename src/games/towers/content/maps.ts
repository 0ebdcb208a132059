// The six classic maps, each drawn top row first in the letters of `GROUNDS`. No world's law holds on them.

export type MapId = 'switchback' | 'hangar' | 'spiral' | 'pillars' | 'islands' | 'fork';

interface MapDefinition {
  id: MapId;
  world: number;
  /** Multiplies every creep's hull: a long road or a good maze gives the towers more time. */
  hullMultiplier: number;
  /** Open floors start with more, to pay for walls. */
  startingGold: number;
  layout: string;
}

/** These are courses 1 to 6, and the tour's maps follow. A released row never changes: new tuning is a new row. */
export const MAPS: readonly MapDefinition[] = [
  {
    id: 'switchback',
    world: 1,
    hullMultiplier: 1.3,
    startingGold: 200,
    layout: `_S_ooo__
             o=oooooo
             o======o
             oooooo=o
             _ooooo=o
             o======o
             o=oooooo
             o=ooooo_
             o======o
             oooooo=o
             _ooooo=o
             __ooo_E_`,
  },
  {
    id: 'hangar',
    world: 2,
    hullMultiplier: 1.35,
    startingGold: 320,
    layout: `...S....
             ........
             ........
             ........
             ........
             ........
             ........
             ........
             ........
             ........
             ........
             ....E...`,
  },
  {
    id: 'spiral',
    world: 4,
    hullMultiplier: 1.3,
    startingGold: 240,
    layout: `S======_
             _oo#oo=o
             _o#oo#=o
             =====o=_
             =o#o=o=o
             =ooo=#=o
             =oE==o=_
             =#ooo#=o
             =o##oo=o
             =oo#o#=_
             =======_
             _oo_oo__`,
  },
  {
    id: 'pillars',
    world: 5,
    hullMultiplier: 1.35,
    startingGold: 300,
    layout: `S......_
             ........
             .##..#..
             ........
             ...#..__
             _.......
             ......._
             __..#...
             ........
             ..#..##.
             ........
             _......E`,
  },
  {
    id: 'islands',
    world: 6,
    hullMultiplier: 1.3,
    startingGold: 280,
    layout: `__....S_
             _.......
             ........
             ......._
             =#oo____
             =======o
             o_oo#o=o
             ___oo#=_
             _.......
             ........
             ......._
             _E....__`,
  },
  {
    id: 'fork',
    world: 8,
    hullMultiplier: 1.3,
    startingGold: 240,
    layout: `___S____
             __o=o___
             _=====o_
             o=o#o=o_
             _.oo#.__
             o=#oo==o
             _==oo#=_
             _o=#oo=o
             _o=====_
             __oo=o__
             ___o=o__
             ____E___`,
  },
];
