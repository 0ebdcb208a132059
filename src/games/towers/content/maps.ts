// Tower Defense's courses, each drawn top row first.
//   .  floor      =  road      o  pad      #  rock      S  entrance      E  exit

import { rowAt } from '@/engine/sim/one-based-lookup';

export type MapId = 'switchback' | 'hangar' | 'spiral' | 'pillars' | 'islands' | 'fork';

interface MapDefinition {
  id: MapId;
  /** Multiplies every creep's hull: a long road or a good maze gives the towers more time. */
  hullMultiplier: number;
  /** Open floors start with more, to pay for walls. */
  startingGold: number;
  layout: string;
}

/** A state's `course` is a place in this list, from 1. A released row never changes: new tuning is a new row. */
export const MAPS: readonly MapDefinition[] = [
  {
    id: 'switchback',
    hullMultiplier: 1.3,
    startingGold: 200,
    layout: `#S#ooo##
             o=oooooo
             o======o
             oooooo=o
             #ooooo=o
             o======o
             o=oooooo
             o=ooooo#
             o======o
             oooooo=o
             #ooooo=o
             ##ooo#E#`,
  },
  {
    id: 'hangar',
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
    hullMultiplier: 1.3,
    startingGold: 240,
    layout: `S======#
             #oo#oo=o
             #o#oo#=o
             =====o=#
             =o#o=o=o
             =ooo=#=o
             =oE==o=#
             =#ooo#=o
             =o##oo=o
             =oo#o#=#
             =======#
             #oo#oo##`,
  },
  {
    id: 'pillars',
    hullMultiplier: 1.35,
    startingGold: 300,
    layout: `S......#
             ........
             .##..#..
             ........
             ...#..##
             #.......
             .......#
             ##..#...
             ........
             ..#..##.
             ........
             #......E`,
  },
  {
    id: 'islands',
    hullMultiplier: 1.3,
    startingGold: 280,
    layout: `##....S#
             #.......
             ........
             .......#
             =#oo####
             =======o
             o#oo#o=o
             ###oo#=#
             #.......
             ........
             .......#
             #E....##`,
  },
  {
    id: 'fork',
    hullMultiplier: 1.3,
    startingGold: 240,
    layout: `###S####
             ##o=o###
             #=====o#
             o=o#o=o#
             #.oo#.##
             o=#oo==o
             #==oo#=#
             #o=#oo=o
             #o=====#
             ##oo=o##
             ###o=o##
             ####E###`,
  },
];

export function originalMap(course: number): MapDefinition {
  return rowAt(MAPS, course, 'map');
}
