// What is seen at Dustfall's vault and relic, and is no body.

import { lerp, TURN } from '@/engine/sim/maths';
import { offset, SPIRAL_RADIANS, type Point } from '@/engine/sim/vector';
import { dimColour, PALETTE, type Colour } from '@/engine/render/palette';
import { poseAt } from '@/engine/render/pose';
import { SPRITE_SHAPE } from '@/engine/render/shaders/sprite';
import { LAYER_HEIGHT, rectBetween } from '@/engine/render/sprites';
import { drawArcs, drawDial, drawTickMarks } from '@/space/view/ring-shapes';
import { COMMON_PROPS, DISCOVERY_COLOUR } from '../../discovery/common-props';
import type { PropPainter } from '../../discovery/encounter-view';
import { drawUnsolid } from '../../discovery/painter-helpers';
import { CYLINDER_PICTURES } from './cylinder-pictures';
import { drawMound, DUNE } from './digging-props';

const BRASS: Colour = [0.3, 0.18, 0.06];
const PIN: Colour = [1, 0.86, 0.55];
const FACE_STRIPS = 30;

/** It runs under the flight from the vault to a plug. */
const vaultBolt: PropPainter = ({ sprites }, prop) => {
  sprites.height = LAYER_HEIGHT.under;
  const plug = offset(prop, prop.direction, prop.metres);
  sprites.quad(rectBetween(prop, plug, 11), SPRITE_SHAPE.pane).tint(BRASS, 0.8);
  sprites.beam(prop, plug, 5).tint(DISCOVERY_COLOUR, 0.9);
  sprites.glow(plug, 80).tint(DISCOVERY_COLOUR, 0.45);
};

/** Where the sentry cannot see. `share` is half its angle. */
const plugShadow: PropPainter = ({ sprites }, prop) => {
  sprites.height = LAYER_HEIGHT.under;
  sprites.wedge(prop, { direction: prop.direction, halfAngle: prop.share }, 340, 0).tint(PALETTE.friend, 0.3);
};

/** Its sight line reaches `metres`, and hardens with `share` until it fires. */
const sentry: PropPainter = (frame, prop) => {
  const { sprites, models, seconds } = frame;
  const heading = prop.metres > 0 ? prop.direction : 4 + 0.9 * Math.sin(seconds * 0.3);
  models.draw('vaultSentry', poseAt(prop, { heading, height: 14 }));
  drawDial(frame, { ...prop, radius: 60 }, prop.share, PALETTE.hostile);
  if (prop.share > 0) {
    const [muzzle, end] = [offset(prop, heading, 52), offset(prop, heading, prop.metres)];
    sprites.beam(muzzle, end, 3 + prop.share * 6).tint(PALETTE.hostile, 0.6 + prop.share);
    sprites.glow(muzzle, 10 + prop.share * 26, prop.share).tint(PALETTE.fire, 1);
  }
  sprites.height = LAYER_HEIGHT.under;
  const look = { direction: heading, halfAngle: lerp(0.3, 0.04, prop.share) };
  sprites
    .wedge(prop, look, prop.metres > 0 ? prop.metres + 60 : 520, 0)
    .tint(prop.share > 0 ? PALETTE.hostile : PALETTE.goal, 0.22);
};

const openVault: PropPainter = ({ sprites, models, seconds }, prop) => {
  sprites.glow(prop, prop.radius * 1.4, 0.7).tint(PALETTE.goal, 1.1);
  models.addLight({ ...prop, radius: 280 }, PALETTE.goal, 0.8);
  sprites.height = LAYER_HEIGHT.under;
  for (let coin = 0; coin < 44; coin++) {
    const at = offset(prop, coin * SPIRAL_RADIANS + seconds * 0.04, prop.radius + 10 + coin * 2.6);
    sprites.plate(at, 9, 3 + 6 * Math.abs(Math.sin(seconds * 1.5 + coin))).tint(PALETTE.goal, 0.9 - coin * 0.014);
  }
};

