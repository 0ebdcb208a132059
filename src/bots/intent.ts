// Where a player who understands the game wants to be, and what they want to face.

import { clamp, TURN, wrapAngle } from '../core/maths';
import { bearing, distance, leastBy, nearest, offset, sweep, type Circle, type Point } from '../core/vector';
import type { Sight } from './sight';

const FIGHTING_METRES = 215;
const FLANKING_METRES = 130;
const RING_METRES = { least: 190, most: 270 };
const LOOT_METRES = 200;
/** Raiders farther off than this do not turn it from the mission. */
const THREAT_METRES = 200;
const TRAVEL_METRES = 380;
const BERTH_METRES = 30;
const SWINGS = [0, 0.5, -0.5, 1, -1, 1.5, -1.5];

export interface Intent {
  place: Point;
  face: Point | undefined;
  /** Getting there matters more than anything but being hit. */
  urgent: boolean;
}

function firstInWay(rocks: readonly Circle[], from: Circle, to: Point): Circle | undefined {
  const path = { x: to.x - from.x, y: to.y - from.y };
  return leastBy(rocks, (rock) => (distance(rock, to) < 1 ? Infinity : sweep(from, path, rock)));
}

/** The place itself, or a point beside the rock that is in the way. */
function wayTo({ me, rocks }: Sight, place: Point): Point {
  const rock = firstInWay(rocks, me, place);
  if (!rock) return place;
  const sides = [1, -1].map((side) =>
    offset(rock, bearing(me, rock) + (side * TURN) / 4, rock.radius + me.radius + BERTH_METRES),
  );
  return nearest(place, sides) ?? place;
}

/** The nearest place in gun range with a clear line to the target. */
function firingPlace({ me, rocks }: Sight, target: Point): Point {
  const at = (swing: number): Point => offset(target, bearing(target, me) + swing, FIGHTING_METRES);
  return SWINGS.map(at).find((place) => !firstInWay(rocks, { ...place, radius: me.radius }, target)) ?? at(0);
}

/** The next place on a tight circle toward the back of a front shield. */
function flankingPlace(me: Point, target: Point, shield: number): Point {
  const toBack = wrapAngle(shield + TURN / 2 - bearing(target, me));
  return offset(target, bearing(target, me) + clamp(toBack, -1, 1), FLANKING_METRES);
}

function gapToThread({ me, tell, gaps }: Sight): (Point & { direction: number }) | undefined {
  return gaps.find((gap) => gap.radius < distance(gap, me)) ?? (tell?.plan.kind === 'ring' ? tell : undefined);
}

export function intentOf(sight: Sight): Intent {
  const { me, goal, raiders, pickups } = sight;
  const gap = gapToThread(sight);
  if (gap) {
    const metres = clamp(distance(gap, me), RING_METRES.least, RING_METRES.most);
    return { place: wayTo(sight, offset(gap, gap.direction, metres)), face: gap, urgent: true };
  }
  const close = nearest(me, raiders);
  const loot = nearest(me, pickups);
  if (!close && loot && distance(me, loot) < LOOT_METRES) {
    return { place: wayTo(sight, loot), face: undefined, urgent: false };
  }
  // Backing away from each new raider would never get it to a distant goal, so on the way it only dodges.
  const travelling = goal !== null && distance(me, goal) > TRAVEL_METRES;
  const target = close && !travelling && distance(me, close) < THREAT_METRES ? close : goal;
  if (!target) return { place: me, face: undefined, urgent: false };
  const shield = raiders.find((raider) => distance(raider, target) < 1)?.shield ?? null;
  if (shield !== null) return { place: wayTo(sight, flankingPlace(me, target, shield)), face: target, urgent: false };
  return { place: wayTo(sight, firingPlace(sight, target)), face: target, urgent: false };
}
