// Levels 11 to 20 reward aim: each has a way in. The marks are explained in layout.ts.

import { defineLevel, type Level } from './level-format';

export const MIDDLE_LEVELS: readonly Level[] = [
  // Every gap is a pocket, and the charges run along the diagonals.
  defineLevel(
    'Chequers',
    `P.P.P.P.P.P
     .B.B.B.B.B.
     b.*.b.b.*.b
     .G.*.G.*.G.
     g.g.g.g.g.g
     .Y.Y.Y.Y.Y.
     o.o.o.o.o.o
     .R.R.#.R.R.`,
  ),
  // The rain is above the canopy: go round it, or blow a hole.
  defineLevel(
    'Umbrella',
    `B.B.B.B.B.B
     .b.b.b.b.b.
     ...........
     ...PPPPP...
     .PPpr*rpPP.
     PpprrrrrppP
     P.R.R#R.R.P
     .....Y.....
     .....Y.....
     ...Y.Y.....
     ...YYY.....`,
  ),
  // A steel body splits the field into two wings.
  defineLevel(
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
  // The tip of its tail is a fuse, which burns away the lowest coil.
  defineLevel(
    'Serpent',
    `..GGGGGG3r.
     .GgygygyG..
     .Gy........
     .GgygygyGG.
     ..GGGGGGyG.
     ........*G.
     .ggggggg*g.
     .*******gg.
     .*GGGGGGG..
     *..........`,
  ),
  // The ring shields the planet from one side only.
  defineLevel(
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
  defineLevel(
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
  defineLevel(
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
  defineLevel(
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
  defineLevel(
    'Jellyfish',
    `...PPPPP...
     ..PpppppP..
     .PppPPPppP.
     .Pp*ppp*pP.
     .BB*B4B*BB.
     .B.*.B.*.B.
     B..b.b.b..B
     .G.G.G.G.G.
     ..g..g..g..`,
  ),
  // Powder in the eyes, and crossed bones in the way.
  defineLevel(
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
