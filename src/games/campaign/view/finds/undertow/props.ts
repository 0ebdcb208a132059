// What is seen at Undertow's finds, and is no body.

import { inverseLerp, lerp, TURN } from '@/engine/sim/maths';
import { bearing, distance, offset, SPIRAL_RADIANS, type Point } from '@/engine/sim/vector';
import { mixColours, PALETTE, type Colour } from '@/engine/render/palette';
import { poseAt } from '@/engine/render/pose';
import { SPRITE_SHAPE } from '@/engine/render/shaders/sprite';
import { LAYER_HEIGHT } from '@/engine/render/sprites';
import { drawCaption } from '@/space/view/captions';
import { interpolatedCircle, type FlightFrame } from '@/space/view/flight-frame';
import { drawArcs, drawDashedCircle, drawDial } from '@/space/view/ring-shapes';
import { findName } from '../../../text/discovery/names';
import { COMMON_PROPS, DISCOVERY_COLOUR } from '../../discovery/common-props';
import type { PropPainter } from '../../discovery/encounter-view';
import { drawUnsolid } from '../../discovery/painter-helpers';

export const PAPER: Colour = [0.93, 0.88, 0.76];
export const PEARL: Colour = [0.8, 0.86, 1];
const TWINE: Colour = [1, 0.85, 0.55];
const PLANK: Colour = [0.62, 0.5, 0.42];
const BRASS: Colour = [1, 0.7, 0.26];

function drawLetter({ sprites, seconds }: FlightFrame, at: Point, index: number, alpha: number): void {
  const width = 2 + 3.4 * Math.abs(Math.sin(seconds * 0.9 + index));
  const angle = index * 1.7 + seconds * 0.3;
  sprites.quad({ ...at, angle, length: 8, width }, SPRITE_SHAPE.pane).tint(PAPER, alpha);
  sprites.quad({ ...at, angle, length: 1.6, width: width * 0.3 }, SPRITE_SHAPE.pane).tint(PALETTE.hostile, alpha);
}

/** Loose letters wind out from the packet on the gyre's turn. */
const letters: PropPainter = (frame, prop) => {
  frame.sprites.height = LAYER_HEIGHT.under;
  frame.sprites.glow(prop, 170).tint(DISCOVERY_COLOUR, 0.3);
  for (let letter = 0; letter < prop.radius / 8; letter++) {
    const life = (frame.seconds * 0.012 + letter * 0.618) % 1;
    const way = ((letter % 3) * TURN) / 3 + life * 3.4 + Math.sin(letter * 7) * 0.22;
    drawLetter(frame, offset(prop, way, 50 + life * prop.radius), letter, Math.min(0.8, Math.sin(life * Math.PI) * 2));
  }
};

const mailSack: PropPainter = (frame, prop) => {
  const { sprites, seconds } = frame;
  drawUnsolid(frame, 'mailSack', poseAt(prop, { heading: Math.sin(seconds * 2 + prop.x * 0.01) + TURN / 4 }));
  sprites.height = LAYER_HEIGHT.under;
  sprites.glow(prop, 48).tint(prop.share ? PALETTE.friend : DISCOVERY_COLOUR, 0.5);
  if (prop.share) return;
  for (let letter = 0; letter < 3; letter++)
    drawLetter(frame, offset(prop, letter * SPIRAL_RADIANS + seconds * 0.5, 30 + letter * 9), letter, 0.7);
};

/** A fan of netting from the stern, which lies `metres` back along `direction`. */
const mailNet: PropPainter = (frame, prop) => {
  const { sprites, seconds } = frame;
  const stern = offset(prop, prop.direction, 40 - prop.metres);
  sprites.height = LAYER_HEIGHT.under;
  for (let cord = -3; cord <= 3; cord++)
    sprites.beam(stern, offset(stern, prop.direction + cord * 0.17, 125), 2).tint(TWINE, 0.5);
  for (const radius of [45, 72, 99, 125])
    sprites.ring({ ...stern, radius }, { width: 1.3, direction: prop.direction, halfAngle: 0.51 }).tint(TWINE, 0.5);
  for (let letter = 0; letter < 12; letter++) {
    const life = (seconds * 0.35 + letter / 12) % 1;
    const way = prop.direction + Math.sin(letter * 5) * 0.35 - life * 0.25;
    drawLetter(frame, offset(stern, way, life * 330), letter, 0.8 * (1 - life));
  }
};

const postOffice: PropPainter = (frame, prop) => {
  frame.sprites.height = LAYER_HEIGHT.under;
  frame.sprites.glow(prop, prop.radius * 2.4).tint(PALETTE.goal, 0.5);
  frame.models.addLight({ ...prop, radius: prop.radius * 3 }, PALETTE.goal, 0.6);
  drawCaption(frame, offset(prop, TURN / 4, prop.radius), [findName('undertow.derelict')], { colour: PALETTE.goal });
};