/** `direction` is which picture shows, and `share` how far the comb has played across it. */
const cylinderFace: PropPainter = (frame, prop) => {
  const { sprites, seconds } = frame;
  sprites.height = LAYER_HEIGHT.under;
  for (let strip = 0; strip < FACE_STRIPS; strip++) {
    const up = ((strip + 0.5) / FACE_STRIPS) * 2 - 1;
    const [length, width] = [prop.radius * Math.sqrt(1 - up * up) + 4, prop.radius / FACE_STRIPS];
    const shine = (0.2 + 0.6 * Math.cos((up - 0.25) * 1.25) ** 6) * (strip % 2 === 0 ? 1 : 0.8);
    sprites
      .quad({ x: prop.x, y: prop.y + up * prop.radius, angle: 0, length, width }, SPRITE_SHAPE.pane)
      .tint(dimColour(BRASS, shine), 0.94);
  }
  const bezel = { ...prop, radius: prop.radius + 8 };
  sprites.ring(bezel, { width: 9, haze: 14 }).tint(PALETTE.goal, 0.4);
  drawTickMarks(frame, bezel, { count: 72, metres: 16, colour: PALETTE.goal, alpha: 0.55 });
  for (let heap = 0; heap < 13; heap++) {
    const radius = 46 + 16 * Math.sin(heap * 5);
    drawMound(frame, { ...offset(prop, heap * SPIRAL_RADIANS, prop.radius + radius * 0.8), radius }, 0.8);
  }
  const inWorld = ({ x, y }: Point): Point => ({ x: prop.x + x, y: prop.y + y });
  const comb = lerp(-prop.radius, prop.radius, prop.share);
  for (const stroke of CYLINDER_PICTURES[prop.direction] ?? [])
    for (const [index, pin] of stroke.entries()) {
      const plucked = prop.share > 0 ? Math.max(0, 1 - Math.abs(pin.x - comb) / 40) : 0;
      if (index > 0) sprites.beam(inWorld(stroke[index - 1] ?? pin), inWorld(pin), 3.4).tint(PIN, 0.9);
      const twinkle = 0.7 + 0.3 * Math.sin(seconds * 2 + index * 2);
      sprites.glow(inWorld(pin), 6 + plucked * 12, 0.8).tint(plucked > 0 ? DISCOVERY_COLOUR : PIN, twinkle + plucked);
    }
};

const sandPatch: PropPainter = ({ sprites }, prop) => {
  const grain = Math.abs(prop.x * 0.37 + prop.y * 0.11);
  const shade = 0.85 + 0.12 * Math.sin(prop.x * 0.03 + prop.y * 0.05);
  sprites.height = LAYER_HEIGHT.under;
  sprites.blot(prop, prop.radius * 1.15).tint(dimColour(DUNE, shade), 1);
  sprites.smoke(prop, grain).tint(DUNE, 0.6);
  for (const lag of [0, 11]) {
    const crest = { ...offset(prop, -0.9, 22 + lag), radius: 28 };
    sprites.ring(crest, { width: 1.8, direction: 2.24, halfAngle: 0.6 }).tint(PALETTE.sand, 0.22);
  }
};

const dustDevil: PropPainter = (frame, prop) => {
  const { sprites, seconds } = frame;
  for (let tier = 0; tier < 6; tier++) {
    const at = { x: prop.x + Math.sin(seconds * 4 + tier * 0.8) * tier * 2, y: prop.y + tier * 11 - 12 };
    const whirl = { ...at, radius: prop.radius * (0.3 + tier * 0.16) * prop.share };
    sprites.smoke({ ...whirl, radius: whirl.radius * 1.6 }, seconds * 3 + tier).tint(PALETTE.sand, 0.6 * prop.share);
    drawArcs(frame, whirl, {
      count: 2,
      fill: 0.6,
      width: 2.4,
      turn: seconds * 9 + tier,
      colour: PALETTE.sand,
      alpha: 0.8 * prop.share,
    });
  }
};

const relicCylinder: PropPainter = (frame, prop) => {
  drawUnsolid(frame, 'relicCylinder', poseAt(prop, { heading: TURN / 4 + 0.3 * Math.sin(frame.seconds), height: 30 }));
  frame.sprites.height = LAYER_HEIGHT.under;
  COMMON_PROPS['glint']?.(frame, prop);
};

export const TREASURE_PROPS = {
  vaultBolt,
  plugShadow,
  sentry,
  openVault,
  cylinderFace,
  sandPatch,
  dustDevil,
  relicCylinder,
};
