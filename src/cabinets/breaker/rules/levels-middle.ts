// Levels 11 to 20 reward aim: each has a way in. The marks are explained in layout.ts.

import { level, type Level } from './layout';

export const MIDDLE_LEVELS: readonly Level[] = [
  // Every gap is a pocket, and the charges run along the diagonals.
  level(
    'Chequers',
    `p.p.p.p.p.p
     .B.*.B.*.B.
     b.*.b.b.*.b
     .*.g.G.g.*.
     g.g.g.g.g.g
     .Y.y.Y.y.Y.
     o.o.o.o.o.o
     .r.r.#.r.r.`,
  ),
  // The rain is above the canopy: go round it, or blow a hole.
  level(
    'Umbrella',
    `b..b..b..b.
     .b..b..b..b
     ...........
     ....PPP....
     ..PPp*pPP..
     .Ppr*r*rpP.
     .p.r.#.r.p.
     .....y.....
     .....y.....
     ...y.y.....
     ...yyy.....`,
  ),
  // A steel body splits the field into two wings.
  level(
    'Butterfly',
    `...y...y...
     pp..y.y..pp
     pbb..#..bbp
     pb*b.#.b*bp
     .pbbB#Bbbp.
     ...OO#OO...
     ..roo#oor..
     .ro*o.o*or.
     .rrr...rrr.`,
  ),
  // One long fuse, from the tail to the head, behind tough scales.
  level(
    'Serpent',
    `.ggggggGGr.
     .g******G..
     .*gggggg...
     .*GGGGGGGg.
     .y*******y.
     .ggggggg*y.
     .GGGGGGGy*.
     .........*.`,
  ),
  // The ring shields the planet from one side only.
  level(
    'Ringworld',
    `y...bbb....
     ...bbbbb.OO
     ..bb*bbbOO.
     ..pppp##p..
     ..ppOO*pp..
     ..##bbbbb..
     .OObb*bb...
     OO..bbb...y`,
  ),
  // The sand runs through a neck of explosives.
  level(
    'Hourglass',
    `.PPPPPPPPP.
     ..byyyyyb..
     ...byyyb...
     ....b*b....
     .##..*..##.
     ....b*b....
     ...b.y.b...
     ..b.yyy.b..
     .PPPoooPPP.`,
  ),
  // Storm the gate, and the ball is loose in the courtyard.
  level(
    'The Keep',
    `.....rr....
     .....Y.....
     B.B.bbb.B.B
     bbb.b*b.bbb
     b*b.bbb.b*b
     bbbPPPPPbbb
     bb..y.y..bb
     bb.y.*.y.bb
     B###OOO###B`,
  ),
  // Steel bumpers scatter the ball among the targets.
  level(
    'Pinball',
    `.rrr.Y.rrr.
     .r*r...r*r.
     .rrr.#.rrr.
     ...........
     p.#.bBb.#.p
     p...B*B...p
     P...bBb...P
     .#.......#.
     ..GG...GG..
     ...gg.gg...`,
  ),
  // Tentacles guard the bell; two of them sting.
  level(
    'Jellyfish',
    `...PPPPP...
     ..PpppppP..
     .Ppp*p*ppP.
     .pp*ppp*pp.
     .B*B.4.B*B.
     .*.b.b.b.*.
     *..b.b.b..*
     .*.g.g.g.*.
     ..g..g..g..`,
  ),
  // Powder in the eyes, and crossed bones in the way.
  level(
    'Jolly Roger',
    `...YYYYY...
     ..yyyyyyy..
     ..y**y**y..
     ..yyy.yyy..
     ...yyyyy...
     ...2.2.2...
     .#.......#.
     ..RR...RR..
     ....R*R....
     ..RR...RR..
     .#.......#.`,
  ),
];
