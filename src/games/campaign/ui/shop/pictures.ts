// The pictures of what only the campaign deals in: goods, drones, buildings and jobs, and of its counters.

import { crate } from '@assets/sprites/3d/debris-and-loot';
import { tollkeeper } from '@assets/sprites/3d/flagships/tollkeeper';
import * as craft from '@assets/sprites/3d/friendly-crafts';
import * as goods from '@assets/sprites/3d/goods';
import { cache, derelict, pylon } from '@assets/sprites/3d/landmarks';
import { coin, container, empCharge, repairKit, shredder } from '@assets/sprites/3d/modules';
import { lancer, tank } from '@assets/sprites/3d/raiders';
import { courier, interceptor } from '@assets/sprites/3d/ships';
import { relay, relayLamp } from '@assets/sprites/3d/story-crafts';
import type { Drawing } from '@assets/sprites/3d/drawing';
import { PALETTE, type Colour } from '@/engine/render/palette';
import * as fx from '@/engine/ui/picture/effects';
import { glow, type Layer, type Picture } from '@/engine/ui/picture/picture';
import { beam, lightning, speedLines, trail } from '@/engine/ui/picture/shots';
import { model } from '@/engine/ui/picture/solids';
import { exhibit, hostileShot, loot, MIDDLE, raider, ship, shot } from '@/space/shop/picture-cast';
import type { BuildingKind } from '../../content/economy';
import type { Good } from '../../content/goods';
import type { JobKind } from '../../content/jobs';

const { arc, blast, bubble, chevron, faded, reticle, ring, sparkle } = fx;
const { friend, goal, health, hostile, ore } = PALETTE;

const scene = (tone: Colour, ...layers: Layer[]): Picture => ({ tone, layers });

function goodPicture(drawing: Drawing, tone: Colour, tilt: number, ...behind: Layer[]): Picture {
  return scene(
    tone,
    glow(MIDDLE, 55),
    behind,
    model(drawing, MIDDLE, 44, { heading: 15, tilt }),
    sparkle([-14, 20], 10),
  );
}

export const GOOD_PICTURES: Readonly<Record<Good, Picture>> = {
  ferrite: goodPicture(goods.ferrite, [0.3, 0.92, 0.58], 58),
  tidesalt: goodPicture(goods.tidesalt, [0.37, 0.88, 0.88], 58),
  ochre: goodPicture(goods.ochre, [0.96, 0.66, 0.3], 58),
  voltglass: goodPicture(
    goods.voltglass,
    [0.72, 0.52, 1],
    62,
    lightning([0, 20], [42, 36]),
    lightning([0, 8], [-44, 30]),
  ),
  jet: goodPicture(goods.jet, [0.42, 0.46, 0.68], 60),
  frostgem: goodPicture(goods.frostgem, [0.55, 0.84, 1], 40),
  sunstone: goodPicture(goods.sunstone, [1, 0.5, 0.18], 35),
  umbrite: goodPicture(goods.umbrite, [1, 0.45, 0.78], 58, ring([0, -6], 48)),
  rations: goodPicture(goods.rations, [0.95, 0.8, 0.36], 52),
  parts: goodPicture(goods.parts, [0.6, 0.7, 0.9], 38),
  medicine: goodPicture(goods.medicine, [1, 0.42, 0.46], 55),
  circuits: goodPicture(goods.circuits, [0.4, 0.62, 1], 42),
};

const OUTPOST = [craft.outpost, craft.outpostDrill];
const PLATFORM = [craft.platform, craft.platformTurret];
const oreAt = (x: number, y: number, radius: number): Layer =>
  model(goods.ferrite, [x, y], radius, { tilt: 58, scheme: { accent: ore } });

// prettier-ignore
export const WORKS_PICTURES: Readonly<Record<BuildingKind | 'line' | 'drone' | 'drill', Picture>> = {
  outpost: scene(ore, oreAt(32, 28, 17), exhibit(OUTPOST, 20, 42, [-4, -5])),
  platform: scene(friend, shot([46, 38], 50), exhibit(PLATFORM, 50, 42, [-5, -5])),
  line: scene(goal, speedLines(60), exhibit(craft.transport, 60, 42, [2, 4]), loot([30, -30], 10)),
  drone: scene(ore, oreAt(27, -22, 22), beam([[-4, 6], [24, -16]]), sparkle([24, -16], 13), exhibit(craft.drone, 125, 31, [-16, 15])),
  drill: scene(health, model(shredder, [18, 14], 27), exhibit(craft.drone, 50, 33, [-12, -11]), chevron([-30, 42], 0, 12), chevron([-30, 31], 0, 12)),
};

