import { icicle } from '@assets/sprites/3d/modules';
import { tank } from '@assets/sprites/3d/raiders';
import { PALETTE, type Colour } from '@/engine/render/palette';
import * as fx from '@/engine/ui/picture/effects';
import { cssColour, element, toward, type Spot } from '@/engine/ui/picture/markup';
import { glow, type Layer } from '@/engine/ui/picture/picture';
import { beam, bolt, lightning, speedLines, trail } from '@/engine/ui/picture/shots';
import { model } from '@/engine/ui/picture/solids';
import { MIDDLE, raider, rocket, ship, shot } from '@/space/shop/picture-cast';
import type { STORM_CARDS } from '../../content/cards/storm';

const { along, arc, around, faded, ring, snowflake, sparkle } = fx;
const { friend, stasis, white } = PALETTE;
const VIOLET: Colour = [0.66, 0.52, 1];
const CLOUD: Colour = [0.3, 0.22, 0.62];

function zap(from: Spot, to: Spot, width = 2.2): Layer {
  return lightning(from, to, { colour: VIOLET, width });
}

function hailstone(at: Spot, radius: number): Layer {
  return [
    bolt(at, 205, { colour: stasis, length: radius * 4, width: radius / 3 }),
    model(icicle, at, radius, { heading: 205 }),
  ];
}

/** A bank of cloud, raised by `lift`. */
function billows(lift: number, colour: Colour): Layer {
  return along([-34, 16], [34, 16], 5, ([x, y]) => {
    const radius = 19 - Math.abs(x) / 4;
    return () => element('circle', { cx: x, cy: -(y + lift + radius / 2), r: radius, fill: cssColour(colour) });
  });
}

/** Streaks of wind that wheel in toward the middle. */
function whirl(count: number, radius: number, width: number): Layer {
  return around(MIDDLE, { count, radius: radius * 1.15 }, (tail, bearing) =>
    trail(tail, toward(MIDDLE, bearing + 45, radius * 1.35), toward(MIDDLE, bearing + 90, radius * 0.8), {
      colour: stasis,
      width,
    }),
  );
}

// prettier-ignore
export const STORM_SCENES: Readonly<Record<keyof typeof STORM_CARDS, Layer>> = {
  chainLightning: [raider([-22, 28], 17, 170), raider([32, 27], 17, 215), raider([33, -24], 17, 280), zap([-27, -18], [-22, 26], 2.8), zap([-22, 26], [31, 26], 2.8), zap([31, 26], [33, -23], 2.8), ship([-29, -28], 21, 15)],
  static: [speedLines(60, VIOLET), around(MIDDLE, { count: 6, radius: 52 }, (at) => zap(MIDDLE, at)), ship(MIDDLE, 30, 60, { thrust: 1.4 })],
  lightningRod: [raider([0, -20], 33, 200, { as: tank }), beam([[0, -16], [0, 12]], { colour: white, width: 2 }), zap([-40, 52], [0, 12], 3), zap([34, 54], [0, 12], 3), sparkle([0, 12], 16, VIOLET)],
  ballLightning: [raider([-37, -27], 16, 50), raider([38, -22], 16, 300), around([0, 8], { count: 5, radius: 44, between: [-132, 130] }, (at) => zap([0, 8], at, 1.8)), glow([0, 8], 44, VIOLET, 1), fx.bubble([0, 8], 19, VIOLET), glow([0, 8], 22, white, 1)],
  hail: [raider([-10, -22], 27, 250, { wash: stasis }), along([-38, 22], [42, -8], 4, (at) => hailstone(at, 10)), along([-12, 40], [40, 28], 3, (at) => hailstone(at, 7)), sparkle([-6, -10], 13, stasis)],
  frostbite: [glow(MIDDLE, 55, stasis), raider(MIDDLE, 28, 205, { wash: stasis, thrust: 0 }), around(MIDDLE, { count: 7, radius: 38 }, (at, bearing) => model(icicle, at, 13, { heading: bearing, tilt: 20 })), snowflake([40, 36], 11)],
  gust: [[-30, 0, 30].map((turn) => trail([-22, -22], toward([-22, -22], 45 + turn / 2, 40), toward([-22, -22], 45 + turn * 1.3, 72), { width: 3 })), faded(0.8, arc([-26, -26], 52, [5, 85], { colour: white, width: 2 })), raider([12, 36], 16, 100, { thrust: 0 }), raider([36, 10], 16, 330, { thrust: 0 }), ship([-27, -27], 24, 45)],
  eyeOfTheStorm: [whirl(6, 42, 3), ship(MIDDLE, 22, 0, { thrust: 0.3 }), raider([44, 30], 13, 130, { thrust: 0 }), sparkle([36, 24], 11)],
  liveWire: [ring([-16, -14], 32, friend), raider([34, 30], 18, 225), raider([-22, 38], 13, 170), zap([-12, -8], [32, 28], 3.2), zap([-16, -8], [-22, 36]), ship([-16, -14], 24, 40)],
  squall: [speedLines(40), zap([-44, -18], [-4, 44], 2.6), rocket([32, 6], 17, 40), shot([16, 28], 40, 34), shot([42, -18], 40, 30), ship([-14, -22], 26, 40, { thrust: 1.2 })],
  thunderhead: [raider([-38, -33], 13, 40), raider([38, -31], 13, 310), along([-40, -32], [40, -30], 4, (at) => zap([at[0] / 3, 20], at, 2.8)), glow([0, 26], 60, VIOLET, 1), billows(3, [0.86, 0.8, 1]), billows(0, CLOUD), glow([0, 20], 26, VIOLET, 1), ship([0, -22], 19, 0)],
  blizzard: [glow(MIDDLE, 70, stasis, 0.6), whirl(5, 48, 5), whirl(3, 26, 3), ship(MIDDLE, 17, 20), around(MIDDLE, { count: 5, radius: 42, between: [50, 338] }, (at) => snowflake(at, 11))],
};
