// Draws the monuments that finished chapters leave in a world. All but the station's wing are made of light.

import { TURN } from '@/engine/sim/maths';
import { distance, offset, ORIGIN, type Point } from '@/engine/sim/vector';
import { flagshipOf } from '@/space/sim/flagship/core';
import type { Landmark } from '@/space/sim/scene';
import { PALETTE } from '@/engine/render/palette';
import type { FlightFrame } from '@/space/view/flight-frame';
import { drawArcs, drawTickMarks } from '@/space/view/ring-shapes';
import { poseAt } from '@/engine/render/pose';
import { SIDES } from '@/space/view/part-poses';

/** A lamp's beams reach this far, and so it is painted from as far off. */
export const LAMP_BEAM_METRES = 1100;
const WARM = [1, 0.86, 0.58] as const;
const LAMP_CONES = [
  { halfAngle: 0.05, alpha: 0.55 },
  { halfAngle: 0.13, alpha: 0.3 },
];
const WING_MODULE_COUNT = 12;
const PICKETS = 12;
const CANDLES = [
  { count: 18, radii: 1, spin: 0.05 },
  { count: 9, radii: 0.58, spin: -0.07 },
];
const EMBERS = 14;

function drawGlint({ sprites }: FlightFrame, at: Point, metres: number, alpha: number): void {
  for (let ray = 0; ray < 4; ray++)
    sprites.beam(at, offset(at, (TURN * ray) / 4, metres), 1.5 + metres * 0.03, 1).tint(PALETTE.white, alpha);
}

function lamp(frame: FlightFrame, light: Landmark): void {
  const { sprites, seconds } = frame;
  const { radius } = light;
  sprites.glow(light, radius * 4.4).tint(PALETTE.goal, 0.3);
  // No beams in a duel: one would be taken for the amber gap in a flagship's ring.
  const beams = flagshipOf(frame.scene.flight) ? 0 : 3;
  for (let beam = 0; beam < beams; beam++) {
    const direction = seconds * 0.3 + (TURN * beam) / beams;
    const source = offset(light, direction, radius * 0.1);
    for (const { halfAngle, alpha } of LAMP_CONES) {
      const cone = { direction, halfAngle };
      sprites.wedge({ ...light, radius: radius * 0.3 }, cone, LAMP_BEAM_METRES, -seconds).tint(WARM, alpha * 0.16);
    }
    sprites.beam(source, offset(light, direction, LAMP_BEAM_METRES), 46, 1).tint(PALETTE.goal, 0.3);
    sprites.beam(source, offset(light, direction, LAMP_BEAM_METRES * 0.7), 9, 1).tint(WARM, 0.8);
    sprites.glow(offset(light, direction, radius), 24, 1).tint(WARM);
  }
  sprites.ring(light, { width: 2.5, haze: 20, ripple: 0.4 }).tint(WARM, 0.7);
  drawTickMarks(frame, { ...light, radius: radius * 1.1 }, { count: 36, metres: 9, colour: WARM, alpha: 0.6 });
  for (const [index, size] of [0.78, 0.58, 0.4].entries()) {
    const turn = seconds * (index === 1 ? -0.45 : 0.3) + TURN / 6;
    const arcs = { count: 3, fill: 0.7, width: 4 - index * 0.7, turn, alpha: 0.8 };
    drawArcs(frame, { ...light, radius: radius * size }, { ...arcs, colour: index === 1 ? PALETTE.friend : WARM });
  }
  sprites.glow(light, radius * 0.75, 1).tint(WARM);
  drawGlint(frame, light, radius * 1.7, 0.9);
}

