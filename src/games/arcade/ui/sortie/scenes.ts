// The pictures of a Sortie's stops, which are wide, and of the offers that are no card.

import { depot, depotWheel } from '@assets/sprites/3d/arena-props';
import { wreck } from '@assets/sprites/3d/debris-and-loot';
import { drone, freighter } from '@assets/sprites/3d/friendly-crafts';
import { frostgem, voltglass } from '@assets/sprites/3d/goods';
import { cannonGun, railGun, scatterGun } from '@assets/sprites/3d/guns';
import { pylon } from '@assets/sprites/3d/landmarks';
import { container, die, keg, magnet, plating, playingCard } from '@assets/sprites/3d/modules';
import { bulwark, carrier, dasher, lancer, marksman, tank } from '@assets/sprites/3d/raiders';
import { PALETTE, type Colour } from '@/engine/render/palette';
import { memoised } from '@/engine/sim/memoise';
import * as fx from '@/engine/ui/picture/effects';
import { element, type Spot } from '@/engine/ui/picture/markup';
import { glow, paintLayer, type Layer, type Picture } from '@/engine/ui/picture/picture';
import { beam, bolt, lightning, trail } from '@/engine/ui/picture/shots';
import { model } from '@/engine/ui/picture/solids';
import { exhibit, hostileShot, loot, MIDDLE, raider, ship, shot } from '@/space/shop/picture-cast';
import type { StopName, VowName } from '../../content/sortie';

const { along, arc, around, blast, chevron, faded, ring, sparkle } = fx;
const { emp, fire, friend, goal, health, hostile, stasis, white } = PALETTE;

export const STOP_COLOURS: Readonly<Record<StopName, Colour>> = {
  armoury: friend,
  ambush: [1, 0.42, 0.36],
  shrine: [0.76, 0.58, 1],
  trader: health,
  dare: [1, 0.68, 0.28],
};

function card(at: Spot, heading: number, radius = 13, colour: Colour = goal): Layer {
  const face = model(playingCard, at, radius, { heading, tilt: 20, scheme: { accent: colour } });
  return [glow(at, radius * 1.8, colour), face, ring(at, radius * 0.5, colour), sparkle(at, radius * 0.55, colour)];
}

function bait(at: Spot): Layer {
  return [
    glow(at, 20, goal),
    model(container, at, 11, { heading: at[0] * 5, tilt: 50, scheme: { accent: goal } }),
    sparkle([at[0] + 5, at[1] + 6], 5, goal),
  ];
}

function standingStone(at: Spot): Layer {
  return [
    faded(0.5, beam([at, [8, 12]], { width: 0.7 })),
    model(pylon, at, 10, { tilt: 60 }),
    sparkle([at[0], at[1] + 5], 5),
  ];
}

// prettier-ignore
const STOP_LAYERS: Readonly<Record<StopName, Layer>> = {
  armoury: [glow([-42, 12], 60), model([depot, depotWheel], [-42, 10], 40, { heading: 20, tilt: 48 }), trail([-30, 4], [0, -22], [30, -8], { width: 3 }), ship([42, -2], 22, 62), card([10, 28], -20, 15, fire), card([33, 34], 0, 15), card([56, 29], 20, 15, health)],
  ambush: [faded(0.8, model(wreck, [12, 22], 24, { heading: 70 })), glow([56, 22], 34, hostile), raider([56, 22], 20, 245, { as: bulwark, scheme: { livery: goal } }), raider([-26, 35], 13, 150, { as: lancer }), raider([62, -14], 14, 285, { as: marksman }), raider([82, -2], 9, 265), raider([-56, 32], 10, 140, { as: dasher }), bait([-12, 6]), bait([10, -10]), bait([28, 4]), faded(0.6, beam([[50, -12], [-42, -6]], { colour: hostile, width: 0.5 })), ship([-58, -6], 19, 78)],
  shrine: [ring([8, 8], 52), [[-22, 26], [8, 36], [38, 26]].map(([x = 0, y = 0]) => standingStone([x, y])), glow([8, 12], 40, white, 0.7), model(frostgem, [8, 14], 24, { tilt: 30 }), sparkle([16, 28], 11), [[-32, 0], [-8, -16], [26, -16], [48, 0]].map(([x = 0, y = 0]) => standingStone([x, y])), ship([-64, -8], 16, 68, { thrust: 0.3 })],
  trader: [glow([24, 14], 62), ship([26, 14], 46, 290, { as: freighter, thrust: 0.3 }), model(container, [66, -14], 13, { heading: 50, tilt: 54 }), model(keg, [44, -18], 9, { tilt: 60 }), ship([-18, 34], 8, 240, { as: drone }), card([-38, 26], -18, 11), along([-38, -6], [-8, -12], 3, (at) => loot(at, 6)), ship([-60, -2], 18, 80, { thrust: 0.3 })],
  dare: [glow([44, 16], 60, hostile), raider([46, 16], 32, 250, { as: carrier }), raider([12, 34], 13, 235, { as: tank }), raider([30, -16], 13, 275, { as: lancer }), raider([78, -14], 10, 270), raider([84, 38], 9, 245), hostileShot([-4, 14], 255), hostileShot([2, -8], 272), [22, 32, 42].map((radius) => faded(1.3 - radius / 45, arc([-54, 0], radius, [40, 115], { colour: goal, width: 1.6 }))), ship([-54, 0], 20, 76)],
};

