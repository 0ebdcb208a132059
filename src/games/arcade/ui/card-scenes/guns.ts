import { fragment } from '@assets/sprites/3d/debris-and-loot';
import { cannonGun } from '@assets/sprites/3d/guns';
import { icicle, round } from '@assets/sprites/3d/modules';
import { shooter } from '@assets/sprites/3d/raiders';
import { PALETTE } from '@/engine/render/palette';
import * as fx from '@/engine/ui/picture/effects';
import { glow, type Layer } from '@/engine/ui/picture/picture';
import { beam, bolt, speedLines, trail } from '@/engine/ui/picture/shots';
import { model } from '@/engine/ui/picture/solids';
import { MIDDLE, raider, ship, shot } from '@/space/shop/picture-cast';
import type { GUN_CARDS } from '../../content/cards/guns';

const { along, around, blast, reticle, sparkle } = fx;
const { fire, friend, goal, hostile, stasis, white } = PALETTE;

// prettier-ignore
export const GUN_SCENES: Readonly<Record<keyof typeof GUN_CARDS, Layer>> = {
  ricochet: [raider([-14, 26], 22, 170), raider([28, -20], 24, 300, { as: shooter }), beam([[-60, -52], [-12, 12], [18, -10]], { colour: friend, width: 3 }), blast([-12, 12], 13), sparkle([18, -10], 14, friend)],
  bloodhound: [trail([-24, -10], [-34, 52], [12, 30], { colour: friend, width: 3.4 }), trail([-14, -22], [50, -34], [34, 6], { colour: friend, width: 3.4 }), ship([-26, -25], 25, 30), raider([29, 26], 18, 60), reticle([29, 26], 18, hostile)],
  tailGunner: [ship([20, 20], 33, 45, { thrust: 0 }), model(cannonGun, [8, 9], 14, { heading: 225 }), raider([-31, -31], 20, 45), shot([-17, -16], 225, 20), blast([-23, -22], 11)],
  shrapnel: [blast(MIDDLE, 30), around(MIDDLE, { count: 6, radius: 39 }, (at, bearing) => [bolt(at, bearing, { width: 5, length: 30 }), model(icicle, at, 13, { heading: bearing, wash: [0.7, 0.62, 0.66] })])],
  deadeye: [glow(MIDDLE, 50, goal), raider(MIDDLE, 38, 205), reticle(MIDDLE, 38, white), sparkle([0, 2], 13, hostile)],
  hairTrigger: [along([-4, 14], [24, 46], 3, (at) => shot(at, 42, 13)), along([14, -2], [44, 30], 3, (at) => shot(at, 42, 13)), ship([-18, -18], 34, 42), sparkle([-13, 4], 11, friend), sparkle([5, -12], 11, friend)],
  heavyRounds: [speedLines(55), [-26, 26, 0].map((side) => [bolt([-14 - side * 0.9, -10 + side * 0.8], 55, { length: 50, width: side ? 4 : 9, colour: fire }), model(round, [side ? -2 - side * 0.9 : 8, side ? -2 + side * 0.8 : 5], side ? 20 : 40, { heading: 55, tilt: 20 })])],
  glassCannon: [bolt([38, 38], 45, { length: 56, width: 8 }), ship([-12, -12], 36, 45, { wash: stasis }), around([-12, -12], { count: 5, radius: 36, between: [120, 330] }, (at, bearing) => model(fragment, at, 6, { heading: bearing, wash: stasis })), beam([[-30, -4], [-18, -10], [-16, -3], [-8, -16], [-2, -26]], { colour: white, width: 0.9 })],
  prism: [beam([[-40, -40], [4, 4]], { colour: white, width: 5 }), ([[[4, 4], [8, 60], fire], [[4, 4], [46, 46], goal], [[4, 4], [60, 8], stasis]] as const).map(([from, to, colour]) => beam([from, to], { colour, width: 3 })), raider([6, 6], 19, 225), ship([-32, -32], 22, 45), sparkle([-3, -3], 16)],
  broadside: [[-1, 1].map((side) => [-18, 0, 18].map((y) => [bolt([side * (48 - Math.abs(y) / 3), y], 90 * side, { colour: goal, width: 4.5, length: 26 }), blast([side * 19, y * 0.8], 7)])), ship(MIDDLE, 33, 0)],
  carousel: [glow(MIDDLE, 56, goal), [0, 120, 240].map((arm) => [0, 1, 2, 3, 4].map((step) => around(MIDDLE, { count: 2, radius: 22 + step * 8, between: [arm + step * 22, arm + step * 22] }, (at, bearing) => bolt(at, bearing + 60, { colour: goal, width: 2.4 + step * 0.5, length: 15 })))), ship(MIDDLE, 20, 20)],
  sunlance: [glow([18, 18], 52, goal), beam([[-24, -24], [22, 22]], { colour: white, width: 13 }), around([24, 24], { count: 5, radius: 44, between: [-50, 140] }, (tip) => beam([[24, 24], tip], { colour: goal, width: 2 })), raider([31, 31], 20, 225), ship([-31, -31], 24, 45), sparkle([20, 20], 28)],
};
