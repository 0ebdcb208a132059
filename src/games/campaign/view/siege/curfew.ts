// Draws the Curfew's moving parts, its hood of darkness, and its lanterns.

import { lerp, TURN } from '@/engine/sim/maths';
import { bearing, offset, type Circle } from '@/engine/sim/vector';
import { mixColours, PALETTE, type Colour } from '@/engine/render/palette';
import { LAYER_HEIGHT } from '@/engine/render/sprites';
import { canOpenCore, flagshipOf } from '@/space/sim/flagship/core';
import { evenBearings, type RigContext } from '@/space/view/flagship/rigs';
import { interpolatedCircle, type FlightFrame } from '@/space/view/flight-frame';
import { SIDES } from '@/space/view/part-poses';
import { drawArcs, drawDial } from '@/space/view/ring-shapes';
import { lanternsOf, type Lantern } from '../../sim/siege/lanterns';
import type { Battle } from '../../sim/siege/state';

export const DUSK: Colour = [0.55, 0.3, 0.95];
const HOOD = { petals: 10, radii: 1.3 };
const CHAIN_LINKS = 9;
const DRAUGHT_MOTES = 22;
const CAGE_METRES = 24;

/** Its wings beat slowly, spread as it rages, and droop while its core is bare. A third pair unfolds in its rage. */
export function curfewRig({ drawPart, pointAt, sprites, spin, open, rage }: RigContext): void {
  const beat = Math.sin(spin * 1.7) * (0.06 + rage * 0.05);
  const wings = [
    { bearing: 1.15 - rage * 0.22 + beat, size: 1.15 },
    { bearing: 1.68 + beat * 0.4, size: rage * 0.92 },
    { bearing: 2.0 + rage * 0.3 - beat, size: 0.95 },
  ];
  for (const side of SIDES)
    for (const [layer, wing] of wings.entries()) {
      if (wing.size < 0.05) continue;
      const way = side * (wing.bearing + open * (0.4 - layer * 0.12));
      drawPart('Wing', { bearing: way, size: wing.size });
      sprites.glow(pointAt(way, wing.size * 1.4), 30).tint(PALETTE.bolt, (0.35 + rage * 0.3) * (1 - open));
    }
  for (const way of evenBearings(HOOD.petals, spin * 0.25))
    drawPart('Lid', { bearing: way + open * 0.6, out: open * 0.42 });
}

function drawChain({ sprites, seconds }: FlightFrame, hull: Circle, lantern: Circle, lit: boolean): void {
  const way = bearing(hull, lantern);
  const [from, to] = [offset(hull, way, hull.radius * 0.9), offset(lantern, way, -CAGE_METRES)];
  sprites.height = LAYER_HEIGHT.under;
  sprites.beam(from, to, lit ? 12 : 4).tint(lit ? PALETTE.goal : DUSK, lit ? 0.8 : 0.6);
  for (let link = 0; link < CHAIN_LINKS; link++) {
    // Light runs up a lit chain toward the hood.
    const share = (link + (lit ? 1 - ((seconds * 2.5) % 1) : 0.5)) / CHAIN_LINKS;
    const at = { x: lerp(from.x, to.x, share), y: lerp(from.y, to.y, share) };
    if (lit) sprites.glow(at, 10, 1).tint(PALETTE.goal);
    else sprites.ring({ ...at, radius: 5 }, { width: 2 }).tint(DUSK, 0.9);
  }
  sprites.height = LAYER_HEIGHT.over;
}

/** A lantern is a cage of light, and no body. Its dial is what is left of its flame. */
function drawLantern(frame: FlightFrame, lantern: Lantern, share: number): void {
  const { sprites, models, seconds, calm } = frame;
  const colour = share > 0 ? mixColours(PALETTE.fire, PALETTE.goal, Math.min(1, share * 3)) : PALETTE.stasis;
  const corners = evenBearings(6, seconds * 0.4).map((way) => offset(lantern, way, CAGE_METRES));
  if (share > 0) {
    const flicker = calm ? 1 : 1 + 0.08 * Math.sin(seconds * 17 + lantern.index * 2);
    sprites.glow(lantern, (90 + 90 * share) * flicker).tint(colour, 0.55);
    sprites.flame({ x: lantern.x, y: lantern.y - 10 }, -TURN / 4, (34 + 30 * share) * flicker, 15).tint(colour, 1.6);
    sprites.glow(lantern, 22, 1).tint(colour);
    models.addLight({ ...lantern, radius: 380 }, colour, 0.5 + share * 0.6);
    drawDial(frame, lantern, share, colour);
  } else {
    sprites.glow(lantern, 12, 0.2).tint(colour, 0.7);
    drawArcs(frame, lantern, {
      count: 6,
      fill: 0.55,
      width: 3,
      turn: -seconds * 0.5,
      colour: PALETTE.goal,
      alpha: 0.9,
    });
  }
  corners.forEach((corner, index) => sprites.beam(corner, corners.at(index - 1) ?? corner, 4).tint(colour, 1.1));
}

/** The light that it drinks runs to it from the lamp. The lamp's dial is what is left. */
export function drawDraught(frame: FlightFrame, lamp: Circle, share: number): void {
  const { sprites, scene, seconds } = frame;
  drawDial(frame, { ...lamp, radius: lamp.radius * 1.32 }, share, mixColours(DUSK, PALETTE.goal, share));
  const flagship = flagshipOf(scene.flight);
  if (!flagship || flagship.fuse) return;
  const hull = interpolatedCircle(frame, flagship);
  const across = bearing(lamp, hull) + TURN / 4;
  sprites.height = LAYER_HEIGHT.under;
  sprites.beam(lamp, hull, 46).tint(DUSK, 0.22);
  for (let mote = 0; mote < DRAUGHT_MOTES; mote++) {
    const life = (seconds * 0.4 + mote / DRAUGHT_MOTES) % 1;
    const along = { x: lerp(lamp.x, hull.x, life), y: lerp(lamp.y, hull.y, life) };
    const at = offset(along, across, Math.sin(life * 9 + mote * 2.4) * 30 * Math.sin(life * Math.PI));
    sprites.flame(at, across - TURN / 4, 34, 4).tint(mixColours(PALETTE.goal, DUSK, life), 0.8);
  }
  sprites.height = LAYER_HEIGHT.over;
}

export function drawLanterns(frame: FlightFrame, battle: Battle, burnTicks: number): void {
  const { sprites, scene } = frame;
  const { flight } = scene;
  const flagship = flagshipOf(flight);
  if (!flagship || !flight.duel || flagship.fuse) return;
  const hull = interpolatedCircle(frame, flagship);
  const lanterns = lanternsOf(flight, battle);
  for (const lantern of lanterns) {
    Object.assign(lantern, { x: lantern.x + hull.x - flagship.x, y: lantern.y + hull.y - flagship.y });
    drawChain(frame, hull, lantern, lantern.ticksLeft > 0);
    drawLantern(frame, lantern, Math.min(1, lantern.ticksLeft / burnTicks));
  }
  if (flight.duel.openTicks > 0) return;
  const lit = lanterns.filter(({ ticksLeft }) => ticksLeft > 0).length / Math.max(1, lanterns.length);
  const colour = canOpenCore(flight.duel) ? mixColours(DUSK, PALETTE.goal, lit) : PALETTE.white;
  sprites.dome({ ...hull, radius: hull.radius * HOOD.radii }, { dark: 0.22 * (1 - lit) }).tint(colour, 0.9);
}
