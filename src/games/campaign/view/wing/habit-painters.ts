// Draws each wingman's habit while it is at work.

import { PALETTE, type Colour } from '@/engine/render/palette';
import { inverseLerp, lerp, TURN } from '@/engine/sim/maths';
import { bearing, distance, offset, type Circle, type Point } from '@/engine/sim/vector';
import { bodiesOf, type Craft } from '@/space/sim/state';
import { interpolatedCircle, type FlightFrame } from '@/space/view/flight-frame';
import { drawArcs, drawTickMarks } from '@/space/view/ring-shapes';
import type { WingmanId } from '../../content/wing/pilots';
import { LONG_SHOT } from '../../sim/wing/fighting-habits';
import { APPETITE, MAGNET, PARASOL } from '../../sim/wing/helping-habits';
import type { Flier } from '../../sim/wing/state';
import { HABIT_COLOURS } from './colours';

interface HabitFrame extends FlightFrame {
  flier: Flier;
  craft: Craft;
  at: Circle;
  nose: Point;
  colour: Colour;
  /** The body that it is at work on. */
  subject?: Circle;
}

const between = (from: Point, to: Point, share: number): Point => ({
  x: lerp(from.x, to.x, share),
  y: lerp(from.y, to.y, share),
});

/** A line that swings from side to side by `swayAt` metres, and is fixed at both ends. */
function drawCord(frame: HabitFrame, to: Point, width: number, swayAt: (share: number) => number): void {
  const { sprites, nose, colour } = frame;
  const across = bearing(nose, to) + TURN / 4;
  const pointAt = (share: number): Point =>
    offset(between(nose, to, share), across, swayAt(share) * Math.sin(share * Math.PI));
  for (let piece = 0; piece < 12; piece++)
    sprites.beam(pointAt(piece / 12), pointAt((piece + 1) / 12), width).tint(colour, 1.3);
}

/** Arcs that run out from the nose, as from a magnet or an aerial. */
function drawWaves({ sprites, at, seconds, colour }: HabitFrame, direction: number, metres: number, way: 1 | -1): void {
  for (let wave = 0; wave < 3; wave++) {
    const life = (seconds * 1.8 + wave / 3) % 1;
    const radius = at.radius * 1.4 + (way === 1 ? life : 1 - life) * metres;
    const halfAngle = Math.min(0.55, 34 / radius);
    sprites.ring({ ...at, radius }, { width: 3, direction, halfAngle }).tint(colour, Math.sin(life * Math.PI));
  }
}

