// A broken cliff rumbles, and then a rockfall sweeps along its zone.

import { TURN } from '@/engine/sim/maths';
import { seconds, TICK_SECONDS } from '@/engine/sim/ticks';
import { inFrameOf, offset, type Circle, type Point } from '@/engine/sim/vector';
import { applyDamage } from '../damage';
import { openCore } from '../flagship/core';
import type { FlightFeature, FlightContext } from '../flight-context';
import type { Cliff } from '../hazards';
import { addRock } from '../spawn';
import { isRaider } from '../body-kinds';
import { shipsOf, type CliffFall, type FlightState, type Rock, type Ship } from '../state';

const RUMBLE_TICKS = seconds(0.6);
const FALL_SPEED = 2000;
const PLAYER_DAMAGE = 70;
/** The share of a flagship's full hull that a rockfall takes. It kills any other raider. */
const FLAGSHIP_DAMAGE_SHARE = 0.14;
/** Where rubble lands, as shares of the zone's length and half width. */
const RUBBLE = [
  { along: 0.38, across: -0.55, radius: 34 },
  { along: 0.62, across: 0.6, radius: 30 },
  { along: 0.9, across: -0.25, radius: 27 },
];

/** The rock that stands in a cliff's place, until it falls. */
export function findCliffRock({ rocks }: FlightState, cliff: Point): Rock | undefined {
  return rocks.find(({ kind, x, y }) => kind === 'cliff' && x === cliff.x && y === cliff.y);
}

/** How far down a cliff's zone a thing is; undefined if it does not touch the zone. */
export function metresAlongFallZone(cliff: Cliff, thing: Circle): number | undefined {
  const { along, across } = inFrameOf(cliff, thing);
  const beside = Math.abs(across) > cliff.halfWidth + thing.radius;
  return beside || along < 0 || along > cliff.metres + thing.radius ? undefined : along;
}

function applyRockfallDamage(flight: FlightContext, ship: Ship): void {
  const whole =
    ship.kind === 'flagship' ? ship.maxHull * FLAGSHIP_DAMAGE_SHARE : ship.maxHull + ship.maxShield + ship.armour;
  applyDamage(flight, ship, { damage: isRaider(ship) ? whole : PLAYER_DAMAGE, cause: 'fall' });
  if (ship.kind === 'flagship') openCore(flight, 'bait');
}

function advanceRockfall(flight: FlightContext, cliff: Cliff, fall: CliffFall): void {
  const { state, events } = flight;
  const passed = fall.metres;
  fall.metres = Math.min(cliff.metres, passed + FALL_SPEED * TICK_SECONDS);
  for (const ship of shipsOf(state)) {
    const along = metresAlongFallZone(cliff, ship) ?? Infinity;
    if (along - ship.radius > fall.metres || along + ship.radius < passed || fall.crossed.includes(ship.id)) continue;
    fall.crossed.push(ship.id);
    applyRockfallDamage(flight, ship);
  }
  for (const { along, across, radius } of RUBBLE) {
    const metres = cliff.metres * along;
    if (metres <= passed || metres > fall.metres) continue;
    const at = offset(offset(cliff, cliff.direction, metres), cliff.direction + TURN / 4, cliff.halfWidth * across);
    const { x, y } = addRock(state, { ...at, kind: 'ore', radius });
    events.push({ type: 'shell', x, y });
  }
}

function updateCliffFall(flight: FlightContext, cliff: Cliff, fall: CliffFall): void {
  const { state, events } = flight;
  if (fall.rumbleTicks === 0) advanceRockfall(flight, cliff, fall);
  else if (--fall.rumbleTicks === 0) {
    const rock = findCliffRock(state, cliff);
    state.rocks = state.rocks.filter((other) => other !== rock);
    events.push({ type: 'fall', x: cliff.x, y: cliff.y });
  }
}

export function cliffsFeature(standing: readonly Cliff[]): FlightFeature {
  return {
    afterCollisions(flight) {
      const { state, events } = flight;
      standing.forEach((cliff, index) => {
        let fall = state.falls.find((one) => one.cliff === index);
        if (!fall && findCliffRock(state, cliff)?.hull === 0) {
          // The cliff's foot is where the front starts.
          fall = { cliff: index, rumbleTicks: RUMBLE_TICKS, metres: cliff.radius, crossed: [] };
          state.falls.push(fall);
          events.push({ type: 'rumble', x: cliff.x, y: cliff.y });
        }
        if (fall) updateCliffFall(flight, cliff, fall);
      });
      state.falls = state.falls.filter(({ cliff, metres }) => metres < (standing[cliff]?.metres ?? 0));
    },
  };
}
