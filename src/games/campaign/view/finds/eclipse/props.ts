// What is seen at Eclipse's finds, and is no body.

import { inverseLerp, lerp, TURN } from '@/engine/sim/maths';
import { offset, SPIRAL_RADIANS } from '@/engine/sim/vector';
import { mixColours, PALETTE, type Colour } from '@/engine/render/palette';
import { poseAt } from '@/engine/render/pose';
import { LAYER_HEIGHT } from '@/engine/render/sprites';
import { interpolatedCircle } from '@/space/view/flight-frame';
import { drawArcs, drawDashedCircle, drawDial, drawTickMarks } from '@/space/view/ring-shapes';
import { COMMON_PROPS, DISCOVERY_COLOUR } from '../../discovery/common-props';
import type { PropPainter } from '../../discovery/encounter-view';
import { drawUnsolid } from '../../discovery/painter-helpers';

export const HATCHLING_COLOUR: Colour = [0.55, 1, 0.85];
const CONFETTI: readonly Colour[] = [PALETTE.goal, PALETTE.friend, DISCOVERY_COLOUR, PALETTE.health];
const confetti = (index: number): Colour => CONFETTI[index % CONFETTI.length] ?? PALETTE.white;

/** A clock face whose hand never quite ticks. */
const slowField: PropPainter = (frame, prop) => {
  const { sprites, seconds } = frame;
  sprites.height = LAYER_HEIGHT.under;
  sprites.ring(prop, { width: 2.5, haze: 150 }).tint(PALETTE.stasis, 0.4);
  drawTickMarks(frame, prop, { count: 60, metres: -18, colour: PALETTE.stasis, alpha: 0.7 });
  sprites
    .beam(prop, offset(prop, 1.68 + 0.004 * Math.sin(seconds * 7), prop.radius * 0.92), 9, 1)
    .tint(PALETTE.stasis, 0.35);
  sprites.glow(prop, 220).tint(PALETTE.goal, 0.5);
};

const hangingBolt: PropPainter = ({ sprites }, prop) => {
  sprites.height = LAYER_HEIGHT.top;
  sprites.beam(prop, offset(prop, prop.direction, 34), 7, 1).tint(PALETTE.bolt, 0.7);
  sprites.orb(prop, prop.radius).tint(PALETTE.bolt);
};

/** Bright if the guests were taken home. */
const streamers: PropPainter = ({ sprites, seconds }, prop) => {
  for (let streamer = 0; streamer < 30; streamer++) {
    const at = offset(prop, streamer * SPIRAL_RADIANS, prop.radius * Math.sqrt(streamer / 20));
    sprites
      .beam(at, offset(at, streamer + seconds * 0.2, 20), 3)
      .tint(prop.share ? confetti(streamer) : PALETTE.dust, 0.6);
  }
};

/** A doorway with nothing behind it. */
const calling: PropPainter = (frame, prop) => {
  const corners = [-2.2, 2.2, 0.94, -0.94].map((angle) => offset(prop, angle, prop.radius));
  for (const [index, corner] of corners.slice(1).entries())
    frame.sprites.beam(corners[index] ?? corner, corner, 5).tint(DISCOVERY_COLOUR, 0.4 + prop.share * 0.6);
  frame.sprites.glow(offset(prop, 0, prop.radius * 0.85), 12, prop.share).tint(PALETTE.goal, 0.3 + prop.share);
  if (prop.metres > 0) COMMON_PROPS['trail']?.(frame, prop);
};

/** The arcs show him on the tiers that cannot bend the picture. `share` is his aim. */
const shimmer: PropPainter = (frame, prop) => {
  frame.bend({ ...prop, radius: prop.radius * 0.7, halfWidth: prop.radius * 0.7, shift: 16 });
  frame.sprites.blot(prop, prop.radius * 1.2).tint(PALETTE.night, 0.5);
  drawArcs(frame, prop, {
    count: 3,
    fill: 0.5,
    width: 2,
    turn: frame.seconds * 2,
    colour: PALETTE.emp,
    alpha: 0.5 + prop.share,
  });
};

const smallWell: PropPainter = (frame, prop) => {
  frame.sprites.height = LAYER_HEIGHT.under;
  for (const lag of [0, 0.33, 0.67]) {
    const radius = prop.radius * (1 - ((frame.seconds * 0.6 + lag) % 1));
    frame.sprites.ring({ ...prop, radius }, { width: 2, haze: 20 }).tint(PALETTE.emp, Math.min(0.7, prop.share * 3));
  }
};

