// The marks of the places that the story's jobs send the pilot to, and of the ties between friends.

import { progress, TURN } from '../../core/maths';
import { bearing, distance, offset, type Point } from '../../core/vector';
import type { Mark } from '../../flight/scene';
import { blend, INK } from '../palette';
import { HEIGHT } from '../sprites';
import { carried, placeOf, type Frame } from './frame';
import { drawArcs, drawDashes, drawDial, drawInward, drawTicks } from './gauges';

const WAVE = { points: 28, radii: 0.78 };
const LINE = { links: 14, sagMetres: 26, strained: 0.65, dialMetres: 24 };
const LINK_BEADS = 4;

/** Two waves come into step as it is tuned. */
export function tuning(frame: Frame, mark: Mark): void {
  const { sprites, seconds, scene } = frame;
  const { share, radius } = mark;
  sprites.glow(mark, radius * 1.3).tint(INK.goal, 0.15 + share * 0.35);
  sprites.ring(mark, { width: 3, haze: 12 + share * 20 }).tint(INK.goal, 0.8);
  drawTicks(frame, { ...mark, radius: radius - 13 }, { count: 24, metres: 7 }, { colour: INK.goal, alpha: 0.8 });
  drawDial(frame, { ...mark, radius: radius + 9 }, share, INK.friend);
  for (const stray of [0, 1 - share]) {
    const at = (point: number): Point => {
      const along = (point / WAVE.points) * 2 - 1;
      const swing = Math.sin(along * (7 + stray * 6) + seconds * (3 + stray * 2)) * (1 - along * along);
      return { x: mark.x + along * radius * WAVE.radii, y: mark.y + swing * radius * 0.3 };
    };
    for (let point = 0; point < WAVE.points; point++)
      sprites.beam(at(point), at(point + 1), 3).tint(stray === 0 ? INK.goal : INK.friend, 1.1);
  }
  if (distance(mark, scene.flight.player) > radius) drawInward(frame, { ...mark, radius: radius + 14 }, 4, INK.goal);
}

/** The ring is whole while the robot works, and broken while it does not. */
export function scan(frame: Frame, mark: Mark): void {
  const { sprites } = frame;
  const ring = carried(frame, mark);
  sprites.ring({ ...ring, radius: 52 }, { width: 2 }).tint(INK.friend, 0.35);
  drawDial(frame, { ...ring, radius: 52 }, mark.share, INK.goal);
  if (mark.metres === 0) {
    drawDashes(frame, ring, INK.friend, 1.1);
    return;
  }
  sprites.ring(ring, { width: 2.5, haze: 22 }).tint(INK.friend, 0.7);
  for (const share of [0.48, 0.74])
    sprites.ring({ ...ring, radius: ring.radius * share }, { width: 1.5 }).tint(INK.friend, 0.2);
  for (const halfAngle of [0.06, 0.16, 0.3, 0.5]) {
    const arc = { direction: mark.direction - halfAngle, halfAngle };
    sprites.wedge({ ...ring, radius: 30 }, arc, mark.metres * 1.1, 0).tint(INK.friend, 0.12);
  }
  const tip = offset(ring, mark.direction, mark.metres);
  sprites.beam(ring, tip, 5).tint(INK.stasis, 1.1);
  sprites.glow(tip, 16, 1).tint(INK.friend);
}

/** It sags while slack, and straightens, thins and trembles under strain. */
export function tether(frame: Frame, mark: Mark): void {
  const { sprites, seconds, calm, scene } = frame;
  const [hulk, ship] = [carried(frame, mark), placeOf(frame, scene.flight.player)];
  const [way, span] = [bearing(hulk, ship), distance(hulk, ship)];
  const danger = progress(mark.share, LINE.strained - 0.15, LINE.strained + 0.15);
  const colour = blend(blend(INK.friend, INK.goal, progress(mark.share, 0.25, 0.45)), INK.hostile, danger);
  const at = (link: number): Point => {
    const share = link / LINE.links;
    const sag = LINE.sagMetres * progress(mark.share, 0.4, 0);
    const tremor = danger * 5 * Math.sin(link * 2.4 + (calm ? 0 : seconds * 50));
    return offset(offset(hulk, way, span * share), way + TURN / 4, (sag + tremor) * Math.sin(share * Math.PI));
  };
  for (let link = 0; link < LINE.links; link++) {
    sprites.beam(at(link), at(link + 1), 9 - mark.share * 3).tint(colour, 0.9);
    sprites.beam(at(link), at(link + 1), 2.2).tint(INK.white, 0.9);
    sprites.glow(at(link), 7, 0.6).tint(colour, 0.8);
  }
  const dial = { ...ship, radius: ship.radius * 1.65 + LINE.dialMetres };
  sprites.ring(dial, { width: 1.5 }).tint(colour, 0.3);
  drawDial(frame, dial, mark.share, colour);
  const limit = TURN / 4 - TURN * LINE.strained;
  sprites.beam(offset(dial, limit, dial.radius - 9), offset(dial, limit, dial.radius + 9), 3).tint(INK.white, 1.2);
  if (mark.share > LINE.strained) {
    sprites.height = HEIGHT.over;
    sprites.text({ x: dial.x, y: dial.y + dial.radius + 32, radius: 34 }, '!', INK.white, 1);
    sprites.height = HEIGHT.under;
  }
}

/** Empty, it calls the ship in. Held, it feeds the freighter's shield. */
export function slot(frame: Frame, mark: Mark): void {
  const { sprites, seconds, scene } = frame;
  const freighter = carried(frame, { ...mark, ...offset(mark, mark.direction, mark.metres) });
  const place = { ...offset(freighter, mark.direction, -mark.metres), radius: mark.radius + 6 };
  const held = mark.share === 1;
  const ink = { colour: held ? INK.friend : INK.goal, alpha: 1.2 };
  drawArcs(frame, place, { count: 4, fill: held ? 0.8 : 0.45, width: 3, turn: mark.direction + TURN / 8 }, ink);
  if (!held) {
    drawInward(frame, place, 4, INK.goal);
    return;
  }
  const ship = placeOf(frame, scene.flight.player);
  const [way, span] = [bearing(ship, freighter), distance(ship, freighter)];
  sprites.beam(ship, freighter, 20).tint(INK.friend, 0.3);
  for (const side of [-1, 1]) sprites.beam(ship, offset(freighter, way + TURN / 4, side * 26), 3).tint(INK.friend, 1.1);
  for (let bead = 0; bead < LINK_BEADS; bead++)
    sprites.glow(offset(ship, way, span * ((seconds * 0.8 + bead / LINK_BEADS) % 1)), 10, 1).tint(INK.friend);
}
