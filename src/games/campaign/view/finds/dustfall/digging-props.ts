// What is seen at Dustfall's derelict, outlaw and cave-in, and is no body.

import { lerp, TURN } from '@/engine/sim/maths';
import { offset, SPIRAL_RADIANS, type Circle, type Point } from '@/engine/sim/vector';
import { dimColour, mixColours, PALETTE, type Colour } from '@/engine/render/palette';
import { poseAt } from '@/engine/render/pose';
import { SPRITE_SHAPE } from '@/engine/render/shaders/sprite';
import { LAYER_HEIGHT, rectBetween } from '@/engine/render/sprites';
import { interpolatedCircle, type FlightFrame } from '@/space/view/flight-frame';
import { drawArcs, drawDial } from '@/space/view/ring-shapes';
import { COMMON_PROPS, DISCOVERY_COLOUR } from '../../discovery/common-props';
import type { PropPainter } from '../../discovery/encounter-view';
import { drawUnsolid } from '../../discovery/painter-helpers';

export const DUNE: Colour = [0.64, 0.45, 0.3];
export const WATER: Colour = [0.3, 0.7, 1];
const SHADE: Colour = [0.09, 0.055, 0.05];
const LEAF: Colour = [0.25, 0.8, 0.3];

/** A heap of sand, lit from the upper left. */
export function drawMound({ sprites }: FlightFrame, mound: Circle, alpha: number): void {
  const { radius } = mound;
  sprites.blot(offset(mound, -0.84, radius * 0.35), radius * 1.25).tint(SHADE, alpha * 0.7);
  sprites.blot(mound, radius * 1.1).tint(dimColour(DUNE, 0.62), alpha);
  sprites.smoke({ ...offset(mound, 2.3, radius * 0.2), radius: radius * 1.3 }, radius).tint(PALETTE.sand, alpha * 0.8);
  const crest = { ...mound, radius: radius * 0.55 };
  sprites.ring(crest, { width: 2, direction: 2.3, halfAngle: 1.2 }).tint(PALETTE.sand, alpha * 0.35);
}

/** Rings spread for `metres`, so that it is noticed from beyond the screen's edge. */
function drawRipples({ sprites, seconds }: FlightFrame, source: Circle, metres: number, lags: readonly number[]): void {
  sprites.height = LAYER_HEIGHT.under;
  for (const lag of lags) {
    const life = (seconds * 0.3 + lag) % 1;
    const ring = { ...source, radius: source.radius + life * metres };
    sprites.ring(ring, { width: 2.5, haze: 10 }).tint(DISCOVERY_COLOUR, 0.6 * (1 - life));
  }
}

const sandPit: PropPainter = (frame, prop) => {
  frame.sprites.height = LAYER_HEIGHT.under;
  for (let heap = 0; heap < 12; heap++)
    drawMound(
      frame,
      {
        ...offset(prop, (TURN * heap) / 12, prop.radius * 1.1),
        radius: prop.radius * (0.36 + 0.08 * Math.sin(heap * 5)),
      },
      0.6,
    );
  frame.sprites.blot(prop, prop.radius * 1.3).tint(SHADE, 0.85);
};

const sounderMast: PropPainter = (frame, prop) => {
  const { sprites, seconds } = frame;
  sprites.height = LAYER_HEIGHT.under;
  drawMound(frame, { ...prop, radius: 56 }, 0.7);
  drawUnsolid(frame, 'sounderMast', poseAt(prop, { heading: seconds * 1.2, height: -60 }));
  sprites.glow(prop, 80).tint(DISCOVERY_COLOUR, 0.5);
  if (prop.metres > 0) drawRipples(frame, prop, prop.metres, [0, 0.5]);
};

/** Rings of grains add up where they cross. */
const echoRing: PropPainter = ({ sprites, seconds }, prop) => {
  sprites.height = LAYER_HEIGHT.under;
  sprites.ring(prop, { width: 22 }).tint(WATER, 0.3 * prop.share);
  sprites.ring(prop, { width: 2.5 }).tint(WATER, 0.8 * prop.share);
  sprites.glow(prop, 10, 0.6).tint(WATER, 0.6 * prop.share);
  for (let grain = 0; grain < prop.radius / 4; grain++) {
    const at = offset(prop, grain * SPIRAL_RADIANS, prop.radius + Math.sin(seconds * 3 + grain) * 12);
    sprites.glow(at, 4, 0.5).tint(PALETTE.sand, 0.8 * prop.share);
  }
};