/** Buoys mark both banks, and the mail flies round between them. */
const mailLane: PropPainter = (frame, prop) => {
  const { sprites, seconds } = frame;
  sprites.height = LAYER_HEIGHT.under;
  for (let mark = 0; mark < 36; mark++) {
    const way = (TURN * mark) / 36;
    for (const bank of [-prop.metres, prop.metres])
      sprites.glow(offset(prop, way, prop.radius + bank), 12, 0.7).tint(PALETTE.goal, 0.8);
    const flown = way + seconds * 0.4;
    const at = offset(prop, flown, prop.radius + Math.sin(mark * 5) * prop.metres * 0.6);
    if (mark % 2 === 0) drawLetter(frame, at, mark, 0.8);
    else sprites.arrow(at, flown + TURN / 4, 13).tint(PALETTE.goal, 0.45);
  }
};

/** `share` is its strain, at which it hums. */
const fishingLine: PropPainter = ({ sprites, seconds, calm }, prop) => {
  const colour = mixColours(TWINE, PALETTE.hostile, prop.share * 0.8);
  const bow = calm ? 0 : prop.share ? Math.sin(seconds * 45) * 4 : Math.sin(seconds * 1.6) * 7;
  const pointAt = (share: number): Point =>
    offset(
      offset(prop, prop.direction, prop.metres * share),
      prop.direction + TURN / 4,
      bow * Math.sin(share * Math.PI),
    );
  for (let piece = 0; piece < 8; piece++)
    sprites.beam(pointAt(piece / 8), pointAt((piece + 1) / 8), 3.4 + prop.share * 2).tint(colour, 1.4);
  for (let metres = 45; metres < prop.metres - 20; metres += 60)
    sprites.glow(pointAt(metres / prop.metres), 8, 0.8).tint(PALETTE.fire, 0.9);
};

const lure: PropPainter = (frame, prop) => {
  const { sprites, models } = frame;
  sprites.glow(prop, 150).tint(PALETTE.goal, 0.35);
  models.addLight({ ...prop, radius: 300 }, PALETTE.goal, 0.7);
  COMMON_PROPS['glint']?.(frame, prop);
  const hook = { x: prop.x + 10, y: prop.y - 26, radius: 10 };
  sprites.beam(prop, offset(hook, TURN / 2, hook.radius), 3).tint(PALETTE.white, 1);
  sprites.ring(hook, { width: 2.4, direction: -1.2, halfAngle: 2 }).tint(PALETTE.white, 1);
};

/** `share` is the time for which it will still hold. */
const knot: PropPainter = (frame, prop) => {
  for (const slack of [0, 5])
    frame.sprites.ring({ ...prop, radius: prop.radius + slack }, { width: 2 }).tint(TWINE, 0.9);
  drawDial(
    frame,
    { ...prop, radius: prop.radius + 17 },
    prop.share,
    prop.share < 0.3 ? PALETTE.hostile : PALETTE.health,
  );
};

const bend: PropPainter = (frame, prop) => drawDial(frame, prop, prop.share, PALETTE.goal);

/** Planks run from its berth along `direction`. `share` lights its lanterns. */
const jetty: PropPainter = (frame, prop) => {
  const { sprites, seconds } = frame;
  sprites.height = LAYER_HEIGHT.under;
  for (let plank = 0; plank < 8; plank++) {
    const at = offset(prop, prop.direction, prop.radius + 8 + plank * 12);
    const rect = { ...at, angle: prop.direction + 0.05 * Math.sin(plank * 9), length: 5, width: plank < 2 ? 58 : 25 };
    sprites.quad(rect, SPRITE_SHAPE.pane).tint(PLANK, 0.75 - plank * 0.07);
  }
  for (const side of [-0.66, 0.66]) {
    const lantern = offset(prop, prop.direction + side, prop.radius + 32);
    sprites.glow(lantern, 12 + prop.share * 18, prop.share).tint(PALETTE.goal, 0.5 + prop.share * 0.6);
  }
  if (!prop.share) return;
  sprites.glow(prop, prop.radius * (1.9 + 0.1 * Math.sin(seconds * 2))).tint(PALETTE.goal, 0.4);
  drawDashedCircle(frame, prop, PALETTE.goal, 1);
};

