// The picture on each perk's card: the game's own models, caught in the act.

import type { Drawing } from '@assets/sprites/3d/drawing';
import { PALETTE } from '@/engine/render/palette';
import {
  along,
  arc,
  around,
  blast,
  bubble,
  chevron,
  faded,
  reticle,
  ring,
  snowflake,
  sparkle,
} from '@/engine/ui/picture/effects';
import type { Spot } from '@/engine/ui/picture/markup';
import { glow, type Layer } from '@/engine/ui/picture/picture';
import { beam, bolt, lightning, speedLines, trail } from '@/engine/ui/picture/shots';
import { model } from '@/engine/ui/picture/solids';
import type { PerkId } from '../content/perks';
import { BRICK_COLOURS } from '../view/colours';
import * as drawings from '../view/drawings';

const [RED, YELLOW, GREEN, BLUE, PURPLE] = [0, 2, 3, 4, 5];
const PLAIN_BRICK: Drawing = { ...drawings.toughBrick, parts: drawings.toughBrick.parts.slice(0, 1) };
const FLAT = { tilt: 22 };
const { fire, white } = PALETTE;

function brick(at: Spot, colour: number, heading = 0, drawing = PLAIN_BRICK): Layer {
  return model(drawing, at, 17, { ...FLAT, heading, wash: BRICK_COLOURS[colour] });
}

function row(y: number, colour: number): Layer {
  return along([-33, y], [33, y], 3, (at) => brick(at, colour));
}

function ball(at: Spot, radius = 8): Layer {
  return [glow(at, radius * 2.6, white, 0.6), model(drawings.ball, at, radius, { tilt: 0 })];
}

function flying(at: Spot, heading: number, length = 36): Layer {
  return [bolt(at, heading, { length, width: 5 }), ball(at)];
}

function platform(at: Spot, radius = 32): Layer {
  return model(drawings.normalPlatform, at, radius, FLAT);
}

function flame([x, y]: Spot): Layer {
  return [-9, 0, 9].map((across) =>
    trail([x + across * 1.3, y + 30 - Math.abs(across)], [x + across - 5, y + 12], [x + across, y], { width: 4.5 }),
  );
}

function coin(at: Spot, radius: number): Layer {
  return model(drawings.coin, at, radius, { tilt: 30, heading: at[0] });
}