/** A dripping tap, or with `share` a lifebelt. */
const dugThing: PropPainter = (frame, prop) => {
  const { sprites, seconds } = frame;
  sandPit(frame, prop);
  if (prop.share) {
    const belt = { ...prop, radius: 17 };
    drawArcs(frame, belt, { count: 4, fill: 0.5, width: 9, turn: 0, colour: PALETTE.white, alpha: 0.8 });
    drawArcs(frame, belt, { count: 4, fill: 0.5, width: 9, turn: TURN / 8, colour: PALETTE.hostile, alpha: 0.9 });
    return;
  }
  for (const [x, y, length, width] of [
    [-4, 2, 16, 4.5],
    [10, -5, 4.5, 9],
    [-2, 10, 2, 6],
    [-2, 16, 9, 2.4],
  ] as const)
    sprites.quad({ x: prop.x + x, y: prop.y + y, angle: 0, length, width }, SPRITE_SHAPE.pane).tint(PALETTE.goal, 0.9);
  sprites.glow({ x: prop.x + 10, y: prop.y - 16 - (seconds % 1) * 18 }, 7, 0.6).tint(WATER, 1.3);
};

const risingTanker: PropPainter = (frame, prop) => {
  const { sprites, seconds } = frame;
  const pose = poseAt(
    { ...prop, radius: prop.radius * lerp(0.6, 1, prop.share) },
    { heading: prop.direction, pitch: 0.5 * (1 - prop.share), height: lerp(-130, 0, prop.share) },
  );
  drawUnsolid(frame, 'waterTanker', pose, { colour: DUNE, amount: 1 - prop.share });
  for (let cloud = 0; cloud < 12; cloud++) {
    const life = (seconds * 0.8 + cloud * 0.618) % 1;
    const at = offset(prop, cloud * SPIRAL_RADIANS, 45 + life * 90);
    sprites.smoke({ ...at, radius: 35 + life * 40 }, cloud).tint(PALETTE.sand, Math.sin(life * Math.PI) * 0.7);
  }
};

const oasis: PropPainter = ({ sprites, seconds }, prop) => {
  sprites.height = LAYER_HEIGHT.under;
  sprites.blot(prop, prop.radius * 1.15).tint(dimColour(LEAF, 0.2), 0.7);
  sprites.blot(prop, prop.radius * 0.72).tint(dimColour(WATER, 0.36), 0.9);
  for (let plant = 0; plant < 22; plant++) {
    const root = offset(prop, plant * SPIRAL_RADIANS, prop.radius * (0.76 + 0.16 * Math.sin(plant * 7)));
    for (let leaf = 0; leaf < 6; leaf++) {
      const way = leaf * 1.05 + plant + 0.12 * Math.sin(seconds + plant);
      sprites.beam(root, offset(root, way, 20 + (plant % 3) * 7), 7, 1).tint(LEAF, 0.8);
    }
    if (plant % 3 === 0) sprites.glow(root, 9, 0.6).tint(DISCOVERY_COLOUR, 1);
  }
  for (let drop = 0; drop < 36; drop++) {
    const life = (seconds * 0.7 + drop * 0.618) % 1;
    const at = offset(prop, drop * SPIRAL_RADIANS, prop.radius * Math.sqrt(drop / 36));
    const head = offset(at, 1.8, (0.4 - life) * 240);
    if (life < 0.4) sprites.beam(head, offset(head, 1.8, 24), 2.4, 1).tint(PALETTE.stasis, 0.8);
    else sprites.ring({ ...at, radius: (life - 0.35) * 30 }, { width: 1.4 }).tint(WATER, 1.2 * (1 - life));
  }
};

