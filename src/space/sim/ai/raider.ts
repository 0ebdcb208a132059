import { seconds } from '@/engine/sim/ticks';
import { distance, minBy, toward, type Circle, type Point } from '@/engine/sim/vector';
import { gravityWellOf } from '../currents';
import { rechargeShield } from '../damage';
import { flyFlagship } from '../flagship/duel';
import { raiderHull, type FlightContext } from '../flight-context';
import { isClosingOnPlayer } from '../gravity';
import { steer } from '../helm';
import { timeScaleOf, speedOf } from '../motion';
import type { RaiderHull } from '../rules';
import { isCraft, isIndestructible } from '../body-kinds';
import { beginMove, FLEEING, type Raider, type Ship } from '../state';
import { avoidBodies, avoidZones } from './obstacle-avoidance';
import { RAIDER_BEHAVIOURS } from './raider-behaviours';
import { flySwarmer } from './swarmer';
import type { DesiredCourse } from './behaviour-helpers';

/** Farther off than this a raider uses its turbo, so running away only buys a moment. */
const PURSUIT_METRES = 560;
/** After a ram, a raider cannot ram again for this long. */
const WITHDRAW_TICKS = seconds(0.8);
const ZONE_METRES = 120;
const PATROL_METRES = 160;
const PATROL_THROTTLE = 0.5;
const FLEEING_THROTTLE = 0.75;
/** In choosing a quarry the player counts as this much nearer, and so can draw raiders off. */
const PLAYER_DISTANCE_FACTOR = 0.5;

/** A course that circles the raider's post at a steady distance. */
function patrol(raider: Raider): Point {
  if (raider.preyId === FLEEING) return toward(raider, raider.post, FLEEING_THROTTLE);
  const inward = toward(raider, raider.post, PATROL_THROTTLE);
  const lean = Math.min(1.5, distance(raider, raider.post) / PATROL_METRES - 1);
  return { x: inward.x * lean - inward.y * raider.flank, y: inward.y * lean + inward.x * raider.flank };
}

function chooseQuarry({ state: { player, crafts }, rules }: FlightContext, raider: Raider): Ship | undefined {
  if (raider.preyId === FLEEING) return undefined;
  const costOf = (ship: Ship): number => {
    const away = distance(raider, ship);
    if (ship.hull <= 0 || away > rules.raiderSight || rules.noGo.some((zone) => distance(zone, ship) < zone.radius))
      return Infinity;
    return away * (ship === player ? PLAYER_DISTANCE_FACTOR : (isCraft(ship) && ship.quarryDistanceFactor) || 1);
  };
  const prey = raider.preyId === 0 ? undefined : crafts.find(({ id }) => id === raider.preyId);
  if (prey) return prey;
  if (raider.preyId === player.id && costOf(player) < Infinity) return player;
  // Stations are skipped: a raider that attacked one would never leave it.
  const craft = minBy(crafts, (one) => (isIndestructible(one) ? Infinity : costOf(one)));
  const playerCost = costOf(player);
  if (craft && costOf(craft) < playerCost) return craft;
  return playerCost < Infinity ? player : undefined;
}

/** With gravity on, a raider steers out of each hole's pull, unless it is closing on the player. */
function zonesToAvoid({ rules, state }: FlightContext, raider: Raider): readonly Circle[] {
  if (!rules.gravity || isClosingOnPlayer(raider, state.player)) return rules.noGo;
  return rules.hazards.holes.map(gravityWellOf);
}

/** A dash is at top speed from its first tick, so that it keeps to its line. */
function flyCommittedCourse(raider: Raider, hull: RaiderHull, course: DesiredCourse): void {
  const dashing = course.committed === 'dash';
  steer(raider, hull, { x: course.x, y: course.y, turbo: dashing, brake: !dashing });
  if (!dashing) return;
  raider.vx = course.x * hull.cruise * hull.turbo;
  raider.vy = course.y * hull.cruise * hull.turbo;
}

export function flyRaider(flight: FlightContext, raider: Raider): void {
  if (raider.fuse) return;
  const hull = raiderHull(flight.rules, raider.model);
  rechargeShield(raider);
  raider.moveTicks += timeScaleOf(raider);
  raider.reloadTicks = Math.max(0, raider.reloadTicks - timeScaleOf(raider));
  if (raider.move === 'withdraw' && raider.moveTicks >= WITHDRAW_TICKS) beginMove(raider, 'approach');
  if (hull.habit === 'flagship') {
    flyFlagship(flight, raider, hull);
    return;
  }
  if (hull.habit === 'swarm') {
    flySwarmer(flight, raider, hull, zonesToAvoid(flight, raider));
    return;
  }
  raider.guard = hull.guard ?? 0;
  const quarry = chooseQuarry(flight, raider);
  if (!quarry && raider.move === 'attack') beginMove(raider, 'approach');
  const wanted: DesiredCourse = quarry
    ? RAIDER_BEHAVIOURS[hull.habit]({ flight, raider, hull, quarry })
    : patrol(raider);
  if (wanted.committed) {
    flyCommittedCourse(raider, hull, wanted);
    return;
  }
  const zones = zonesToAvoid(flight, raider);
  const { gravity } = flight.rules;
  // A heavy hull under turbo needs its whole stopping distance to turn from a hole, and its turbo to climb out.
  const metres = ZONE_METRES + (gravity ? (speedOf(raider) * speedOf(raider)) / (2 * hull.acceleration) : 0);
  const climbing = gravity && zones.some((zone) => distance(zone, raider) < zone.radius);
  const course = avoidBodies(flight, raider, avoidZones(raider, wanted, zones, metres), hull.ram && quarry);
  // Turbo only on a clear course, because a crash above cruising speed hurts raiders too.
  const pursuing = quarry !== undefined && distance(raider, quarry) > PURSUIT_METRES && course === wanted;
  steer(raider, hull, { x: course.x, y: course.y, turbo: pursuing || climbing, brake: false });
}
