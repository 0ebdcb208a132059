// The scenes of what both the depot and a station sell: guns, modules, supplies and ships.

import { tornWing } from '@assets/sprites/3d/debris-and-loot';
import * as guns from '@assets/sprites/3d/guns';
import * as kit from '@assets/sprites/3d/modules';
import * as outlaws from '@assets/sprites/3d/outlaw-guns';
import { mine, shooter, tank } from '@assets/sprites/3d/raiders';
import * as ships from '@assets/sprites/3d/ships';
import type { Drawing } from '@assets/sprites/3d/drawing';
import { PALETTE, type Colour } from '@/engine/render/palette';
import * as fx from '@/engine/ui/picture/effects';
import { glow, type Layer, type Picture } from '@/engine/ui/picture/picture';
import { beam, bolt, lightning, speedLines, trail } from '@/engine/ui/picture/shots';
import { model } from '@/engine/ui/picture/solids';
import type { GunName } from '../content/guns';
import { MODULES, type Module, type ModuleName } from '../content/modules';
import type { Fitting } from '../content/outfit';
import type { ShipName } from '../content/ships';
import type { Supply } from '../sim/state';
import { exhibit, hostileShot, loot, MIDDLE, raider, rocket, ship, shot } from './picture-cast';
import { cliff } from '@assets/sprites/3d/cliff';

const { along, arc, around, blast, bubble, chevron, faded, plus, reticle, ring, snowflake, sparkle } = fx;
const { emp, fire, friend, goal, health, hostile, ore, radiation, stasis, white } = PALETTE;

const GROUP_COLOURS: Readonly<Record<Module['group'], Colour>> = {
  guns: goal,
  missiles: [1, 0.55, 0.34],
  pulse: [0.3, 0.82, 1],
  defense: health,
  flight: [0.45, 0.62, 1],
  utility: [0.78, 0.58, 1],
};

/** A gun fires from the lower left, at whatever its layers put in the upper right. */
function gunPicture(gun: Drawing, tone: Colour, ...firing: Layer[]): Picture {
  return { tone, layers: [glow([-14, -14], 52), firing, model(gun, [-15, -14], 36, { heading: 48 })] };
}

