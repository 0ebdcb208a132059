// Draws a track on the ground: its surface, lit edges, corner signs, lines and boost pads. All are light, and none is solid.

import { clamp, inverseLerp, lerp, TURN } from '@/engine/sim/maths';
import { offset, type Point } from '@/engine/sim/vector';
import { dimColour, mixColours, PALETTE, type Colour } from '@/engine/render/palette';
import { SPRITE_SHAPE } from '@/engine/render/shaders/sprite';
import { rectBetween } from '@/engine/render/sprites';
import { speedOf } from '@/space/sim/motion';
import type { FlightFrame } from '@/space/view/flight-frame';
import { SIDES } from '@/space/view/part-poses';
import type { Pose } from '../sim/centre-line';
import { offsetSideways, type BoostPad, type Track } from '../sim/track-parts';
import { roadOf, STATION_METRES, stationAt, type Corner, type Road, type Station } from './road';
import { edgeColourOf, PAD_COLOUR, SHARP_CORNER_COLOUR } from './track-colours';

/** Narrow strips follow a bend with no gap to be seen between one station's and the next's. */
const STRIPS = 6;
const SURFACE_ALPHA = 0.58;
/** The track is fully lit from a little behind the player to well ahead, so that at a crossing the way is plain. */
const LIT_STATIONS = { behind: 14, ahead: 44, fade: 8, elsewhere: 0.3 };
const LAMP = { stations: 2, waveStations: 14, stationsPerSecond: 26, streakSeconds: 0.11 };
const SIGN = { stationsBefore: 7, steps: 7, stepMetres: 23, maxRadians: TURN * 0.45 };
const CHEQUER = { rows: 3, metres: 22 };

/** One stretch, from a station to the next. */
interface Stretch {
  from: Station;
  to: Station;
  index: number;
  /** How brightly it is lit, from 0 to 1. */
  light: number;
}

function between(from: Point, to: Point, share: number): Point {
  return { x: lerp(from.x, to.x, share), y: lerp(from.y, to.y, share) };
}

/** A share of the way from a station's left edge to its right. */
function across({ edges: [left, right], ...middle }: Station, share: number): Point {
  return between(left ?? middle, right ?? middle, share);
}

function lightAt({ stations, loop }: Road, index: number, player: number): number {
  const { behind, ahead, fade, elsewhere } = LIT_STATIONS;
  const { length } = stations;
  const lead = loop
    ? ((((index - player + behind + fade) % length) + length) % length) - behind - fade
    : index - player;
  const lit = Math.min(inverseLerp(lead, -behind - fade, -behind), inverseLerp(lead, ahead + fade, ahead));
  return lerp(elsewhere, 1, lit);
}

function drawSurface({ sprites }: FlightFrame, { from, to, light }: Stretch, halfWidth: number, colour: Colour): void {
  for (let strip = 0; strip < STRIPS; strip++) {
    const share = (strip + 0.5) / STRIPS;
    const rect = rectBetween(across(from, share), across(to, share), halfWidth / STRIPS);
    sprites.quad(rect, SPRITE_SHAPE.pane).tint(mixColours(PALETTE.night, colour, 0.1), SURFACE_ALPHA * light);
  }
}

function drawEdges(frame: FlightFrame, { from, to, index, light }: Stretch, colour: Colour): void {
  const { sprites, seconds, calm, scene } = frame;
  const { corner } = from;
  sprites.beam(across(from, 0), across(from, 1), 3).tint(colour, light * (index % LAMP.stations === 0 ? 0.2 : 0.07));
  from.edges.forEach((edge, side) => {
    const next = to.edges[side];
    if (!next || edge.hidden || next.hidden) return;
    sprites.beam(edge, next, 50).tint(colour, 0.24 * light);
    // A corner has a kerb: broad stripes in place of the thin line.
    if (!corner) sprites.beam(edge, next, 7).tint(colour, 1.1 * light);
    else {
      const middle = between(edge, next, 0.5);
      sprites.quad(rectBetween(edge, middle, 7), SPRITE_SHAPE.pane).tint(PALETTE.white, 0.75 * light);
      sprites.quad(rectBetween(middle, next, 7), SPRITE_SHAPE.pane);
      sprites.tint(corner.sharp ? SHARP_CORNER_COLOUR : dimColour(colour, 0.7), 0.9 * light);
    }
    if (corner || index % LAMP.stations !== 0) return;
    // A wave of light runs down the course, and each lamp smears with the player's speed.
    const phase = (index - seconds * LAMP.stationsPerSecond) / LAMP.waveStations;
    const wave = calm ? 0.3 : (phase - Math.floor(phase)) ** 3;
    const smear = calm ? 0 : speedOf(scene.flight.player) * LAMP.streakSeconds;
    const lamp = { x: edge.x, y: edge.y, angle: from.direction, length: 15 + smear, width: 13 + 9 * wave };
    sprites.quad(lamp, SPRITE_SHAPE.glow, 0.6).tint(colour, light * (0.4 + 0.8 * wave));
  });
}

function drawChevron(
  { sprites }: FlightFrame,
  tip: Pose,
  metres: number,
  { colour, alpha }: { colour: Colour; alpha: number },
): void {
  for (const side of SIDES)
    sprites.beam(tip, offset(tip, tip.direction + side * TURN * 0.37, metres), metres * 0.3).tint(colour, alpha);
}

