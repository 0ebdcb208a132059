// The ships, lights and monuments that many staged scenes share.

import { drawExhaustFlames } from '@/engine/render/exhaust-flames';
import type { Tint } from '@/engine/render/model-renderer';
import { PALETTE, type Colour } from '@/engine/render/palette';
import { poseAt, type Pose } from '@/engine/render/pose';
import { LAYER_HEIGHT } from '@/engine/render/sprites';
import { clamp, TURN, wrapAngle } from '@/engine/sim/maths';
import { bearing, distance, offset, type Circle, type Point } from '@/engine/sim/vector';
import { flash, glows, rings, ripple, type FlightEffects } from '@/space/view/explosions';
import { STORY_CRAFT_PAINTERS } from '@/space/view/story-crafts';
import { MONUMENT_PAINTERS } from '../monuments';
import { between, scatter, type Path, type Stage } from './script';

export const WARM: Colour = [1, 0.86, 0.58];
/** Actors fly above the plane of play, since they are no bodies. */
export const ACTOR_HEIGHT = 120;
const GLANCE_SECONDS = 0.05;
const FULL_THRUST_SPEED = 220;
const BOLT_LINKS = 9;

interface Actor {
  model: string;
  radius: number;
  /** A raider's engines burn orange. */
  raider?: boolean;
  /** Where it points while it is at rest. */
  heading?: number;
  roll?: number;
  tint?: Tint;
}

export const VESPER: Actor = { model: 'lancer', radius: 26, raider: true };
export const ILSE: Actor = { model: 'interceptor', radius: 26, tint: { colour: PALETTE.emp, amount: 0.3 } };
export const pilotOf = ({ campaign }: Stage): Actor => ({ model: campaign.pilot.ship, radius: 26 });

/** Draws a ship on its path: it points, banks and burns as the path asks. */
export function fly({ frame, time }: Stage, actor: Actor, path: Path): Pose {
  const { models, sprites, seconds } = frame;
  const [before, now, after] = [path(time - GLANCE_SECONDS), path(time), path(time + GLANCE_SECONDS)];
  const speed = distance(before, after) / (2 * GLANCE_SECONDS);
  const heading = speed > 0.01 ? bearing(before, after) : (actor.heading ?? TURN / 4);
  const turn = speed > 30 ? wrapAngle(bearing(now, after) - bearing(before, now)) : 0;
  const roll = actor.roll ?? clamp(-turn * 5, -0.6, 0.6);
  const pose = poseAt({ ...now, radius: actor.radius }, { heading, roll, height: ACTOR_HEIGHT });
  if (!frame.camera.sees(pose, actor.radius * 4)) return pose;
  const [colour, thrust] = [actor.raider ? PALETTE.fire : PALETTE.friend, Math.min(1.2, speed / FULL_THRUST_SPEED)];
  const painter = STORY_CRAFT_PAINTERS[actor.model];
  if (painter) painter({ ...frame, pose, tint: actor.tint, playerPosition: after });
  else models.draw(actor.model, pose, actor.tint);
  drawExhaustFlames(sprites, frame.drawingOf(actor.model), pose, { colour, thrust, seconds });
  return pose;
}

/** Draws a thing that has no engines. */
export function place(
  { frame }: Stage,
  model: string,
  circle: Circle,
  look: Partial<Pose> & { tint?: Tint } = {},
): void {
  if (circle.radius <= 0) return;
  frame.models.draw(model, poseAt(circle, { height: ACTOR_HEIGHT / 2, ...look }), look.tint);
}

/** A point of light with four rays, which lights the hulls near it. */
export function star({ frame: { sprites } }: Stage, { x, y, radius }: Circle, colour: Colour, alpha = 1): void {
  if (alpha <= 0) return;
  const at = { x, y };
  sprites.glow(at, radius, 1).tint(colour, alpha);
  for (let ray = 0; ray < 4; ray++)
    sprites.beam(at, offset(at, (TURN * ray) / 4, radius * 2.2), 1 + radius * 0.1, 1).tint(PALETTE.white, alpha * 0.8);
}

/** Draws the chapter's monument, or one light of its lane, at a share of its size. */
export function monument({ frame }: Stage, light: Stage['centre'], share = 1): void {
  if (share <= 0) return;
  frame.sprites.height = LAYER_HEIGHT.under;
  MONUMENT_PAINTERS[light.kind]?.(frame, { ...light, radius: light.radius * share, lit: true });
  frame.sprites.height = LAYER_HEIGHT.over;
  if (light.kind === 'lamp') frame.models.addLight({ ...light, radius: 620 * share }, WARM, 1);
}

/** A lamp's cage, cold until `lit`. */
export function lampCage(stage: Stage, circle: Circle, lit: number): void {
  const tint = { colour: lit > 0 ? WARM : PALETTE.night, amount: lit > 0 ? lit * 0.25 : 0.35 };
  place(stage, 'lampCage', circle, { heading: stage.time * 0.3 * lit, tint });
}

/** Lights a lane out to a point on it. */
export function laneUpTo(stage: Stage, front: Point): void {
  const reach = Math.hypot(front.x, front.y);
  for (const light of stage.monuments) {
    const past = reach - Math.hypot(light.x, light.y);
    if (past > 0 && stage.frame.camera.sees(light, 200)) monument(stage, light, 1 + Math.max(0, 1 - past / 160) * 1.5);
  }
}

export function lightning({ frame, time }: Stage, from: Point, to: Point, alpha: number): void {
  const crackle = frame.calm ? 0 : Math.floor(time * 12);
  const across = bearing(from, to) + TURN / 4;
  const kink = (link: number): Point =>
    offset(between(from, to, link / BOLT_LINKS), across, link % BOLT_LINKS ? scatter(link + crackle * 7) * 24 : 0);
  for (let link = 0; link < BOLT_LINKS; link++) {
    frame.sprites.beam(kink(link), kink(link + 1), 14).tint(PALETTE.lightning, alpha);
    frame.sprites.beam(kink(link), kink(link + 1), 3).tint(PALETTE.white, alpha * 1.4);
  }
}

/** The burst of a light that catches. */
export function ignite(effects: FlightEffects, at: Point, colour: Colour): void {
  flash(effects, at, 380, colour);
  ripple(effects, at, 700, 1.3);
  glows(effects, at, colour, { count: 44, size: 9, speed: 900, seconds: 2.4 });
  for (const delay of [0, 0.22]) rings(effects, at, colour, { count: 1, size: 760, seconds: 1.4, delay });
}
