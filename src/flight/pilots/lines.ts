// Raiders that show a line, and then strike along it.

import { seconds } from '../../core/time';
import { bearing, distance, offset, ORIGIN, toward } from '../../core/vector';
import { predict } from '../motion';
import { fire } from '../shots';
import { begin } from '../state';
import { circle, FACING, peelAway, type Course, type Hunt, type Pilot } from './hunt';

const DASH = { fromMetres: 270, ticks: seconds(0.6), restTicks: seconds(1.8) };
const SNIPE_METRES = { least: 270, most: 380 };

/** The line is fixed as it appears, and the raider stops dead, so that what is shown is what happens. */
function signal({ flight, raider, quarry }: Hunt, leadSeconds: number): void {
  begin(raider, 'attack');
  Object.assign(raider, { aim: bearing(raider, predict(quarry, leadSeconds)), vx: 0, vy: 0 });
  flight.events.push({ type: 'signal', x: raider.x, y: raider.y });
}

function holdStill({ raider }: Hunt): Course {
  return { ...offset(ORIGIN, raider.aim, FACING), committed: 'still' };
}

export const dash: Pilot = (hunt) => {
  const { flight, raider, hull, quarry } = hunt;
  if (raider.move === 'withdraw') return peelAway(hunt);
  if (raider.move === 'approach') {
    if (raider.reloadTicks > 0) return circle(hunt, DASH.fromMetres);
    if (distance(raider, quarry) > DASH.fromMetres) return toward(raider, quarry);
    signal(hunt, 0.6);
    raider.reloadTicks = seconds(hull.line?.seconds ?? 0) + DASH.ticks + DASH.restTicks;
  }
  const dashing = raider.moveTicks - seconds(hull.line?.seconds ?? 0);
  if (dashing < 0) return holdStill(hunt);
  if (dashing < 1) flight.events.push({ type: 'dash', x: raider.x, y: raider.y });
  if (dashing >= DASH.ticks) begin(raider, 'withdraw');
  return { ...offset(ORIGIN, raider.aim, 1), committed: 'dash' };
};

export const snipe: Pilot = (hunt) => {
  const {
    flight,
    raider,
    hull: { gun, line },
    quarry,
  } = hunt;
  const away = distance(raider, quarry);
  if (raider.move !== 'attack') {
    if (away > SNIPE_METRES.most) return toward(raider, quarry);
    if (raider.reloadTicks > 0)
      return away < SNIPE_METRES.least ? toward(quarry, raider) : circle(hunt, SNIPE_METRES.most - 30);
    signal(hunt, 0.9);
  }
  if (gun && raider.moveTicks >= seconds(line?.seconds ?? 0)) {
    fire(flight, raider, gun, { ...offset(raider, raider.aim, raider.radius), direction: raider.aim });
    raider.reloadTicks = seconds(gun.reloadSeconds);
    begin(raider, 'approach');
  }
  return holdStill(hunt);
};
