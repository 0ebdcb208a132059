// The life of a swarm: it is shown, its members arrive and keep their places, and those that are left leave.

import { roll, rollSign } from '@/engine/sim/dice';
import { TURN } from '@/engine/sim/maths';
import { bearing, distance, offset, ORIGIN, type Point } from '@/engine/sim/vector';
import type { SwarmerModel } from '@/space/content/swarmers';
import { isClearOfGravityWells } from '@/space/sim/currents';
import { flagshipOf } from '@/space/sim/flagship/core';
import type { FlightContext } from '@/space/sim/flight-context';
import { addRaider, emitArrival } from '@/space/sim/spawn';
import { FLEEING, type Raider } from '@/space/sim/state';
import { ARENA_RADIUS } from '../arena-map';
import { arrivalPoint } from '../squads';
import { isDiving, SWARM_SHAPES } from './shapes';
import type { Swarm } from './state';

/** No swarmer arrives nearer to the ship than this. */
export const MIN_ARRIVAL_METRES = 240;
/** A swarmer this far from the ship has been left behind. */
export const STRAY_METRES = 1000;
/** A swarm forms within this many radians of the way that the ship is heading, so that it is met and not left behind. */
const ARRIVAL_SWING = 1.9;
/** The members of a swarm whose time is up leave over this many ticks. */
const LEAVING_TICKS = 30;
const RIM_METRES = 30;

export function newSwarm(flight: FlightContext, model: SwarmerModel, size: number): Swarm {
  const { player, dice } = flight.state;
  const { arrivalMetres, tellTicks } = SWARM_SHAPES[model];
  const flagship = flagshipOf(flight.state);
  const swing = roll(dice, -ARRIVAL_SWING, ARRIVAL_SWING);
  const side = flagship ? bearing(flagship, player) + swing / 2 : player.heading + swing;
  const { x, y } = arrivalMetres === 0 ? player : arrivalPoint(flight, side, arrivalMetres);
  const direction = arrivalMetres === 0 ? roll(dice, 0, TURN) : bearing({ x, y }, player);
  return { x, y, model, direction, spin: rollSign(dice), size, firstId: 0, tellTicks, ageTicks: 0, trail: [] };
}

/** Whether a member may arrive at a place. One that may not stays away. */
export function canArriveAt({ state, rules }: Pick<FlightContext, 'state' | 'rules'>, place: Point): boolean {
  return (
    distance(place, state.player) >= MIN_ARRIVAL_METRES &&
    distance(place, ORIGIN) < ARENA_RADIUS - RIM_METRES &&
    isClearOfGravityWells(rules.hazards.holes, place)
  );
}

function bringMembers(flight: FlightContext, swarm: Swarm): void {
  const { state } = flight;
  swarm.firstId = state.nextId;
  for (let index = 0; index < swarm.size; index++) {
    const place = SWARM_SHAPES[swarm.model].placeOf(swarm, index);
    if (canArriveAt(flight, place)) {
      const member = addRaider(flight, swarm.model, place);
      member.preyId = FLEEING;
      emitArrival(flight, member);
    }
    state.nextId = swarm.firstId + index + 1;
  }
}

/** A swarm that is being shown backs away from the ship, as a warp does. A ring stays round it, and a lane stays put. */
function updateTell(flight: FlightContext, swarm: Swarm): void {
  const { player } = flight.state;
  const { arrivalMetres } = SWARM_SHAPES[swarm.model];
  if (swarm.model !== 'dart' && (arrivalMetres === 0 || distance(swarm, player) < arrivalMetres))
    Object.assign(swarm, offset(player, bearing(player, swarm), arrivalMetres));
  if (--swarm.tellTicks === 0) bringMembers(flight, swarm);
}

function isLeaving({ state }: FlightContext, swarm: Swarm, member: Raider): boolean {
  const overTicks = swarm.ageTicks - SWARM_SHAPES[swarm.model].lifeTicks;
  return (
    overTicks * swarm.size > LEAVING_TICKS * (member.id - swarm.firstId) ||
    distance(member, state.player) > STRAY_METRES ||
    (distance(member, ORIGIN) > ARENA_RADIUS - RIM_METRES && distance(member.post, ORIGIN) > ARENA_RADIUS)
  );
}

/** Ends a swarm's time, so that its members leave. */
export function dismissSwarm(swarm: Swarm): void {
  swarm.ageTicks = Math.max(swarm.ageTicks, SWARM_SHAPES[swarm.model].lifeTicks);
}

/** Advances a swarm by one tick. Returns how many members it has, or will have. */
export function updateSwarm(flight: FlightContext, swarm: Swarm): number {
  if (swarm.tellTicks > 0) {
    updateTell(flight, swarm);
    return swarm.size;
  }
  const { state, events } = flight;
  const shape = SWARM_SHAPES[swarm.model];
  swarm.ageTicks++;
  shape.move(swarm, state.player);
  const move = isDiving(swarm) ? 'attack' : 'approach';
  let members = 0;
  for (const member of state.raiders) {
    const index = member.id - swarm.firstId;
    if (index < 0 || index >= swarm.size || member.fuse) continue;
    if (isLeaving(flight, swarm, member)) {
      state.raiders = state.raiders.filter((other) => other !== member);
      events.push({ type: 'leave', x: member.x, y: member.y });
      continue;
    }
    member.post = shape.placeOf(swarm, index);
    member.move = move;
    // One that was lured away comes back once the lure is gone.
    if (member.preyId !== FLEEING && !state.crafts.some(({ id }) => id === member.preyId)) member.preyId = FLEEING;
    members++;
  }
  return members;
}
