// Draws rocks, debris, pickups, background scenery and dust.

import { TICK_SECONDS } from '@/engine/sim/ticks';
import { bearing, ORIGIN, type Circle } from '@/engine/sim/vector';
import { flagshipOf } from '../sim/flagship/core';
import { telegraphOf } from '../sim/flagship/telegraph';
import { MINE_TRIGGER_METRES } from '../sim/mines';
import { isScrap, PICKUP_LIFE_TICKS } from '../sim/pickups';
import { isFlagshipPart } from '../sim/body-kinds';
import type { Pickup, Rock, RockKind } from '../sim/state';
import type { Scenery } from '../sim/terrain';
import { TINT_MULTIPLY, type Tint } from '@/engine/render/model-renderer';
import { PALETTE, type Colour } from '@/engine/render/palette';
import { SPRITE_SHAPE } from '@/engine/render/shaders/sprite';
import { LAYER_HEIGHT, rectBetween } from '@/engine/render/sprites';
import { interpolatedCircle, tintOf, type FlightFrame } from './flight-frame';
import { ASTEROID_MODELS } from './places/place';
import { poseAt, type Pose } from '@/engine/render/pose';
import { lerp } from '@/engine/sim/maths';

/** Scenery drifts behind the ground, so it is small and slow. */
const SCENERY_PARALLAX = 0.4;
const DUST_CELL_METRES = 150;
const BLINKING_TICKS = 180;
/** Scales how far each kind of flat body rocks. */
const SWAY: Partial<Record<RockKind, number>> = { pylon: 0, puck: 0.2, wreck: 0.4, ice: 0.5, mine: 0.5 };
/** Ice is darkened, because in white and cyan it could be taken for the player's ship. */
const ICE_TINT: Tint = { colour: [0.5, 0.7, 0.88], amount: TINT_MULTIPLY };
const HALOS: Partial<Record<RockKind, Colour>> = {
  ore: PALETTE.ore,
  ice: PALETTE.stasis,
  wreck: PALETTE.goal,
  puck: PALETTE.goal,
  mine: PALETTE.bolt,
};

/** Each thing has a spin of its own, slower the larger it is. A flat thing rocks, and never shows its underside. */
export function tumblingPose({ x, y, radius }: Circle, id: number, seconds: number, flat: boolean): Pose {
  const turned = (seconds * (id % 2 ? 9 : -9)) / (radius + 12);
  const roll = flat ? Math.sin(turned * 2 + id) * 0.7 : turned * 0.7 + id * 2.1;
  const pitch = flat ? Math.cos(turned * 1.3 + id) * 0.45 : id * 1.3;
  return { x, y, radius, heading: id + turned, roll, pitch, height: 0 };
}

/** A plate faces away from its flagship, and a turret faces the way that it would fire. */
function drawFlagshipPart(frame: FlightFrame, part: Rock): void {
  const { flight, rules } = frame.scene;
  const at = interpolatedCircle(frame, part);
  const tell = telegraphOf(flight, rules);
  const aim = tell?.plan.kind === 'lanes' && tell.plan.fromTurret ? tell.direction : bearing(at, flight.player);
  const heading = part.kind === 'turret' ? aim : bearing(flagshipOf(flight) ?? ORIGIN, at);
  frame.models.draw(part.kind, poseAt(at, { heading, height: 26 }), tintOf(frame, part));
  frame.sprites.glow(at, part.radius * 2.3).tint(PALETTE.hostile, 0.4);
}

