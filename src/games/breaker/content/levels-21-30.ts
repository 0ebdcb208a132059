// Levels 21 to 30 are armoured, and the way in is most of the work. The marks are explained in layout.ts.

import { defineLevel, type Level } from './level-format';

export const LAST_LEVELS: readonly Level[] = [
  // A steel floor with a door at one end: one good shot does the work of twenty.
  defineLevel(
    'Side Door',
    `PPPPPPPPP5.
     Bb*bbbb*b4.
     g*ggGGGgg3.
     *yyyy*yyy2.
     OOOOOOOOO1.
     ...........
     ...........
     ######1....
     ......1....`,
  ),
  // The vent is plugged from below, and the sky is full of what it threw.
  defineLevel(
    'Volcano',
    `R..O.Y.O..R
     .R..O.O..R.
     O..R.*.R..O
     .....*.....
     ....5*5....
     ...PP*PP...
     ..5Po*oP5..
     .3GOo*oOG3.
     33GG#0#GG33`,
  ),
  // Steel eyes, and a branch to get round.
  defineLevel(
    'Night Owl',
    `..P.....P..
     ..PPpppPP..
     ..yyypyyy..
     ..y#ypy#y..
     ..yyy1yyy..
     .Pp*ppp*pP.
     .PpbBbBbpP.
     ..pBb*bBp..
     ...O...O...
     gG##GGG##Gg`,
  ),
  // Cells of hard wax, each with a sweet centre.
  defineLevel(
    'Honeycomb',
    `.OOO...OOO.
     Oy*yO.Oy*yO
     .OOO...OOO.
     ....111....
     ...Oy*yO...
     ....OOO....
     .YYY...YYY.
     Yo*oY.Yo*oY
     .Y#Y...Y#Y.`,
  ),
  // A spiral with its mouth at the lower right, and a charge at each turn.
  defineLevel(
    'Whirlpool',
    `*444444444*
     B.........B
     B.*GGGGG*.B
     B.G.....G.B
     B.G.000.G.B
     B.G.*333*.B
     B.G.......B
     #.*333333G*
     #..........
     ##44445....`,
  ),
  // Every jewel is a charge, set in hard gold.
  defineLevel(
    'Crown Jewels',
    `r....b....r
     Y...YYY...Y
     YY..Y*Y..YY
     Y*Y.YYY.Y*Y
     YYYyyyyyYYY
     ooo*ooo*ooo
     .22#2P2#22.`,
  ),
  // Three steel rooms, each behind its own hard door.
  defineLevel(
    'Three Vaults',
    `.y.y.y.y.y.
     ...........
     rRr#gGg#bBb
     r*r#g*g#b*b
     RrR#GgG#BbB
     r.r#g.g#b.b
     ...#...#...
     000#333#444`,
  ),
  // Its breath is the fuse, and reaches only as far as the heart.
  defineLevel(
    'Dragon',
    `.55.....3..
     5PP5...333.
     5PpP5.3G#G3
     .5PpP5GG**.
     ..553G*G..*
     3..3G*G3.O*
     3.3GGG2..R*
     .3GGG22.OR.
     ..3333...R.
     ..#..#.....`,
  ),
  // Baffles, then shielding, then a core that takes everything with it.
  defineLevel(
    'Reactor',
    `.44BBBBB44.
     4BGGGGGGGB4
     BGgyy*yygGB
     #Ggy*0*ygG#
     BGgyy*yygGB
     4BGGGGGGGB4
     .44B444B44.
     ...........
     .##..#..##.`,
  ),
  // Fighters, a steel keel and a hard hull, with a magazine in each wing.
  defineLevel(
    'Mothership',
    `....555....
     ...5BbB5...
     ..5PBbBP5..
     .44BBBBB44.
     2Y***0***Y2
     .111OOO111.
     ..##010##..
     ...........
     3.3.....3.3
     .G..3.3..G.
     .....3.....`,
  ),
];