// prettier-ignore
export const JOB_PICTURES: Readonly<Record<JobKind, Picture>> = {
  survey: scene(friend, ring([8, 4], 46), ring([8, 4], 30), exhibit(pylon, 0, 24, [8, 8]), ship([-30, -28], 18, 45)),
  hunt: scene(hostile, raider([-28, 24], 17, 200), raider([8, -4], 30, 215), reticle([8, -4], 32, goal)),
  mine: scene(ore, glow(MIDDLE, 50), oreAt(8, -10, 36), beam([[-26, 26], [0, 4]]), ship([-30, 30], 16, 130, { as: craft.drone })),
  scan: scene(friend, model(derelict, [14, 12], 35, { heading: 70 }), [18, 30, 42].map((reach) => arc([-24, -22], reach, [10, 85], { width: 1.4 })), ship([-30, -28], 19, 48)),
  courier: scene(goal, speedLines(65), ship([8, 12], 39, 65, { as: courier }), model(container, [-18, -27], 19, { heading: 65, tilt: 50 })),
  recover: scene(health, ring([10, -12], 34), exhibit(cache, 25, 28, [10, -10]), beam([[-26, 26], [-2, 4]]), ship([-29, 29], 19, -45)),
  defend: scene(friend, exhibit(OUTPOST, 0, 27, [-10, -10]), bubble([-10, -10], 36), raider([35, 34], 14, 225), hostileShot([17, 16], 225)),
  race: scene(goal, speedLines(55), ring([18, 14], 30), ship([-28, -8], 17, 55, { as: interceptor, wash: hostile }), ship([8, 2], 30, 55, { thrust: 1.5 })),
  elite: scene(hostile, ring(MIDDLE, 46, goal), raider(MIDDLE, 41, 210, { as: lancer, scheme: { livery: goal } })),
  trade: scene(goal, model(container, [-20, 14], 27, { heading: 55, tilt: 52 }), model(coin, [22, -16], 24), trail([0, 38], [38, 40], [34, 14]), trail([0, -38], [-38, -40], [-34, -16])),
  escort: scene(friend, exhibit(craft.freighter, 55, 42, [-4, 6]), ship([26, -27], 19, 55)),
  flagship: scene(hostile, glow(MIDDLE, 60), model(tollkeeper, MIDDLE, 48, { heading: 205, thrust: 0.4 })),
  lure: scene(hostile, trail([-30, -24], [20, -34], [20, 12], { colour: friend }), raider([-20, -18], 30, 75, { as: tank }), ship([25, 26], 21, 15)),
};

/** What a counter shows until one of its items is chosen. */
// prettier-ignore
export const COUNTER_PICTURES = {
  market: scene(goal, model(container, [18, 14], 29, { heading: 55, tilt: 52 }), oreAt(-20, -4, 27), loot([14, -28], 12), loot([33, -18], 9)),
  cargo: scene(friend, exhibit(container, -55, 33, [12, 8]), model(crate, [-22, -20], 23, { heading: 25, tilt: 50 })),
  supplies: scene(health, model(empCharge, [22, 18], 26, { scheme: { accent: PALETTE.emp } }), exhibit(repairKit, -15, 33, [-12, -12])),
  build: scene(friend, faded(0.6, model(PLATFORM, [24, 22], 25, { wash: friend })), exhibit(OUTPOST, 20, 33, [-13, -12])),
  contracts: scene(goal, raider([30, 30], 15, 220), reticle([30, 30], 15, hostile), model(coin, [28, -28], 16), ship([-13, -6], 35, 48)),
  story: scene(goal, ring(MIDDLE, 48), exhibit([relay, relayLamp], 25, 40), sparkle([0, 8], 18)),
  towed: scene(hostile, beam([[-14, -12], [22, 20]], { colour: goal }), ship([27, 25], 23, 48, { as: craft.transport }), ship([-18, -16], 30, 80, { thrust: 0 }), blast([-26, -18], 11)),
} satisfies Record<string, Picture>;
