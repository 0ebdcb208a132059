// What is seen at the prison hulk.

import { TURN } from '@/engine/sim/maths';
import { distance, offset, SPIRAL_RADIANS } from '@/engine/sim/vector';
import { PALETTE, type Colour } from '@/engine/render/palette';
import { poseAt } from '@/engine/render/pose';
import { LAYER_HEIGHT } from '@/engine/render/sprites';
import { drawCaption } from '@/space/view/captions';
import { drawDashedCircle } from '@/space/view/ring-shapes';
import { PRISONERS } from '../../../sim/finds/obsidian/prison-hulk';
import { TESTIMONY } from '../../../text/finds/obsidian';
import { DISCOVERY_COLOUR } from '../../discovery/common-props';
import type { PropPainter } from '../../discovery/encounter-view';
import { drawSunkenModel } from '../../discovery/painter-helpers';

const LAMPLIGHT: Colour = [1, 0.92, 0.7];
const LINK_METRES = 10;
const LANTERN_HALF_ANGLE = 0.55;

/** It hangs from the hulk by a chain. `share` is 1 once its prisoner has spoken. */
const cageOf =
  (prisoner: (typeof PRISONERS)[number]): PropPainter =>
  (frame, prop) => {
    const { sprites, seconds } = frame;
    const { name, claim } = TESTIMONY[prisoner];
    sprites.height = LAYER_HEIGHT.under;
    for (let metres = prop.radius; metres < prop.metres - 40; metres += LINK_METRES)
      sprites.ring({ ...offset(prop, prop.direction, -metres), radius: 5 }, { width: 1.8 }).tint(LAMPLIGHT, 0.6);
    sprites.glow(prop, prop.radius * 3).tint(PALETTE.goal, 0.45);
    drawSunkenModel(frame, 'gaolCage', { ...prop, heading: TURN / 4 + 0.2 * Math.sin(seconds + prop.direction) });
    const lines = prop.share > 0 ? [name(), claim()] : [name()];
    drawCaption(frame, { x: offset(prop, prop.direction, 45).x, y: prop.y - prop.radius - 16 }, lines, {
      colour: DISCOVERY_COLOUR,
    });
  };

/** Its lantern reaches `metres`, and is red while `share` is 1. */
const turnkey: PropPainter = ({ sprites, models, seconds }, prop) => {
  const waddle = prop.metres > 0 ? 0.2 * Math.sin(seconds * 9) : 0;
  models.draw('turnkey', poseAt(prop, { heading: prop.direction + waddle, height: 60 }));
  if (prop.metres === 0) return;
  const colour = prop.share > 0 ? PALETTE.hostile : LAMPLIGHT;
  const beam = { direction: prop.direction, halfAngle: LANTERN_HALF_ANGLE };
  sprites.wedge(prop, beam, prop.metres, 0).tint(colour, 0.9);
  sprites.glow(offset(prop, prop.direction, prop.radius), 26, 0.8).tint(colour);
};

const gaolKey: PropPainter = ({ sprites, models, seconds }, prop) => {
  sprites.beam(prop, offset(prop, prop.direction, prop.metres), 2.5).tint(LAMPLIGHT, 0.7);
  models.draw('gaolKey', poseAt(prop, { heading: prop.direction + 0.4 * Math.sin(seconds * 5), height: 60 }));
};

const mossAtHome: PropPainter = (frame, prop) => {
  const { sprites, seconds, scene } = frame;
  const { player } = scene.flight;
  sprites.height = LAYER_HEIGHT.under;
  sprites.glow(prop, 220).tint(PALETTE.fire, 0.55);
  drawDashedCircle(frame, prop, PALETTE.fire, 0.5);
  if (player.thrust > 1 && distance(player, prop) < prop.radius) sprites.beam(prop, player, 4).tint(PALETTE.fire, 0.7);
  sprites.height = LAYER_HEIGHT.over;
  for (let puff = 0; puff < 8; puff++) {
    const life = (seconds * 0.2 + puff / 8) % 1;
    const at = offset(prop, 1 + 0.2 * Math.sin(puff * 3), 30 + life * 190);
    sprites.smoke({ ...at, radius: 16 + life * 44 }, puff).tint(PALETTE.white, 0.4 * (1 - life));
  }
};

/** Other people's coins drift in to her. */
const fennAtHome: PropPainter = (frame, prop) => {
  drawDashedCircle(frame, prop, DISCOVERY_COLOUR, 0.5);
  for (let coin = 0; coin < 16; coin++) {
    const life = (frame.seconds * 0.12 + coin * 0.37) % 1;
    const at = offset(prop, coin * SPIRAL_RADIANS + life, 60 + (prop.radius - 60) * (1 - life));
    frame.sprites.glow(at, 10, 0.8).tint(PALETTE.goal, Math.sin(life * Math.PI));
  }
};

/** He flies the raiders' colours. */
const drayAtHome: PropPainter = (frame, prop) => {
  frame.sprites.height = LAYER_HEIGHT.under;
  frame.sprites.glow(prop, 200).tint(PALETTE.hostile, 0.45);
  drawDashedCircle(frame, prop, PALETTE.hostile, 0.4);
  for (let flag = 0; flag < 14; flag++) {
    const way = (TURN * flag) / 14;
    frame.sprites
      .arrow(offset(prop, way, 95), way + 0.3 * Math.sin(frame.seconds * 3 + flag), 13)
      .tint(flag % 2 ? PALETTE.hostile : PALETTE.white, 0.8);
  }
};

export const HULK_PROPS = {
  ...Object.fromEntries(PRISONERS.map((prisoner) => [`${prisoner}Cage`, cageOf(prisoner)])),
  turnkey,
  gaolKey,
  mossAtHome,
  fennAtHome,
  drayAtHome,
};
