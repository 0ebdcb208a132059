import * as wares from '@assets/sprites/3d/local-wares';
import { PALETTE, type Colour } from '@/engine/render/palette';
import { arc, around, blast, bubble, faded, ring, snowflake, sparkle } from '@/engine/ui/picture/effects';
import { glow, type Layer, type Picture } from '@/engine/ui/picture/picture';
import { bolt, lightning, trail } from '@/engine/ui/picture/shots';
import { model } from '@/engine/ui/picture/solids';
import { exhibit, hostileShot, MIDDLE, raider, shot } from '@/space/shop/picture-cast';
import type { LocalWare } from '../../content/stations/wares';

const { current, fire, friend, goal, sand, stasis } = PALETTE;
const scene = (tone: Colour, ...layers: Layer[]): Picture => ({ tone, layers });

// prettier-ignore
export const LOCAL_WARE_PICTURES: Readonly<Record<LocalWare, Picture>> = {
  lifebuoy: scene(friend, exhibit(wares.lifebuoy, 20, 38), faded(0.6, bubble(MIDDLE, 46, goal)), sparkle([-22, 24], 12)),
  wake: scene(current, [-34, -20].map((up) => trail([-66, up], [0, up - 30], [54, up + 14], { colour: stasis, width: 3 })), exhibit(wares.millWheel, 10, 40, [0, 4])),
  grit: scene(sand, ring(MIDDLE, 48), exhibit(wares.grindstone, 0, 33), around(MIDDLE, { count: 5, radius: 40 }, (at) => [glow(at, 14, sand, 1), sparkle(at, 6, sand)]), hostileShot([36, 30], 230)),
  rod: scene(PALETTE.lightning, glow([0, 20], 50), lightning([3, 26], [44, 36], { colour: goal }), lightning([3, 26], [-42, 30], { colour: goal }), raider([40, 30], 11, 250), model(wares.lightningRod, [0, -4], 44, { heading: 6, tilt: 20 })),
  mirror: scene([0.9, 0.3, 0.4], glow(MIDDLE, 56), model(wares.blackMirror, [-14, -2], 42, { heading: -10, tilt: 22 }), hostileShot([14, -12], 300), shot([46, 32], 52, 44), sparkle([8, 2], 14)),
  skates: scene([0.45, 0.8, 1], around([-8, -8], { count: 6, radius: 54, between: [85, 175] }, (at, bearing) => bolt(at, bearing, { colour: stasis })), exhibit(wares.skates, 40, 41, [-6, 6]), snowflake([-34, 32], 9)),
  jar: scene(fire, blast([0, -4], 46), model(wares.sunJar, MIDDLE, 39, { heading: 12, tilt: 20 }), sparkle([0, -6], 16)),
  seed: scene([0.8, 0.36, 0.9], glow(MIDDLE, 56), [0, 120, 240].map((from) => arc(MIDDLE, 45, [from, from + 80], { width: 1.6 })), raider([38, 24], 10, 250), model(wares.darkSeed, MIDDLE, 39, { heading: -15, tilt: 22 })),
};
