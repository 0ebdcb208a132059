// What is seen at Granny Knot's, the kite, the cellar and the governor.

import { lerp, TURN } from '@/engine/sim/maths';
import { bearing, distance, offset, SPIRAL_RADIANS, type Point } from '@/engine/sim/vector';
import { mixColours, PALETTE, type Colour } from '@/engine/render/palette';
import { poseAt } from '@/engine/render/pose';
import { LAYER_HEIGHT } from '@/engine/render/sprites';
import { interpolatedCircle, type FlightFrame } from '@/space/view/flight-frame';
import { drawArcs, drawDashedCircle, drawDial } from '@/space/view/ring-shapes';
import type { Prop } from '../../../sim/discovery/script';
import { DISCOVERY_COLOUR } from '../../discovery/common-props';
import type { PropPainter } from '../../discovery/encounter-view';
import { drawSunkenModel } from '../../discovery/painter-helpers';
import { drawCloud, drawSpark } from './storm-shapes';

export const YARN_COLOUR: Colour = [1, 0.3, 0.55];
const SCARF = { rowMetres: 13, stitches: [-1.5, -0.5, 0.5, 1.5], stitchMetres: 15 };
const CELLAR_JARS = 4;
const STITCH_METRES = 24;

const endOf = (prop: Prop): Point => offset(prop, prop.direction, prop.metres);
const shipOf = (frame: FlightFrame): Point => interpolatedCircle(frame, frame.scene.flight.player);

/** One stitch: a V that points along `direction`. */
function drawStitch({ sprites }: FlightFrame, at: Point, direction: number, [colour, alpha]: [Colour, number]): void {
  for (const side of [0.55, -0.55]) sprites.beam(at, offset(at, direction + side, -17), 4).tint(colour, alpha);
}

/** Her scarf winds away from her chair. She is in it while `share` is 1. */
const knitting: PropPainter = (frame, prop) => {
  const { sprites, models, seconds } = frame;
  sprites.height = LAYER_HEIGHT.under;
  let row: Point = offset(prop, -0.6, 36);
  for (let index = 0; index < prop.metres / SCARF.rowMetres; index++) {
    const way = -0.5 + 0.9 * Math.sin(index * 0.16 - 1.2) + 0.08 * Math.sin(seconds * 0.8 - index * 0.3);
    const colour = [YARN_COLOUR, PALETTE.goal, PALETTE.lightning][Math.floor(index / 4) % 3] ?? YARN_COLOUR;
    row = offset(row, way, SCARF.rowMetres);
    for (const across of SCARF.stitches)
      drawStitch(frame, offset(row, way + TURN / 4, across * SCARF.stitchMetres), way, [
        colour,
        0.16 + 0.6 * prop.share,
      ]);
  }
  if (prop.share === 0) return;
  sprites.glow(prop, 150).tint(YARN_COLOUR, 0.4);
  models.draw('grannyKnot', poseAt(prop, { heading: -0.6, pitch: 0.25 * Math.sin(seconds * 2) }));
  for (const ball of [0, 1, 2]) {
    const at = offset(prop, 1.5 + ball * 1.1 + 0.1 * Math.sin(seconds + ball), 78);
    drawSpark(frame, [at, prop], { colour: YARN_COLOUR, width: 3, alpha: 0.7 });
    models.draw('yarnBall', poseAt({ ...at, radius: 14 }, { heading: seconds * (1 + ball) }));
  }
};

/** `share` of the loop is knitted, and `direction` is the middle of that part. */
const knittedLoop: PropPainter = (frame, prop) => {
  const { sprites } = frame;
  const halfAngle = Math.PI * prop.share;
  sprites.height = LAYER_HEIGHT.under;
  drawDashedCircle(frame, prop, YARN_COLOUR, 0.35);
  sprites.ring(prop, { width: 1, haze: prop.radius * 1.4 }).tint(PALETTE.hostile, 0.45 * prop.share ** 2);
  sprites.height = LAYER_HEIGHT.over;
  sprites.ring(prop, { width: 5, haze: 14, direction: prop.direction, halfAngle }).tint(YARN_COLOUR, 1);
  const step = STITCH_METRES / prop.radius;
  const at = (angle: number): Point => offset(prop, prop.direction + angle, prop.radius);
  for (let angle = -halfAngle; angle < halfAngle; angle += step) {
    drawStitch(frame, at(angle), prop.direction + angle + TURN / 4, [YARN_COLOUR, 1.2]);
    if (angle + 3 * step < halfAngle && Math.round((angle + halfAngle) / step) % 3 === 0)
      drawSpark(frame, [at(angle), at(angle + 3 * step)], { colour: YARN_COLOUR, width: 4, alpha: 0.8 });
  }
};

