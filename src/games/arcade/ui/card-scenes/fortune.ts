import { coin, container, die, empCharge, keg } from '@assets/sprites/3d/modules';
import { bulwark, dasher, lancer, shard } from '@assets/sprites/3d/raiders';
import { PALETTE, type Colour } from '@/engine/render/palette';
import * as fx from '@/engine/ui/picture/effects';
import type { Spot } from '@/engine/ui/picture/markup';
import { glow, type Layer } from '@/engine/ui/picture/picture';
import { bolt, trail } from '@/engine/ui/picture/shots';
import { model } from '@/engine/ui/picture/solids';
import { exhibit, loot, MIDDLE, raider, rocket, ship } from '@/space/shop/picture-cast';
import type { FORTUNE_CARDS } from '../../content/cards/fortune';

const { along, around, blast, bubble, chevron, faded, reticle, ring, sparkle } = fx;
const { emp, fire, goal, hostile, ore } = PALETTE;

function firework(at: Spot, radius: number, colour: Colour): Layer {
  const streak = (head: Spot, bearing: number): Layer =>
    bolt(head, bearing, { colour, length: radius * 0.7, width: 1.8 });
  return [glow(at, radius * 1.3, colour), around(at, { count: 12, radius }, streak), sparkle(at, 8, colour)];
}

// prettier-ignore
export const FORTUNE_SCENES: Readonly<Record<keyof typeof FORTUNE_CARDS, Layer>> = {
  scrapShield: [ship([-8, -6], 26, 40), bubble([-8, -6], 34), around([-8, -6], { count: 4, radius: 42, between: [-5, 115] }, (at, bearing) => [bolt(at, bearing + 180, { width: 2 }), loot(at, 9)])],
  powderKeg: [ring(MIDDLE, 54, fire), blast([6, 14], 38), model(keg, [-6, -12], 28, { tilt: 60 }), sparkle([-6, 10], 14)],
  quartermaster: [glow(MIDDLE, 55), model(container, [-17, -12], 33, { heading: 55, tilt: 54 }), ring([16, 20], 30, emp), model(empCharge, [16, 20], 25, { scheme: { accent: emp } }), loot([20, -30], 11), loot([36, -18], 8)],
  hotStreak: [trail([-56, -44], [10, -34], [30, 26], { colour: fire, width: 5 }), blast([-32, -35], 9), blast([2, -18], 14), raider([25, 22], 22, 230, { as: dasher }), blast([28, 26], 17), [4, 18, 32].map((up) => chevron([-26, up + 6], 0, 15))],
  mostWanted: [raider([-30, 22], 18, 160, { as: lancer }), raider([30, 22], 18, 200, { as: lancer }), glow([0, -8], 46, hostile), raider([0, -8], 34, 180, { as: bulwark, scheme: { livery: goal } }), reticle([0, -8], 33, hostile)],
  bloodMoney: [glow([0, 0], 70, hostile), ship([0, 16], 30, -20, { thrust: 0 }), blast([12, 20], 14, PALETTE.bolt), along([-34, -22], [34, -22], 4, (at) => loot(at, 12)), along([-22, -34], [22, -34], 3, (at) => loot(at, 13))],
  loadedDice: [model(die(2), [22, 16], 26, { heading: -25, tilt: 48 }), exhibit(die(5), 25, 32, [-16, -12]), sparkle([34, -26], 11), sparkle([-30, 32], 8)],
  coinToss: [trail([-40, -50], [-46, 10], [-16, 18]), faded(0.5, model(coin, [-30, -26], 16, { tilt: 72 })), glow([10, 8], 52), model(coin, [10, 8], 35, { heading: 20, tilt: 35 }), sparkle([-10, 28], 15)],
  slotGun: [loot([-38, 14], 8), trail([-38, 14], [-42, -6], [-30, -14], { width: 1.6 }), ship([-22, -24], 24, 45), along([0, -2], [30, 28], 3, (at, share) => [bolt(at, 45, { colour: goal, length: 16 }), model(coin, at, 9 + share * 5, { heading: share * 70, tilt: 60 - share * 35 })])],
  chum: [around(MIDDLE, { count: 9, radius: 41 }, (at, bearing) => raider(at, 10, bearing + 180, { as: shard })), blast(MIDDLE, 20, goal), around(MIDDLE, { count: 5, radius: 17 }, (at) => loot(at, 8))],
  carnival: [firework([-22, 16], 28, emp), firework([24, 24], 22, ore), firework([20, -18], 24, goal), rocket([-22, -24], 17, 25)],
  jackpot: [glow(MIDDLE, 66, goal), [-1, 0, 1].map((side) => [trail([0, -28], [side * 8, 30], [side * 38, 34 - Math.abs(side) * 14], { colour: goal, width: 3 }), along([side * 12, 0], [side * 36, 36 - Math.abs(side) * 16], 3, (at, share) => model(coin, at, 8 + share * 5, { heading: side * 50 + share * 80, tilt: 65 - share * 40 }))]), ship([0, -30], 20, 0)],
};
