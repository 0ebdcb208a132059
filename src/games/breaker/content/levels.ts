// The levels, drawn top row first. 1 to 10 teach one thing each, 11 to 20 reward aim, and the rest are armoured.
//   r o y g b p   plain: red, orange, yellow, green, blue, purple
//   R O Y G B P   the same colours, taking two hits
//   0 1 2 3 4 5   the same colours, taking three hits
//   #  steel      *  explosive      .  nothing

const LAYOUTS = {
  // A thin arch with open sides: the first lesson is that the ball belongs on top.
  rainbow: `...rrrrr...
            ..rooooor..
            .royyyyyor.
            .oyg...gyo.
            .yg.....gy.
            .gb.....bg.`,
  // One charge, deep in the middle, shows what explosives do.
  sweetheart: `..pp...pp..
               .prrp.prrp.
               .prrrprrrp.
               .prrr*rrrp.
               ..prrrrrp..
               ...prrrp...
               ....prp....
               .....p.....`,
  // Light the dangling fuse, and then gather the sparks.
  firecracker: `.b...p...b.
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
  // A neighbour from the next cabinet, with the first tough bricks for horns.
  visitor: `..P.....P..
            ...g...g...
            ..ggggggg..
            .gg*ggg*gg.
            ggggggggggg
            g.ggggggg.g
            g.g.....g.g
            ...bb.bb...`,
  // Hanging strips: a ball sent up between two of them rattles down both.
  bunting: `r.o.y.g.b.p
            r.o.y.g.b.p
            r.o.y.g.b.p
            r.o.y.g.b.p
            r.o.y.g.b.p
            r.o.y.g.b.p
            R.O.Y.G.B.P`,
  // A tough floor with one soft door, and treasure above it.
  pyramid: `.....Y.....
            ....yyy....
            ...oo*oo...
            ..ooo*ooo..
            .rr*r.r*rr.
            OOOOOyOOOOO`,
  // The first steel is a stalk, which throws the ball out under the cap.
  toadstool: `...rrrrr...
              ..rr*rryr..
              .ryrrrrrrr.
              .rrrryr*rr.
              rr*rrrrrryr
              .OO.yyy.OO.
              ....y#y....
              ....y#y....
              .g..y#y..g.`,
  // Bubbles to bounce among, and a backbone that burns.
  goldfish: `.........b.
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
  // Steel slopes gather every shot toward the neck.
  funnel: `PPPPPPPPPPP
           .bbbbbbbbb.
           .gg*ggg*gg.
           ..yyyyyyy..
           ...ooooo...
           ....rrr....
           ...#...#...
           ..#.....#..
           .#.......#.`,
  // Each booster is a fuse, and the hull is armoured against anything else.
  liftOff: `.Y...R...YY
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
  // Every gap is a pocket, and the charges run along the diagonals.
  chequers: `P.P.P.P.P.P
             .B.B.B.B.B.
             b.*.b.b.*.b
             .G.*.G.*.G.
             g.g.g.g.g.g
             .Y.Y.Y.Y.Y.
             o.o.o.o.o.o
             .R.R.#.R.R.`,
  // The rain is above the canopy: go round it, or blow a hole.
  umbrella: `B.B.B.B.B.B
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
  // A steel body splits the field into two wings.
  butterfly: `...y...y...
              pp..y.y..pp
              pbb..#..bbp
              pb*b.#.b*bp
              .pbbB#Bbbp.
              ...OO#OO...
              ..roo#oor..
              .ro*o.o*or.
              .rrr...rrr.`,
  // The tip of its tail is a fuse, which burns away the lowest coil.
  serpent: `..GGGGGG3r.
            .GgygygyG..
            .Gy........
            .GgygygyGG.
            ..GGGGGGyG.
            ........*G.
            .ggggggg*g.
            .*******gg.
            .*GGGGGGG..
            *..........`,
  // The ring shields the planet from one side only.
  ringworld: `y...bbb....
              ...bbbbb.OO
              ..bb*bbbOO.
              ..pppp##p..
              ..ppOO*pp..
              ..##bbbbb..
              .OObb*bb...
              OO..bbb...y`,
  // The sand runs through a neck of explosives.
  hourglass: `.PPPPPPPPP.
              ..byyyyyb..
              ...byyyb...
              ....b*b....
              .##..*..##.
              ....b*b....
              ...b.y.b...
              ..b.yyy.b..
              .PPPoooPPP.`,
  // Storm the gate, and the ball is loose in the courtyard.
  keep: `.....rr....
         .....Y.....
         B.B.bbb.B.B
         bbb.b*b.bbb
         b*b.bbb.b*b
         bbbPPPPPbbb
         bb..y.y..bb
         bb.y.*.y.bb
         B###OOO###B`,
  // Steel bumpers scatter the ball among the targets.
  pinball: `.rrr.Y.rrr.
            .r*r...r*r.
            .rrr.#.rrr.
            ...........
            p.#.bBb.#.p
            p...B*B...p
            P...bBb...P
            .#.......#.
            ..GG...GG..
            ...gg.gg...`,
  // Tentacles guard the bell; two of them sting.
  jellyfish: `...PPPPP...
              ..PpppppP..
              .PppPPPppP.
              .Pp*ppp*pP.
              .BB*B4B*BB.
              .B.*.B.*.B.
              B..b.b.b..B
              .G.G.G.G.G.
              ..g..g..g..`,
  // Powder in the eyes, and crossed bones in the way.
  jollyRoger: `...YYYYY...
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
  // A steel floor with a door at one end: one good shot does the work of twenty.
  sideDoor: `PPPPPPPPP5.
             Bb*bbbb*b4.
             g*ggGGGgg3.
             *yyyy*yyy2.
             OOOOOOOOO1.
             ...........
             ...........
             ######1....
             ......1....`,
  // The vent is plugged from below, and the sky is full of what it threw.
  volcano: `R..O.Y.O..R
            .R..O.O..R.
            O..R.*.R..O
            .....*.....
            ....5*5....
            ...PP*PP...
            ..5Po*oP5..
            .3GOo*oOG3.
            33GG#0#GG33`,
  // Steel eyes, and a branch to get round.
  nightOwl: `..P.....P..
             ..PPpppPP..
             ..yyypyyy..
             ..y#ypy#y..
             ..yyy1yyy..
             .Pp*ppp*pP.
             .PpbBbBbpP.
             ..pBb*bBp..
             ...O...O...
             gG##GGG##Gg`,
  // Cells of hard wax, each with a sweet centre.
  honeycomb: `.OOO...OOO.
              Oy*yO.Oy*yO
              .OOO...OOO.
              ....111....
              ...Oy*yO...
              ....OOO....
              .YYY...YYY.
              Yo*oY.Yo*oY
              .Y#Y...Y#Y.`,
  // A spiral with its mouth at the lower right, and a charge at each turn.
  whirlpool: `*444444444*
              B.........B
              B.*GGGGG*.B
              B.G.....G.B
              B.G.000.G.B
              B.G.*333*.B
              B.G.......B
              #.*333333G*
              #..........
              ##44445....`,
  // Every jewel is a charge, set in hard gold.
  crownJewels: `r....b....r
                Y...YYY...Y
                YY..Y*Y..YY
                Y*Y.YYY.Y*Y
                YYYyyyyyYYY
                ooo*ooo*ooo
                .22#2P2#22.`,
  // Three steel rooms, each behind its own hard door.
  threeVaults: `.y.y.y.y.y.
                ...........
                rRr#gGg#bBb
                r*r#g*g#b*b
                RrR#GgG#BbB
                r.r#g.g#b.b
                ...#...#...
                000#333#444`,
  // Its breath is the fuse, and reaches only as far as the heart.
  dragon: `.55.....3..
           5PP5...333.
           5PpP5.3G#G3
           .5PpP5GG**.
           ..553G*G..*
           3..3G*G3.O*
           3.3GGG2..R*
           .3GGG22.OR.
           ..3333...R.
           ..#..#.....`,
  // Baffles, then shielding, then a core that takes everything with it.
  reactor: `.44BBBBB44.
            4BGGGGGGGB4
            BGgyy*yygGB
            #Ggy*0*ygG#
            BGgyy*yygGB
            4BGGGGGGGB4
            .44B444B44.
            ...........
            .##..#..##.`,
  // Fighters, a steel keel and a hard hull, with a magazine in each wing.
  mothership: `....555....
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
};

export type LevelId = keyof typeof LAYOUTS;

export const LEVELS = Object.values(LAYOUTS).map((layout) => layout.split(/\s+/));
