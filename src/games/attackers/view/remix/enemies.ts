// Draws Remix's enemies, with their tells, their guards and what they carry.

import type { CabinetPaintContext } from '@/engine/cabinet/view';
import type { Tint } from '@/engine/render/model-renderer';
import { PALETTE } from '@/engine/render/palette';
import { poseAt } from '@/engine/render/pose';
import { clamp, inverseLerp, lerp } from '@/engine/sim/maths';
import { bearing, offset, type Circle, type Point } from '@/engine/sim/vector';
import { FIELD, PLAYER_Y } from '../../content/dimensions';
import { ENEMIES, HALF_WIDTHS, TELL_TICKS } from '../../content/remix/enemies';
import { OUT_OF_SIGHT } from '../../sim/remix/attack';
import { DOWN, fullHull, guardOf, isBoss } from '../../sim/remix/roster';
import type { Enemy, RemixState } from '../../sim/remix/state';
import { ENEMY_COLOURS } from './colours';
import { modelOf } from './drawings';
import { drawTell, markGround } from './tells';

const HIT_FLASH_TICKS = 5;
/** These have no front, and spin at this many radians a second. */
const SPINS: Partial<Record<Enemy['kind'], number>> = { mine: 3, overseer: 0.5, nurse: 0.9 };

function positionOf({ x, y, lastX, lastY }: Enemy, blend: number): Point {
  return { x: lerp(lastX, x, blend), y: lerp(lastY, y, blend) };
}

/** An enemy shrinks away past the field's edge, and a phantom as it fades. */
function scaleOf({ attack, mode, ticks }: Enemy, { x, y }: Point): number {
  const outside = Math.max(-x, x - FIELD.width, -y, y - FIELD.height);
  const inSight = inverseLerp(outside, OUT_OF_SIGHT - 2, 0);
  if (attack !== 'ambush') return inSight;
  if (mode === 'telling') return inverseLerp(ticks, TELL_TICKS.ambush / 3, 0);
  return mode === 'striking' ? inverseLerp(ticks, 1, 8) : inSight;
}

function tintOf(enemy: Enemy, { tick, batch }: RemixState): Tint {
  const flash = enemy.hitTick > 0 ? Math.max(0, 1 - (tick - enemy.hitTick) / HIT_FLASH_TICKS) : 0;
  // A boss is large and is hit often, so its flash is faint.
  const amount = flash * (isBoss(enemy) ? 0.22 : 0.85);
  return { colour: PALETTE.white, amount, wear: 0.7 * clamp(1 - enemy.hull / fullHull(enemy.kind, batch), 0, 1) };
}

function drawGuard({ sprites }: CabinetPaintContext, enemy: Enemy, body: Circle): void {
  const guard = guardOf(enemy);
  const front = { ...body, radius: body.radius + 3 };
  if (guard === 'shield')
    sprites.ring(front, { width: 2, haze: 3, direction: DOWN, halfAngle: 1.4 }).tint(PALETTE.sand);
  if (guard !== 'mirror') return;
  const [y, reach] = [body.y - front.radius, front.radius + 2];
  sprites.beam({ x: body.x - reach, y }, { x: body.x + reach, y }, 7).tint(PALETTE.bolt);
  sprites.plate({ x: body.x, y }, 2 * reach, 2.4).tint(PALETTE.white);
}

function drawTractorBeam(context: CabinetPaintContext, at: Point): void {
  const { sprites, seconds } = context;
  const [drop, arcs] = [at.y - PLAYER_Y, 6];
  const cone = { direction: DOWN, halfAngle: Math.atan2(HALF_WIDTHS.tractor, drop) };
  sprites.wedge({ ...at, radius: 6 }, cone, drop * 1.5, seconds * 14).tint(PALETTE.emp, 0.6);
  for (let arc = 0; arc < arcs; arc++) {
    const radius = (drop + 8) * (1 - ((seconds * 0.8 + arc / arcs) % 1));
    sprites.ring({ ...at, radius }, { width: 1.4, ...cone }).tint(PALETTE.lightning);
  }
  markGround(context, at.x, HALF_WIDTHS.tractor, 1);
}

/** What one kind has that its drawing does not. */
function drawFittings(context: CabinetPaintContext, state: RemixState, enemy: Enemy, body: Circle): void {
  const { models } = context;
  if (enemy.kind === 'jailer') {
    const captive = { ...offset(body, enemy.heading, -body.radius * 1.15), radius: body.radius * 0.6 };
    models.draw('defender', poseAt(captive, { heading: enemy.heading, height: 6 }), {
      colour: PALETTE.emp,
      amount: 0.3,
    });
    if (enemy.mode === 'striking') drawTractorBeam(context, body);
  } else if (enemy.kind === 'overseer') {
    const gaze = offset(body, bearing(body, { x: state.player.x, y: PLAYER_Y }), body.radius * 0.2);
    const radius = body.radius * (enemy.mode === 'parked' ? 0.33 : 0.42);
    models.draw(modelOf('pupil'), poseAt({ x: gaze.x, y: gaze.y + 2, radius }, { height: 30 }));
  } else if (enemy.kind === 'mine') markGround(context, body.x, HALF_WIDTHS.blast, inverseLerp(body.y, 130, 40));
}

function drawEnemy(context: CabinetPaintContext, state: RemixState, enemy: Enemy): void {
  const { sprites, models, blend, seconds } = context;
  const { id, kind, mode, cargo } = enemy;
  const at = positionOf(enemy, blend);
  if (mode === 'telling') drawTell(context, state, enemy, at);
  const body = { ...at, radius: ENEMIES[kind].radius * scaleOf(enemy, at) };
  if (body.radius === 0) return;
  const [colour, spin, { rank }] = [ENEMY_COLOURS[kind], SPINS[kind], ENEMIES[kind]];
  const speed = Math.min(6, Math.hypot(enemy.x - enemy.lastX, enemy.y - enemy.lastY));
  sprites.blot(at, body.radius * 1.7).tint(PALETTE.night, 0.45);
  sprites.glow(at, body.radius * 2).tint(colour, mode === 'telling' ? 0.8 : 0.28);
  if (spin === undefined && rank !== 'part') {
    const reach = body.radius * (1.1 + speed * 0.55) + Math.sin(seconds * 37 + id);
    sprites
      .flame(offset(at, enemy.heading, -body.radius * 0.5), enemy.heading, reach, body.radius * 0.28)
      .tint(colour, 0.7);
  }
  if (cargo) {
    sprites.glow(at, body.radius * 2.6).tint(PALETTE.friend, 0.55);
    for (const direction of [seconds * 4, seconds * 4 + Math.PI])
      sprites.ring({ ...at, radius: body.radius + 3 }, { width: 1.4, direction, halfAngle: 1 }).tint(PALETTE.friend);
  }
  const sway = mode === 'telling' ? Math.sin(seconds * 40) * 0.3 : Math.sin(seconds * 2.6 + id) * 0.28;
  const heading = spin === undefined ? enemy.heading : seconds * spin;
  const height = rank === 'boss' ? 10 : mode === 'parked' || rank === 'part' ? 0 : 8;
  models.draw(
    modelOf(kind),
    poseAt(body, { heading, roll: sway * (rank === 'boss' ? 0.35 : 1), height }),
    tintOf(enemy, state),
  );
  drawGuard(context, enemy, body);
  drawFittings(context, state, enemy, body);
}

export function drawEnemies(context: CabinetPaintContext, state: RemixState): void {
  for (const enemy of state.enemies) drawEnemy(context, state, enemy);
}