/** One length of the wire. `share` is how new it is. */
const shipWire: PropPainter = (frame, prop) => {
  frame.sprites.height = LAYER_HEIGHT.under;
  frame.sprites.beam(prop, endOf(prop), 5).tint(PALETTE.friend, 0.35 + prop.share);
  drawStitch(frame, prop, prop.direction, [PALETTE.stasis, 0.3 + prop.share * 0.7]);
};

const stitchDial: PropPainter = (frame, prop) => drawDial(frame, prop, prop.share, PALETTE.friend);

/** A wall of cloud round the kite's patch of sky. */
const overcast: PropPainter = (frame, prop) => {
  frame.sprites.height = LAYER_HEIGHT.under;
  for (let bank = 0; bank < 12; bank++) {
    const at = offset(prop, (TURN * bank) / 12 + frame.seconds * 0.03, prop.radius + 30 * Math.sin(bank * 5));
    const lit = Math.max(0, Math.sin(frame.seconds * 1.1 + bank * SPIRAL_RADIANS)) ** 6;
    drawCloud(frame, { ...at, radius: 70 }, { puffs: 5, alpha: 0.3, lit });
  }
};

/** The line has a key on it, and the kite a tail of bows. */
const kiteLine: PropPainter = (frame, prop) => {
  const { sprites, seconds } = frame;
  sprites.height = LAYER_HEIGHT.under;
  sprites.beam(prop, endOf(prop), 2.5).tint(PALETTE.white, 0.8);
  sprites.glow(endOf(prop), 90).tint(PALETTE.friend, 0.4);
  let bow = offset(endOf(prop), prop.direction, -40);
  for (let index = 0; index < 6; index++) {
    const way = prop.direction + 2.5 + 0.6 * Math.sin(seconds * 4 - index);
    const next = offset(bow, way, 18);
    sprites.beam(bow, next, 2).tint(PALETTE.white, 0.7);
    for (const side of [TURN / 4, -TURN / 4])
      sprites.arrow(offset(next, way + side, 5), way - side, 7).tint(index % 2 ? PALETTE.friend : PALETTE.goal);
    bow = next;
  }
};

/** It sags from the winch to the ship. `share` is how much of the kite's line is in. */
const earthCable: PropPainter = (frame, prop) => {
  const ship = shipOf(frame);
  const [way, metres] = [bearing(prop, ship), distance(prop, ship)];
  const at = (share: number): Point => {
    const { x, y } = offset(prop, way, metres * share);
    return { x, y: y - Math.sin(share * Math.PI) * metres * 0.12 };
  };
  frame.sprites.height = LAYER_HEIGHT.under;
  for (let link = 0; link < 12; link++)
    frame.sprites.beam(at(link / 12), at((link + 1) / 12), 4).tint(PALETTE.friend, 0.8);
  drawDial(frame, { ...prop, radius: prop.radius + 12 }, prop.share, PALETTE.friend);
};

const thundercloud: PropPainter = (frame, prop) => {
  const radius = prop.radius * lerp(0.6, 1.1, Math.min(1, prop.share * 4));
  drawCloud(frame, { ...prop, radius }, { puffs: 9, lit: prop.share });
  frame.sprites.glow(prop, 20 + 50 * prop.share, prop.share).tint(PALETTE.lightning, 0.9);
  frame.models.addLight({ ...prop, radius: 260 }, PALETTE.lightning, prop.share);
};

/** The path that the bolt will take, and the feeler that is working its way down it. */
const leaderOf =
  (colour: Colour): PropPainter =>
  (frame, prop) => {
    frame.sprites.height = LAYER_HEIGHT.under;
    frame.sprites.lane(prop, endOf(prop), 16, { filled: prop.share, slid: frame.seconds * 60 }).tint(colour, 0.8);
    frame.sprites.height = LAYER_HEIGHT.over;
    drawSpark(frame, [prop, offset(prop, prop.direction, prop.metres * prop.share)], { colour, width: 4 });
  };

/** The kite has been left on the winch, with a lamp on it. */
const furledKite: PropPainter = (frame, prop) => {
  const sway = TURN / 4 + 0.3 * Math.sin(frame.seconds * 0.7);
  const kite = offset(prop, sway, 110);
  kiteLine(frame, { ...prop, direction: sway, metres: 110 });
  frame.models.draw('stormKite', poseAt({ ...kite, radius: 12 }, { heading: sway, height: -80 }));
};