export function drawRock(frame: FlightFrame, rock: Rock): void {
  // A cliff is drawn with its zone.
  if (rock.kind === 'cliff') return;
  if (isFlagshipPart(rock)) {
    drawFlagshipPart(frame, rock);
    return;
  }
  const at = interpolatedCircle(frame, rock);
  const { kind, id, radius } = rock;
  const { sprites, seconds } = frame;
  const model = kind === 'debris' ? (id % 3 === 0 ? 'fuelDrum' : 'tornWing') : kind === 'wreck' ? 'derelict' : kind;
  const pose = tumblingPose(at, id, seconds, kind !== 'asteroid' && kind !== 'ore');
  const sway = SWAY[kind] ?? 1;
  pose.roll *= sway;
  pose.pitch *= sway;
  const depleted = frame.isDepleted(rock);
  const tint = kind === 'ice' && frame.hitFlashOf(rock) === 0 ? ICE_TINT : tintOf(frame, rock);
  const form = ASTEROID_MODELS[id % ASTEROID_MODELS.length] ?? 'asteroid';
  frame.models.draw(depleted || kind === 'asteroid' ? form : model, pose, tint);
  const halo = depleted ? undefined : HALOS[kind];
  if (halo) sprites.glow(at, radius * 2).tint(halo, 0.3);
  if (kind === 'pylon')
    sprites.ring({ ...at, radius: radius * 1.35 }, { width: 1.6, haze: 6 }).tint(PALETTE.lightning, 0.6);
  if (kind === 'puck') {
    sprites.ring({ ...at, radius: radius * 1.2 }, { width: 2, haze: 6 }).tint(PALETTE.goal, 0.8);
    sprites.beam(at, { x: at.x - rock.vx * 0.5, y: at.y - rock.vy * 0.5 }, radius, 1).tint(PALETTE.goal, 0.5);
  }
  if (kind === 'mine')
    sprites
      .ring({ ...at, radius: MINE_TRIGGER_METRES }, { width: 1.6, haze: 14 })
      .tint(PALETTE.bolt, 0.5 + 0.3 * Math.sin(seconds * 7 + id));
}

export function drawPickup({ models, sprites, seconds, blend, scene }: FlightFrame, pickup: Pickup): void {
  const expiring = !pickup.homing && pickup.ageTicks > PICKUP_LIFE_TICKS - BLINKING_TICKS;
  if (expiring && pickup.ageTicks % 24 < 8) return;
  const back = TICK_SECONDS * (1 - blend);
  const salvage = pickup.item === 'salvage';
  const scrap = isScrap(scene.rules, pickup);
  const at = { x: pickup.x - pickup.vx * back, y: pickup.y - pickup.vy * back, radius: scrap ? 4.5 : salvage ? 9 : 15 };
  const colour = salvage ? PALETTE.goal : PALETTE.friend;
  models.draw(salvage ? 'salvage' : 'crate', tumblingPose(at, pickup.id, seconds * 4, true));
  sprites.glow(at, at.radius * 3).tint(colour, scrap ? 0.25 : 0.5);
  if (pickup.homing)
    sprites.beam(at, { x: at.x - pickup.vx * 0.09, y: at.y - pickup.vy * 0.09 }, scrap ? 2.5 : 5, 1).tint(colour);
  else if (!salvage) sprites.ring({ ...at, radius: 26 + 3 * Math.sin(seconds * 6) }, { width: 2 }).tint(colour, 0.8);
}

export function drawScenery({ models, camera, seconds }: FlightFrame, scenery: readonly Scenery[]): void {
  scenery.forEach(({ x, y, radius, kind }, index) => {
    const [shownX, shownY] = [lerp(camera.x, x, SCENERY_PARALLAX), lerp(camera.y, y, SCENERY_PARALLAX)];
    const at = { x: shownX, y: shownY, radius: radius * SCENERY_PARALLAX };
    if (!camera.sees(at, at.radius * 1.6)) return;
    const pose = tumblingPose(at, index, seconds * 0.5, kind !== 'rock');
    pose.height = LAYER_HEIGHT.scenery;
    models.drawScenery(kind, pose);
  });
}

/** Draws dust in the plane of flight, which shows the ship's speed in empty space. */
export function drawDust({ sprites, camera, scene }: FlightFrame): void {
  const { vx, vy } = scene.flight.player;
  const mote = rectBetween(ORIGIN, { x: vx * 0.07 + 1, y: vy * 0.07 }, 1.6);
  const { x: aheadX, y: aheadY } = mote;
  const cell = (metres: number): number => Math.floor(metres / DUST_CELL_METRES);
  for (let row = cell(camera.y - camera.halfHeight); row <= cell(camera.y + camera.halfHeight); row++) {
    for (let column = cell(camera.x - camera.halfWidth); column <= cell(camera.x + camera.halfWidth); column++) {
      mote.x = aheadX + (column + (Math.abs(Math.sin(column * 12.9 + row * 78.2) * 437) % 1)) * DUST_CELL_METRES;
      mote.y = aheadY + (row + (Math.abs(Math.sin(column * 39.3 + row * 11.1) * 547) % 1)) * DUST_CELL_METRES;
      sprites.quad(mote, SPRITE_SHAPE.beam, 1).tint(PALETTE.stasis, 0.22);
    }
  }
}
