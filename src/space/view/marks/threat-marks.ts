// Draws the marks of threats in a job. Each grows or closes, so that colour is never the only warning.

import { lerp, inverseLerp, TURN } from '@/engine/sim/maths';
import { TICK_SECONDS } from '@/engine/sim/ticks';
import { distance, offset } from '@/engine/sim/vector';
import type { Marker } from '../../sim/scene';
import { mixColours, PALETTE } from '@/engine/render/palette';
import { LAYER_HEIGHT } from '@/engine/render/sprites';
import { attachedToHull, type FlightFrame } from '../flight-frame';
import { drawArcs, drawDashedCircle, drawDial, drawTickMarks } from '../ring-shapes';
import { SIDES } from '../part-poses';

const LODE = { metres: 44, hot: 0.7, rays: 9, arrows: 8 };
const SEARCHLIGHT_COLOUR = [1, 0.84, 0.6] as const;
const SHAFT_BEARING = 2.1;
const RAIL_METRES = 90;
const TEMPER_SPINES = 18;

/** From 0 to 1, twice a second, and steady with reduced motion. */
function throb({ calm, seconds }: FlightFrame): number {
  return calm ? 0.7 : 0.5 + 0.5 * Math.sin(seconds * 2 * TURN);
}

/** The exit opens as the fleeing ship nears it. */
function exit(frame: FlightFrame, mark: Marker): void {
  const { sprites, seconds } = frame;
  const { share, radius } = mark;
  sprites.haze(mark, seconds * 0.08).tint(PALETTE.hostile, 0.4 + share * 0.6);
  sprites.glow(mark, radius * (0.35 + share * 0.8), share).tint(PALETTE.hostile);
  for (const [index, size] of [0.36, 0.58, 0.8].entries()) {
    const arcs = { count: 3, fill: 0.55, width: 3.5, turn: seconds * (2.4 - index * 0.7) + index };
    drawArcs(frame, { ...mark, radius: radius * size }, { ...arcs, colour: PALETTE.hostile, alpha: 0.6 + share * 0.6 });
  }
  drawDashedCircle(frame, mark, PALETTE.hostile, 1.2);
  drawDial(frame, mark, share, PALETTE.fire);
}

/** A ring of heat swells from the lode, which explodes when the ring meets the rim. */
function lode(frame: FlightFrame, mark: Marker): void {
  const { sprites, seconds } = frame;
  const { share, radius } = mark;
  const hot = share >= LODE.hot;
  const colour = hot ? PALETTE.hostile : mixColours(PALETTE.ore, PALETTE.goal, inverseLerp(share, 0.15, 0.55));
  sprites.glow(mark, radius * (0.8 + share * 0.6)).tint(colour, 0.6 + share * 0.4);
  sprites.ring({ ...mark, radius: lerp(LODE.metres, radius, share) }, { width: 2.5, haze: 40 }).tint(colour, 0.75);
  drawDashedCircle(frame, mark, colour, 1);
  drawDial(frame, mark, share, colour);
  for (let ray = 0; ray < LODE.rays; ray++) {
    const reach = LODE.metres + share * radius * (0.5 + 0.2 * Math.sin(ray * 5.3 + seconds * 2));
    sprites.beam(mark, offset(mark, ray * 2.4 + seconds * 0.15, reach), 5 + share * 7, 1);
    sprites.tint(hot ? PALETTE.fire : colour, 1 + share);
  }
  sprites.height = LAYER_HEIGHT.over;
  sprites.glow(mark, LODE.metres * 1.5, share * share).tint(hot ? PALETTE.fire : colour, 0.25 + share * 0.6);
  if (hot) {
    const rim = { ...mark, radius: radius + 10 };
    sprites.ring(rim, { width: 5, haze: 26 }).tint(PALETTE.hostile, 0.5 + throb(frame) * 0.7);
    for (let arrow = 0; arrow < LODE.arrows; arrow++) {
      const angle = (TURN * (arrow + 0.5)) / LODE.arrows;
      sprites.arrow(offset(mark, angle, radius + 28 + ((seconds * 1.6) % 1) * 22), angle, 19).tint(PALETTE.fire);
    }
    sprites.text({ x: mark.x, y: mark.y + LODE.metres + 42, radius: 38 }, '!', PALETTE.white, 1);
  }
  sprites.height = LAYER_HEIGHT.under;
}

/** A pool of light with a sight in it. Its dial is the alarm, and its arrow the way that it is swinging. */
function searchlight(frame: FlightFrame, mark: Marker): void {
  const { sprites, scene } = frame;
  const { direction, metres, share, radius } = mark;
  const pool = { ...offset(mark, direction, metres * TICK_SECONDS * (frame.blend - 1)), radius };
  const seen = distance(mark, scene.flight.player) < radius;
  const colour = mixColours(SEARCHLIGHT_COLOUR, PALETTE.hostile, seen ? 0.6 + share * 0.4 : share);
  // The shaft makes the pool read as light, not as a moon.
  const foot = offset(pool, SHAFT_BEARING, -radius * 0.2);
  sprites.flame(foot, SHAFT_BEARING + Math.PI, radius * 4.2, radius).tint(colour, 0.13);
  sprites.ring(pool, { width: 1, haze: radius * 3 }).tint(colour, seen ? 0.6 : 0.35);
  sprites.ring(pool, { width: seen ? 5 : 2.5, haze: 16 }).tint(mixColours(colour, PALETTE.hostile, 0.6), 0.9);
  const crosshair = { count: 4, metres: radius * 0.38, colour: PALETTE.hostile, alpha: 1.2 };
  drawTickMarks(frame, { ...pool, radius: radius * 0.62 }, crosshair);
  sprites.ring({ ...pool, radius: radius * (seen ? 0.5 : 0.2) }, { width: 2 }).tint(PALETTE.hostile, 0.8);
  drawDial(frame, { ...pool, radius: radius - 11 }, share, PALETTE.hostile);
  sprites.arrow(offset(pool, direction, radius + 16), direction, 14).tint(colour, inverseLerp(metres, 0, 60) * 0.9);
}

