// Gates, beacons, caches, ruins and the labels of fields. None is a body, so each is a hoop or a glow.

import { TURN } from '../../core/maths';
import { offset } from '../../core/vector';
import type { Landmark } from '../../flight/scene';
import { INK } from '../palette';
import { HEIGHT } from '../sprites';
import { drawCaption, LINE_PIXELS } from './captions';
import { tumble } from './field';
import type { Frame } from './frame';
import { drawArcs, drawInward } from './gauges';
import { BEAM_METRES, LEGACIES } from './legacies';

const GATE_POSTS = 6;

function drawGate(frame: Frame, gate: Landmark): void {
  const { sprites, models, seconds } = frame;
  const colour = gate.lit ? INK.friend : INK.goal;
  sprites.height = HEIGHT.under;
  if (gate.lit) {
    sprites.haze(gate, seconds * 0.05).tint(INK.emp, 0.9);
    sprites.glow(gate, gate.radius * 1.5, 0.25).tint(colour, 0.6);
    for (const lag of [0, 0.33, 0.67]) {
      const share = 1 - ((seconds * 0.45 + lag) % 1);
      sprites.ring({ ...gate, radius: gate.radius * share }, { width: 2.5, haze: 10 }).tint(colour, share * 0.8);
    }
  }
  sprites.ring(gate, { width: gate.lit ? 6 : 3, haze: 16, ripple: 0.3 }).tint(colour, gate.lit ? 1.1 : 0.6);
  sprites.height = HEIGHT.over;
  for (let post = 0; post < GATE_POSTS; post++) {
    const angle = (TURN * post) / GATE_POSTS + seconds * (gate.lit ? 0.25 : 0.04);
    const pose = {
      ...offset(gate, angle, gate.radius + 3),
      radius: 21,
      heading: angle + Math.PI,
      roll: 0,
      pitch: 0,
      height: -60,
    };
    models.draw('gatePost', pose, { colour, amount: 0.45 });
  }
  const lines = [gate.label, ...gate.note.split(', ').filter(Boolean)];
  const top = gate.y + gate.radius + 22 + lines.length * LINE_PIXELS * frame.lens.metresPerPixel;
  drawCaption(frame, { x: gate.x, y: top }, lines, { colour });
}

function drawBeacon({ sprites, seconds }: Frame, beacon: Landmark): void {
  const colour = beacon.lit ? INK.friend : INK.goal;
  sprites.height = HEIGHT.under;
  sprites.ring(beacon, { width: 3.5, haze: 14 }).tint(colour, beacon.lit ? 0.5 : 1);
  for (let third = 0; third < 3; third++) {
    const direction = seconds * (beacon.lit ? 0.4 : -1.4) + (TURN * third) / 3;
    sprites
      .ring({ ...beacon, radius: beacon.radius * 0.72 }, { width: 3, direction, halfAngle: 0.6 })
      .tint(colour, 0.9);
  }
  sprites.glow(beacon, 30 + 5 * Math.sin(seconds * 3), beacon.lit ? 1 : 0.2).tint(colour);
  if (beacon.lit)
    sprites.wedge({ ...beacon, radius: 8 }, { direction: seconds * 0.8, halfAngle: 0.2 }, 260, 0).tint(colour, 0.3);
  sprites.height = HEIGHT.over;
}

function drawCache(frame: Frame, cache: Landmark): void {
  const { sprites, models, seconds } = frame;
  const pose = tumble(cache, 1, seconds * 1.5, true);
  models.draw('cache', { ...pose, roll: pose.roll * 0.6 });
  sprites.glow(cache, cache.radius * 3.4).tint(INK.goal, cache.lit ? 0.55 : 0.25);
  const ping = (seconds * 0.6) % 1;
  sprites.ring({ ...cache, radius: cache.radius * (1.4 + ping * 2.2) }, { width: 2 }).tint(INK.goal, 1 - ping);
  drawCaption(frame, { x: cache.x, y: cache.y - 34 }, ['', cache.note], { colour: INK.goal });
}

function drawJob(frame: Frame, job: Landmark): void {
  const { sprites, seconds, lens } = frame;
  sprites.height = HEIGHT.under;
  sprites.ring(job, { width: 4.5, haze: 20 }).tint(INK.goal, 1.1);
  const arcs = { count: 4, fill: 0.55, width: 2.5, turn: seconds * 0.6 };
  drawArcs(frame, { ...job, radius: job.radius * 0.76 }, arcs, { colour: INK.goal, alpha: 0.8 });
  sprites.glow(job, job.radius * 0.8).tint(INK.goal, 0.45);
  for (let side = 0; side < 4; side++)
    sprites.beam(offset(job, (TURN * side) / 4, 24), offset(job, (TURN * (side + 1)) / 4, 24), 4).tint(INK.goal, 1.6);
  drawInward(frame, { ...job, radius: job.radius + 8 }, 4, INK.goal);
  sprites.height = HEIGHT.over;
  // Off the screen the hoop has a marker, which its name would lie across.
  if (!lens.sees(job, 0)) return;
  const top = job.y + job.radius + 34 + 2 * LINE_PIXELS * lens.metresPerPixel;
  drawCaption(frame, { x: job.x, y: top }, [job.label, job.note], { colour: INK.goal });
}

function drawLegacy(frame: Frame, legacy: Landmark): void {
  frame.sprites.height = HEIGHT.under;
  LEGACIES[legacy.kind]?.(frame, legacy);
  frame.sprites.height = HEIGHT.over;
  // A picket's rim may be off the screen, so its name stands by its middle.
  const above = (legacy.kind === 'picket' ? 30 : legacy.radius) + 44;
  drawCaption(frame, { x: legacy.x, y: legacy.y + above }, [legacy.label], { colour: INK.stasis });
}

/** Its label stands above its middle, where the ship parks. */
function drawField(frame: Frame, { x, y, label, note, lit }: Landmark): void {
  // A job has marks of its own to read.
  if (frame.scene.marks.length > 0) return;
  drawCaption(frame, { x, y: y + 120 }, [label, note], { colour: lit ? INK.ore : INK.dust });
}

/** How far from its middle a landmark may paint. */
export function reachOf({ kind, radius }: Landmark): number {
  return kind === 'lamp' ? BEAM_METRES : radius + 200;
}

export function drawLandmark(frame: Frame, landmark: Landmark): void {
  const { kind, label } = landmark;
  if (kind in LEGACIES) drawLegacy(frame, landmark);
  else if (kind === 'job') drawJob(frame, landmark);
  else if (kind === 'gate') drawGate(frame, landmark);
  else if (kind === 'beacon') drawBeacon(frame, landmark);
  else if (kind === 'cache') drawCache(frame, landmark);
  else if (kind === 'ruin') {
    frame.sprites.ring(landmark, { width: 2, haze: 12, ripple: 1 }).tint(INK.hostile, 0.6);
    drawCaption(frame, landmark, [label], { colour: INK.hostile });
  } else drawField(frame, landmark);
}
