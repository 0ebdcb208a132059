// The props of the comet, the rays and the meteors.

import { inverseLerp, TURN } from '@/engine/sim/maths';
import { offset } from '@/engine/sim/vector';
import { PALETTE, type Colour } from '@/engine/render/palette';
import { poseAt } from '@/engine/render/pose';
import { LAYER_HEIGHT } from '@/engine/render/sprites';
import { interpolatedCircle } from '@/space/view/flight-frame';
import { drawDashedCircle } from '@/space/view/ring-shapes';
import { tumblingPose } from '@/space/view/rocks-and-pickups';
import type { PropPainter } from '../discovery/encounter-view';
import { drawUnsolid } from '../discovery/painter-helpers';

export const RAY_COLOUR: Colour = [0.55, 0.75, 1];
/** The bearing that meteors come from. */
const RADIANT = 1.05;
const TAIL_MOTES = 40;

const cometTail: PropPainter = ({ sprites, seconds }, prop) => {
  const astern = prop.direction + TURN / 2;
  sprites.height = LAYER_HEIGHT.under;
  sprites.beam(prop, offset(prop, astern, prop.metres), prop.radius * 1.7, 1).tint(PALETTE.friend, 0.7);
  sprites.beam(prop, offset(prop, astern + 0.2, prop.metres * 0.8), prop.radius * 1.2, 1).tint(PALETTE.sand, 0.3);
  sprites.glow(prop, prop.radius * 3).tint(PALETTE.friend, 0.35);
  const bow = { ...prop, radius: prop.radius * 1.3 };
  sprites.ring(bow, { width: 2, haze: 18, direction: prop.direction, halfAngle: 1.3 }).tint(PALETTE.stasis, 0.6);
  for (let mote = 0; mote < TAIL_MOTES; mote++) {
    const life = (seconds * 0.22 + mote / TAIL_MOTES) % 1;
    const start = offset(prop, astern + TURN / 4, Math.sin(mote * 7.7) * prop.radius);
    const at = offset(start, astern + Math.sin(mote * 7.7) * 0.14, life * prop.metres);
    sprites.beam(at, offset(at, astern, 26), 3, 1).tint(PALETTE.stasis, 1.2 * (1 - life));
  }
};

/** `share` is 1 while the ship is cutting. */
const cometSeam: PropPainter = (frame, prop) => {
  const { sprites, seconds, scene } = frame;
  const seam = offset(prop, prop.direction, prop.radius * 0.85);
  sprites.glow(seam, 30 + 5 * Math.sin(seconds * 6), 0.2).tint(PALETTE.ore, 0.9);
  if (prop.share > 0)
    sprites
      .beam(interpolatedCircle(frame, scene.flight.player), seam, 5 + Math.sin(seconds * 40))
      .tint(PALETTE.ore, 1.6);
};

/** A ray is light and no body, so it casts no shadow. `share` brightens it as the ride goes on. */
const lanternRay: PropPainter = (frame, prop) => {
  const { sprites, seconds } = frame;
  const beat = Math.sin(seconds * 2.6 + prop.radius);
  sprites.height = LAYER_HEIGHT.under;
  sprites.glow(prop, prop.radius * 2.6).tint(RAY_COLOUR, 0.45 + prop.share * 0.4);
  for (const side of [1, -1]) {
    const tip = offset(prop, prop.direction + side * 1.85, prop.radius * 1.4);
    sprites.beam(tip, offset(tip, prop.direction + side * beat * 0.1, -prop.metres), 3.5, 1).tint(RAY_COLOUR, 0.9);
  }
  const pose = poseAt(prop, { heading: prop.direction, roll: beat * 0.4, pitch: beat * 0.12, height: -30 });
  drawUnsolid(frame, 'lanternRay', pose, { colour: RAY_COLOUR, amount: 0.2 });
};

/** The shower's edge, and the small fry that fall far below. */
const meteorSky: PropPainter = (frame, prop) => {
  const { sprites, seconds } = frame;
  sprites.height = LAYER_HEIGHT.under;
  sprites.glow(prop, prop.radius * 1.6).tint(PALETTE.fire, 0.16);
  drawDashedCircle(frame, prop, PALETTE.fire, 0.5);
  for (let streak = 0; streak < 26; streak++) {
    const life = (seconds * 0.55 + streak * 0.381) % 1;
    const end = offset(prop, streak * 2.4, (prop.radius + 220) * Math.sqrt(streak / 26));
    const at = offset(end, RADIANT, (0.5 - life) * 360);
    sprites.beam(at, offset(at, RADIANT, 130), 4, 1).tint(PALETTE.sand, Math.sin(life * Math.PI) * 1.1);
  }
};

/** It reaches its place when `share` reaches 1. */
const fallingMeteor: PropPainter = ({ sprites }, prop) => {
  const at = offset(prop, RADIANT, (1 - prop.share * prop.share) * prop.metres);
  const alpha = inverseLerp(prop.share, 0, 0.4);
  sprites.height = LAYER_HEIGHT.top;
  sprites.beam(at, offset(at, RADIANT, 210), 9, 1).tint(PALETTE.fire, alpha);
  sprites.flame(at, RADIANT + TURN / 2, 90, prop.radius).tint(PALETTE.goal, 1.3 * alpha);
};

/** `share` is the heat that it has left. */
const starStone: PropPainter = ({ sprites, models, seconds }, prop) => {
  const pose = tumblingPose(
    { ...prop, radius: prop.radius * (0.6 + 0.6 * prop.share) },
    Math.round(prop.x),
    seconds * 4,
    true,
  );
  models.draw('salvage', pose, { colour: PALETTE.night, amount: 0.7 * (1 - prop.share) });
  sprites.glow(prop, 18 + 34 * prop.share, 0.4).tint(PALETTE.goal, 0.2 + prop.share * 0.7);
};

export const SKY_PROPS: Readonly<Record<string, PropPainter>> = {
  cometTail,
  cometSeam,
  lanternRay,
  meteorSky,
  fallingMeteor,
  starStone,
};
