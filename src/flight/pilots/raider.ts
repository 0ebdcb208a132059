import { seconds } from '../../core/time';
import { distance, toward, type Point } from '../../core/vector';
import { recover } from '../damage';
import { raiderHull, type Flight } from '../flight';
import { steer } from '../helm';
import { paceOf } from '../motion';
import type { Raider } from '../state';
import { avoid } from './avoid';
import { flyFlagship } from './flagship';
import { begin, HABITS } from './habits';

/** Farther off than this a raider uses its turbo, so running away only buys a moment. */
const PURSUIT_METRES = 560;
/** After a ram it cannot ram again for this long. */
const WITHDRAW_TICKS = seconds(0.8);
const PATROL_METRES = 160;
const PATROL_THROTTLE = 0.5;

/** Circles its post, and leans in or out to keep the distance. */
function patrol(raider: Raider): Point {
  const inward = toward(raider, raider.post, PATROL_THROTTLE);
  const lean = Math.min(1.5, distance(raider, raider.post) / PATROL_METRES - 1);
  return { x: inward.x * lean - inward.y * raider.flank, y: inward.y * lean + inward.x * raider.flank };
}

export function flyRaider(flight: Flight, raider: Raider): void {
  if (raider.fuse) return;
  const { player } = flight.state;
  const hull = raiderHull(flight.rules, raider.model);
  recover(raider);
  raider.moveTicks += paceOf(raider);
  raider.reloadTicks = Math.max(0, raider.reloadTicks - paceOf(raider));
  if (raider.move === 'withdraw' && raider.moveTicks >= WITHDRAW_TICKS) begin(raider, 'approach');
  if (hull.habit === 'flagship') {
    flyFlagship(flight, raider, hull);
    return;
  }
  const away = distance(raider, player);
  const hunting = player.hull > 0 && away <= flight.rules.raiderSight;
  const wanted = hunting ? HABITS[hull.habit](flight, raider, hull) : patrol(raider);
  const course = avoid(flight, raider, wanted, hunting && hull.ram ? player : undefined);
  // The turbo is for a clear run: a crash above cruise would hurt it too.
  const turbo = hunting && away > PURSUIT_METRES && course === wanted;
  steer(raider, hull, { x: course.x, y: course.y, turbo, brake: false });
}
