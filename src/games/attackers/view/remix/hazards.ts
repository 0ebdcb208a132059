// Draws bolts, nets, beams and blasts, each as wide as it is deadly.

import type { CabinetPaintContext } from '@/engine/cabinet/view';
import { PALETTE } from '@/engine/render/palette';
import { SIDES } from '@/engine/cabinet/structure';
import { lerp } from '@/engine/sim/maths';
import type { Point } from '@/engine/sim/vector';
import { FIELD, PLAYER_Y } from '../../content/dimensions';
import { BOLT_RADIUS, HALF_WIDTHS } from '../../content/remix/enemies';
import { BEAM_WAIT_TICKS } from '../../sim/remix/boss-attacks';
import { isBoss } from '../../sim/remix/roster';
import type { Hazard, RemixState } from '../../sim/remix/state';
import { markGround } from './tells';

const TRAIL_TICKS = 6;
const KNOT_SPACING = 12;

function drawBolt({ sprites }: CabinetPaintContext, at: Point, { vx, vy }: Hazard): void {
  sprites.beam(at, { x: at.x - vx * TRAIL_TICKS, y: at.y - vy * TRAIL_TICKS }, 2.6, 1).tint(PALETTE.bolt, 0.8);
  sprites.glow(at, 11).tint(PALETTE.bolt, 0.5);
  sprites.orb(at, BOLT_RADIUS).tint(PALETTE.bolt);
}

function drawNet({ sprites, seconds }: CabinetPaintContext, { x, y }: Point): void {
  for (const side of SIDES) {
    const [post, edge] = [x + side * HALF_WIDTHS.netGap, side < 0 ? 0 : FIELD.width];
    const knots = Math.min(FIELD.width, Math.round(((edge - post) * side) / KNOT_SPACING));
    const knotAt = (knot: number, up: number): Point => ({
      x: lerp(post, edge, knot / knots),
      y: y + (knot % 2 ? up : -up) * (3 + Math.sin(seconds * 9 + knot)),
    });
    for (let knot = 0; knot < knots; knot++)
      for (const up of SIDES) sprites.beam(knotAt(knot, up), knotAt(knot + 1, up), 1.3).tint(PALETTE.sand);
    sprites.beam({ x: post, y }, { x: edge, y }, 7).tint(PALETTE.bolt, 0.9);
    sprites.orb({ x: post + side * 2, y }, 2.6).tint(PALETTE.bolt);
  }
  sprites.arrow({ x, y: y - 2 }, Math.PI / 2, 8).tint(PALETTE.friend);
}

function drawBeam(context: CabinetPaintContext, from: Point, x: number, hazard: Hazard): void {
  const { sprites, models, seconds } = context;
  const { waitTicks, lifeTicks, vx } = hazard;
  const ground = { x, y: PLAYER_Y };
  const end = { x: lerp(from.x, x, 1.07), y: lerp(from.y, PLAYER_Y, 1.07) };
  const strength = 1 - (0.6 * waitTicks) / BEAM_WAIT_TICKS;
  const swept = vx * lifeTicks;
  markGround(context, x + swept / 2, HALF_WIDTHS.beam + Math.abs(swept) / 2, strength);
  if (waitTicks > 0) {
    sprites.beam(from, end, 1.3).tint(PALETTE.hostile, strength);
    if (vx !== 0)
      sprites
        .lane({ x, y: PLAYER_Y + 18 }, { x: x + swept, y: PLAYER_Y + 18 }, 6, { slid: seconds * 160 })
        .tint(PALETTE.hostile);
    return;
  }
  sprites.beam(from, end, HALF_WIDTHS.beam * 1.7).tint(PALETTE.bolt);
  sprites.beam(from, end, HALF_WIDTHS.beam * 0.7).tint(PALETTE.white);
  sprites.glow(ground, 20, 0.6).tint(PALETTE.bolt);
  models.addLight({ ...ground, radius: 60 }, PALETTE.bolt, 2);
}

export function drawHazards(context: CabinetPaintContext, { hazards, enemies }: RemixState): void {
  const behind = 1 - context.blend;
  const boss = enemies.find(isBoss);
  for (const hazard of hazards) {
    const { shape, x, y, vx, vy, waitTicks } = hazard;
    const at = waitTicks > 0 ? hazard : { x: x - vx * behind, y: y - vy * behind };
    if (shape === 'bolt') drawBolt(context, at, hazard);
    else if (shape === 'net') drawNet(context, at);
    else if (shape === 'beam') drawBeam(context, boss ?? at, at.x, hazard);
    else context.sprites.dome({ ...at, radius: HALF_WIDTHS.blast }).tint(PALETTE.fire);
  }
}