/** Zs rise for `metres`, drawn in strokes so that they need no language. */
const slumber: PropPainter = ({ sprites, seconds }, prop) => {
  const count = Math.round(prop.metres / 45);
  sprites.height = LAYER_HEIGHT.top;
  for (let letter = 0; letter < count; letter++) {
    const life = ((seconds * 28) / prop.metres + letter / count) % 1;
    const at = offset(prop, 1.2 + Math.sin(life * 7) * 0.14, prop.radius + life * prop.metres);
    const corners = [2.2, 0.7, 3.84, 5.34].map((angle) => offset(at, angle, 7 + life * prop.metres * 0.06));
    for (const [index, corner] of corners.slice(1).entries())
      sprites.beam(corners[index] ?? corner, corner, 3.6).tint(DISCOVERY_COLOUR, 1.5 * Math.sin(life * Math.PI));
  }
};

/** Arrows to the next stop, and the bow wave where the ship presses on the punt. */
const ferryRoute: PropPainter = (frame, prop) => {
  const { sprites, seconds, scene } = frame;
  const ship = interpolatedCircle(frame, scene.flight.player);
  sprites.height = LAYER_HEIGHT.under;
  for (let metres = 45 + ((seconds * 30) % 50); metres < prop.metres; metres += 50)
    sprites.arrow(offset(prop, prop.direction, metres), prop.direction, 13).tint(PALETTE.goal, 0.9);
  const pressure = inverseLerp(distance(ship, prop) - ship.radius, prop.radius + 50, prop.radius - 20);
  for (const lag of [0, 0.33, 0.67]) {
    const life = (seconds * 1.4 + lag) % 1;
    const wave = { ...ship, radius: ship.radius + 8 + life * 62 };
    sprites
      .ring(wave, { width: 3, direction: bearing(ship, prop), halfAngle: 0.7 })
      .tint(PALETTE.stasis, pressure * (1 - life) * 1.3);
  }
};

/** He breathes in before a snore. */
const breath: PropPainter = (frame, prop) => {
  const drawn = inverseLerp(prop.share, 0.68, 1);
  if (drawn === 0) return;
  const arcs = { count: 8, fill: 0.6, width: 4, turn: drawn, colour: DISCOVERY_COLOUR, alpha: 0.4 + drawn };
  drawArcs(frame, { ...prop, radius: lerp(prop.radius, 34, drawn) }, arcs);
  drawDashedCircle(frame, prop, DISCOVERY_COLOUR, drawn);
};

/** The valves part by `share`, and plankton streams in from `direction`. */
const clamShell: PropPainter = ({ sprites, models, seconds }, prop) => {
  const gape = prop.share * (0.95 + 0.05 * Math.sin(seconds * 1.5));
  const shut = { colour: [0.2, 0.22, 0.32], amount: 0.5 * Math.max(0, 1 - prop.share) } as const;
  for (const side of [-1, 1]) {
    const heading = prop.direction + side * (TURN / 4 + gape * 0.36);
    const valve = { ...offset(prop, heading, gape * 17), radius: prop.radius };
    models.draw('clamValve', poseAt(valve, { heading, height: 12 }), shut);
  }
  sprites.glow(prop, 20 * gape, 1).tint(PEARL, 1.2);
  models.addLight({ ...prop, radius: 240 }, DISCOVERY_COLOUR, gape * 0.6);
  sprites.height = LAYER_HEIGHT.under;
  sprites.glow(prop, 170).tint(DISCOVERY_COLOUR, 0.55 * gape);
  for (let mote = 0; mote < 26; mote++) {
    const far = 1 - ((seconds * 0.2 + mote * 0.618) % 1);
    const at = offset(prop, prop.direction - far * 0.32 + Math.sin(mote * 5) * 0.12, 30 + far * 420);
    sprites.glow(at, 7, 0.6).tint(PALETTE.ore, Math.min(1, gape) * Math.sin(far * Math.PI));
  }
};

/** A ring of feelers, which redden and curl when it is wary. */
const clamHearing: PropPainter = ({ sprites, seconds }, prop) => {
  const colour = prop.share ? PALETTE.hostile : DISCOVERY_COLOUR;
  const feelers = Math.round(prop.radius / 5);
  sprites.height = LAYER_HEIGHT.under;
  sprites.ring(prop, { width: 1.5, haze: 26 }).tint(colour, 0.35);
  for (let feeler = 0; feeler < feelers; feeler++) {
    const way = (TURN * feeler) / feelers;
    const tip = offset(prop, way, prop.radius);
    const root = offset(tip, way + Math.sin(seconds * 1.4 + feeler * 0.8) * 0.4, prop.share ? -18 : -46);
    sprites.beam(tip, root, 3, 1).tint(colour, 0.7);
    sprites.glow(tip, 7, 0.5).tint(colour, 0.9);
  }
};

