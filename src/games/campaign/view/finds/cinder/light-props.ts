// What is drawn in Cinder's light and shade: Pyke's tour under the mock suns, and the optics round the vault.

import { TURN } from '@/engine/sim/maths';
import { offset, type Circle } from '@/engine/sim/vector';
import { PALETTE, type Colour } from '@/engine/render/palette';
import { poseAt } from '@/engine/render/pose';
import { SPRITE_SHAPE } from '@/engine/render/shaders/sprite';
import { LAYER_HEIGHT } from '@/engine/render/sprites';
import { interpolatedCircle, type FlightFrame } from '@/space/view/flight-frame';
import { drawArcs, drawDial } from '@/space/view/ring-shapes';
import { DISCOVERY_COLOUR } from '../../discovery/common-props';
import type { PropPainter } from '../../discovery/encounter-view';
import { drawDisc, drawUnsolid } from '../../discovery/painter-helpers';

export const SUNLIGHT: Colour = [1, 0.86, 0.5];
const SHADE: Colour = [0.01, 0.04, 0.14];
const SUN_RAYS = 12;

/** A shadow that falls from a circle, as a rock's does. */
function drawShade({ sprites }: FlightFrame, from: Circle, direction: number, metres: number): void {
  const length = (metres + 50) / 2;
  sprites.height = LAYER_HEIGHT.under;
  sprites
    .quad(
      { ...offset(from, direction, length), angle: direction + Math.PI, length, width: from.radius * 1.1 },
      SPRITE_SHAPE.shadow,
    )
    .tint(SHADE, 0.9);
  for (const side of [-from.radius, from.radius]) {
    const edge = offset(from, direction + TURN / 4, side);
    sprites.beam(edge, offset(edge, direction, metres), 2.5, 0.7).tint(PALETTE.friend, 0.7);
  }
}

/** It is only rising until `share` is 1. Then it shines `metres` along `direction`. */
const mockSun: PropPainter = ({ sprites, models, seconds }, prop) => {
  const risen = prop.share === 1;
  const radius = prop.radius * prop.share;
  sprites.height = LAYER_HEIGHT.under;
  if (prop.metres > 0)
    sprites
      .wedge(prop, { direction: prop.direction, halfAngle: 0.3 }, prop.metres * 1.9, -seconds * 5)
      .tint(SUNLIGHT, risen ? 0.5 : prop.share * 0.14);
  sprites.glow(prop, radius * 3.6, risen ? 1 : 0.2).tint(risen ? SUNLIGHT : PALETTE.fire, 1);
  sprites.ring({ ...prop, radius: prop.radius * 2.3 }, { width: 2, haze: 10 }).tint(SUNLIGHT, 0.4);
  for (let ray = 0; ray < SUN_RAYS; ray++) {
    const angle = (TURN * ray) / SUN_RAYS + seconds * 0.3;
    sprites
      .flame(offset(prop, angle, radius), angle + Math.PI, radius * (ray % 2 === 0 ? 1.9 : 1.2), 8)
      .tint(PALETTE.fire, 1);
  }
  if (risen) models.addLight({ ...prop, radius: 420 }, SUNLIGHT, 0.6);
};

const tourPath: PropPainter = ({ sprites }, prop) => {
  sprites.height = LAYER_HEIGHT.under;
  for (let metres = 40; metres < prop.metres - 30; metres += 30)
    sprites.arrow(offset(prop, prop.direction, metres), prop.direction, 8).tint(DISCOVERY_COLOUR, 0.6);
};

const tourStop: PropPainter = (frame, prop) => {
  const top = { x: prop.x, y: prop.y + 46 };
  frame.sprites.height = LAYER_HEIGHT.under;
  drawArcs(
    frame,
    { ...prop, radius: 16 },
    { count: 6, fill: 0.6, width: 2.5, turn: 0, colour: DISCOVERY_COLOUR, alpha: 0.8 },
  );
  frame.sprites.beam(prop, top, 3).tint(PALETTE.white, 0.8);
  frame.sprites
    .arrow({ x: top.x + 7, y: top.y - 7 }, Math.sin(frame.seconds * 4) * 0.15, 17)
    .tint(DISCOVERY_COLOUR, 0.9);
};

/** A striped awning. With `share`, his stock of parasols is out round it. */
const parasolStall: PropPainter = (frame, prop) => {
  const { sprites, seconds } = frame;
  sprites.height = LAYER_HEIGHT.under;
  sprites.blot(prop, 95).tint(SHADE, 0.8);
  for (let stripe = -3; stripe <= 3; stripe++)
    sprites
      .quad({ x: prop.x + stripe * 13, y: prop.y + 14, angle: TURN / 4, length: 26, width: 7 }, SPRITE_SHAPE.plate)
      .tint(stripe % 2 === 0 ? PALETTE.white : PALETTE.friend, 0.6);
  for (let spare = 0; spare < 7 * prop.share; spare++) {
    const at = { ...offset(prop, (TURN * spare) / 7, 105), radius: 22 };
    drawUnsolid(frame, 'loneParasol', poseAt(at, { heading: seconds * 0.3 + spare, height: -70 }), {
      colour: SHADE,
      amount: 0.35,
    });
  }
};

