import { mine, tank } from '@assets/sprites/3d/raiders';
import { gunship, interceptor } from '@assets/sprites/3d/ships';
import { PALETTE, type Colour } from '@/engine/render/palette';
import * as fx from '@/engine/ui/picture/effects';
import { glow, type Layer } from '@/engine/ui/picture/picture';
import { bolt, speedLines, trail } from '@/engine/ui/picture/shots';
import { model } from '@/engine/ui/picture/solids';
import { loot, MIDDLE, raider, ship, shot } from '@/space/shop/picture-cast';
import type { SPEED_CARDS } from '../../content/cards/speed';

const { arc, around, blast, sparkle } = fx;
const { emp, fire, goal, hostile, white } = PALETTE;
const VIOLET: Colour = [0.72, 0.45, 1];

// prettier-ignore
export const SPEED_SCENES: Readonly<Record<keyof typeof SPEED_CARDS, Layer>> = {
  afterburner: [trail([-70, -34], [-20, -40], [8, 6], { colour: fire, width: 11 }), raider([-26, -24], 19, 70, { wash: fire }), blast([-30, -28], 14), ship([21, 21], 29, 38, { thrust: 0 })],
  batteringRam: [speedLines(70), raider([31, 14], 23, 300, { as: tank }), ship([-20, -7], 33, 70, { as: gunship, thrust: 1.2 }), blast([13, 6], 17), arc([-12, -4], 28, [10, 130], { colour: white })],
  retroBlast: [[22, 34, 46].map((reach) => arc([-14, -14], reach + 6, [8, 82], { width: reach / 11 })), raider([34, 33], 16, 120), ship([-22, -22], 28, 45, { thrust: 0 }), blast([-2, -1], 11, emp)],
  slipstream: [speedLines(90), trail([-70, 34], [10, 38], [42, 12]), trail([-70, -34], [10, -38], [42, -12]), ship([-8, 0], 35, 90, { thrust: 1.6 }), shot([50, 1], 90, 20)],
  scavenger: [blast([30, 30], 16), trail([30, 30], [-24, 46], [-20, 4], { colour: goal }), trail([30, 30], [48, -22], [4, -22], { colour: goal }), ship([-20, -20], 28, 45, { thrust: 1.2 }), loot([-8, 30], 10), loot([30, -8], 10), loot([9, 9], 9)],
  caltrops: [ship([29, 29], 21, 48, { thrust: 1.3 }), glow([-20, -22], 40, hostile), model(mine, [8, -2], 12), model(mine, [-28, 18], 14), model(mine, [-19, -23], 24), model(mine, [30, -29], 15)],
  featherweight: [speedLines(0), [-1, 1].map((side) => around([0, -8], { count: 6, radius: 54, between: [42 * side, 122 * side] }, (tip) => trail(tip, [tip[0] * 0.6, tip[1] * 0.5 - 16], [10 * side, -6], { colour: white, width: 4 }))), ship([0, 6], 34, 0, { as: interceptor, thrust: 1.4 })],
  redline: [glow([30, 16], 40, hostile), arc([0, -10], 46, [-100, 26], { width: 3 }), arc([0, -10], 46, [36, 100], { colour: hostile, width: 7 }), around([0, -10], { count: 6, radius: 37, between: [-95, 26] }, (at) => sparkle(at, 4)), bolt([36, 10], 62, { colour: hostile, length: 30, width: 3.4 }), ship([-4, -13], 34, 62, { thrust: 1.2 })],
  bowWave: [speedLines(45), arc([-20, -20], 48, [5, 85], { colour: VIOLET, width: 4 }), arc([-20, -20], 66, [8, 82], { colour: VIOLET, width: 7 }), raider([36, 34], 17, 250), ship([-20, -20], 30, 45, { thrust: 1.4 })],
  lasso: [arc([-4, 6], 40, [170, 500], { colour: VIOLET, width: 3.4 }), raider([-18, 14], 16, 120), raider([12, 16], 15, 220), blast([-4, 2], 17), ship([14, -32], 23, 250, { thrust: 1.3 })],
  comet: [trail([-62, 30], [-50, -70], [14, 10], { colour: fire, width: 17 }), trail([-62, 30], [-50, -70], [14, 10], { colour: white, width: 5 }), glow([22, 20], 36, fire), blast([-38, -18], 13), ship([22, 20], 27, 40, { thrust: 0 }), sparkle([-14, 18], 7), sparkle([12, -28], 8)],
  sonicBoom: [glow(MIDDLE, 56, VIOLET), [22, 40].map((reach) => [fx.chevron([0, reach + 2], 0, reach * 0.62, VIOLET), fx.chevron([reach + 8, -14], 90, reach * 0.42, VIOLET), fx.chevron([-reach - 8, -14], 270, reach * 0.42, VIOLET)]), ship([0, -16], 26, 0, { as: interceptor, thrust: 1.6 })],
};