/** A swell of light runs out along the string, from the station to the gate. */
function lane(frame: FlightFrame, light: Landmark): void {
  const { sprites, seconds, calm } = frame;
  const swell = calm ? 0.4 : Math.max(0, Math.sin(seconds * 2.2 - distance(light, ORIGIN) / 170)) ** 2;
  const way = Math.atan2(light.y, light.x);
  for (const side of SIDES) {
    sprites.beam(light, offset(light, way, side * 95), 5, 0.85).tint(PALETTE.friend, 0.4 + swell * 0.3);
    sprites.glow(offset(light, way + TURN / 4, side * 46), 9, 1).tint(WARM, 0.5 + swell * 0.5);
  }
  sprites.ring(light, { width: 1.6 }).tint(PALETTE.friend, 0.6);
  sprites.glow(light, light.radius * (2 + swell), 0.9).tint(PALETTE.friend, 0.6 + swell * 0.4);
  drawGlint(frame, light, light.radius * (1.6 + swell * 1.4), 0.7);
}

function wing({ models, sprites, seconds }: FlightFrame, ring: Landmark): void {
  const { x, y, radius } = ring;
  sprites.ring({ x, y, radius: radius * 0.92 }, { width: 16 }).tint(PALETTE.goal, 0.25);
  for (let module = 0; module < WING_MODULE_COUNT; module++) {
    const heading = (TURN * module) / WING_MODULE_COUNT - seconds * 0.06;
    models.draw('wingModule', poseAt({ x, y, radius: radius * 0.98 }, { heading, height: -30 }));
    sprites.glow(offset(ring, heading, radius * 0.9), 46).tint(PALETTE.goal, 0.4);
  }
}

function picket(frame: FlightFrame, ring: Landmark): void {
  const { sprites, seconds } = frame;
  const turn = seconds * 0.03;
  sprites.ring(ring, { width: 2, haze: 60 }).tint(PALETTE.friend, 0.4);
  for (let post = 0; post < PICKETS; post++) {
    const angle = turn + (TURN * post) / PICKETS;
    const at = offset(ring, angle, ring.radius);
    const breath = 0.8 + 0.2 * Math.sin(seconds * 1.2 + post * 1.05);
    const cone = { direction: angle, halfAngle: 0.3 };
    sprites.wedge({ ...at, radius: 8 }, cone, 120, 0).tint(PALETTE.friend, 0.2 * breath);
    sprites.glow(at, 30 * breath, 1).tint(PALETTE.friend);
    drawGlint(frame, at, 30 * breath, 0.8);
  }
  sprites.glow(ring, 60, 0.5).tint(PALETTE.friend, 0.6);
  const hub = { count: 4, fill: 0.6, width: 2, turn: -turn * 6, colour: PALETTE.friend, alpha: 0.7 };
  drawArcs(frame, { ...ring, radius: 34 }, hub);
}

function memorial(frame: FlightFrame, ring: Landmark): void {
  const { sprites, seconds, calm } = frame;
  sprites.glow(ring, ring.radius * 2.1).tint(PALETTE.fire, 0.25);
  for (const { count, radii, spin } of CANDLES) {
    sprites.ring({ ...ring, radius: ring.radius * radii }, { width: 1.4, haze: 8 }).tint(WARM, 0.22);
    for (let candle = 0; candle < count; candle++) {
      const at = offset(ring, seconds * spin + (TURN * candle) / count, ring.radius * radii);
      const waver = calm ? 0 : Math.sin(seconds * 3 + candle * 2.7);
      sprites.glow(at, 24).tint(PALETTE.fire, 0.55);
      sprites.flame(at, -TURN / 4 + waver * 0.12, 30 + waver * 3, 6.5).tint(PALETTE.goal);
    }
  }
  for (let ember = 0; ember < EMBERS; ember++) {
    const life = (seconds * 0.09 + ember * 0.618) % 1;
    const x = ring.x + Math.sin(ember * 4.1 + life * 2) * ring.radius * 0.8;
    const y = ring.y + (life * 2 - 0.5) * ring.radius;
    sprites.glow({ x, y }, 6, 0.8).tint(WARM, Math.sin(life * Math.PI));
  }
  sprites.glow(ring, 40, 1).tint(WARM, 0.8);
  drawGlint(frame, ring, 52, 0.8);
}

type MonumentPainters = Partial<Record<Landmark['kind'], (frame: FlightFrame, monument: Landmark) => void>>;

export const MONUMENT_PAINTERS: MonumentPainters = { lamp, lane, wing, picket, memorial };
