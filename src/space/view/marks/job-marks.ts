// Draws the marks of campaign jobs: places to fly to, and links between friendly ships.

import { inverseLerp, TURN } from '@/engine/sim/maths';
import { bearing, distance, offset, type Point } from '@/engine/sim/vector';
import type { Marker } from '../../sim/scene';
import { mixColours, PALETTE } from '@/engine/render/palette';
import { LAYER_HEIGHT } from '@/engine/render/sprites';
import { attachedToHull, interpolatedCircle, type FlightFrame } from '../flight-frame';
import { drawArcs, drawDashedCircle, drawDial, drawInwardArrows, drawTickMarks } from '../ring-shapes';
import { SIDES } from '../part-poses';

const TUNING_WAVE = { points: 28, radii: 0.78 };
const TETHER = { links: 14, sagMetres: 26, strained: 0.65, dialMetres: 24 };
const LINK_BEADS = 4;

/** Two waves come into step as the tuning completes. */
function tuning(frame: FlightFrame, mark: Marker): void {
  const { sprites, seconds, scene } = frame;
  const { share, radius } = mark;
  sprites.glow(mark, radius * 1.3).tint(PALETTE.goal, 0.15 + share * 0.35);
  sprites.ring(mark, { width: 3, haze: 12 + share * 20 }).tint(PALETTE.goal, 0.8);
  const ticks = { count: 24, metres: 7, colour: PALETTE.goal, alpha: 0.8 };
  drawTickMarks(frame, { ...mark, radius: radius - 13 }, ticks);
  drawDial(frame, { ...mark, radius: radius + 9 }, share, PALETTE.friend);
  for (const stray of [0, 1 - share]) {
    const at = (point: number): Point => {
      const along = (point / TUNING_WAVE.points) * 2 - 1;
      const swing = Math.sin(along * (7 + stray * 6) + seconds * (3 + stray * 2)) * (1 - along * along);
      return { x: mark.x + along * radius * TUNING_WAVE.radii, y: mark.y + swing * radius * 0.3 };
    };
    for (let point = 0; point < TUNING_WAVE.points; point++)
      sprites.beam(at(point), at(point + 1), 3).tint(stray === 0 ? PALETTE.goal : PALETTE.friend, 1.1);
  }
  if (distance(mark, scene.flight.player) > radius) drawInwardArrows(frame, { ...mark, radius: radius + 14 }, 4);
}

/** The ring is whole while the robot works, and broken while it does not. */
function scan(frame: FlightFrame, mark: Marker): void {
  const { sprites } = frame;
  const ring = attachedToHull(frame, mark);
  sprites.ring({ ...ring, radius: 52 }, { width: 2 }).tint(PALETTE.friend, 0.35);
  drawDial(frame, { ...ring, radius: 52 }, mark.share, PALETTE.goal);
  if (mark.metres === 0) {
    drawDashedCircle(frame, ring, PALETTE.friend, 1.1);
    return;
  }
  sprites.ring(ring, { width: 2.5, haze: 22 }).tint(PALETTE.friend, 0.7);
  for (const share of [0.48, 0.74])
    sprites.ring({ ...ring, radius: ring.radius * share }, { width: 1.5 }).tint(PALETTE.friend, 0.2);
  for (const halfAngle of [0.06, 0.16, 0.3, 0.5]) {
    const arc = { direction: mark.direction - halfAngle, halfAngle };
    sprites.wedge({ ...ring, radius: 30 }, arc, mark.metres * 1.1, 0).tint(PALETTE.friend, 0.12);
  }
  const tip = offset(ring, mark.direction, mark.metres);
  sprites.beam(ring, tip, 5).tint(PALETTE.stasis, 1.1);
  sprites.glow(tip, 16, 1).tint(PALETTE.friend);
}

/** The tether sags while slack, and straightens, thins and trembles under strain. */
function tether(frame: FlightFrame, mark: Marker): void {
  const { sprites, seconds, calm, scene } = frame;
  const [hulk, ship] = [attachedToHull(frame, mark), interpolatedCircle(frame, scene.flight.player)];
  const [way, span] = [bearing(hulk, ship), distance(hulk, ship)];
  const danger = inverseLerp(mark.share, TETHER.strained - 0.15, TETHER.strained + 0.15);
  const strained = mixColours(PALETTE.friend, PALETTE.goal, inverseLerp(mark.share, 0.25, 0.45));
  const colour = mixColours(strained, PALETTE.hostile, danger);
  const at = (link: number): Point => {
    const share = link / TETHER.links;
    const sag = TETHER.sagMetres * inverseLerp(mark.share, 0.4, 0);
    const tremor = danger * 5 * Math.sin(link * 2.4 + (calm ? 0 : seconds * 50));
    return offset(offset(hulk, way, span * share), way + TURN / 4, (sag + tremor) * Math.sin(share * Math.PI));
  };
  for (let link = 0; link < TETHER.links; link++) {
    sprites.beam(at(link), at(link + 1), 9 - mark.share * 3).tint(colour, 0.9);
    sprites.beam(at(link), at(link + 1), 2.2).tint(PALETTE.white, 0.9);
    sprites.glow(at(link), 7, 0.6).tint(colour, 0.8);
  }
  const dial = { ...ship, radius: ship.radius * 1.65 + TETHER.dialMetres };
  sprites.ring(dial, { width: 1.5 }).tint(colour, 0.3);
  drawDial(frame, dial, mark.share, colour);
  const limit = TURN / 4 - TURN * TETHER.strained;
  sprites.beam(offset(dial, limit, dial.radius - 9), offset(dial, limit, dial.radius + 9), 3).tint(PALETTE.white, 1.2);
  if (mark.share > TETHER.strained) {
    sprites.height = LAYER_HEIGHT.over;
    sprites.text({ x: dial.x, y: dial.y + dial.radius + 32, radius: 34 }, '!', PALETTE.white, 1);
    sprites.height = LAYER_HEIGHT.under;
  }
}

/** An escort slot: arrows point into it while it is empty, and a beam feeds the freighter's shield while it is held. */
function slot(frame: FlightFrame, mark: Marker): void {
  const { sprites, seconds, scene } = frame;
  const freighter = attachedToHull(frame, { ...mark, ...offset(mark, mark.direction, mark.metres) });
  const place = { ...offset(freighter, mark.direction, -mark.metres), radius: mark.radius + 6 };
  const held = mark.share === 1;
  const style = { colour: held ? PALETTE.friend : PALETTE.goal, alpha: 1.2 };
  drawArcs(frame, place, { count: 4, fill: held ? 0.8 : 0.45, width: 3, turn: mark.direction + TURN / 8, ...style });
  if (!held) {
    drawInwardArrows(frame, place, 4);
    return;
  }
  const ship = interpolatedCircle(frame, scene.flight.player);
  const [way, span] = [bearing(ship, freighter), distance(ship, freighter)];
  sprites.beam(ship, freighter, 20).tint(PALETTE.friend, 0.3);
  for (const side of SIDES)
    sprites.beam(ship, offset(freighter, way + TURN / 4, side * 26), 3).tint(PALETTE.friend, 1.1);
  for (let bead = 0; bead < LINK_BEADS; bead++)
    sprites.glow(offset(ship, way, span * ((seconds * 0.8 + bead / LINK_BEADS) % 1)), 10, 1).tint(PALETTE.friend);
}

export const JOB_MARK_PAINTERS = { tuning, scan, tether, slot };
