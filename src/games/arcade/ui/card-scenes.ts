// Each card's scene, which shows what the card does. Its layers are listed back to front.

import { fragment } from '@assets/sprites/3d/debris-and-loot';
import { cannonGun } from '@assets/sprites/3d/guns';
import {
  cell,
  coin,
  container,
  die,
  empCharge,
  icicle,
  keg,
  plating,
  playingCard,
  round,
} from '@assets/sprites/3d/modules';
import { bulwark, dasher, lancer, mine, shooter, tank } from '@assets/sprites/3d/raiders';
import { cruiser, gunship, interceptor } from '@assets/sprites/3d/ships';
import { PALETTE } from '@/engine/render/palette';
import * as fx from '@/engine/ui/picture/effects';
import { glow, type Layer } from '@/engine/ui/picture/picture';
import { beam, bolt, lightning, speedLines, trail } from '@/engine/ui/picture/shots';
import { model } from '@/engine/ui/picture/solids';
import { exhibit, hostileShot, loot, MIDDLE, raider, rocket, ship, shot } from '@/space/shop/picture-cast';
import type { Card, CardName } from '../content/cards';

const { along, arc, around, blast, bubble, chevron, faded, plus, reticle, ring, snowflake, sparkle } = fx;
const { emp, fire, friend, goal, health, hostile, stasis, white } = PALETTE;

