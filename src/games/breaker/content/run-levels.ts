// Run's levels, drawn as the classic ones are. Each stage deals one of its three, and takes more hits than the one before.

import { keysOf } from '@/engine/sim/key-schema';

const LAYOUTS = {
  sunrise: `y..y.y.y..y
            .y..ooo..y.
            ...oOOOo...
            y.oOr*rOo.y
            ..oOrrrOo..
            .oOrrrrrOo.
            bbbbbbbbbbb
            .BB.BBB.BB.
            bb.bb.bb.bb`,
  orchard: `.ggg...ggg.
            gGrGg.gGrGg
            gr*rg.gr*rg
            gGrGg.gGrGg
            .ggg.y.ggg.
            ..O.yyy.O..
            ..O..y..O..
            ..O.....O..
            gggg...gggg`,
  regatta: `.....Rr....
            ....yOp....
            ...yyOpp...
            ..yyyOppp..
            .yyy*Op*pp.
            yyyyyOppppp
            .....O.....
            .RRRRRRRRR.
            ..RrrrrrR..
            bb.bb.bb.bb`,
  lanterns: `.Y...Y...Y.
             RRR.OOO.PPP
             ryr.oyo.pyp
             R*R.O*O.P*P
             ryr.oyo.pyp
             RRR.OOO.PPP
             .Y.Y.Y.Y.Y.
             ..GGG.BBB..
             ..gyg.byb..
             ..GGG.BBB..
             ...y...y...`,
  crab: `.RR.....RR.
         RrrR...RrrR
         Rr.......rR
         .RR.b.b.RR.
         ..R.O.O.R..
         .OOOOOOOOO.
         OOo*ooo*oOO
         OOoooYoooOO
         .OOOOOOOOO.
         .R.R...R.R.
         R..R...R..R
         yyyyy.yyyyy`,
  balloon: `b..RRYRR..b
            b.RRYYYRR.b
            .RrrY*YrrR.
            .RrrYYYrrR.
            .RrrY*YrrR.
            ..RRYYYRR..
            b..RRYRR..b
            Bb..o.o..bB
            BBb.o.o.bBB
            ....111....
            ....OOO....
            gGGg...gGGg`,
  tapestry: `PPPPPPPPPPP
             P.BBbPbBB.P
             PBb*bBb*bBP
             P.BBGGGBB.P
             P..GGyGG..P
             P.GGy2yGG.P
             P..GGyGG..P
             P.OOGGGOO.P
             POo*oOo*oOP
             P.OOoPoOO.P
             PPPP.P.PPPP
             y.y.y.y.y.y`,
  temple: `.....2.....
           ...YY2YY...
           .YYYo*oYYY.
           22222222222
           .B.B.B.B.B.
           .B.B.B.B.B.
           .B.BrRrB.B.
           .B.B***B.B.
           .B.BrRrB.B.
           .B.B.B.B.B.
           PPPPPPPPPPP
           5PPP#.#PPP5`,
  kraken: `...55555...
           ..5PPPPP5..
           .5PPPPPPP5.
           .PPY*P*YPP.
           .PPPPPPPPP.
           ..PPPRPPP..
           .BB.B.B.BB.
           BB.BB.BB.BB
           B..B.G.B..B
           G.GG.G.GG.G
           G.G..G..G.G
           3.3.333.3.3`,
  foundry: `.00.000.00.
            .RR.RRR.RR.
            1OO1O*O1OO1
            1YYYY*YYYY1
            1Y*YYYYY*Y1
            11OO111OO11
            ..OO.#.OO..
            .1YY1.1YY1.
            .1YY1.1YY1.
            .1111.1111.
            ...........
            44B44.44B44
            .#.......#.`,
  glacier: `.....4.....
            .4..444..4.
            444.4B4.444
            4B44BBB44B4
            BBBBB*BBBBB
            BPPBBBBBPPB
            P*PPPBPPP*P
            PPPP555PPPP
            5P55.5.55P5
            5P5..5..5P5
            .5...5...5.
            .5.......5.
            ...#...#...`,
  scarab: `..2.....2..
           ...2.2.2...
           33..333..33
           .33GGGGG33.
           ..4BB3BB4..
           34BBB3BBB43
           .4B*B3B*B4.
           34BBB3BBB43
           .4BBB3BBB4.
           3.4BB3BB4.3
           3..44344..3
           ....#.#....
           .111...111.`,
  citadel: `5.5.555.5.5
            555.5P5.555
            5P5.5*5.5P5
            5P55PPP55P5
            4BBBBBBBBB4
            4B*B444B*B4
            4BBB4Y4BBB4
            4444.Y.4444
            3GG3.Y.3GG3
            3GG3.2.3GG3
            #333.2.333#
            ...........
            .000.#.000.
            .RRR...RRR.`,
  nebula: `.555...444.
           55P55.44B44
           5P*P544B*B4
           55P554BBB44
           .55PP44444.
           ..0PPP33...
           .000PGG333.
           00R00GGGG33
           0R*R03G*GG3
           00R0033GG33
           .0001.3333.
           ...111.#...
           .#1OOO1.22.
           ...111..22.`,
  ziggurat: `....222....
             ....2*2....
             ...11Y11...
             ...1OOO1...
             ..00ROR00..
             ..0RR*RR0..
             .555PPP555.
             .5PP555PP5.
             444BB4BB444
             4B*B444B*B4
             33333.33333
             3GGG3.3GGG3
             33333.33333
             ..#.....#..`,
  bulwark: `55555555555
            5PP*PPP*PP5
            55555555555
            .4.4.4.4.4.
            44444444444
            4*BBB*BBB*4
            44444444444
            3.3.3.3.3.3
            33333333333
            3GG*GGG*GG3
            33333333333
            ...........
            .##.222.##.
            111.222.111`,
  anglerfish: `..4444444..
              .444BBB444.
              44400400444
              4B40*4*04B4
              4B4444444B4
              44555555544
              .52.2.2.25.
              .5...*...5.
              .5.2.2.2.5.
              44555555544
              3344BBB4433
              3G3444443G3
              3*3.333.3*3
              333..3..333
              .#.......#.`,
  furnace: `00000000000
            0111*1*1110
            01222222210
            012YY*YY210
            012Y222Y210
            01222222210
            0111*1*1110
            00000000000
            .5#5.5.5#5.
            .555.5.555.
            44..444..44
            444.4*4.444
            .44.444.44.
            ...#...#...`,
};

export type RunLevelId = keyof typeof LAYOUTS;
export const RUN_LEVEL_IDS = keysOf(LAYOUTS);

export const STAGES: readonly (readonly RunLevelId[])[] = [
  ['sunrise', 'orchard', 'regatta'],
  ['lanterns', 'crab', 'balloon'],
  ['tapestry', 'temple', 'kraken'],
  ['foundry', 'glacier', 'scarab'],
  ['citadel', 'nebula', 'ziggurat'],
  ['bulwark', 'anglerfish', 'furnace'],
];

/** The shields on each plated brick, level by level. The last is for the Warden's wall. */
export const SHIELDS = [0, 0, 1, 1, 2, 2, 1] as const;

/** The stages, and then the Warden. */
export const RUN_LENGTH = STAGES.length + 1;

export function rowsOfRunLevel(id: RunLevelId): string[] {
  return LAYOUTS[id].split(/\s+/);
}