// oxfmt-ignore
export const PERK_SCENES: Record<PerkId, Layer> = {
  drill: [[-16, 2, 20].map((y) => [brick([-30, y], BLUE, -14), brick([30, y], BLUE, 14)]), flying([0, 20], 0, 70), chevron([0, 42], 0, 16), sparkle([-12, -4], 7), sparkle([12, 8], 6)],
  wrecker: [brick([-32, 26], PURPLE, -30, drawings.crackedBrick), model(drawings.steelBrick, [30, 28], 18, { ...FLAT, heading: 25 }), blast([0, 16], 24), around([0, -14], { count: 8, radius: 25 }, (at, bearing) => chevron(at, bearing, 8)), ball([0, -14], 17)],
  ember: [row(2, RED), flame([-33, 6]), flame([0, 6]), flame([33, 6]), flying([6, -20], 30)],
  cannons: [row(38, GREEN), platform([0, -32], 38), [-26, 26].map((x) => [model(drawings.cannon, [x, -26], 14, FLAT), bolt([x, 8], 0, { width: 3.4 }), sparkle([x, 28], 10)])],
  lightning: [brick([-30, 0], BLUE), brick([-8, 34], PURPLE), brick([30, 16], BLUE), brick([28, -26], PURPLE), lightning([-30, 0], [-8, 34], { width: 2.8 }), lightning([-8, 34], [30, 16], { width: 2.8 }), lightning([30, 16], [28, -26], { width: 2.8 }), flying([-26, -18], -10, 28)],
  domino: [[[36, 90], [18, 100], [0, 116], [-20, 138]].map(([x = 0, heading]) => brick([x, 0], GREEN, heading)), arc([6, -10], 42, [-45, 45]), chevron([38, 17], 135, 9), flying([-38, 16], 110, 24)],
  juggler: [platform([0, -36]), arc([0, -6], 34, [-110, 110], { width: 1.4 }), ball([-33, 2], 10), ball([0, 29], 10), ball([33, 2], 10)],
  phoenix: [blast([0, -36], 22), [-36, -12, 12, 36].map((x) => [trail([0, -36], [x * 0.2, 6], [x, 40 - Math.abs(x) / 2], { width: 4 }), sparkle([x, 40 - Math.abs(x) / 2], 9)]), faded(0.6, ball([0, -36]))],
  hatchery: [ring([0, -12], 40), brick([-20, -20], GREEN, -28, drawings.crackedBrick), brick([20, -20], GREEN, 208, drawings.crackedBrick), flying([-26, 22], -35), flying([0, 34], 0), flying([26, 22], 35)],
  streak: [speedLines(45), along([-34, -32], [2, 2], 3, (at, share) => chevron(at, 45, 11 + share * 7)), glow([24, 24], 36, white), ball([24, 24], 14)],
  boomerang: [row(38, YELLOW), trail([-34, 24], [-8, -90], [24, 8], { width: 5 }), ball([24, 8], 10), [-36, 36].map((x) => chevron([x, -28], 0, 9))],
  meteor: [row(-34, BLUE), blast([-12, -22], 26), bolt([-4, -4], 212, { length: 70, width: 11, colour: fire }), bolt([32, -2], 212, { length: 40, width: 4, colour: fire })],
  bullseye: [[16, 36].map((y) => [brick([-28, y], PURPLE, -12), brick([28, y], PURPLE, 12)]), platform([0, -34], 40), beam([[0, -28], [0, 56]], { width: 6 }), reticle([0, -26], 19), ball([0, -24])],
  mirror: [beam([[0, -50], [0, 50]], { width: 1 }), platform([-27, -30], 24), model(drawings.normalPlatform, [27, -30], 24, { ...FLAT, wash: PALETTE.emp }), flying([-18, 24], 18, 46), faded(0.7, flying([18, 24], -18, 46))],
  net: [[-1, 1].map((side) => beam([-54, -36, -18, 0, 18, 36, 54].map((x, knot): Spot => [x, Math.abs(x) / 3 - 34 + (knot % 2 ? side : -side) * 7]), { width: 1.8 })), trail([-34, 40], [-4, -80], [22, 22], { width: 4 }), ball([22, 22], 10)],
  stasis: [platform([0, -38]), along([-28, 42], [-10, 20], 3, (at, share) => faded(0.2 + share * 0.3, ball(at))), ball([4, 2], 10), bubble([4, 2], 23, PALETTE.stasis), snowflake([36, 28], 11), snowflake([-36, -8], 8)],
  powder: [row(26, BLUE), brick([-36, -4], BLUE, -10), brick([36, -4], BLUE, 10), blast([0, 4], 34), model(drawings.explosiveBrick, [0, -4], 25, FLAT)],
  shrapnel: [around([0, 0], { count: 7, radius: 46 }, (at, bearing) => bolt(at, bearing, { length: 24, width: 3.4 })), blast([0, 0], 22), model(drawings.crackedBrick, [0, 0], 25, { ...FLAT, heading: -12, wash: BRICK_COLOURS[PURPLE] })],
  magnet: [[22, 36, 50].map((radius) => arc([0, -36], radius, [-50, 50], { width: 1.4 })), platform([0, -36]), model(drawings.lifeBonus, [-27, 22], 17, FLAT), model(drawings.ballBonus, [27, 28], 17, FLAT)],
  midas: [brick([0, 38], YELLOW, 0, drawings.crackedBrick), platform([0, -38]), coin([-28, 14], 12), coin([26, 18], 10), coin([2, -4], 16), sparkle([16, 6], 9), sparkle([-34, 26], 6)],
};