// prettier-ignore
export const CARD_SCENES: Readonly<Record<CardName, Layer>> = {
  ricochet: [raider([-14, 26], 22, 170), raider([28, -20], 24, 300, { as: shooter }), beam([[-60, -52], [-12, 12], [18, -10]], { colour: friend, width: 3 }), blast([-12, 12], 13), sparkle([18, -10], 14, friend)],
  bloodhound: [trail([-24, -10], [-34, 52], [12, 30], { colour: friend, width: 3.4 }), trail([-14, -22], [50, -34], [34, 6], { colour: friend, width: 3.4 }), ship([-26, -25], 25, 30), raider([29, 26], 18, 60), reticle([29, 26], 18, hostile)],
  tailGunner: [ship([20, 20], 33, 45, { thrust: 0 }), model(cannonGun, [8, 9], 14, { heading: 225 }), raider([-31, -31], 20, 45), shot([-17, -16], 225, 20), blast([-23, -22], 11)],
  shrapnel: [blast(MIDDLE, 30), around(MIDDLE, { count: 6, radius: 39 }, (at, bearing) => [bolt(at, bearing, { width: 5, length: 30 }), model(icicle, at, 13, { heading: bearing, wash: [0.7, 0.62, 0.66] })])],
  deadeye: [glow(MIDDLE, 50, goal), raider(MIDDLE, 38, 205), reticle(MIDDLE, 38, white), sparkle([0, 2], 13, hostile)],
  hairTrigger: [along([-4, 14], [24, 46], 3, (at) => shot(at, 42, 13)), along([14, -2], [44, 30], 3, (at) => shot(at, 42, 13)), ship([-18, -18], 34, 42), sparkle([-13, 4], 11, friend), sparkle([5, -12], 11, friend)],
  heavyRounds: [speedLines(55), [-26, 26, 0].map((side) => [bolt([-14 - side * 0.9, -10 + side * 0.8], 55, { length: 50, width: side ? 4 : 9, colour: fire }), model(round, [side ? -2 - side * 0.9 : 8, side ? -2 + side * 0.8 : 5], side ? 20 : 40, { heading: 55, tilt: 20 })])],
  glassCannon: [bolt([38, 38], 45, { length: 56, width: 8 }), ship([-12, -12], 36, 45, { wash: stasis }), around([-12, -12], { count: 5, radius: 36, between: [120, 330] }, (at, bearing) => model(fragment, at, 6, { heading: bearing, wash: stasis })), beam([[-30, -4], [-18, -10], [-16, -3], [-8, -16], [-2, -26]], { colour: white, width: 0.9 })],

  implosion: [ring(MIDDLE, 52), around(MIDDLE, { count: 4, radius: 24, between: [0, 270] }, (at, bearing) => chevron(at, bearing + 180, 12)), around(MIDDLE, { count: 4, radius: 33, between: [45, 315] }, (at, bearing) => raider(at, 18, bearing + 180, { thrust: 1.2 })), blast(MIDDLE, 14, friend)],
  echo: [ring([17, 12], 36, emp), faded(0.75, ship([20, 15], 24, 50, { wash: emp })), ring([-14, -11], 38), ship([-14, -11], 29, 50)],
  coldSnap: [ring([0, -8], 52, stasis), raider([0, -2], 37, 215, { thrust: 0 }), glow([0, -18], 40, stasis, 0.7), around([0, -40], { count: 5, radius: 22, between: [-75, 75] }, (at, bearing) => model(icicle, at, 19, { heading: bearing * 0.7, tilt: 20 })), snowflake([31, 30], 15), snowflake([-35, 30], 9)],
  backlash: [ring(MIDDLE, 52), ship([-3, -3], 25, 35), around([-3, -3], { count: 5, radius: 0 }, (at, bearing) => arc(at, 29, [bearing, bearing + 46], { width: 3 })), hostileShot([24, 22], 225), blast([20, 18], 13, PALETTE.bolt)],
  graze: [speedLines(30), ship([-14, -6], 35, 30), bolt([12, -34], 205, { colour: PALETTE.bolt, length: 85, width: 6 }), sparkle([15, -12], 17), sparkle([30, -4], 8), sparkle([4, -26], 7)],
  volley: [ring([0, -30], 34), around([0, -30], { count: 5, radius: 56, between: [-44, 44] }, (at, bearing) => rocket(at, 15, bearing)), ship([0, -30], 20, 0)],
  wideband: [ring(MIDDLE, 58), ring(MIDDLE, 42), ring(MIDDLE, 27), ship(MIDDLE, 21, 0), chevron([48, 0], 90, 9, white), chevron([-48, 0], 270, 9, white)],
  shortCircuit: [ring(MIDDLE, 48, emp), ship(MIDDLE, 29, -25), around(MIDDLE, { count: 5, radius: 50 }, (at) => lightning([at[0] / 4, at[1] / 4], at, { colour: goal, width: 2.2 }))],

  afterburner: [trail([-70, -34], [-20, -40], [8, 6], { colour: fire, width: 11 }), raider([-26, -24], 19, 70, { wash: fire }), blast([-30, -28], 14), ship([21, 21], 29, 38, { thrust: 0 })],
  batteringRam: [speedLines(70), raider([31, 14], 23, 300, { as: tank }), ship([-20, -7], 33, 70, { as: gunship, thrust: 1.2 }), blast([13, 6], 17), arc([-12, -4], 28, [10, 130], { colour: white })],
  retroBlast: [[22, 34, 46].map((reach) => arc([-14, -14], reach + 6, [8, 82], { width: reach / 11 })), raider([34, 33], 16, 120), ship([-22, -22], 28, 45, { thrust: 0 }), blast([-2, -1], 11, emp)],
  slipstream: [speedLines(90), trail([-70, 34], [10, 38], [42, 12]), trail([-70, -34], [10, -38], [42, -12]), ship([-8, 0], 35, 90, { thrust: 1.6 }), shot([50, 1], 90, 20)],
  scavenger: [blast([30, 30], 16), trail([30, 30], [-24, 46], [-20, 4], { colour: goal }), trail([30, 30], [48, -22], [4, -22], { colour: goal }), ship([-20, -20], 28, 45, { thrust: 1.2 }), loot([-8, 30], 10), loot([30, -8], 10), loot([9, 9], 9)],
  caltrops: [ship([29, 29], 21, 48, { thrust: 1.3 }), glow([-20, -22], 40, hostile), model(mine, [8, -2], 12), model(mine, [-28, 18], 14), model(mine, [-19, -23], 24), model(mine, [30, -29], 15)],
  featherweight: [speedLines(0), [-1, 1].map((side) => around([0, -8], { count: 6, radius: 54, between: [42 * side, 122 * side] }, (tip) => trail(tip, [tip[0] * 0.6, tip[1] * 0.5 - 16], [10 * side, -6], { colour: white, width: 4 }))), ship([0, 6], 34, 0, { as: interceptor, thrust: 1.4 })],
  redline: [glow([30, 16], 40, hostile), arc([0, -10], 46, [-100, 26], { width: 3 }), arc([0, -10], 46, [36, 100], { colour: hostile, width: 7 }), around([0, -10], { count: 6, radius: 37, between: [-95, 26] }, (at) => sparkle(at, 4)), bolt([36, 10], 62, { colour: hostile, length: 30, width: 3.4 }), ship([-4, -13], 34, 62, { thrust: 1.2 })],

  leech: [raider([28, 27], 20, 250, { thrust: 0 }), blast([34, 32], 11), trail([26, 24], [-22, 38], [-18, -2], { width: 4 }), trail([26, 24], [34, -20], [0, -20], { width: 4 }), ship([-20, -20], 28, 45), plus([-33, 26], 8), plus([32, -30], 6)],
  spite: [around(MIDDLE, { count: 10, radius: 47 }, (at, bearing) => shot(at, bearing)), ship(MIDDLE, 26, 20), blast([8, 6], 10, PALETTE.bolt)],
  secondWind: [ring([0, -14], 48, emp), glow([0, 6], 50, health), ship([0, -6], 33, 0, { thrust: 1.1 }), beam([[-70, 28], [-26, 28], [-20, 42], [-12, 14], [-6, 30], [16, 30]]), plus([30, 30], 11)],
  mirror: [ship([-22, -14], 28, 60), arc([-22, -14], 36, [10, 115], { colour: white, width: 4 }), bolt([12, 4], 205, { colour: PALETTE.bolt, length: 55, width: 4 }), bolt([46, -22], 127, { colour: friend, length: 42, width: 4.4 }), sparkle([11, 3], 20, white)],
  halo: [glow(MIDDLE, 62, fire), ring(MIDDLE, 40, fire), ring(MIDDLE, 36, goal), around(MIDDLE, { count: 9, radius: 39 }, ([x, y]) => blast([x, y * 0.8], 10)), ship([0, 1], 28, 15)],
  bulkheads: [glow(MIDDLE, 55), ship([-4, 2], 48, 35, { as: cruiser }), plus([32, -28], 10)],
  capacitors: [model(cell, [-20, 2], 21, { tilt: 62 }), model(cell, [20, 2], 21, { tilt: 62 }), model(cell, [0, -6], 27, { tilt: 62 }), bubble(MIDDLE, 45), lightning([-20, 22], [20, 22], { colour: friend })],
  ironclad: [ship([-16, -14], 34, 45, { as: gunship }), model(plating, [14, 12], 30, { heading: -12, tilt: 25 }), hostileShot([44, 6], 120), sparkle([24, 24], 16, goal)],

  scrapShield: [ship([-8, -6], 26, 40), bubble([-8, -6], 34), around([-8, -6], { count: 4, radius: 42, between: [-5, 115] }, (at, bearing) => [bolt(at, bearing + 180, { width: 2 }), loot(at, 9)])],
  powderKeg: [ring(MIDDLE, 54, fire), blast([6, 14], 38), model(keg, [-6, -12], 28, { tilt: 60 }), sparkle([-6, 10], 14)],
  quartermaster: [glow(MIDDLE, 55), model(container, [-17, -12], 33, { heading: 55, tilt: 54 }), ring([16, 20], 30, emp), model(empCharge, [16, 20], 25, { scheme: { accent: emp } }), loot([20, -30], 11), loot([36, -18], 8)],
  hotStreak: [trail([-56, -44], [10, -34], [30, 26], { colour: fire, width: 5 }), blast([-32, -35], 9), blast([2, -18], 14), raider([25, 22], 22, 230, { as: dasher }), blast([28, 26], 17), [4, 18, 32].map((up) => chevron([-26, up + 6], 0, 15))],
  mostWanted: [raider([-30, 22], 18, 160, { as: lancer }), raider([30, 22], 18, 200, { as: lancer }), glow([0, -8], 46, hostile), raider([0, -8], 34, 180, { as: bulwark, scheme: { livery: goal } }), reticle([0, -8], 33, hostile)],
  bloodMoney: [glow([0, 0], 70, hostile), ship([0, 16], 30, -20, { thrust: 0 }), blast([12, 20], 14, PALETTE.bolt), along([-34, -22], [34, -22], 4, (at) => loot(at, 12)), along([-22, -34], [22, -34], 3, (at) => loot(at, 13))],
  loadedDice: [model(die(2), [22, 16], 26, { heading: -25, tilt: 48 }), exhibit(die(5), 25, 32, [-16, -12]), sparkle([34, -26], 11), sparkle([-30, 32], 8)],
  coinToss: [trail([-40, -50], [-46, 10], [-16, 18]), faded(0.5, model(coin, [-30, -26], 16, { tilt: 72 })), glow([10, 8], 52), model(coin, [10, 8], 35, { heading: 20, tilt: 35 }), sparkle([-10, 28], 15)],
};

function deckOf(emblem: Layer): Layer {
  const card = (heading: number): Layer =>
    model(playingCard, [heading * 0.8, -Math.abs(heading) / 5], 44, { heading, tilt: 20 });
  return [glow(MIDDLE, 60), card(-24), card(24), card(0), emblem];
}

export const DECK_SCENES: Readonly<Record<Card['build'], Layer>> = {
  guns: deckOf(model(cannonGun, MIDDLE, 24, { heading: 25 })),
  pulse: deckOf([ring(MIDDLE, 19), ring(MIDDLE, 9)]),
  speed: deckOf(ship([0, 4], 21, 0, { as: interceptor })),
  armour: deckOf(model(plating, MIDDLE, 21, { tilt: 20 })),
  fortune: deckOf(model(coin, MIDDLE, 19, { tilt: 20 })),
};
