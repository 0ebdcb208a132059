// What is drawn in Rime's snow: the ark's frost and what wakes in it, and the white-out with its tracks.

import { inverseLerp, TURN } from '@/engine/sim/maths';
import { distance, offset, SPIRAL_RADIANS } from '@/engine/sim/vector';
import { PALETTE, type Colour } from '@/engine/render/palette';
import { poseAt } from '@/engine/render/pose';
import { SPRITE_SHAPE } from '@/engine/render/shaders/sprite';
import { LAYER_HEIGHT } from '@/engine/render/sprites';
import { drawDashedCircle, drawDial } from '@/space/view/ring-shapes';
import type { PropPainter } from '../../discovery/encounter-view';
import { drawDisc, drawUnsolid } from '../../discovery/painter-helpers';
import { ICE } from './ice-props';

export const PETAL: Colour = [1, 0.62, 0.78];
const SNOW: Colour = [0.5, 0.6, 0.74];
const FROST: Colour = [0.62, 0.78, 0.92];
const TRACK: Colour = [0.03, 0.1, 0.3];
const FLURRY = { streaks: 210, metres: 1300 };

/** `share` is how much of it has thawed. */
const frostedWindow: PropPainter = (frame, prop) => {
  const { sprites, models } = frame;
  const frozen = 1 - prop.share;
  if (frozen === 0) {
    sprites.glow(prop, prop.radius * 2).tint(PALETTE.goal, 0.3);
    models.addLight({ ...prop, radius: prop.radius * 3 }, PALETTE.goal, 0.4);
    return;
  }
  drawDisc(frame, prop, FROST, 0.35 + 0.55 * frozen);
  for (let arm = 0; arm < 6; arm++) {
    const angle = prop.direction + (TURN * arm) / 6;
    const fork = offset(prop, angle, prop.radius * 0.5 * frozen);
    sprites.beam(prop, offset(prop, angle, prop.radius * frozen), 3).tint(PALETTE.white, 0.7);
    for (const side of [-0.8, 0.8])
      sprites.beam(fork, offset(fork, angle + side, 12 * frozen), 2.4).tint(PALETTE.white, 0.7);
  }
  for (let spike = -3; spike <= 3; spike++) {
    const angle = prop.direction + spike * 0.4;
    const reach = (spike % 2 === 0 ? 44 : 26) * frozen;
    sprites.flame(offset(prop, angle, prop.radius - 4), angle + Math.PI, reach, 7).tint(ICE, 0.8);
  }
  drawDial(frame, { ...prop, radius: prop.radius + 3 }, prop.share, PALETTE.fire);
};

const hotExhaust: PropPainter = ({ sprites, seconds }, prop) => {
  const engine = offset(prop, prop.direction, prop.metres - 18);
  sprites.flame(engine, prop.direction, prop.metres * 1.25, 26 + 3 * Math.sin(seconds * 30)).tint(PALETTE.fire, 0.7);
  sprites.glow(prop, prop.radius * 2).tint(PALETTE.fire, 0.8);
};

const blossom: PropPainter = (frame, prop) => {
  const { sprites, seconds } = frame;
  for (let petal = 0; petal < 70; petal++) {
    const life = (seconds * 0.06 + petal / 70) % 1;
    const at = offset(prop, petal * SPIRAL_RADIANS + life * 1.6, 50 + life * prop.radius);
    sprites.flame(at, petal + seconds, 15, 5).tint(PETAL, Math.sin(life * Math.PI));
  }
  sprites.height = LAYER_HEIGHT.under;
  sprites.glow(prop, prop.radius * 1.2).tint(PALETTE.health, 0.4);
  drawDashedCircle(frame, prop, PALETTE.health, 0.5);
};

/** `share` is set for the great swarm round the ark. */
const bees: PropPainter = ({ sprites, seconds }, prop) => {
  for (let bee = 0; bee < 9 + prop.share * 36; bee++) {
    const way = bee * SPIRAL_RADIANS + seconds * (bee % 2 === 0 ? 1 : -1) * (3 - prop.share * 2.2);
    const at = offset(prop, way, prop.radius * (0.85 + 0.3 * Math.sin(seconds * 2.3 + bee * 1.7)));
    sprites.beam(offset(at, way, 5), offset(at, way, -5), 2.5).tint(PALETTE.white, 0.8);
    sprites.plate(at, 8, 5).tint(PALETTE.goal, 1);
  }
};

/** The frost that the ark's three holds left behind. */
const icePrint: PropPainter = ({ sprites }, prop) => {
  sprites.height = LAYER_HEIGHT.under;
  for (const direction of [TURN / 4, (TURN * 7) / 12, (TURN * 11) / 12])
    sprites
      .ring(
        { ...offset(prop, direction, 50), radius: 42 },
        { width: 3, haze: 14, ripple: 0.8, direction, halfAngle: 2.2 },
      )
      .tint(ICE, 0.45);
};

