// Levels 1 to 10 bring in one thing at a time. The marks are explained in layout.ts.

import { defineLevel, type Level } from './level-format';

export const FIRST_LEVELS: readonly Level[] = [
  // A thin arch with open sides: the first lesson is that the ball belongs on top.
  defineLevel(
    'Rainbow',
    `...rrrrr...
     ..rooooor..
     .royyyyyor.
     .oyg...gyo.
     .yg.....gy.
     .gb.....bg.`,
  ),
  // One charge, deep in the middle, shows what explosives do.
  defineLevel(
    'Sweetheart',
    `..pp...pp..
     .prrp.prrp.
     .prrrprrrp.
     .prrr*rrrp.
     ..prrrrrp..
     ...prrrp...
     ....prp....
     .....p.....`,
  ),
  // Light the dangling fuse, and then gather the sparks.
  defineLevel(
    'Firecracker',
    `.b...p...b.
     bbb.ppp.bbb
     .b...p...b.
     ....rrr....
     .g..r*r..g.
     gggyy*yyggg
     .g.rr*rr.g.
     ...yy*yy...
     ....r*r....
     .....*.....
     ......*....
     .......*...`,
  ),
  // A neighbour from the next cabinet, with the first tough bricks for horns.
  defineLevel(
    'Visitor',
    `..P.....P..
     ...g...g...
     ..ggggggg..
     .gg*ggg*gg.
     ggggggggggg
     g.ggggggg.g
     g.g.....g.g
     ...bb.bb...`,
  ),
  // Hanging strips: a ball sent up between two of them rattles down both.
  defineLevel(
    'Bunting',
    `r.o.y.g.b.p
     r.o.y.g.b.p
     r.o.y.g.b.p
     r.o.y.g.b.p
     r.o.y.g.b.p
     r.o.y.g.b.p
     R.O.Y.G.B.P`,
  ),
  // A tough floor with one soft door, and treasure above it.
  defineLevel(
    'Pyramid',
    `.....Y.....
     ....yyy....
     ...oo*oo...
     ..ooo*ooo..
     .rr*r.r*rr.
     OOOOOyOOOOO`,
  ),
  // The first steel is a stalk, which throws the ball out under the cap.
  defineLevel(
    'Toadstool',
    `...rrrrr...
     ..rr*rryr..
     .ryrrrrrrr.
     .rrrryr*rr.
     rr*rrrrrryr
     .OO.yyy.OO.
     ....y#y....
     ....y#y....
     .g..y#y..g.`,
  ),
  // Bubbles to bounce among, and a backbone that burns.
  defineLevel(
    'Goldfish',
    `.........b.
     ........b..
     ....rr....b
     r..oooo....
     rroooooOo..
     .ry***yy#o.
     rroooooooo.
     r..oooo....
     ....rr.....
     .g.......g.
     .g..g..g.g.`,
  ),
  // Steel slopes gather every shot toward the neck.
  defineLevel(
    'Funnel',
    `PPPPPPPPPPP
     .bbbbbbbbb.
     .gg*ggg*gg.
     ..yyyyyyy..
     ...ooooo...
     ....rrr....
     ...#...#...
     ..#.....#..
     .#.......#.`,
  ),
  // Each booster is a fuse, and the hull is armoured against anything else.
  defineLevel(
    'Lift-off',
    `.Y...R...YY
     ....rrr..YY
     Y...BbB....
     ....b#b...Y
     .Y..BbB....
     ....BbB..Y.
     ...rb*br...
     ..rrB*Brr..
     ..r*B.B*r..
     ..r*...*r..
     P..o...o..P
     PP.y...y.PP`,
  ),
];
