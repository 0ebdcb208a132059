import { icicle } from '@assets/sprites/3d/modules';
import { PALETTE, type Colour } from '@/engine/render/palette';
import * as fx from '@/engine/ui/picture/effects';
import { glow, type Layer } from '@/engine/ui/picture/picture';
import { beam, bolt, lightning, speedLines, trail } from '@/engine/ui/picture/shots';
import { model } from '@/engine/ui/picture/solids';
import { hostileShot, MIDDLE, raider, rocket, ship } from '@/space/shop/picture-cast';
import type { PULSE_CARDS } from '../../content/cards/pulse';

const { arc, around, blast, chevron, faded, ring, snowflake, sparkle } = fx;
const { emp, friend, goal, stasis, white } = PALETTE;
const INDIGO: Colour = [0.36, 0.3, 1];

// prettier-ignore
export const PULSE_SCENES: Readonly<Record<keyof typeof PULSE_CARDS, Layer>> = {
  implosion: [ring(MIDDLE, 52), around(MIDDLE, { count: 4, radius: 24, between: [0, 270] }, (at, bearing) => chevron(at, bearing + 180, 12)), around(MIDDLE, { count: 4, radius: 33, between: [45, 315] }, (at, bearing) => raider(at, 18, bearing + 180, { thrust: 1.2 })), blast(MIDDLE, 14, friend)],
  echo: [ring([17, 12], 36, emp), faded(0.75, ship([20, 15], 24, 50, { wash: emp })), ring([-14, -11], 38), ship([-14, -11], 29, 50)],
  coldSnap: [ring([0, -8], 52, stasis), raider([0, -2], 37, 215, { thrust: 0 }), glow([0, -18], 40, stasis, 0.7), around([0, -40], { count: 5, radius: 22, between: [-75, 75] }, (at, bearing) => model(icicle, at, 19, { heading: bearing * 0.7, tilt: 20 })), snowflake([31, 30], 15), snowflake([-35, 30], 9)],
  backlash: [ring(MIDDLE, 52), ship([-3, -3], 25, 35), around([-3, -3], { count: 5, radius: 0 }, (at, bearing) => arc(at, 29, [bearing, bearing + 46], { width: 3 })), hostileShot([24, 22], 225), blast([20, 18], 13, PALETTE.bolt)],
  graze: [speedLines(30), ship([-14, -6], 35, 30), bolt([12, -34], 205, { colour: PALETTE.bolt, length: 85, width: 6 }), sparkle([15, -12], 17), sparkle([30, -4], 8), sparkle([4, -26], 7)],
  volley: [ring([0, -30], 34), around([0, -30], { count: 5, radius: 56, between: [-44, 44] }, (at, bearing) => rocket(at, 15, bearing)), ship([0, -30], 20, 0)],
  wideband: [ring(MIDDLE, 58), ring(MIDDLE, 42), ring(MIDDLE, 27), ship(MIDDLE, 21, 0), chevron([48, 0], 90, 9, white), chevron([-48, 0], 270, 9, white)],
  shortCircuit: [ring(MIDDLE, 48, emp), ship(MIDDLE, 29, -25), around(MIDDLE, { count: 5, radius: 50 }, (at) => lightning([at[0] / 4, at[1] / 4], at, { colour: goal, width: 2.2 }))],
  heartbeat: [ring([0, 6], 40), ship([0, 10], 25, 0), beam([[-60, -30], [-22, -30], [-14, -16], [-4, -48], [6, -22], [12, -30], [60, -30]], { colour: white, width: 2.2 })],
  tuningFork: [ring([-8, 4], 48), ring([-8, 4], 33), beam([[-18, 30], [-18, 2], [-8, -6], [2, 2], [2, 30]], { colour: white, width: 3.4 }), beam([[-8, -6], [-8, -28]], { colour: white, width: 3.4 }), raider([36, 30], 17, 230), ship([38, -34], 17, 130)],
  carillon: [glow(MIDDLE, 58, friend), [24, 35, 46, 57].map((radius) => ring(MIDDLE, radius)), around(MIDDLE, { count: 8, radius: 46 }, (at) => sparkle(at, 8)), ship(MIDDLE, 19, 0)],
  singularity: [glow(MIDDLE, 70, PALETTE.night, 1), glow(MIDDLE, 50, INDIGO), around(MIDDLE, { count: 6, radius: 58 }, ([x, y]) => trail([x, y], [(x - y) * 0.42, (x + y) * 0.42], [(-x * 0.5 - y) * 0.2, (x - y * 0.5) * 0.2], { colour: INDIGO, width: 3.4 })), [26, 22, 20, 18, 18, 18].map((radius) => glow(MIDDLE, radius, PALETTE.night, 1)), arc(MIDDLE, 14, [0, 360], { colour: INDIGO, width: 1.4 }), around(MIDDLE, { count: 3, radius: 37, between: [40, 280] }, (at, bearing) => raider(at, 14, bearing + 230))],
};