// prettier-ignore
const GUN_PICTURES: Readonly<Record<GunName, Picture>> = {
  cannon: gunPicture(guns.cannonGun, friend, bolt([42, 37], 48, { width: 4.6, length: 30 }), blast([13, 10], 12, friend)),
  scatter: gunPicture(guns.scatterGun, goal, around([-6, -6], { count: 5, radius: 52, between: [10, 86] }, (at, bearing) => bolt(at, bearing, { width: 3 })), glow([12, 10], 24, white)),
  ion: gunPicture(guns.ionGun, [0.35, 0.5, 1], raider([30, 28], 14, 230), bubble([30, 28], 18), lightning([6, 4], [26, 26], { colour: stasis, width: 2.6 })),
  mine: gunPicture(guns.mineGun, hostile, ring([28, 26], 22), model(mine, [28, 26], 16), model(mine, [-14, 35], 10), model(mine, [37, -14], 10)),
  missile: gunPicture(guns.missileGun, [1, 0.4, 0.62], rocket([14, 33], 16, 35), rocket([35, 12], 16, 58)),
  arc: gunPicture(guns.arcGun, emp, raider([2, 37], 12, 200), raider([36, 28], 13, 240), raider([37, -14], 12, 290), lightning([2, 2], [32, 25], { colour: goal }), lightning([32, 25], [4, 35], { colour: goal }), lightning([32, 25], [36, -12], { colour: goal })),
  beam: gunPicture(guns.beamGun, ore, raider([35, 31], 19, 230, { as: tank }), beam([[4, 3], [28, 25]], { width: 6 }), blast([28, 25], 13, ore)),
  rail: gunPicture(guns.railGun, [0.7, 0.85, 1], beam([[0, 0], [100, 90]], { colour: friend, width: 3 }), along([10, 9], [32, 29], 3, (at, share) => arc(at, 8 + 5 * share, [-20, 116], { width: 1.6 }))),
  ricochet: gunPicture(outlaws.ricochetGun, goal, model(cliff, [40, 12], 17, { heading: 40 }), raider([4, 39], 13, 200), raider([-35, 27], 11, 150), beam([[6, 4], [27, 17], [6, 35], [-30, 27]], { colour: goal, width: 2.2 }), sparkle([27, 17], 14), blast([6, 35], 9)),
  harpoon: gunPicture(outlaws.harpoonGun, PALETTE.current, faded(0.6, speedLines(228)), raider([32, 30], 19, 70), along([8, 6], [26, 24], 5, (at) => ring(at, 3, white)), beam([[4, 2], [29, 27]], { width: 1.4 }), sparkle([29, 27], 13)),
  auger: gunPicture(outlaws.augerGun, PALETTE.sand, raider([40, 37], 12, 230), raider([22, 20], 17, 230, { as: tank }), beam([[4, 3], [56, 50]], { colour: goal, width: 2 }), around([12, 11], { count: 6, radius: 30, between: [-70, 170] }, (at, bearing) => bolt(at, bearing, { colour: goal, width: 1.6, length: 14 })), blast([13, 12], 11)),
  snare: gunPicture(outlaws.snareGun, PALETTE.lightning, raider([28, 27], 17, 228), lightning([-6, 42], [44, -6], { colour: goal, width: 3 }), sparkle([-6, 42], 13, goal), sparkle([44, -6], 13, goal)),
  prism: gunPicture(outlaws.prismGun, [0.5, 0.5, 0.9], beam([[20, 18], [10, 70]], { colour: goal, width: 4 }), beam([[20, 18], [66, 60]], { colour: ore, width: 4 }), beam([[20, 18], [70, 4]], { colour: emp, width: 4 }), raider([21, 19], 13, 230), beam([[0, 0], [17, 15]], { colour: white }), sparkle([18, 16], 15)),
  icicle: gunPicture(outlaws.icicleGun, [0.45, 0.8, 1], raider([29, 27], 19, 230, { wash: stasis, thrust: 0 }), around([29, 27], { count: 7, radius: 30 }, (at, bearing) => bolt(at, bearing, { colour: stasis, width: 2, length: 12 })), snowflake([-24, 32], 12), snowflake([36, -22], 8)),
  torch: gunPicture(outlaws.torchGun, fire, around([0, -1], { count: 5, radius: 50, between: [22, 74] }, (at, bearing) => bolt(at, bearing, { colour: fire, width: 8, length: 50 })), raider([33, 31], 15, 230, { wash: fire }), blast([20, 19], 16), blast([40, 38], 9)),
  sinker: gunPicture(outlaws.sinkerGun, [0.8, 0.36, 0.9], ring([25, 24], 30), raider([-6, 38], 10, 110), raider([42, -4], 10, 340), glow([25, 24], 24, white), glow([25, 24], 17, PALETTE.night, 1), glow([25, 24], 17, PALETTE.night, 1), arc([25, 24], 10, [0, 359], { width: 1.4 })),
};

