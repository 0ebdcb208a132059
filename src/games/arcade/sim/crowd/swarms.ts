// The life of a swarm: it is shown, its members arrive and keep their places, and those that are left leave.

import { roll, rollSign } from '@/engine/sim/dice';
import { TURN, wrapAngle } from '@/engine/sim/maths';
import { TICK_SECONDS } from '@/engine/sim/ticks';
import { bearing, distance, ORIGIN, toward, type Point } from '@/engine/sim/vector';
import type { SwarmerModel } from '@/space/content/swarmers';
import { FLAGSHIP_BERTH_METRES } from '@/space/sim/ai/swarmer';
import { isClearOfGravityWells } from '@/space/sim/currents';
import { flagshipOf } from '@/space/sim/flagship/core';
import type { FlightContext } from '@/space/sim/flight-context';
import { speedOf } from '@/space/sim/motion';
import { addRaider, emitArrival } from '@/space/sim/spawn';
import { FLEEING, type Raider, type Ship } from '@/space/sim/state';
import { ARENA_RADIUS } from '../arena-map';
import { arrivalPoint } from '../squads';
import { isDiving, isGathering, stationOf, SWARM_SHAPES } from './shapes';
import type { Swarm } from './state';

/** No swarmer arrives nearer to the ship than this. */
export const MIN_ARRIVAL_METRES = 240;
/** A swarmer this far from the ship has been left behind. */
export const STRAY_METRES = 1000;
/** This share of swarms gathers north or south of the ship, where an upright phone has room. The rest gather ahead of it. */
const UPRIGHT = { share: 0.4, swing: 0.4 };
const AHEAD_SWING = 1.2;
/** A gathering swarm keeps pace with a ship up to this speed, so one that flies at it hard still reaches it. */
const PACE_SPEED = 190;
/** The members of a swarm whose time is up leave over this many ticks. */
const LEAVING_TICKS = 30;
const RIM_METRES = 30;
const PACE_RIM_METRES = 180;

/** The bearing from the ship at which a swarm is to gather. In a duel it is away from the flagship. */
function chooseSide({ state }: FlightContext): number {
  const { player, dice } = state;
  const flagship = flagshipOf(state);
  if (roll(dice) >= UPRIGHT.share)
    return (flagship ? bearing(flagship, player) : player.heading) + roll(dice, -AHEAD_SWING, AHEAD_SWING);
  const northward = flagship ? player.y - flagship.y : roll(dice, -ARENA_RADIUS, ARENA_RADIUS) - player.y;
  return (northward > 0 ? TURN / 4 : -TURN / 4) + roll(dice, -UPRIGHT.swing, UPRIGHT.swing);
}

export function newSwarm(flight: FlightContext, model: SwarmerModel, size: number): Swarm {
  const { player, dice } = flight.state;
  const { arrivalMetres, tellTicks } = SWARM_SHAPES[model];
  const { x, y } = arrivalMetres === 0 ? player : arrivalPoint(flight, chooseSide(flight), arrivalMetres);
  const side = arrivalMetres === 0 ? roll(dice, 0, TURN) : bearing(player, { x, y });
  const spin = rollSign(dice);
  // A flock or a snake begins side-on, so that its first turn does not take it into the guns.
  const direction = side + TURN / 2 + (model === 'gnat' || model === 'eel' ? (spin * TURN) / 4 : 0);
  return { x, y, model, direction, side, spin, size, firstId: 0, tellTicks, ageTicks: 0, trail: [] };
}

/** Whether a member may arrive at a place. One that may not stays away. */
export function canArriveAt({ state, rules }: Pick<FlightContext, 'state' | 'rules'>, place: Point): boolean {
  const flagship = flagshipOf(state);
  return (
    (!flagship || distance(place, flagship) > flagship.radius + FLAGSHIP_BERTH_METRES) &&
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

/** A swarm that is being shown moves with the ship, so that it never arrives on top of it. A lane stays put. */
function updateTell(flight: FlightContext, swarm: Swarm): void {
  if (swarm.model !== 'dart') Object.assign(swarm, stationOf(swarm, flight.state.player));
  if (--swarm.tellTicks === 0) bringMembers(flight, swarm);
}

/** Carries a gathering swarm along with the ship, but never toward the rim from close by it. */
function keepPace(swarm: Swarm, ship: Ship): void {
  const metres = Math.min(speedOf(ship), PACE_SPEED) * TICK_SECONDS;
  const { x, y } = toward(ORIGIN, { x: ship.vx, y: ship.vy }, metres);
  if (distance(swarm, ORIGIN) > ARENA_RADIUS - PACE_RIM_METRES && x * swarm.x + y * swarm.y > 0) return;
  for (const place of [swarm, ...swarm.trail]) {
    place.x += x;
    place.y += y;
  }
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
  if (isGathering(swarm)) keepPace(swarm, state.player);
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
    if (swarm.model === 'picket') member.heading = wrapAngle(swarm.direction);
    // One that was lured away comes back once the lure is gone.
    if (member.preyId !== FLEEING && !state.crafts.some(({ id }) => id === member.preyId)) member.preyId = FLEEING;
    members++;
  }
  return members;
}