function colourOf({ sharp }: Corner): Colour {
  return sharp ? SHARP_CORNER_COLOUR : PALETTE.white;
}

/** Chevrons round the outside of a corner. A sharp one's are doubled, so that colour is not all that tells it. */
function drawCornerBoard(frame: FlightFrame, { from, index, light }: Stretch, halfWidth: number): void {
  const { corner } = from;
  if (!corner || index % 2 !== 0) return;
  const inward = Math.sign(corner.radians);
  if (from.edges[inward > 0 ? 1 : 0]?.hidden) return;
  const pulse = frame.calm ? 1 : 0.8 + 0.35 * Math.sin(index * 0.7 - frame.seconds * 7);
  const at = offsetSideways(from, -inward * (halfWidth - 52));
  for (const metres of corner.sharp ? [2, 32] : [18]) {
    const direction = from.direction + inward * 0.45;
    const tip = { ...offset(at, direction, metres), direction };
    drawChevron(frame, tip, 40, { colour: colourOf(corner), alpha: 1.25 * light * pulse });
  }
}

/** An arrow on the track before a corner, which bends as the corner does. */
function drawCornerSign(frame: FlightFrame, place: Pose, corner: Corner, light: number): void {
  const { steps, stepMetres, maxRadians } = SIGN;
  const turn = clamp(corner.radians, -maxRadians, maxRadians) / (steps - 2);
  const style = { colour: colourOf(corner), alpha: 0.95 * light };
  let pen = { ...offset(place, place.direction, -2.5 * stepMetres), direction: place.direction };
  for (let step = 0; step < steps; step++) {
    const direction = pen.direction + (step < 2 ? 0 : turn);
    const next = { ...offset(pen, direction, stepMetres), direction };
    frame.sprites.beam(pen, next, 17).tint(style.colour, style.alpha);
    pen = next;
  }
  frame.sprites.arrow(offset(pen, pen.direction, 6), pen.direction, 50).tint(style.colour, style.alpha * 0.85);
}

function drawChequeredLine({ sprites }: FlightFrame, line: Pose, halfWidth: number): void {
  const columns = Math.round((2 * halfWidth) / CHEQUER.metres);
  const half = halfWidth / columns;
  for (let row = 0; row < CHEQUER.rows; row++)
    for (let column = row % 2; column < columns; column += 2) {
      const beside = offsetSideways(line, (2 * column + 1) * half - halfWidth);
      const at = offset(beside, line.direction, (2 * row + 1 - CHEQUER.rows) * half);
      sprites.quad({ ...at, angle: line.direction, length: half, width: half }, SPRITE_SHAPE.pane);
      sprites.tint(PALETTE.white, 0.42);
    }
}

function drawPad(frame: FlightFrame, pad: BoostPad): void {
  const { sprites, seconds, calm } = frame;
  const { direction, radius } = pad;
  const reach = radius * 1.35;
  const rect = { x: pad.x, y: pad.y, angle: direction, length: reach, width: radius };
  sprites.quad(rect, SPRITE_SHAPE.pane).tint(mixColours(PALETTE.night, PAD_COLOUR, 0.16), 0.7);
  sprites.glow(pad, radius * 2.6).tint(PAD_COLOUR, 0.35);
  for (const side of SIDES) {
    const rail = offsetSideways(pad, side * radius);
    sprites.beam(offset(rail, direction, -reach), offset(rail, direction, reach), 7).tint(PAD_COLOUR, 1.3);
  }
  for (const lag of [0, 1 / 3, 2 / 3]) {
    const life = ((calm ? 0.15 : seconds * 1.6) + lag) % 1;
    const tip = { ...offset(pad, direction, lerp(-reach * 0.6, reach * 1.15, life)), direction };
    drawChevron(frame, tip, radius * 1.1, { colour: PAD_COLOUR, alpha: 1.6 * Math.sin(life * Math.PI) });
  }
}

/** `player` is the station that the player is at. */
export function drawTrack(frame: FlightFrame, track: Track, player: number): void {
  const { camera } = frame;
  const { halfWidth, lap, pads } = track;
  const [road, colour] = [roadOf(track), edgeColourOf(track.world)];
  const stretches = road.stations.slice(0, road.loop ? undefined : -1).flatMap((from, index): Stretch[] => {
    if (!camera.sees(from, halfWidth + 2 * STATION_METRES)) return [];
    return [{ from, to: stationAt(road, index + 1), index, light: lightAt(road, index, player) }];
  });
  for (const stretch of stretches) drawSurface(frame, stretch, halfWidth, colour);
  for (const stretch of stretches) {
    drawEdges(frame, stretch, colour);
    drawCornerBoard(frame, stretch, halfWidth);
  }
  for (const corner of road.corners) {
    const index = corner.from - SIGN.stationsBefore;
    const place = stationAt(road, index);
    if (camera.sees(place, halfWidth)) drawCornerSign(frame, place, corner, lightAt(road, index, player));
  }
  for (const line of [...lap.slice(0, 1), ...(road.loop ? [] : lap.slice(-1))])
    if (camera.sees(line, halfWidth * 1.5)) drawChequeredLine(frame, line, halfWidth);
  for (const pad of pads) if (camera.sees(pad, pad.radius * 3)) drawPad(frame, pad);
}