const orbitWake: PropPainter = ({ sprites }, prop) => {
  sprites.ring(prop, { width: 1.5 }).tint(PALETTE.friend, 0.35);
  for (const halfAngle of [0.25, 0.55, 0.9])
    sprites.ring(prop, { width: 4, direction: prop.direction - halfAngle - 0.1, halfAngle }).tint(PALETTE.friend, 0.45);
};

const dropWindow: PropPainter = ({ sprites }, prop) => {
  sprites
    .ring(prop, { width: 13, haze: 22, direction: prop.direction, halfAngle: prop.metres / prop.radius })
    .tint(PALETTE.goal, 1);
};

const dropLine: PropPainter = ({ sprites, seconds }, prop) => {
  for (let arrow = 0; arrow < 4; arrow++) {
    const metres = lerp(prop.metres - 100, prop.radius, (arrow + (seconds % 1)) / 4);
    sprites.arrow(offset(prop, prop.direction, metres), prop.direction + Math.PI, 12).tint(PALETTE.goal, 0.5);
  }
};

const fuelCan: PropPainter = ({ sprites, models, seconds }, prop) => {
  sprites.glow(prop, 42).tint(PALETTE.goal, 0.8);
  models.draw('fuelCan', poseAt(prop, { heading: seconds * 5 }));
};

const balanceBeam: PropPainter = (frame, prop) => {
  const ends = [prop.metres, -prop.metres].map((metres) => offset(prop, prop.direction, metres));
  for (const end of ends) {
    frame.sprites.beam(prop, end, 4).tint(DISCOVERY_COLOUR, 0.6);
    frame.sprites.beam(offset(end, TURN / 4, 22), offset(end, TURN / 4, -22), 5).tint(PALETTE.hostile, 0.9);
  }
  frame.sprites.ring(prop, { width: 2.5, haze: 16 }).tint(DISCOVERY_COLOUR, 0.9);
  drawDial(frame, prop, prop.share, PALETTE.goal);
};

/** A thread shows the ship's pull on it. */
const plumbBob: PropPainter = (frame, prop) => {
  const { sprites, scene } = frame;
  if (prop.share > 0) sprites.beam(prop, interpolatedCircle(frame, scene.flight.player), 2.5).tint(PALETTE.friend, 0.7);
  COMMON_PROPS['glint']?.(frame, prop);
};

/** A globe of small lost things, which unfolds with `share`. */
const lostProperty: PropPainter = ({ sprites, seconds, models }, prop) => {
  if (prop.share === 0) return;
  sprites.height = LAYER_HEIGHT.under;
  sprites.dome({ ...prop, radius: prop.radius * prop.share }).tint(DISCOVERY_COLOUR, 0.4 * prop.share);
  models.addLight({ ...prop, radius: prop.radius * 3 }, PALETTE.goal, prop.share);
  for (let thing = 0; thing < 90 * prop.share; thing++) {
    const at = offset(
      prop,
      thing * SPIRAL_RADIANS + (seconds * 3) / (6 + thing / 4),
      prop.radius * Math.sqrt(thing / 96),
    );
    if (thing % 3 === 0) sprites.ring({ ...at, radius: 4.5 }, { width: 2 }).tint(confetti(thing), 0.9);
    else sprites.beam(at, offset(at, thing + seconds, 10), thing % 3 === 1 ? 2.5 : 6).tint(confetti(thing), 0.9);
  }
};

const danceFloor: PropPainter = (frame, prop) => {
  const { sprites, seconds } = frame;
  sprites.height = LAYER_HEIGHT.under;
  sprites.ring(prop, { width: 3, haze: 60 }).tint(DISCOVERY_COLOUR, 0.55);
  for (const [ring, share] of [0.35, 0.6, 0.85].entries())
    drawArcs(
      frame,
      { ...prop, radius: prop.radius * share },
      {
        count: 6 + ring * 3,
        fill: 0.5,
        width: 16,
        turn: seconds * 0.04 * (ring % 2 === 0 ? 1 : -1),
        colour: DISCOVERY_COLOUR,
        alpha: 0.1 + 0.14 * prop.share,
      },
    );
  drawDial(frame, prop, prop.share, DISCOVERY_COLOUR);
};

const danceMark: PropPainter = (frame, prop) => {
  frame.sprites.glow(prop, prop.radius * 1.7, 0.3).tint(DISCOVERY_COLOUR, 0.9);
  drawDashedCircle(frame, prop, PALETTE.white, 1);
  drawDial(frame, prop, prop.share, PALETTE.white);
};

