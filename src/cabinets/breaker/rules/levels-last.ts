// Levels 21 to 30 are armoured, and the way in is most of the work. The marks are explained in layout.ts.

import { level, type Level } from './layout';

export const LAST_LEVELS: readonly Level[] = [
  // A steel floor with a door at one end: one good shot does the work of twenty.
  level(
    'Side Door',
    `.ppppppppP.
     .p*bbbb*bB.
     .gggg*gggG.
     .yyyyyyyyY.
     ...........
     #######O...
     .......O...`,
  ),
  // The vent is plugged from below, and the sky is full of what it threw.
  level(
    'Volcano',
    `.r..o.o..r.
     ...o.y.o...
     .o..r*r..o.
     .....*.....
     ....P*P....
     ...PP*PP...
     ..PPo*oPP..
     .GGo*r*oGG.
     GGG*#0#*GGG`,
  ),
  // Steel eyes, and a branch to get round.
  level(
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
  level(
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
  level(
    'Whirlpool',
    `.*BBBBBBB*.
     .B.......B.
     .B.*ggg*.B.
     .B.g...g.B.
     .B.g.0.g.B.
     .B.g.*G*.B.
     .B.g.....B.
     .#.*GGGGG*.
     .#.........
     .##444P....`,
  ),
  // Every jewel is a charge, set in hard gold.
  level(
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
  level(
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
  level(
    'Dragon',
    `.PP.....3..
     PppP...GGG.
     PpppP.GG#GG
     .PpppPG***.
     ..PPG**G..*
     G..G*GG..o*
     G.GGGGY..r*
     .GG*GYY.or.
     ..GGGG...r.
     ..#..#.....`,
  ),
  // Baffles, then shielding, then a core that takes everything with it.
  level(
    'Reactor',
    `..4BBBBB4..
     .BgGgggGgB.
     .Bg*y*y*gB.
     #Bgy*0*ygB#
     .Bg*y*y*gB.
     .BgGgggGgB.
     ..4BB4BB4..
     ...........
     .##..#..##.`,
  ),
  // Fighters, a steel keel and a hard hull, with a magazine from end to end.
  level(
    'Mothership',
    `....555....
     ...Pb*bP...
     ..PPb*bPP..
     .4BBB*BBB4.
     Y****0****Y
     .OOOOOOOOO.
     ..##R1R##..
     ...........
     G.G.....G.G
     .*..G.G..*.
     .....3.....`,
  ),
];
