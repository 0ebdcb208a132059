import { platformTurret } from '@assets/sprites/3d/friendly-crafts';
import { keg } from '@assets/sprites/3d/modules';
import { mine, missile, tank } from '@assets/sprites/3d/raiders';
import { PALETTE, type Colour } from '@/engine/render/palette';
import * as fx from '@/engine/ui/picture/effects';
import { polygon, toward, type Spot } from '@/engine/ui/picture/markup';
import { glow, type Layer } from '@/engine/ui/picture/picture';
import { beam, bolt, trail } from '@/engine/ui/picture/shots';
import { model } from '@/engine/ui/picture/solids';
import { MIDDLE, raider, rocket, ship } from '@/space/shop/picture-cast';
import type { ORDNANCE_CARDS } from '../../content/cards/ordnance';

const { along, around, blast, chevron, faded, ring, sparkle } = fx;
const { fire, white } = PALETTE;

function turret(at: Spot, radius: number, heading: number): Layer {
  return [ring(at, radius), model(platformTurret, at, radius * 1.2, { heading })];
}

function meteor(at: Spot, radius: number): Layer {
  const ember: Colour = [1, 0.42, 0.12];
  const stone =
    (middle: Spot, size: number, fill: string): Layer =>
    () =>
      polygon(
        [1, 0.85, 1.05, 0.8, 1, 0.9, 1.05].map((reach, corner) => toward(middle, corner * 51 + at[0], size * reach)),
        fill,
      );
  const tail = bolt(at, 215, { colour: ember, length: radius * 7, width: radius * 0.8 });
  return [tail, stone(at, radius, '#3a2420'), stone(toward(at, 215, radius * 0.25), radius * 0.6, '#8a4a2c')];
}

// prettier-ignore
export const ORDNANCE_SCENES: Readonly<Record<keyof typeof ORDNANCE_CARDS, Layer>> = {
  sentry: [raider([36, 32], 15, 225), turret([-12, -14], 32, 45), bolt([26, 23], 45, { length: 20 }), sparkle([31, 28], 9)],
  mortar: [around([22, -20], { count: 3, radius: 22 }, (at, bearing) => raider(at, 13, bearing + 180)), blast([22, -20], 19), trail([-36, -20], [-16, 84], [16, 8], { width: 4 }), ship([-36, -26], 18, 20)],
  rocketPod: [rocket([-26, 22], 19, 5), rocket([10, 22], 23, 35), rocket([30, -12], 19, 68), ship([-25, -28], 22, 40)],
  boomerang: [faded(0.7, [trail([-30, -26], [-52, 52], [12, 30]), trail([42, 8], [36, -36], [-12, -32], { width: 1.6 })]), raider([-26, 18], 15, 150), sparkle([-27, 16], 11), glow([24, 22], 36), chevron([36, 32], 50, 28), ship([-30, -30], 19, 20)],
  clusterBomb: [around([-10, -10], { count: 6, radius: 31 }, (at) => [trail([-10, -10], toward(at, 0, 10), at, { width: 1.4 }), blast(at, 10)]), model(keg, [-10, -10], 15), ship([34, 33], 18, 45, { thrust: 1.3 })],
  torpedo: [raider([35, 30], 20, 230, { as: tank }), bolt([-28, -25], 48, { length: 50, width: 9 }), model(missile, [-6, -5], 42, { heading: 48 })],
  limpet: [raider([-4, -4], 42, 215, { as: tank }), glow([8, 8], 30, undefined, 1), ring([8, 6], 24), model(mine, [8, 8], 16, { wash: [0.76, 0.9, 0.3] }), sparkle([8, 12], 9)],
  strafingRun: [raider([30, 20], 15, 225), along([-10, -10], [38, 38], 4, (at, share) => blast(at, 16 - share * 7)), ship([-30, -30], 23, 45, { thrust: 1.3 })],
  bigBang: [ring(MIDDLE, 56, fire), blast(MIDDLE, 33), raider([-30, 26], 14, 300, { thrust: 0 }), raider([32, -24], 14, 110, { thrust: 0 }), chevron([54, 0], 90, 9, white), chevron([-54, 0], 270, 9, white)],
  hotLoad: [glow(MIDDLE, 62, fire, 1), blast([0, -24], 24), [-24, 24, 0].map((x) => model(missile, [x, x === 0 ? 8 : 0], x === 0 ? 38 : 28, { heading: x / 2, wash: fire }))],
  stockade: [raider([2, -2], 16, 120, { thrust: 0 }), beam([[-36, -26], [0, 34], [36, -26], [-36, -26]], { width: 3.4 }), blast([17, 4], 11), turret([0, 34], 16, 180), turret([-36, -26], 16, 60), turret([36, -26], 16, 300)],
  meteorShower: [raider([-6, -33], 14, 70), blast([-26, -28], 19), meteor([-30, 14], 7), meteor([32, -22], 8), meteor([-2, -4], 13), meteor([4, 36], 5)],
};
