// Draws gates, beacons, caches, ruins and ore fields' labels. None is solid, so each is a hoop or a glow.

import { TURN } from '@/engine/sim/maths';
import { offset, type Point } from '@/engine/sim/vector';
import type { Landmark } from '@/space/sim/scene';
import { PALETTE } from '@/engine/render/palette';
import { LAYER_HEIGHT } from '@/engine/render/sprites';
import { drawCaption, LINE_PIXELS } from '@/space/view/captions';
import { tumblingPose } from '@/space/view/rocks-and-pickups';
import type { FlightFrame } from '@/space/view/flight-frame';
import { drawArcs, drawInwardArrows, drawGatePost } from '@/space/view/ring-shapes';
import { LAMP_BEAM_METRES, MONUMENT_PAINTERS } from './monuments';

const GATE_POSTS = 6;

type Caption = readonly string[];

function drawGate(frame: FlightFrame, gate: Landmark, caption: Caption): void {
  const { sprites, seconds } = frame;
  const colour = gate.lit ? PALETTE.friend : PALETTE.goal;
  sprites.height = LAYER_HEIGHT.under;
  if (gate.lit) {
    sprites.haze(gate, seconds * 0.05).tint(PALETTE.emp, 0.9);
    sprites.glow(gate, gate.radius * 1.5, 0.25).tint(colour, 0.6);
    for (const lag of [0, 0.33, 0.67]) {
      const share = 1 - ((seconds * 0.45 + lag) % 1);
      sprites.ring({ ...gate, radius: gate.radius * share }, { width: 2.5, haze: 10 }).tint(colour, share * 0.8);
    }
  }
  sprites.ring(gate, { width: gate.lit ? 6 : 3, haze: 16, ripple: 0.3 }).tint(colour, gate.lit ? 1.1 : 0.6);
  sprites.height = LAYER_HEIGHT.over;
  for (let post = 0; post < GATE_POSTS; post++) {
    const angle = (TURN * post) / GATE_POSTS + seconds * (gate.lit ? 0.25 : 0.04);
    drawGatePost(frame, { ...offset(gate, angle, gate.radius + 3), radius: 21 }, angle + Math.PI, colour);
  }
  const top = gate.y + gate.radius + 22 + caption.length * LINE_PIXELS * frame.camera.metresPerPixel;
  drawCaption(frame, { x: gate.x, y: top }, caption, { colour });
}

function drawBeacon({ sprites, seconds }: FlightFrame, beacon: Landmark): void {
  const colour = beacon.lit ? PALETTE.friend : PALETTE.goal;
  sprites.height = LAYER_HEIGHT.under;
  sprites.ring(beacon, { width: 3.5, haze: 14 }).tint(colour, beacon.lit ? 0.5 : 1);
  const inner = { ...beacon, radius: beacon.radius * 0.72 };
  for (let third = 0; third < 3; third++) {
    const direction = seconds * (beacon.lit ? 0.4 : -1.4) + (TURN * third) / 3;
    sprites.ring(inner, { width: 3, direction, halfAngle: 0.6 }).tint(colour, 0.9);
  }
  sprites.glow(beacon, 30 + 5 * Math.sin(seconds * 3), beacon.lit ? 1 : 0.2).tint(colour);
  if (beacon.lit)
    sprites.wedge({ ...beacon, radius: 8 }, { direction: seconds * 0.8, halfAngle: 0.2 }, 260, 0).tint(colour, 0.3);
  sprites.height = LAYER_HEIGHT.over;
}

function drawCache(frame: FlightFrame, cache: Landmark, caption: Caption): void {
  const { sprites, models, seconds } = frame;
  const pose = tumblingPose(cache, 1, seconds * 1.5, true);
  models.draw('cache', { ...pose, roll: pose.roll * 0.6 });
  sprites.glow(cache, cache.radius * 3.4).tint(PALETTE.goal, cache.lit ? 0.55 : 0.25);
  const ping = (seconds * 0.6) % 1;
  sprites.ring({ ...cache, radius: cache.radius * (1.4 + ping * 2.2) }, { width: 2 }).tint(PALETTE.goal, 1 - ping);
  drawCaption(frame, { x: cache.x, y: cache.y - 34 }, caption, { colour: PALETTE.goal });
}