/** They smoke while `share` says that he is at home. */
const molehills: PropPainter = (frame, prop) => {
  const { sprites, seconds } = frame;
  sprites.height = LAYER_HEIGHT.under;
  for (let hill = 0; hill < 15; hill++) {
    const at = offset(prop, hill * SPIRAL_RADIANS, prop.radius * Math.sqrt(hill / 14));
    const radius = hill === 0 ? 48 : 24 + (hill % 3) * 5;
    drawMound(frame, { ...at, radius }, 0.85);
    sprites.blot(offset(at, TURN / 4, 4), radius * 0.42).tint(SHADE, 0.9);
    sprites.glow(at, radius * 1.3).tint(DISCOVERY_COLOUR, prop.share * Math.max(0.15, Math.sin(seconds * 1.5 - hill)));
  }
};

/** `direction` is how much of its stroke is left, and `share` of its run. */
const hammer: PropPainter = (frame, prop) => {
  const lift = prop.share > 0 ? Math.sin(Math.sqrt(prop.direction) * Math.PI) : 0;
  frame.models.draw(
    'driverHammer',
    poseAt({ ...prop, radius: prop.radius * (1 + lift * 0.3) }, { height: 6 + lift * 50 }),
  );
  drawDial(frame, { ...prop, radius: prop.radius + 12 }, prop.share, PALETTE.friend);
  if (prop.share === 0) return;
  frame.sprites.height = LAYER_HEIGHT.under;
  for (const lag of [0, 1]) {
    const life = (1 - prop.direction + lag) / 2;
    const ring = { ...prop, radius: prop.radius + life * prop.metres * 1.6 };
    frame.sprites.ring(ring, { width: 4, haze: 14 }).tint(PALETTE.sand, 0.7 * (1 - life));
  }
};

const bentDriver: PropPainter = (frame, prop) => {
  const pose = poseAt({ ...offset(prop, 0.6, 8), radius: prop.radius }, { heading: 0.5, roll: 0.7, height: 14 });
  frame.models.draw('driverHammer', pose, { colour: SHADE, amount: 0.55, wear: 0.8 });
};

/** A wake of heaped sand, with his drill cutting through it like a fin. `share` swells it as he rises. */
const burrow: PropPainter = (frame, prop) => {
  const { sprites, seconds } = frame;
  sprites.height = LAYER_HEIGHT.under;
  for (let heap = 6; heap >= 0; heap--) {
    const at = offset(prop, prop.direction + 0.1 * Math.sin(seconds * 5 - heap), -heap * 21 * (1 - prop.share));
    drawMound(frame, { ...at, radius: prop.radius * (1.15 + prop.share * 0.5 - heap * 0.11) }, 1 - heap * 0.11);
  }
  sprites.glow(prop, 70).tint(PALETTE.hostile, 0.6 + prop.share * 0.5);
  const pose = poseAt(
    { ...prop, radius: 17 + prop.share * 8 },
    { heading: prop.direction, pitch: 0.5 + prop.share * 0.6, roll: 0.3 * Math.sin(seconds * 9), height: -118 },
  );
  drawUnsolid(frame, 'oldLug', pose, { colour: DUNE, amount: 0.25 });
  for (let grain = 0; grain < 14; grain++) {
    const life = (seconds * 1.8 + grain * 0.618) % 1;
    const way = prop.direction + (grain % 2 === 0 ? 1 : -1) * (1.5 + life + Math.sin(grain) * 0.4);
    sprites.glow(offset(prop, way, 18 + life * 55), 5, 0.3).tint(PALETTE.sand, 1.3 * (1 - life));
  }
};

/** Arcs stand out from the ship as it grows loud, and are red when it is heard. */
const engineNoise: PropPainter = (frame, prop) => {
  const { player } = frame.scene.flight;
  const ship = interpolatedCircle(frame, player);
  const colour = prop.share === 1 ? PALETTE.hostile : PALETTE.white;
  for (let arc = 0; arc < prop.share * 3; arc++) {
    const arcs = { count: 2, fill: 0.32, width: 3, turn: player.heading + TURN / 4, colour, alpha: prop.share };
    drawArcs(frame, { ...ship, radius: ship.radius + 12 + arc * 11 }, arcs);
  }
};

/** It is lobbed from `metres` away along `direction`. */
const clod: PropPainter = (frame, prop) => {
  const height = Math.sin(prop.share * Math.PI);
  const at = offset(offset(prop, prop.direction, prop.metres * (1 - prop.share)), TURN / 4, height * 90);
  COMMON_PROPS['danger']?.(frame, prop);
  frame.sprites.height = LAYER_HEIGHT.top;
  frame.sprites.orb(at, 7 + height * 6).tint(PALETTE.fire);
};