const PAINTERS: Readonly<Partial<Record<WingmanId, (frame: HabitFrame) => void>>> = {
  tansy(frame) {
    if (frame.flier.subjectId !== 0) drawWaves(frame, frame.craft.heading, MAGNET.metres * 0.7, -1);
  },
  odo({ sprites, at, craft, subject, colour }) {
    if (!subject) return;
    const bow = { width: 5, haze: 14, direction: craft.heading, halfAngle: 1 };
    sprites.ring({ ...at, radius: at.radius * 1.7 }, bow).tint(colour, 1.3);
  },
  marl({ sprites, nose, flier, subject, seconds, colour }) {
    if (!subject || flier.workTicks === 0) return;
    const inward = bearing(subject, nose);
    const bite = offset(subject, inward, subject.radius * 0.85);
    sprites.beam(nose, bite, 7).tint(colour, 1.3);
    sprites.glow(bite, 24 + 5 * Math.sin(seconds * 40), 0.8).tint(colour);
    for (let chip = 0; chip < 6; chip++) {
      const life = (seconds * 2.6 + chip * 0.37) % 1;
      const way = inward + (chip % 2 === 0 ? 1 : -1) * (0.7 + chip * 0.13);
      sprites.flame(offset(bite, way, 10 + life * 56), way, 16, 2.6).tint(colour, 1 - life);
    }
  },
  zia(frame) {
    const { sprites, subject, seconds, colour } = frame;
    if (!subject) return;
    drawCord(frame, subject, 3.4, (share) => 9 * Math.sin(share * 17 - seconds * 26));
    sprites.dome({ ...subject, radius: subject.radius * 1.85 }).tint(colour, 0.9);
  },
  corvin({ sprites, nose, flier, subject, colour }) {
    if (!subject) return;
    const steady = inverseLerp(flier.workTicks, 0, LONG_SHOT.aimTicks);
    sprites.beam(nose, subject, 1.8).tint(colour, 0.25 + 0.6 * steady);
    const sight = { ...subject, radius: subject.radius + lerp(40, 6, steady) };
    sprites.ring(sight, { width: 1.8 }).tint(colour, steady);
    for (let hair = 0; hair < 4; hair++) {
      const from = offset(sight, (hair * TURN) / 4, sight.radius - 6);
      sprites.beam(from, offset(from, (hair * TURN) / 4, 16), 2.2).tint(colour, steady);
    }
  },
  edda({ sprites, nose, flier, subject, seconds, colour }) {
    if (!subject || flier.workTicks === 0) return;
    sprites.beam(nose, subject, 12, 0.4).tint(colour, 0.6);
    sprites.glow(subject, subject.radius * 2.2).tint(colour, 0.45);
    for (let cross = 0; cross < 4; cross++) {
      const life = (seconds * 0.9 + cross / 4) % 1;
      const { x, y } = offset(subject, cross * 2.4, subject.radius * 1.2);
      const middle = { x, y: y + life * 36 };
      for (const arm of [0, TURN / 4])
        sprites.beam(offset(middle, arm, -8), offset(middle, arm, 8), 4).tint(colour, 1.5 * Math.sin(life * Math.PI));
    }
  },
  pyke({ sprites, at, craft, flier, colour }) {
    if (!craft.shadeRadius) return;
    const radius = craft.shadeRadius * lerp(0.4, 0.92, inverseLerp(flier.workTicks, 0, 9));
    const panels = 5;
    for (let panel = 0; panel < panels; panel++) {
      const direction = craft.heading + (panel - (panels - 1) / 2) * 0.52;
      const alpha = panel < panels * (1 - flier.shotsStopped / PARASOL.shots) ? 1.1 : 0.25;
      const stripe = panel % 2 === 0 ? colour : PALETTE.white;
      sprites.ring({ ...at, radius }, { width: 6, haze: 20, direction, halfAngle: 0.24 }).tint(stripe, alpha);
      sprites.beam(offset(at, direction, at.radius), offset(at, direction, radius), 1.6).tint(stripe, alpha * 0.5);
    }
  },
  wren(frame) {
    const { sprites, scene, at, craft, flier, seconds, colour } = frame;
    if (flier.workTicks === 0) return;
    sprites.glow(at, at.radius * 3.4).tint(colour, 0.55);
    drawArcs(frame, { ...at, radius: at.radius * 2.1 }, { count: 6, fill: 0.45, width: 4, turn: seconds * 5, colour });
    for (const raider of scene.flight.raiders) {
      if (raider.preyId !== craft.id) continue;
      const from = interpolatedCircle(frame, raider);
      const way = bearing(from, at);
      sprites.arrow(offset(from, way, from.radius + 22), way, 11).tint(colour);
    }
  },
  nix(frame) {
    const { at, subject, colour } = frame;
    if (!subject) return;
    drawWaves(frame, bearing(at, subject), distance(at, subject) - at.radius - subject.radius, 1);
    const cage = { ...subject, radius: subject.radius * 1.5 };
    drawArcs(frame, cage, { count: 4, fill: 0.6, width: 3.5, turn: -frame.seconds * 2, colour });
    drawTickMarks(frame, cage, { count: 8, metres: 8, colour });
  },
  sable({ sprites, at, craft, subject, colour }) {
    if (!subject) return;
    for (const side of [-1, 1])
      sprites.flame(offset(at, craft.heading + side * 0.6, at.radius * 1.5), craft.heading, 120, 5).tint(colour, 1.2);
  },
  glim({ sprites, at, flier, seconds, colour }) {
    sprites.glow(at, at.radius * (2 + flier.shotsStopped * 0.25)).tint(colour, 0.3);
    for (let mote = 0; mote < flier.shotsStopped; mote++)
      sprites.glow(offset(at, seconds * 2 + (mote * TURN) / APPETITE.shots, at.radius * 1.7), 8, 0.9).tint(colour);
  },
};

export function drawHabit(frame: FlightFrame, flier: Flier, craft: Craft): void {
  const at = interpolatedCircle(frame, craft);
  const body =
    flier.subjectId === 0 ? undefined : bodiesOf(frame.scene.flight).find(({ id }) => id === flier.subjectId);
  const subject = body && interpolatedCircle(frame, body);
  const nose = offset(at, craft.heading, at.radius * 1.2);
  PAINTERS[flier.id]?.({ ...frame, flier, craft, at, nose, subject, colour: HABIT_COLOURS[flier.id] });
}