function drawJobStart(frame: FlightFrame, job: Landmark, caption: Caption): void {
  const { sprites, seconds, camera } = frame;
  sprites.height = LAYER_HEIGHT.under;
  sprites.ring(job, { width: 4.5, haze: 20 }).tint(PALETTE.goal, 1.1);
  const arcs = { count: 4, fill: 0.55, width: 2.5, turn: seconds * 0.6, colour: PALETTE.goal, alpha: 0.8 };
  drawArcs(frame, { ...job, radius: job.radius * 0.76 }, arcs);
  sprites.glow(job, job.radius * 0.8).tint(PALETTE.goal, 0.45);
  const corner = (index: number): Point => offset(job, (TURN * index) / 4, 24);
  for (let side = 0; side < 4; side++) sprites.beam(corner(side), corner(side + 1), 4).tint(PALETTE.goal, 1.6);
  drawInwardArrows(frame, { ...job, radius: job.radius + 8 }, 4);
  sprites.height = LAYER_HEIGHT.over;
  // Off the screen the hoop has a marker, which its name would lie across.
  if (!camera.sees(job, 0)) return;
  const top = job.y + job.radius + 34 + 2 * LINE_PIXELS * camera.metresPerPixel;
  drawCaption(frame, { x: job.x, y: top }, caption, { colour: PALETTE.goal });
}

function drawMonument(frame: FlightFrame, monument: Landmark, caption: Caption): void {
  frame.sprites.height = LAYER_HEIGHT.under;
  MONUMENT_PAINTERS[monument.kind]?.(frame, monument);
  frame.sprites.height = LAYER_HEIGHT.over;
  // A picket's rim may be off the screen, so its name stands by its middle.
  const above = (monument.kind === 'picket' ? 30 : monument.radius) + 44;
  drawCaption(frame, { x: monument.x, y: monument.y + above }, caption, { colour: PALETTE.stasis });
}

/** The label is above the field's centre, which is where the ship parks. */
function drawOreFieldLabel(frame: FlightFrame, { x, y, lit }: Landmark, caption: Caption): void {
  // Hidden during a job, so as not to compete with the job's marks.
  if (frame.scene.marks.length > 0) return;
  drawCaption(frame, { x, y: y + 120 }, caption, { colour: lit ? PALETTE.ore : PALETTE.dust });
}

/** How far from its middle a landmark may paint. */
function landmarkDrawRadius({ kind, radius }: Landmark): number {
  return kind === 'lamp' ? LAMP_BEAM_METRES : radius + 200;
}

function drawLandmark(frame: FlightFrame, landmark: Landmark, caption: Caption): void {
  const { kind } = landmark;
  if (kind in MONUMENT_PAINTERS) drawMonument(frame, landmark, caption);
  else if (kind === 'job') drawJobStart(frame, landmark, caption);
  else if (kind === 'gate') drawGate(frame, landmark, caption);
  else if (kind === 'beacon') drawBeacon(frame, landmark);
  else if (kind === 'cache') drawCache(frame, landmark, caption);
  else if (kind === 'ruin') {
    frame.sprites.ring(landmark, { width: 2, haze: 12, ripple: 1 }).tint(PALETTE.hostile, 0.6);
    drawCaption(frame, landmark, caption, { colour: PALETTE.hostile });
  } else drawOreFieldLabel(frame, landmark, caption);
}

export function drawLandmarks<Kind extends Landmark>(
  frame: FlightFrame,
  landmarks: readonly Kind[],
  captionOf: (landmark: Kind) => Caption,
): void {
  for (const landmark of landmarks)
    if (frame.camera.sees(landmark, landmarkDrawRadius(landmark))) drawLandmark(frame, landmark, captionOf(landmark));
}