const mineRails: PropPainter = ({ sprites }, prop) => {
  sprites.height = LAYER_HEIGHT.under;
  for (let metres = 0; metres < prop.metres; metres += 20) {
    const sleeper = { ...offset(prop, prop.direction, metres), angle: prop.direction, length: 3.4, width: 21 };
    sprites.quad(sleeper, SPRITE_SHAPE.pane).tint(DUNE, 0.55 * Math.sqrt(Math.sin((Math.PI * metres) / prop.metres)));
  }
  for (const side of [-13, 13]) {
    const start = offset(prop, prop.direction + TURN / 4, side);
    sprites
      .quad(rectBetween(start, offset(start, prop.direction, prop.metres), 1.4), SPRITE_SHAPE.pane)
      .tint(PALETTE.dust, 0.5);
  }
};

/** It shines through the rock, and reddens as the roof sags by `share`. */
const minersLamp: PropPainter = (frame, prop) => {
  const { sprites, models, seconds } = frame;
  const colour = mixColours(PALETTE.goal, PALETTE.hostile, prop.share);
  sprites.glow(prop, 44, 0.3).tint(colour, 0.8);
  models.addLight({ ...prop, radius: 200 }, colour, 0.45);
  for (let ray = 0; ray < 5; ray++)
    sprites.beam(prop, offset(prop, ray * SPIRAL_RADIANS + 0.1 * Math.sin(seconds * 2), 95), 7, 1).tint(colour, 0.55);
  drawDial(frame, { ...prop, radius: prop.radius + 16 }, prop.share, PALETTE.hostile);
  for (let grain = 0; grain < prop.share * 24; grain++) {
    const life = (seconds + grain * 0.618) % 1;
    sprites.glow(offset(prop, grain * SPIRAL_RADIANS, 28 + life * 44), 5).tint(PALETTE.sand, 1.5 * (1 - life));
  }
};

/** Three knocks at a time. */
const knocking: PropPainter = (frame, prop) => {
  minersLamp(frame, prop);
  drawRipples(frame, prop, prop.metres, [0, 0.07, 0.14]);
};

/** It leans along `direction` against the rock. With no `share` it is only the ghost of one that is wanted. */
const timber: PropPainter = (frame, prop) => {
  const pose = poseAt(
    { ...offset(prop, prop.direction, 16), radius: prop.radius },
    { heading: prop.direction, pitch: 0.25, height: 8 },
  );
  if (prop.share) return drawUnsolid(frame, 'pitTimber', pose);
  const head = offset(pose, prop.direction, prop.radius);
  const bar = (side: number): Point => offset(head, prop.direction + TURN / 4, side);
  frame.sprites.beam(offset(pose, prop.direction, -prop.radius), head, 8).tint(PALETTE.friend, 1.2);
  frame.sprites.beam(bar(-14), bar(14), 7).tint(PALETTE.friend, 1.2);
};

const carriedTimber: PropPainter = (frame, prop) => {
  const ship = interpolatedCircle(frame, frame.scene.flight.player);
  const slung = { ...offset(ship, prop.direction, ship.radius + 8), radius: prop.radius };
  drawUnsolid(frame, 'pitTimber', poseAt(slung, { heading: prop.direction + TURN / 4 }));
};

/** `share` is how many are in it. */
const timberStack: PropPainter = (frame, prop) => {
  frame.sprites.height = LAYER_HEIGHT.under;
  drawMound(frame, { ...prop, radius: 44 }, 0.5);
  for (let one = 0; one < prop.share; one++) {
    const at = { ...offset(prop, 0, one * 24 - 12), radius: 30 };
    drawUnsolid(frame, 'pitTimber', poseAt(at, { heading: 1.3 + one * 0.3, height: -50 }));
  }
};

export const DIGGING_PROPS = {
  sandPit,
  sounderMast,
  echoRing,
  dugThing,
  risingTanker,
  oasis,
  molehills,
  hammer,
  bentDriver,
  burrow,
  engineNoise,
  clod,
  mineRails,
  minersLamp,
  knocking,
  timber,
  carriedTimber,
  timberStack,
};