const sunstroke: PropPainter = (frame, prop) => {
  frame.sprites.glow(prop, prop.radius * 2.4).tint(PALETTE.hostile, prop.share);
  drawDial(frame, prop, prop.share, PALETTE.hostile);
};

const looseParasol: PropPainter = (frame, prop) => {
  const { seconds } = frame;
  drawUnsolid(
    frame,
    'loneParasol',
    poseAt(prop, { heading: seconds * 3, roll: Math.sin(seconds * 2.3) * 0.9, height: 60 }),
  );
};

/** It is held out toward the sun, so that the ship still shows. */
const heldParasol: PropPainter = (frame, prop) => {
  const ship = interpolatedCircle(frame, frame.scene.flight.player);
  const canopy = { ...offset(ship, prop.direction, -ship.radius - 38), radius: prop.radius };
  drawShade(frame, canopy, prop.direction, prop.metres + ship.radius + 38);
  drawUnsolid(frame, 'loneParasol', poseAt(canopy, { heading: prop.direction + Math.PI, pitch: 0.8, height: 120 }));
};

const prismStand: PropPainter = (frame, prop) => {
  frame.sprites.height = LAYER_HEIGHT.under;
  drawDisc(frame, { ...prop, radius: prop.radius * 0.85 }, SHADE, 0.6);
  drawArcs(
    frame,
    { ...prop, radius: prop.radius * 0.85 },
    { count: 4, fill: 0.55, width: 3, turn: TURN / 8, colour: DISCOVERY_COLOUR, alpha: 0.7 },
  );
};

/** `share` is the flare that is passing through it. */
const sunbeam: PropPainter = ({ sprites, seconds }, prop) => {
  const end = offset(prop, prop.direction, prop.metres);
  sprites.height = LAYER_HEIGHT.under;
  sprites.beam(prop, end, 24 + prop.share * 90).tint(PALETTE.fire, 0.7 + prop.share);
  sprites.beam(prop, end, 6 + prop.share * 34).tint(SUNLIGHT, 1.6);
  for (let metres = (seconds * 140) % 50; metres < prop.metres; metres += 50) {
    const at = offset(prop, prop.direction, metres);
    sprites.flame(at, prop.direction, 26, 6).tint(SUNLIGHT, 0.7);
  }
};

/** Light comes down to it from the north. */
const greatLens: PropPainter = (frame, prop) => {
  frame.sprites.height = LAYER_HEIGHT.under;
  frame.sprites.beam(prop, offset(prop, TURN / 4, prop.metres), prop.radius * 1.5, 1).tint(SUNLIGHT, 0.6);
  drawUnsolid(frame, 'greatLens', poseAt(prop, { height: -60 }));
};

const prism: PropPainter = (frame, prop) => {
  drawUnsolid(frame, 'sunPrism', poseAt(prop, { heading: prop.direction, height: -60 }));
};

/** The dial fills as the ship settles on a stand. `metres` is set while it carries a prism. */
const prismTongs: PropPainter = (frame, prop) => {
  const ship = interpolatedCircle(frame, frame.scene.flight.player);
  drawDial(frame, { ...ship, radius: ship.radius + 22 }, prop.share, PALETTE.white);
  if (prop.metres === 0) return;
  const held = { x: ship.x, y: ship.y + ship.radius + 40, radius: prop.radius };
  drawUnsolid(frame, 'sunPrism', poseAt(held, { heading: prop.direction, height: LAYER_HEIGHT.player }));
};

const waxSeal: PropPainter = (frame, prop) => {
  const { sprites, seconds } = frame;
  drawUnsolid(frame, 'waxSeal', poseAt(prop, { height: 60 }), { colour: SUNLIGHT, amount: prop.share * 0.4 });
  sprites.glow(prop, prop.radius * 3, 0.5).tint(PALETTE.fire, prop.share);
  if (prop.metres > 0)
    drawArcs(
      frame,
      { ...prop, radius: prop.radius + 10 },
      { count: 3, fill: 0.7, width: 3.5, turn: seconds * 2, colour: PALETTE.white, alpha: 1 },
    );
};

const vaultShade: PropPainter = (frame, prop) => drawShade(frame, prop, -TURN / 4, prop.metres);

/** The one candle. */
const vaultGlow: PropPainter = ({ sprites, seconds }, prop) => {
  sprites.glow(prop, prop.radius * 1.8).tint(PALETTE.goal, 0.6);
  sprites.flame({ x: prop.x, y: prop.y + 6 }, Math.sin(seconds * 6) * 0.12 - TURN / 4, 54, 13).tint(PALETTE.fire, 1.3);
};

export const LIGHT_PROPS = {
  mockSun,
  tourPath,
  tourStop,
  parasolStall,
  sunstroke,
  looseParasol,
  heldParasol,
  prismStand,
  sunbeam,
  greatLens,
  prism,
  prismTongs,
  waxSeal,
  vaultShade,
  vaultGlow,
};
