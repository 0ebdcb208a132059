// Where a ball goes. It is swept along its path, so no speed can carry it through anything.
// It collides as its bounding square, so every bounce is a plain reflection, which a player can foresee.

import { clamp, cos, length, sin, TURN } from '@/engine/sim/maths';
import type { Point } from '@/engine/sim/vector';
import { spendWork } from '@/engine/sim/work-meter';
import { BALL_RADIUS, BRICK, FIELD, PLATFORM_LINE } from '../content/dimensions';
import type { Brick } from './state';

const PLATFORM_CURVE_RADIUS = 200;
/** A heading's sideways share stays between these: 6 degrees off upright and 22 off flat. */
const MIN_HEADING_X = sin((6 / 360) * TURN);
const MAX_HEADING_X = cos((22 / 360) * TURN);
const REACH_X = BRICK.width / 2 + BALL_RADIUS;
const REACH_Y = BRICK.height / 2 + BALL_RADIUS;
/** Rounding may leave a ball this far inside what it has just touched. */
const CONTACT_EPSILON = 1e-6;
/** What a bounce and its event cost on the work meter. */
const BOUNCE_WORK = 200;

/** A place and a heading of length 1, which is never flat or upright. */
export interface Ray extends Point {
  dx: number;
  dy: number;
}

export interface Contact {
  distance: number;
  /** Which part of the heading the bounce turns round. */
  axis: 'x' | 'y';
  with: Brick | 'wall' | 'line';
}

/** The nearest heading to (x, y) that is neither flat nor upright. */
export function clampHeading(x: number, y: number): Point {
  const across = clamp(Math.abs(x) / length(x, y), MIN_HEADING_X, MAX_HEADING_X);
  const up = Math.sqrt(1 - across * across);
  return { x: x < 0 ? -across : across, y: y < 0 ? -up : up };
}

/** The heading off the platform's top, which bounces as a sphere would. */
export function platformBounceHeading(heading: Point, offset: number): Point {
  const lean = offset / PLATFORM_CURVE_RADIUS;
  const push = (-2 * (heading.x * lean + heading.y)) / (lean * lean + 1);
  // A shallow ball on the far slope would be sent flat or downward; it leaves as low as is allowed.
  return clampHeading(heading.x + push * lean, Math.max(0, heading.y + push));
}

function contactWithBrick(ray: Ray, brick: Brick): Contact | null {
  const spanX = REACH_X / Math.abs(ray.dx);
  const spanY = REACH_Y / Math.abs(ray.dy);
  const middleX = (brick.x - ray.x) / ray.dx;
  const middleY = (brick.y - ray.y) / ray.dy;
  const enter = Math.max(middleX - spanX, middleY - spanY);
  const leave = Math.min(middleX + spanX, middleY + spanY);
  if (enter >= leave || leave <= CONTACT_EPSILON) return null;
  return { distance: Math.max(0, enter), axis: middleX - spanX > middleY - spanY ? 'x' : 'y', with: brick };
}

function contactWithBounds({ x, y, dx, dy }: Ray): Contact {
  const side = Math.max(0, ((dx > 0 ? FIELD.width - BALL_RADIUS : BALL_RADIUS) - x) / dx);
  // A ball that is already under the platform's line has only the side walls left to meet.
  const missed = dy < 0 && y <= PLATFORM_LINE;
  const end = Math.max(0, ((dy > 0 ? FIELD.height - BALL_RADIUS : PLATFORM_LINE) - y) / dy);
  if (missed || side < end) return { distance: side, axis: 'x', with: 'wall' };
  return { distance: end, axis: 'y', with: dy > 0 ? 'wall' : 'line' };
}

/** How far a brick's centre lies from where the ball touches it. */
function distanceToBrickCentre(ray: Ray, { distance, with: obstacle }: Contact): number {
  if (typeof obstacle === 'string') return 0;
  return length(ray.x + ray.dx * distance - obstacle.x, ray.y + ray.dy * distance - obstacle.y);
}

/** The first obstacle on a ball's path. Bricks further off than `reach` may be overlooked. */
export function firstContact(ray: Ray, bricks: readonly Brick[], reach: number = FIELD.height): Contact {
  // A ball that a file has put inside steel would bounce on the spot for ever.
  spendWork(bricks.length + BOUNCE_WORK);
  let first = contactWithBounds(ray);
  for (const brick of bricks) {
    if (Math.abs(brick.y - ray.y) > reach + REACH_Y) continue;
    const contact = contactWithBrick(ray, brick);
    if (!contact || contact.distance > first.distance) continue;
    // On the seam between two bricks, the one that the ball covers more takes the hit.
    if (contact.distance < first.distance || distanceToBrickCentre(ray, contact) < distanceToBrickCentre(ray, first))
      first = contact;
  }
  return first;
}

export function reflectRay({ x, y, dx, dy }: Ray, contact: Contact): Ray {
  return {
    x: x + dx * contact.distance,
    y: contact.with === 'line' ? PLATFORM_LINE : y + dy * contact.distance,
    dx: contact.axis === 'x' ? -dx : dx,
    dy: contact.axis === 'y' ? -dy : dy,
  };
}

/** Whether a ball's square overlaps a brick that stood at `centre`. */
export function overlapsBrick(ball: Point, centre: Point): boolean {
  return Math.abs(ball.x - centre.x) < REACH_X && Math.abs(ball.y - centre.y) < REACH_Y - CONTACT_EPSILON;
}

export interface Arrival {
  /** The ray after the bounce. */
  ray: Ray;
  distance: number;
  with: Brick | 'line';
}

/** Follows a ball off walls and steel to a breakable brick or the platform's line; null if that is beyond `reach`. */
export function traceBall(from: Ray, bricks: readonly Brick[], reach: number): Arrival | null {
  let ray = from;
  let distance = 0;
  for (;;) {
    const contact = firstContact(ray, bricks);
    distance += contact.distance;
    if (distance > reach) return null;
    ray = reflectRay(ray, contact);
    const obstacle = contact.with;
    if (obstacle === 'line' || (obstacle !== 'wall' && obstacle.kind !== 'steel'))
      return { ray, distance, with: obstacle };
  }
}