const jellyBell: PropPainter = ({ sprites, seconds }, prop) => {
  const swell = 1 + 0.1 * Math.sin(seconds * 3 + prop.x);
  sprites.glow(prop, prop.radius * 2.6).tint(PALETTE.fire, 0.6);
  sprites
    .ring({ ...prop, radius: prop.radius * swell }, { width: 3, haze: 12, direction: TURN / 4, halfAngle: 1.7 })
    .tint(PALETTE.sand, 1.2);
  for (const across of [-9, -3, 3, 9]) {
    const root = { x: prop.x + across, y: prop.y };
    sprites
      .beam(root, offset(root, 0.25 * Math.sin(seconds * 3 + across) - TURN / 4, 27), 2.4, 1)
      .tint(PALETTE.sand, 1);
  }
};

/** Where the current will take the ship. `share` says that it leads to the clam. */
const driftPath: PropPainter = ({ sprites }, prop) => {
  sprites.height = LAYER_HEIGHT.under;
  for (let dot = 2; dot < 18; dot++) {
    const way = prop.direction + (dot * 28) / prop.radius;
    sprites
      .arrow(offset(prop, way, prop.radius), way + TURN / 4, 12)
      .tint(prop.share ? PALETTE.health : PALETTE.white, 1.2 - dot * 0.05);
  }
};

const springBed: PropPainter = (frame, prop) => {
  const { sprites, seconds } = frame;
  sprites.height = LAYER_HEIGHT.under;
  sprites.glow(prop, prop.radius * 2.2).tint(DISCOVERY_COLOUR, 0.3);
  drawArcs(frame, prop, { count: 14, fill: 0.7, width: 7, turn: seconds * 0.03, colour: PEARL, alpha: 0.3 });
};

/** `share` is how far its tail is drawn out, in metres, which winds it. */
const springCoil: PropPainter = (frame, prop) => {
  const { sprites, models, seconds } = frame;
  springBed(frame, prop);
  const heading = prop.direction + prop.share / 70 + 0.1 * Math.sin(seconds * 5);
  const radius = 58 - Math.abs(prop.share) / 16;
  drawUnsolid(frame, 'relicSpring', poseAt({ ...prop, radius }, { heading, height: -50 }));
  sprites.glow(prop, 110).tint(BRASS, 0.45);
  models.addLight({ ...prop, radius: 260 }, BRASS, 0.6);
};

/** Coils from the spring to the ship, and chevrons the way that it is swinging. */
const springTail: PropPainter = (frame, prop) => {
  const { sprites, scene } = frame;
  const ship = interpolatedCircle(frame, scene.flight.player);
  const [way, metres] = [bearing(prop, ship), distance(prop, ship)];
  const coilAt = (step: number): Point => {
    const [turn, girth] = [step * 0.8, 15 * Math.min(1, step / 5, (64 - step) / 5)];
    const spine = offset(prop, way, (metres * step) / 64 + Math.cos(turn) * girth * 0.45);
    return offset(spine, way + TURN / 4, Math.sin(turn) * girth);
  };
  for (let step = 0; step < 64; step++)
    sprites.beam(coilAt(step), coilAt(step + 1), 3.6).tint(BRASS, 1.1 + 0.4 * Math.cos(step * 0.8));
  for (const ahead of [52, 74, 96])
    sprites.arrow(offset(ship, prop.direction, ahead), prop.direction, 14).tint(PALETTE.goal, 0.95);
};

/** A thread runs back to the spring. `share` marks the next to be struck. */
const barnacles: PropPainter = (frame, prop) => {
  const { sprites } = frame;
  const pose = poseAt(
    { ...prop, radius: prop.radius * lerp(0.8, 1.3, prop.share) },
    { heading: prop.metres, height: -40 },
  );
  drawUnsolid(frame, 'barnacleClump', pose, { colour: PALETTE.night, amount: 0.55 * (1 - prop.share) });
  sprites.height = LAYER_HEIGHT.under;
  for (const side of [-0.16, 0.16])
    sprites.beam(prop, offset(prop, prop.direction + side, prop.metres), 2, 1).tint(PEARL, 0.35);
  if (prop.share) sprites.glow(prop, prop.radius * 4).tint(DISCOVERY_COLOUR, 1);
};

export const UNDERTOW_PROPS = {
  letters,
  mailSack,
  mailNet,
  postOffice,
  mailLane,
  fishingLine,
  lure,
  knot,
  bend,
  jetty,
  slumber,
  ferryRoute,
  breath,
  clamShell,
  clamHearing,
  jellyBell,
  driftPath,
  springBed,
  springCoil,
  springTail,
  barnacles,
};