// prettier-ignore
const MODULE_SCENES: Readonly<Record<ModuleName, Layer>> = {
  autoloader: [speedLines(20), exhibit(kit.autoloader, 20, 46)],
  gimbals: [arc(MIDDLE, 44, [80, 230]), chevron([-36, -26], 325, 12), arc(MIDDLE, 44, [270, 380]), chevron([18, 40], 115, 12), exhibit(kit.gimbals, 55, 39)],
  barrels: [shot([56, 33], 60, 20), exhibit(kit.barrels, 60, 50, [-6, -4])],
  shredder: [model(tornWing, [28, -24], 24), exhibit(kit.shredder, 0, 39, [-8, 8]), blast([20, -14], 14)],
  warheads: [ring([10, 8], 46), blast([22, 20], 27), exhibit(kit.warheads, 48, 38, [-10, -10])],
  racks: [rocket([-24, 34], 13, 20), rocket([38, 20], 13, 50), exhibit(kit.racks, 35, 42, [-4, -8])],
  hunter: [trail([-56, -40], [50, -56], [12, -14], { width: 4 }), raider([-24, 26], 16, 300), reticle([-24, 26], 19, hostile), rocket([8, -4], 30, -42)],
  guard: [exhibit(kit.guard, 50, 39, [-13, -13]), rocket([36, 34], 14, 230), beam([[8, 8], [24, 23]], { colour: friend }), blast([26, 25], 12)],
  emitter: [ring([0, -6], 54), exhibit(kit.emitter, 20, 40, [0, -4]), [14, 24].map((reach) => arc([0, 18], reach, [-55, 55]))],
  trickle: [exhibit(kit.trickle, 25, 41, [0, -3]), lightning([0, 20], [-38, 36]), lightning([0, 20], [38, 36])],
  resonator: [ring([30, 24], 17), ring([-30, 26], 13), ring([0, 12], 30), exhibit(kit.resonator, 15, 45)],
  siphon: [trail([-56, 10], [-34, 52], [-6, 28], { colour: hostile, width: 3.4 }), trail([56, 10], [34, 52], [6, 28], { colour: hostile, width: 3.4 }), exhibit(kit.siphon, 25, 40, [0, -6]), sparkle([0, 22], 13)],
  plating: [glow(MIDDLE, 56), model(kit.plating, MIDDLE, 46, { heading: 12, tilt: 28 }), sparkle([-16, 22], 13)],
  bank: [glow(MIDDLE, 45, friend), model(kit.cell, MIDDLE, 33, { tilt: 60 }), bubble(MIDDLE, 43)],
  nanites: [model(kit.nanite, [31, 27], 16, { heading: 230 }), exhibit(kit.nanite, 35, 38, [-8, -8]), plus([-30, 32], 8), plus([35, -28], 6)],
  prow: [exhibit(kit.spikes, 0, 50), ship([0, 2], 25, 30, { thrust: 0 }), blast([34, 24], 13)],
  evasive: [trail([-24, -62], [-58, 8], [-8, 24], { width: 4 }), model(cliff, [10, -20], 27, { heading: 40 }), ship([14, 25], 30, 78)],
  drive: [speedLines(55), exhibit(kit.drive, 55, 39, [10, 7])],
  tank: [exhibit(kit.fuelTank, 40, 41, [5, 6])],
  keel: [[-24, 0, 24].map((up) => faded(0.6, trail([-70, up - 10], [0, up + 26], [56, up - 4], { colour: PALETTE.current }))), glow(MIDDLE, 50), model(kit.anchor, MIDDLE, 44, { heading: 15, tilt: 25 })],
  lining: [glow([30, 30], 60, radiation), around(MIDDLE, { count: 5, radius: 43, between: [-10, 100] }, (at, bearing) => bolt(at, bearing + 180, { colour: radiation })), model(kit.lining, [-5, -5], 41, { tilt: 30 })],
  magnet: [[20, 32].map((reach) => faded(0.7, arc([0, 0], reach + 6, [5, 85], { width: 1.4 }))), exhibit(kit.magnet, 45, 38, [-13, -12]), loot([32, 30], 11), loot([8, 38], 7), loot([40, 4], 7)],
  radar: [ring([0, -10], 54), exhibit(kit.radar, 55, 40, [-8, -8]), [14, 24].map((reach) => arc([12, 14], reach, [10, 100])), raider([-34, 35], 10, 140, { as: shooter })],
  pods: [model(kit.container, [20, 8], 29, { heading: 55, tilt: 52, scheme: { accent: fire } }), exhibit(kit.container, 55, 33, [-13, -12])],
};

// prettier-ignore
const SUPPLY_PICTURES: Readonly<Record<Supply, Picture>> = {
  repair: { tone: health, layers: [exhibit(kit.repairKit, 18, 42, [0, -4]), plus([35, 32], 7), plus([-36, 30], 4)] },
  emp: { tone: emp, layers: [ring(MIDDLE, 52), around(MIDDLE, { count: 4, radius: 52 }, (at) => lightning(MIDDLE, at)), exhibit(kit.empCharge, 10, 37)] },
  stasis: { tone: [0.45, 0.8, 1], layers: [ring([0, -20], 42, stasis), faded(0.8, hostileShot([34, 4], 260)), exhibit(kit.stasisCharge, 15, 42), snowflake([-30, 26], 14), snowflake([30, 33], 8)] },
};

function shipPicture(drawing: Drawing): Picture {
  return {
    tone: friend,
    layers: [faded(0.5, speedLines(50)), glow(MIDDLE, 56), ship([3, 2], 47, 50, { as: drawing })],
  };
}

const SHIP_PICTURES: Readonly<Record<ShipName, Picture>> = {
  scout: shipPicture(ships.scout),
  courier: shipPicture(ships.courier),
  interceptor: shipPicture(ships.interceptor),
  prospector: shipPicture(ships.prospector),
  gunship: shipPicture(ships.gunship),
  cruiser: shipPicture(ships.cruiser),
};

const FINISHED_PICTURES = { ...GUN_PICTURES, ...SUPPLY_PICTURES, ...SHIP_PICTURES };

function isModule(ware: string): ware is ModuleName {
  return Object.hasOwn(MODULES, ware);
}

export function sceneOf(ware: Fitting | Supply | ShipName): Picture {
  if (!isModule(ware)) return FINISHED_PICTURES[ware];
  return { tone: GROUP_COLOURS[MODULES[ware].group], layers: MODULE_SCENES[ware] };
}