/** The player must be inside this lane, so its rails are amber, with arrows that point into it. */
function strike(frame: FlightFrame, mark: Marker): void {
  const { sprites, seconds, camera } = frame;
  const { direction, metres, radius, share } = mark;
  const slid = seconds * (share < 1 ? 90 : 260);
  sprites.lane(mark, offset(mark, direction, metres), radius, { filled: share, slid });
  sprites.tint(PALETTE.goal, 0.25 + share * 0.2);
  for (const side of SIDES) {
    const rail = offset(mark, direction + TURN / 4, side * radius);
    sprites.beam(offset(rail, direction, metres), rail, 5, 0.6).tint(PALETTE.goal, 1.1);
    for (let along = metres; along > 0; along -= RAIL_METRES) {
      const at = offset(offset(rail, direction, along), direction + TURN / 4, side * 16);
      if (camera.sees(at, 20)) sprites.arrow(at, direction - (side * TURN) / 4, 11).tint(PALETTE.goal, 0.8);
    }
  }
}

/** Brackets close in on the shell, and the shell is thrown open as they meet it. */
function lock(frame: FlightFrame, mark: Marker): void {
  const { sprites, seconds } = frame;
  const ring = attachedToHull(frame, mark);
  const { share, radius } = mark;
  const bare = share === 1;
  const shell = bare ? { fill: 0.25, width: 3, alpha: 0.6 } : { fill: 0.88, width: 7, alpha: 1.1 };
  const arcs = { ...shell, count: 6, turn: seconds * 0.7, colour: PALETTE.fire };
  drawArcs(frame, { ...ring, radius: radius + (bare ? 60 : 0) }, arcs);
  const colour = bare ? PALETTE.goal : PALETTE.friend;
  if (bare) sprites.glow(ring, radius * 2.4).tint(PALETTE.goal, 0.2 + throb(frame) * 0.15);
  else sprites.ring({ ...ring, radius: radius + 20 }, { width: 1.5 }).tint(colour, 0.3);
  drawDial(frame, { ...ring, radius: radius + 20 }, share, colour);
  for (let corner = 0; corner < 4; corner++) {
    const angle = (TURN * (corner + 0.5 + (1 - share) * 0.5)) / 4;
    const tip = offset(ring, angle, (radius + 30) * Math.SQRT2 + (1 - share) * 34);
    for (const side of SIDES) sprites.beam(tip, offset(tip, angle + side * TURN * 0.375, 26), 4.5).tint(colour, 1.6);
    if (bare) sprites.arrow(offset(ring, angle, radius + 42), angle + Math.PI, 14).tint(colour);
  }
}

/** The lane is one radius longer than the lunge, to where the Leviathan's nose will stop. */
function lunge(frame: FlightFrame, mark: Marker): void {
  const { sprites, seconds } = frame;
  const { direction, metres, radius, share } = mark;
  const end = offset(mark, direction, metres + radius);
  const hull = attachedToHull(frame, mark);
  sprites.lane(hull, end, radius, { filled: share, slid: seconds * 300 }).tint(PALETTE.bolt, 0.6 + share * 0.4);
  for (const side of SIDES) {
    const edge = offset(mark, direction + TURN / 4, side * radius);
    sprites.beam(edge, offset(edge, direction, metres + radius), 6 + share * 8).tint(PALETTE.bolt, 0.3 + share * 0.6);
  }
}

/** A dial of the Leviathan's rage, which bristles once it is full. */
function temper(frame: FlightFrame, mark: Marker): void {
  const { sprites, seconds } = frame;
  const ring = { ...attachedToHull(frame, mark), radius: mark.radius + 14 };
  sprites.ring(ring, { width: 1.5 }).tint(PALETTE.emp, 0.3);
  drawDial(frame, ring, mark.share, mixColours(PALETTE.emp, PALETTE.bolt, mark.share));
  if (mark.share < 1) return;
  for (let spine = 0; spine < TEMPER_SPINES; spine++) {
    const angle = (TURN * spine) / TEMPER_SPINES + seconds * 0.3;
    const length = 44 + 14 * Math.sin(spine * 2.1 + seconds * 6);
    sprites.flame(offset(ring, angle, ring.radius), angle + Math.PI, length, 8).tint(PALETTE.bolt, 0.9);
  }
}

export const THREAT_MARK_PAINTERS = { exit, lode, searchlight, strike, lock, lunge, temper };