/** It hides the cellar, and thins as `share` rises. */
const cellarCloud: PropPainter = (frame, prop) => {
  const { sprites, seconds } = frame;
  sprites.height = LAYER_HEIGHT.under;
  sprites.glow(prop, prop.radius * 1.7).tint(mixColours(PALETTE.lightning, PALETTE.goal, prop.share), 0.6);
  drawCloud(
    frame,
    { ...prop, radius: prop.radius * (1 + prop.share * 0.3) },
    { puffs: 22, alpha: 0.8 - prop.share * 0.65 },
  );
  sprites.height = LAYER_HEIGHT.over;
  if (prop.share < 1)
    drawCloud(
      frame,
      { ...prop, radius: prop.radius * 0.7 },
      { puffs: 18, alpha: 1 - prop.share, lit: 0.5 + 0.4 * Math.sin(seconds) },
    );
  sprites.height = LAYER_HEIGHT.under;
  for (let jar = 0; jar < prop.share * CELLAR_JARS; jar++) {
    const heading = (TURN * jar) / CELLAR_JARS + seconds * 0.15;
    const at = offset(prop, heading, prop.radius * 0.85);
    drawSpark(frame, [prop, at], { alpha: 0.7 });
    sprites.glow(at, 42, 0.4).tint(PALETTE.lightning, 0.9);
    drawSunkenModel(frame, 'boltJar', { ...at, radius: 13, heading });
  }
};

/** `share` is its charge, and `metres` its rope, which runs to the ship. */
const boltJar: PropPainter = (frame, prop) => {
  const { sprites, models, seconds } = frame;
  sprites.height = LAYER_HEIGHT.under;
  if (prop.metres > 0) sprites.beam(prop, shipOf(frame), 3).tint(PALETTE.sand, 0.9);
  sprites
    .glow(prop, 50 + prop.share * 70)
    .tint(prop.share > 0 ? PALETTE.lightning : DISCOVERY_COLOUR, 0.6 + prop.share * 0.5);
  const heading = prop.direction + prop.share * 0.25 * Math.sin(seconds * 11);
  models.draw('boltJar', poseAt({ ...prop, radius: prop.radius * 1.4 }, { heading }), {
    colour: PALETTE.lightning,
    amount: prop.share * 0.6,
  });
  if (prop.share === 0) return;
  sprites.height = LAYER_HEIGHT.top;
  models.addLight({ ...prop, radius: 220 }, PALETTE.lightning, prop.share);
  drawDial(frame, { ...prop, radius: 34 }, prop.share, PALETTE.stasis);
  for (const arm of [0, 1, 2])
    drawSpark(frame, [prop, offset(prop, seconds * 3 + arm * 2.1, 16 + 36 * prop.share)], { width: 4 });
};

/** The balls fly wide in a blur, and sink as `share` rises. */
const flyballs: PropPainter = (frame, prop) => {
  const { sprites, models, seconds, calm } = frame;
  const [radius, turn] = [lerp(62, 36, prop.share), seconds * lerp(calm ? 3 : 11, 0.8, prop.share)];
  sprites.height = LAYER_HEIGHT.under;
  sprites.glow(prop, 150).tint(DISCOVERY_COLOUR, 0.45);
  sprites.height = LAYER_HEIGHT.over;
  const blur = {
    count: 2,
    fill: 0.5,
    width: 9,
    turn: turn - 0.3 + TURN / 4,
    colour: PALETTE.goal,
    alpha: 0.5 * (1 - prop.share),
  };
  drawArcs(frame, { ...prop, radius: radius * 0.8 }, blur);
  drawDial(frame, { ...prop, radius: 70 }, prop.share, DISCOVERY_COLOUR);
  models.draw('relicGovernor', poseAt({ ...prop, radius }, { heading: turn + 0.5, height: 30 }));
};

/** A cloud, and the ring of thunder that has spread from it. */
const thunder: PropPainter = (frame, prop) => {
  const { sprites } = frame;
  sprites.height = LAYER_HEIGHT.under;
  drawCloud(frame, { ...prop, radius: 34 }, { puffs: 6, alpha: 0.8, lit: prop.radius > 0 ? 1 : 0 });
  if (prop.radius === 0) return;
  sprites.glow(prop, 34, 0.7).tint(PALETTE.lightning, 0.9);
  sprites.ring(prop, { width: 4.5, haze: 20 }).tint(mixColours(PALETTE.lightning, PALETTE.stasis, prop.share), 0.9);
  for (const lag of [16, 36])
    if (prop.radius > lag)
      sprites.ring({ ...prop, radius: prop.radius - lag }, { width: 2 }).tint(PALETTE.lightning, 7 / lag);
  frame.bend({ ...prop, halfWidth: 20, shift: 5 });
};

export const STORMGLASS_PROPS = {
  knitting,
  knittedLoop,
  shipWire,
  stitchDial,
  overcast,
  kiteLine,
  earthCable,
  thundercloud,
  leader: leaderOf(PALETTE.hostile),
  earthedLeader: leaderOf(PALETTE.friend),
  furledKite,
  cellarCloud,
  boltJar,
  flyballs,
  thunder,
};
