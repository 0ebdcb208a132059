import { cell, plating } from '@assets/sprites/3d/modules';
import { cruiser, gunship } from '@assets/sprites/3d/ships';
import { PALETTE } from '@/engine/render/palette';
import * as fx from '@/engine/ui/picture/effects';
import { toward } from '@/engine/ui/picture/markup';
import { glow, type Layer } from '@/engine/ui/picture/picture';
import { beam, bolt, lightning, trail } from '@/engine/ui/picture/shots';
import { model } from '@/engine/ui/picture/solids';
import { hostileShot, MIDDLE, raider, ship, shot } from '@/space/shop/picture-cast';
import type { ARMOUR_CARDS } from '../../content/cards/armour';

const { arc, around, blast, bubble, chevron, plus, ring, sparkle } = fx;
const { emp, fire, friend, goal, health, ore, white } = PALETTE;

// prettier-ignore
export const ARMOUR_SCENES: Readonly<Record<keyof typeof ARMOUR_CARDS, Layer>> = {
  leech: [raider([28, 27], 20, 250, { thrust: 0 }), blast([34, 32], 11), trail([26, 24], [-22, 38], [-18, -2], { width: 4 }), trail([26, 24], [34, -20], [0, -20], { width: 4 }), ship([-20, -20], 28, 45), plus([-33, 26], 8), plus([32, -30], 6)],
  spite: [around(MIDDLE, { count: 10, radius: 47 }, (at, bearing) => shot(at, bearing)), ship(MIDDLE, 26, 20), blast([8, 6], 10, PALETTE.bolt)],
  secondWind: [ring([0, -14], 48, emp), glow([0, 6], 50, health), ship([0, -6], 33, 0, { thrust: 1.1 }), beam([[-70, 28], [-26, 28], [-20, 42], [-12, 14], [-6, 30], [16, 30]]), plus([30, 30], 11)],
  mirror: [ship([-22, -14], 28, 60), arc([-22, -14], 36, [10, 115], { colour: white, width: 4 }), bolt([12, 4], 205, { colour: PALETTE.bolt, length: 55, width: 4 }), bolt([46, -22], 127, { colour: friend, length: 42, width: 4.4 }), sparkle([11, 3], 20, white)],
  halo: [glow(MIDDLE, 62, fire), ring(MIDDLE, 40, fire), ring(MIDDLE, 36, goal), around(MIDDLE, { count: 9, radius: 39 }, ([x, y]) => blast([x, y * 0.8], 10)), ship([0, 1], 28, 15)],
  bulkheads: [glow(MIDDLE, 55), ship([-4, 2], 48, 35, { as: cruiser }), plus([32, -28], 10)],
  capacitors: [model(cell, [-20, 2], 21, { tilt: 62 }), model(cell, [20, 2], 21, { tilt: 62 }), model(cell, [0, -6], 27, { tilt: 62 }), bubble(MIDDLE, 45), lightning([-20, 22], [20, 22], { colour: friend })],
  ironclad: [ship([-16, -14], 34, 45, { as: gunship }), model(plating, [14, 12], 30, { heading: -12, tilt: 25 }), hostileShot([44, 6], 120), sparkle([24, 24], 16, goal)],
  shieldBash: [ship([-22, -20], 24, 45), bubble([-22, -20], 27), [38, 50, 62].map((radius, index) => arc([-22, -20], radius, [10, 80], { colour: friend, width: 2 + index * 1.6 })), raider([32, 30], 15, 260, { thrust: 0 }), blast([24, 24], 10)],
  temper: [glow([-4, -8], 52, fire), ship([-4, -10], 32, 0, { as: gunship }), hostileShot([-24, -4], 110), sparkle([-18, -6], 14, goal), [-14, 6].map((across) => bolt([across, 46], 0, { colour: fire, length: 30, width: 4 })), [-18, -4, 10].map((up) => chevron([36, up], 0, 11, fire))],
  corona: [glow(MIDDLE, 75, fire), glow(MIDDLE, 48, goal), around(MIDDLE, { count: 7, radius: 30 }, (at, bearing) => trail(toward(MIDDLE, bearing + 38, 54), toward(MIDDLE, bearing, 58), at, { colour: fire, width: 4.5 })), bubble(MIDDLE, 31, goal), ship(MIDDLE, 22, 20)],
  kaleidoscope: [glow(MIDDLE, 60, ore), around(MIDDLE, { count: 8, radius: 34 }, (at, bearing) => [beam([at, toward(MIDDLE, bearing + 135, 34)], { colour: ore, width: 0.7 }), beam([at, toward(at, bearing + 30, 40)], { colour: ore, width: 1.6 }), sparkle(at, 10, ore)]), ship(MIDDLE, 19, 20)],
};
