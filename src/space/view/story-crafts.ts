// Draws the craft that the player looks after in story jobs, with their moving parts.

import { TURN } from '@/engine/sim/maths';
import { bearing, offset, type Point } from '@/engine/sim/vector';
import { HEIGHT_SKEW } from '@/engine/render/pose';
import { PALETTE } from '@/engine/render/palette';
import { LAYER_HEIGHT } from '@/engine/render/sprites';
import { attachedPose, SIDES, type ModelFrame } from './part-poses';

type StoryCraftFrame = ModelFrame & { playerPosition: Point };
type StoryCraftPainter = (frame: StoryCraftFrame) => void;

const LEG_TURNS = [0.85, 2.3];
const DISH_TILT = 0.7;
const RUNNING_LIGHTS = 5;
const MAST_RADII = 2;
const SPARKS = 7;

/** Pip paddles, and keeps its eye on the pilot. */
function robot({ models, sprites, seconds, pose, tint, playerPosition }: StoryCraftFrame): void {
  const level = attachedPose(pose, 0, 0);
  models.draw('robot', level, tint);
  for (const side of SIDES)
    for (const turn of LEG_TURNS)
      models.draw('robotLeg', attachedPose(pose, 0, 0, side * turn + Math.sin(seconds * 5 + turn * 2) * 0.2), tint);
  const heading = bearing(pose, playerPosition);
  const eye = offset(attachedPose(pose, 0, 0.16), heading, pose.radius * 0.11);
  models.draw('robotEye', { ...level, ...eye, heading });
  sprites.glow({ x: eye.x, y: eye.y + pose.radius * 0.16 }, pose.radius * 0.7).tint(PALETTE.friend, 0.35);
  const dish = attachedPose(pose, 0, -0.7, seconds * 4);
  models.draw('dish', { ...dish, pitch: DISH_TILT, height: pose.radius * 0.8 }, tint);
}

/** The convoy's lights run from stern to bow. */
function convoy({ models, sprites, seconds, calm, pose, tint }: StoryCraftFrame): void {
  models.draw('convoy', { ...pose, roll: pose.roll * 0.4 }, tint);
  const radar = { ...attachedPose(pose, 0, -0.92, seconds * 2), radius: pose.radius * 0.4, height: pose.radius * 0.4 };
  models.draw('dish', { ...radar, pitch: DISH_TILT }, tint);
  for (const side of SIDES) {
    for (let light = 0; light < RUNNING_LIGHTS; light++) {
      const lit = calm ? 0.5 : Math.max(0, Math.sin(seconds * 4 - light * 0.9));
      sprites.glow(attachedPose(pose, side * 0.61, light * 0.28 - 0.44), pose.radius * (0.11 + lit * 0.07), 1);
      sprites.tint(PALETTE.friend, 0.5 + lit * 0.5);
    }
    const headlight = attachedPose(pose, side * 0.2, 1.2);
    const angle = pose.heading + Math.PI - side * 0.08;
    sprites.flame(headlight, angle, pose.radius * 1.7, pose.radius * 0.3).tint(PALETTE.stasis, 0.22);
  }
}

function relay({ models, sprites, seconds, pose, tint }: StoryCraftFrame): void {
  const moored = { ...pose, heading: Math.PI / 2, roll: 0 };
  const lamp = { x: pose.x, y: pose.y + pose.radius * MAST_RADII * HEIGHT_SKEW, radius: pose.radius * 0.3 };
  const heading = seconds * 1.1;
  models.draw('relay', moored, tint);
  models.draw('relayLamp', { ...moored, heading }, tint);
  sprites.glow(lamp, pose.radius * 0.55, 0.8).tint(PALETTE.friend, 0.8);
  for (const direction of [heading, heading + Math.PI])
    for (const halfAngle of [0.08, 0.2])
      sprites.wedge(lamp, { direction, halfAngle }, pose.radius * 3, 0).tint(PALETTE.friend, 0.22);
  sprites.height = LAYER_HEIGHT.under;
  sprites.glow(pose, pose.radius * 2.3).tint(PALETTE.friend, 0.35);
  sprites.height = LAYER_HEIGHT.over;
}

/** The hulk lists, a wing hangs loose, and sparks spill from its breach. */
function hulk({ models, sprites, seconds, calm, pose, tint }: StoryCraftFrame): void {
  models.draw('hulk', { ...pose, roll: 0.16 + Math.sin(seconds * 0.8) * 0.1 }, tint);
  models.draw('hulkFlap', attachedPose(pose, 0.7, 0.04, Math.sin(seconds * 1.7) * 0.22 - 0.1), tint);
  const breach = attachedPose(pose, 0.22, -0.06);
  sprites.glow(breach, pose.radius * 0.5, 0.3).tint(PALETTE.fire, calm ? 0.6 : 0.6 + 0.25 * Math.sin(seconds * 11));
  for (let spark = 0; spark < SPARKS; spark++) {
    const age = seconds * 1.3 + spark / SPARKS;
    const [life, angle] = [age % 1, pose.heading - TURN / 4 + Math.sin(spark * 7.1 + Math.floor(age) * 3.3) * 1.2];
    const at = offset(breach, angle, pose.radius * (0.15 + life * 1.4));
    sprites.flame(at, angle, pose.radius * 0.42, pose.radius * 0.06).tint(PALETTE.fire, 1.3 * (1 - life));
  }
  sprites.height = LAYER_HEIGHT.under;
  sprites.glow(pose, pose.radius * 2.2).tint(PALETTE.friend, 0.2);
  sprites.height = LAYER_HEIGHT.over;
}

export const STORY_CRAFT_PAINTERS: Readonly<Record<string, StoryCraftPainter>> = { robot, convoy, relay, hulk };
