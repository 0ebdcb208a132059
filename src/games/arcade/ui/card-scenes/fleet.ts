import { drone, wingman } from '@assets/sprites/3d/friendly-crafts';
import { tank } from '@assets/sprites/3d/raiders';
import { PALETTE, type Colour } from '@/engine/render/palette';
import * as fx from '@/engine/ui/picture/effects';
import { toward, type Spot } from '@/engine/ui/picture/markup';
import { glow, type Layer } from '@/engine/ui/picture/picture';
import { beam, bolt, trail } from '@/engine/ui/picture/shots';
import { hostileShot, loot, MIDDLE, raider, ship, shot } from '@/space/shop/picture-cast';
import type { FLEET_CARDS } from '../../content/cards/fleet';

const { along, arc, around, blast, bubble, chevron, faded, plus, reticle, ring, sparkle } = fx;
const { friend, health, white } = PALETTE;
const STEEL: Colour = [0.45, 0.62, 1];

/** A crescent on its way clockwise round the middle, with its wake behind it. */
function blade(at: Spot, bearing: number): Layer {
  const edge = toward(at, bearing + 90, 12);
  const horn = (side: number): Layer =>
    trail(toward(toward(at, bearing, side * 17), bearing - 90, 6), toward(edge, bearing, side * 11), edge, {
      colour: STEEL,
      width: 3.4,
    });
  return [faded(0.45, arc(MIDDLE, 34, [bearing - 55, bearing + 8], { colour: STEEL, width: 2 })), horn(1), horn(-1)];
}

function saw(at: Spot, radius: number): Layer {
  const teeth = Array.from({ length: 19 }, (_, corner) =>
    toward(at, Math.floor(corner / 2) * 40, radius * (corner % 2 === 0 ? 1 : 0.66)),
  );
  return [
    bubble(at, radius * 0.6, STEEL),
    beam(teeth, { colour: STEEL, width: 1.1 }),
    sparkle(at, radius * 0.35, white),
  ];
}

const escort = (at: Spot, radius: number, heading: number): Layer => ship(at, radius, heading, { as: wingman });
const helper = (at: Spot, radius: number, heading: number): Layer => ship(at, radius, heading, { as: drone });

// prettier-ignore
export const FLEET_SCENES: Readonly<Record<keyof typeof FLEET_CARDS, Layer>> = {
  orbiters: [ship(MIDDLE, 21, -35), around(MIDDLE, { count: 3, radius: 34 }, blade)],
  wingmen: [shot([-31, 30], 0), shot([31, 30], 0), escort([-31, -16], 19, 0), escort([31, -16], 19, 0), ship([0, 10], 27, 0)],
  swifts: [ship([-26, -24], 21, 45), raider([30, 28], 17, 230), trail([-44, -8], [-36, 30], [6, 32], { colour: STEEL }), trail([-10, -44], [34, -36], [33, 2], { colour: STEEL }), trail([-10, -8], [0, 0], [12, 11], { colour: STEEL }), chevron([13, 32], 90, 8, white), chevron([33, 9], 0, 8, white), chevron([17, 16], 45, 8, white)],
  flail: [trail([-34, 34], [4, 54], [24, 20], { colour: STEEL, width: 7 }), along([-16, -14], [20, 16], 7, (at) => sparkle(at, 4.5, STEEL)), ship([-24, -20], 24, 150), raider([38, -12], 13, 300, { thrust: 0 }), bubble([24, 20], 13, STEEL), sparkle([24, 20], 24, white), blast([34, 0], 10)],
  decoy: [ring([14, 10], 22, STEEL), ring([14, 10], 34, STEEL), faded(0.75, escort([14, 10], 17, 20)), raider([-26, 32], 13, 115), raider([38, -26], 13, 325), hostileShot([-4, 21], 115), ship([-28, -26], 19, 225)],
  rearguard: [ship([14, 14], 28, 45), arc([14, 14], 38, [175, 275], { colour: STEEL, width: 5 }), hostileShot([-20, -14], 45), hostileShot([-10, -36], 35), hostileShot([-40, -6], 60), sparkle([-15, -10], 15, white)],
  medic: [glow([-12, -12], 44, health), ship([-14, -14], 29, 30), beam([[24, 22], [-6, -6]], { colour: health, width: 3 }), helper([26, 24], 17, 225), plus([-30, 28], 10), plus([32, -24], 7)],
  tug: [ship([-30, -26], 19, 225), beam([[-2, 2], [26, 30]], { colour: friend, width: 1.2 }), beam([[-2, 2], [36, 8]], { colour: friend, width: 1.2 }), beam([[-2, 2], [4, 36]], { colour: friend, width: 1.2 }), loot([26, 30], 11), loot([36, 8], 9), loot([4, 36], 9), helper([-4, 0], 18, 225)],
  spotter: [raider([10, -8], 28, 220, { as: tank }), reticle([10, -8], 34, STEEL), beam([[-28, 28], [4, -2]], { colour: STEEL, width: 1.4 }), helper([-30, 30], 15, 135), sparkle([6, -4], 13, white)],
  pennant: [[0, 5, 10].map((drop) => trail([-54, 8], [-22, 50 - drop * 2], [10, 38 - drop], { colour: STEEL, width: 5 })), beam([[12, -14], [12, 44]], { colour: white, width: 1.6 }), ship([12, -16], 26, 80), escort([-28, -26], 14, 80), [-2, 10].map((up) => chevron([38, up + 22], 0, 9, STEEL))],
  sawmill: [glow(MIDDLE, 62, STEEL), ship(MIDDLE, 17, -10), faded(0.5, arc(MIDDLE, 35, [0, 360], { colour: STEEL, width: 1.4 })), around(MIDDLE, { count: 6, radius: 35 }, (at) => saw(at, 15))],
  armada: [glow([0, -6], 66, STEEL), [-1, 1].map((side) => along([side * 17, 2], [side * 43, -32], 3, ([x, y]) => [bolt([x, y + 44], 0, { colour: white, length: 24, width: 2 }), escort([x, y], 11, 0)])), escort([0, -24], 11, 0), ship([0, 20], 18, 0)],
};