/** A scene is laid out to 90 either side, and is shrunk to fit a picture's width. */
export const stopPictureOf = memoised((stop: StopName): Picture => ({
  tone: STOP_COLOURS[stop],
  layers: (sheet) => element('g', { transform: 'scale(0.52)' }, paintLayer(STOP_LAYERS[stop], sheet)),
}));

// prettier-ignore
export const VOW_PICTURES: Readonly<Record<VowName, Picture>> = {
  blood: { tone: [1, 0.36, 0.4], layers: [ring(MIDDLE, 48), exhibit(railGun, 40, 38, [-6, -6]), blast([28, 30], 18, hostile), sparkle([-26, 22], 9)] },
  stone: { tone: [0.85, 0.75, 0.55], layers: [ring(MIDDLE, 48), around(MIDDLE, { count: 6, radius: 33 }, (at, heading) => model(plating, at, 15, { heading })), ship(MIDDLE, 22, 30, { thrust: 0.2 })] },
  hunger: { tone: goal, layers: [ring(MIDDLE, 48), exhibit(magnet, 45, 28, [-14, -14]), around([-14, -14], { count: 4, radius: 50, between: [5, 85] }, (at, bearing) => [bolt(at, bearing + 180, { width: 2 }), loot(at, 9)])] },
  silence: { tone: emp, layers: [ring(MIDDLE, 48), around(MIDDLE, { count: 5, radius: 33 }, (at, heading) => card(at, heading, 14, emp)), model(voltglass, MIDDLE, 15)] },
  glass: { tone: stasis, layers: [ring(MIDDLE, 48), exhibit(frostgem, 0, 27, [-12, -12]), around([-12, -12], { count: 4, radius: 54, between: [10, 80] }, (at, bearing) => shot(at, bearing)), sparkle([-18, 0], 12)] },
  thunder: { tone: friend, layers: [ring(MIDDLE, 50), ring(MIDDLE, 30), around(MIDDLE, { count: 5, radius: 48 }, (at) => lightning(MIDDLE, at, { width: 1.6 })), ship(MIDDLE, 20, 30)] },
};

export const REROLLS_PICTURE: Picture = {
  tone: health,
  layers: [
    arc(MIDDLE, 42, [20, 160]),
    arc(MIDDLE, 42, [200, 340]),
    chevron([12, -40], 255, 12),
    chevron([-12, 40], 75, 12),
    exhibit(die(3), 25, 27),
  ],
};

export const GUNS_PICTURE: Picture = {
  tone: fire,
  layers: [
    model(scatterGun, [-22, 8], 26, { heading: -10 }),
    exhibit(cannonGun, 25, 34, [0, -8]),
    [-4, 12, 28].map((up) => chevron([32, up], 0, 12, goal)),
  ],
};