/** She is light, so she casts no shadow. A ribbon joins her to her partner. */
const dancer: PropPainter = (frame, prop) => {
  const { sprites, seconds, scene } = frame;
  if (prop.share > 0)
    sprites.beam(prop, interpolatedCircle(frame, scene.flight.player), 2).tint(DISCOVERY_COLOUR, 0.45);
  drawUnsolid(frame, 'relicDancer', poseAt(prop, { heading: seconds * (1 + prop.share * 2) }), {
    colour: DISCOVERY_COLOUR,
    amount: 0.25,
  });
  sprites.height = LAYER_HEIGHT.under;
  sprites.glow(prop, prop.radius * 3).tint(DISCOVERY_COLOUR, 0.7);
};

/** `direction` is its place in the scale. */
const nurseryBell: PropPainter = (frame, prop) => {
  const { sprites, seconds } = frame;
  const colour = mixColours(PALETTE.friend, DISCOVERY_COLOUR, prop.direction / 4);
  const swing = Math.sin(seconds * 9) * 0.5 * prop.share;
  drawUnsolid(
    frame,
    'nurseryBell',
    poseAt({ ...prop, radius: 24 - prop.direction * 2 }, { heading: TURN / 4 + swing, height: -50 }),
  );
  sprites.height = LAYER_HEIGHT.under;
  sprites.ring(prop, { width: 2.5 + prop.share * 3, haze: 12 + prop.share * 26 }).tint(colour, 0.6 + prop.share);
};

/** The egg's heartbeat, which quickens with `share`. */
const nest: PropPainter = ({ sprites, seconds, calm }, prop) => {
  const beat = calm ? 0.5 : Math.max(0, Math.sin(seconds * (2 + prop.share * 5))) ** 3;
  sprites.height = LAYER_HEIGHT.under;
  sprites.glow(prop, prop.radius * (2.4 + beat * 0.6 + prop.share)).tint(HATCHLING_COLOUR, 0.35 + 0.5 * prop.share);
  sprites.height = LAYER_HEIGHT.top;
  for (let crack = 0; crack < prop.share * 9; crack++) {
    const bend = offset(prop, crack * SPIRAL_RADIANS, 16);
    sprites.beam(prop, bend, 3.5).tint(HATCHLING_COLOUR, 1.4);
    sprites.beam(bend, offset(bend, crack * SPIRAL_RADIANS + 0.6, 24), 3, 1).tint(HATCHLING_COLOUR, 1.4);
  }
};

const eggshell: PropPainter = (frame, prop) => {
  frame.sprites.height = LAYER_HEIGHT.under;
  frame.sprites.glow(prop, prop.radius * 3).tint(HATCHLING_COLOUR, 0.4);
  drawArcs(frame, prop, { count: 5, fill: 0.6, width: 9, turn: frame.seconds * 0.05, colour: PALETTE.emp, alpha: 0.7 });
};

/** It tries its fins round the bells, and then goes to the ship. */
const hatchling: PropPainter = (frame, prop) => {
  const { sprites, models, scene } = frame;
  const ship = interpolatedCircle(frame, scene.flight.player);
  const placeAt = (share: number): { x: number; y: number } => {
    const lap = offset(
      prop,
      share * TURN * 3,
      prop.radius * inverseLerp(share, 0, 0.2) * (0.8 + 0.2 * Math.sin(share * 60)),
    );
    const [beside, homing] = [offset(ship, share * TURN * 5, 70), inverseLerp(share, 0.6, 0.8)];
    return { x: lerp(lap.x, beside.x, homing), y: lerp(lap.y, beside.y, homing) };
  };
  const [at, ahead] = [placeAt(prop.share), placeAt(prop.share + 0.002)];
  for (let mote = 1; mote < 14; mote++)
    sprites.glow(placeAt(Math.max(0, prop.share - mote * 0.004)), 16 - mote, 0.5).tint(HATCHLING_COLOUR, 0.8);
  models.draw(
    'glimShip',
    poseAt({ ...at, radius: 22 }, { heading: Math.atan2(ahead.y - at.y, ahead.x - at.x), height: 30 }),
  );
};

export const ECLIPSE_PROPS = {
  slowField,
  hangingBolt,
  streamers,
  calling,
  shimmer,
  smallWell,
  orbitWake,
  dropWindow,
  dropLine,
  fuelCan,
  balanceBeam,
  plumbBob,
  lostProperty,
  danceFloor,
  danceMark,
  dancer,
  nurseryBell,
  nest,
  eggshell,
  hatchling,
};