/** It lies under every hull, so that it hides nothing solid. `share` is the gust. */
const whiteOut: PropPainter = ({ sprites, seconds, camera, calm }, prop) => {
  sprites.height = LAYER_HEIGHT.under;
  sprites.blot(prop, prop.radius * 1.55).tint(SNOW, 0.88);
  for (let bank = 0; bank < 22; bank++) {
    const at = offset(prop, bank * SPIRAL_RADIANS + seconds * 0.05, prop.radius * Math.sqrt(bank / 19));
    if (camera.sees(at, 230)) sprites.haze({ ...at, radius: 230 }, seconds * 0.03 + bank).tint(PALETTE.white, 0.035);
  }
  sprites.height = LAYER_HEIGHT.over;
  for (let streak = 0; streak < FLURRY.streaks; streak++) {
    const life = (seconds * (calm ? 0.05 : 0.24) + streak * 0.618) % 1;
    const lane = offset(prop, prop.direction + TURN / 4, Math.sin(streak * 12.9) * prop.radius);
    const at = offset(lane, prop.direction, (life - 0.5) * FLURRY.metres);
    const alpha = inverseLerp(distance(at, prop), prop.radius * 1.2, prop.radius * 0.8) * (0.35 + prop.share * 0.4);
    if (camera.sees(at, 80))
      sprites.beam(at, offset(at, prop.direction, -16 - prop.share * 60), 3, 1).tint(PALETTE.white, alpha);
  }
};

/** Two thin lines for each of `metres` ships. */
const skatePrint: PropPainter = ({ sprites }, prop) => {
  sprites.height = LAYER_HEIGHT.under;
  for (let ship = 0; ship < prop.metres; ship++)
    for (const runner of [-4, 4]) {
      const at = offset(prop, prop.direction + TURN / 4, (ship - (prop.metres - 1) / 2) * 22 + runner);
      sprites
        .quad({ ...at, angle: prop.direction, length: prop.radius, width: 1.6 }, SPRITE_SHAPE.plate)
        .tint(TRACK, Math.min(1, prop.share * 1.8));
    }
};

const harePrints: PropPainter = (frame, prop) => {
  frame.sprites.height = LAYER_HEIGHT.under;
  for (let metres = 50; metres < prop.metres; metres += 36) {
    const hop = offset(prop, prop.direction, metres);
    const alpha = inverseLerp(distance(hop, frame.scene.flight.player), 260, 120) * 0.8;
    for (const toe of [-0.8, 0.8, Math.PI])
      drawDisc(frame, { ...offset(hop, prop.direction + toe, 7), radius: 3 }, TRACK, alpha);
  }
};

const hotWaterBottle: PropPainter = (frame, prop) => {
  frame.sprites.height = LAYER_HEIGHT.under;
  frame.sprites.blot(prop, prop.radius * 2).tint(TRACK, 0.35);
  drawUnsolid(frame, 'hotWaterBottle', poseAt(prop, { heading: 1, height: -70 }));
};

const coughSweets: PropPainter = (frame, prop) => {
  frame.sprites.height = LAYER_HEIGHT.under;
  for (let sweet = 1; sweet < 8; sweet++) {
    const at = offset(prop, sweet * SPIRAL_RADIANS, prop.radius * Math.sqrt(sweet / 7));
    drawDisc(frame, { ...at, radius: 6 }, TRACK, 0.8);
    drawDisc(frame, { ...at, radius: 4.5 }, PALETTE.health, 1);
  }
};

/** Her lamp shows first, and then her ship. */
const eddaInSnow: PropPainter = (frame, prop) => {
  const { sprites, seconds } = frame;
  sprites
    .wedge(prop, { direction: prop.direction, halfAngle: 0.4 }, 190, -seconds * 3)
    .tint(PALETTE.goal, prop.share * 0.5);
  if (prop.share < 0.3) return;
  drawUnsolid(frame, 'eddaShip', poseAt(prop, { heading: prop.direction }), {
    colour: SNOW,
    amount: inverseLerp(prop.share, 0.8, 0.3),
  });
};

const snowman: PropPainter = (frame, prop) => {
  frame.sprites.height = LAYER_HEIGHT.under;
  frame.sprites.blot(prop, prop.radius * 3.5).tint(SNOW, 0.5);
  drawUnsolid(frame, 'snowman', poseAt(prop, { height: -70 }), { colour: SNOW, amount: 0.3 });
};

export const SNOW_PROPS = {
  frostedWindow,
  hotExhaust,
  blossom,
  bees,
  icePrint,
  whiteOut,
  skatePrint,
  harePrints,
  hotWaterBottle,
  coughSweets,
  eddaInSnow,
  snowman,
};
