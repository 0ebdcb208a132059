// What is left hanging in space for raiders to fly into: snares, wells and the eddies of a wake.

import { seconds, TICK_SECONDS } from '@/engine/sim/ticks';
import { bearing, distance, offset, ORIGIN, sweep, toward, vectorBetween, type Point } from '@/engine/sim/vector';
import { TURN } from '@/engine/sim/maths';
import { applyDamage } from '@/space/sim/damage';
import type { FlightContext } from '@/space/sim/flight-context';
import { predictPosition, speedOf } from '@/space/sim/motion';
import { isFlagshipPart, isRaider } from '@/space/sim/body-kinds';
import { findTarget, type Body, type Shot } from '@/space/sim/state';
import { canBeMoved, drag } from './afflictions';
import type { Snare, StationVisit, Whirl } from './state';

/** Each stud stops `asideMetres` to one side of its target. */
const SNARE = { ticks: seconds(1.7), asideMetres: 85, halfWidth: 8, biteTicks: 15, grip: 0.25, jamTicks: 20 };
export const WELL = { ticks: seconds(1.7), reach: 170, crushMetres: 62, biteTicks: 15, speed: 190, grip: 0.14 };
export const EDDY = { radius: 44, biteTicks: 20, speed: 70, grip: 0.16 };

/** A trap hurts raiders and a flagship's parts, and anything else only if it was aimed there. */
function isCaughtBy({ rules }: FlightContext, { targetId }: Snare | Whirl, body: Body): boolean {
  return (
    isRaider(body) || isFlagshipPart(body) || (body.id === targetId && rules.damage[body.kind].player === 'damage')
  );
}

function bite(flight: FlightContext, { damage, targetId }: Snare | Whirl, body: Body): void {
  applyDamage(flight, body, { damage, targetId, cause: 'shot' });
}

function swallowHostileShots({ state, events }: FlightContext, at: Point, metres: number): void {
  for (const shot of state.shots) {
    // A telegraphed shot goes all the way that was shown.
    if (shot.side === 'player' || shot.shown || shot.metresLeft <= 0 || distance(shot, at) > metres) continue;
    shot.metresLeft = 0;
    events.push({ type: 'fizzle', x: shot.x, y: shot.y, side: shot.side });
  }
}

/** Sends two studs that have just been fired to either side of their target, and strings the arc between them. */
function stringSnare({ state }: FlightContext, visit: StationVisit, [right, left]: readonly [Shot, Shot]): void {
  const target = findTarget(state, right.targetId);
  if (!target) return;
  const middle = predictPosition(target, distance(right, target) / speedOf(right));
  const across = bearing(right, middle) + TURN / 4;
  const studOf = (shot: Shot, side: number): Snare['studs'][0] => {
    const end = offset(middle, across, side * SNARE.asideMetres);
    const { x: vx, y: vy } = toward(shot, end, speedOf(shot));
    Object.assign(shot, { vx, vy, metresLeft: distance(shot, end) });
    return { x: shot.x, y: shot.y, shotId: shot.id };
  };
  const { damage, targetId } = right;
  visit.snares.push({ ticksLeft: SNARE.ticks, damage, targetId, studs: [studOf(right, -1), studOf(left, 1)] });
}

function stepSnare(flight: FlightContext, snare: Snare): void {
  const [from, to] = snare.studs;
  for (const stud of snare.studs) {
    const { x, y } = flight.state.shots.find(({ id }) => id === stud.shotId) ?? stud;
    Object.assign(stud, { x, y });
  }
  const arc = { x: from.x, y: from.y, radius: SNARE.halfWidth };
  const path = vectorBetween(from, to);
  for (const body of flight.grid.near(from.x + path.x / 2, from.y + path.y / 2, distance(from, to) / 2 + arc.radius)) {
    if (!isCaughtBy(flight, snare, body) || sweep(arc, path, body) > 1) continue;
    if (snare.ticksLeft % SNARE.biteTicks === 0) bite(flight, snare, body);
    if (!canBeMoved(flight, body)) continue;
    drag(body, ORIGIN, SNARE.grip);
    body.reloadTicks = Math.max(body.reloadTicks, SNARE.jamTicks);
  }
}

export function openWell(
  visit: StationVisit,
  { x, y }: Point,
  { damage, targetId }: Pick<Whirl, 'damage' | 'targetId'>,
): void {
  visit.wells.push({ x, y, damage, targetId, ticksLeft: WELL.ticks });
}

function stepWell(flight: FlightContext, well: Whirl): void {
  swallowHostileShots(flight, well, WELL.crushMetres);
  for (const body of flight.grid.near(well.x, well.y, WELL.reach)) {
    const metres = distance(body, well) - body.radius;
    if (metres > WELL.reach || !isCaughtBy(flight, well, body)) continue;
    if (metres < WELL.crushMetres && well.ticksLeft % WELL.biteTicks === 0) bite(flight, well, body);
    if (canBeMoved(flight, body)) drag(body, metres > 0 ? toward(body, well, WELL.speed) : ORIGIN, WELL.grip);
  }
}

/** An eddy swings a raider round it. */
function stepEddy(flight: FlightContext, eddy: Whirl): void {
  swallowHostileShots(flight, eddy, EDDY.radius);
  for (const raider of flight.state.raiders) {
    if (distance(raider, eddy) > EDDY.radius + raider.radius) continue;
    if (eddy.ticksLeft % EDDY.biteTicks === 0) bite(flight, eddy, raider);
    if (canBeMoved(flight, raider)) drag(raider, offset(ORIGIN, bearing(raider, eddy) + 1, EDDY.speed), EDDY.grip);
  }
}

/** Runs after the guns have fired and before shots move. A sinker's shot opens its well where its range ends. */
export function layTraps(flight: FlightContext, visit: StationVisit): void {
  const { shots, player } = flight.state;
  shots.forEach((shot, index) => {
    if (shot.side !== 'player' || shot.look === undefined) return;
    if (shot.look === 'sinker' && shot.metresLeft <= speedOf(shot) * TICK_SECONDS) {
      shot.metresLeft = 0;
      openWell(visit, shot, shot);
    }
    const partner = shots[index + 1];
    if (shot.look !== 'snare' || partner?.look !== 'snare' || shot.ownerId !== player.id) return;
    const strung = visit.snares.some(({ studs }) => studs.some(({ shotId }) => shotId === shot.id));
    if (!strung && partner.id === shot.id + 1) stringSnare(flight, visit, [shot, partner]);
  });
}

function stepEach<Trap extends Snare | Whirl>(
  flight: FlightContext,
  traps: Trap[],
  step: (flight: FlightContext, trap: Trap) => void,
): Trap[] {
  for (const trap of traps) step(flight, trap);
  return traps.filter((trap) => --trap.ticksLeft > 0);
}

export function stepTraps(flight: FlightContext, visit: StationVisit): void {
  visit.snares = stepEach(flight, visit.snares, stepSnare);
  visit.wells = stepEach(flight, visit.wells, stepWell);
  visit.eddies = stepEach(flight, visit.eddies, stepEddy);
}
