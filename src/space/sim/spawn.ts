// Creates the things in a flight. Each kind is made in one place, so that V8 gives all of them one hidden class.

import { createDice, roll, rollSign } from '@/engine/sim/dice';
import { cos, sin, TURN } from '@/engine/sim/maths';
import { seconds } from '@/engine/sim/ticks';
import { bearing, offset, ORIGIN, type Circle, type Point } from '@/engine/sim/vector';
import type { Duel } from './flagship/state';
import { craftHull, hullOf, isSwarmer, raiderHull, type FlightContext, type SpawnContext } from './flight-context';
import { findFreePosition } from './placement';
import type { FlightRules, HullStats } from './rules';
import type { Body, Craft, FlightState, PlayerShip, Raider, Rock, RockKind, Supply, EliteAbility } from './state';

const ROCK_HULL_PER_METRE: Record<RockKind, number> = {
  asteroid: 12,
  ore: 1.7,
  debris: 1,
  wreck: 3.2,
  ice: 0.8,
  mine: 0.6,
  pylon: 1,
  cliff: 2.4,
  puck: 1,
  turret: 3,
  plate: 12,
};
const ROCK_SALVAGE_PER_METRE: Partial<Record<RockKind, number>> = { ore: 0.4, debris: 0.12, wreck: 0.8 };

export interface RockSpec extends Circle {
  kind: RockKind;
  vx?: number;
  vy?: number;
  /** Hull for each metre of radius, overriding the default for its kind. */
  hardness?: number;
}

type Velocity = { direction: number; speed: number };
type ShipBase = Omit<PlayerShip, 'kind' | 'graceTicks'>;

export interface Loadout {
  model: string;
  supplies: Record<Supply, number>;
  pulseCharge: number;
}

/** Callers extend this with Object.assign. V8 gives each spread copy its own hidden class, which slows a tick severalfold. */
function createShipBase(id: number, model: string, hull: HullStats, at: Point): ShipBase {
  return {
    id,
    x: at.x,
    y: at.y,
    lastX: at.x,
    lastY: at.y,
    vx: 0,
    vy: 0,
    radius: hull.radius,
    slowedTicks: 0,
    hull: hull.hull,
    maxHull: hull.hull,
    model,
    heading: TURN / 4,
    turn: 0,
    thrust: 0,
    shield: hull.shield,
    maxShield: hull.shield,
    armour: hull.armour,
    calmTicks: 0,
    reloadTicks: 0,
  };
}

export function emptyEntities(): Omit<FlightState, 'tick' | 'arrivedTick' | 'nextId' | 'dice' | 'player' | 'kit'> {
  return { raiders: [], crafts: [], rocks: [], shots: [], pickups: [], waves: [], warps: [], falls: [], duel: null };
}

/** An empty flight with the player at the origin. */
export function createFlight(rules: FlightRules, seed: number, loadout: Loadout): FlightState {
  const hull = hullOf(rules, { kind: 'player', model: loadout.model });
  return {
    tick: 0,
    arrivedTick: 0,
    nextId: 2,
    dice: createDice(seed),
    player: Object.assign(createShipBase(1, loadout.model, hull, ORIGIN), { kind: 'player', graceTicks: 0 } as const),
    kit: {
      pulseCharge: loadout.pulseCharge,
      turboFuel: 1,
      turboSpent: false,
      supplies: { ...loadout.supplies },
      salvage: 0,
      aimedId: 0,
      mounts: [],
      barrel: 1,
      handsOff: false,
      guardTicks: 0,
      dose: 0,
      slingTicks: 0,
      power: 1,
    },
    ...emptyEntities(),
  };
}

function createDuel(flagshipId: number): Duel {
  const clocks = { ageTicks: 0, restTicks: 0, openTicks: 0, waryTicks: 0 };
  return { flagshipId, phase: 0, cursor: 0, ...clocks, meter: 0, refuge: null, partIds: [], spin: 0, attack: null };
}

export function addRaider({ state, rules }: SpawnContext, model: string, wanted: Point): Raider {
  const hull = raiderHull(rules, model);
  const at = findFreePosition(state, { x: wanted.x, y: wanted.y, radius: hull.radius });
  const raider: Raider = Object.assign(createShipBase(state.nextId++, model, hull, at), {
    kind: hull.phases ? 'flagship' : 'raider',
    move: 'approach',
    moveTicks: 0,
    flank: rollSign(state.dice),
    post: at,
    preyId: 0,
    aim: 0,
    guard: hull.guard ?? 0,
    trick: null,
    trickTicks: 0,
    fuse: null,
  } as const);
  raider.heading = bearing(at, state.player);
  // A squad that arrives together should not fire as one.
  raider.reloadTicks = seconds(roll(state.dice, 0, 0.8));
  state.raiders.push(raider);
  if (hull.phases) state.duel = createDuel(raider.id);
  return raider;
}

/** Tells the view and the sound of a body that has just been added. */
export function emitArrival({ events }: FlightContext, target: Body): void {
  events.push({ type: 'arrive', x: target.x, y: target.y, target });
}

/** A swarmer is never an elite. */
export function makeElite(rules: FlightRules, raider: Raider, trick: EliteAbility): void {
  if (isSwarmer(rules, raider)) return;
  const { elites } = rules;
  raider.trick = trick;
  raider.hull = raider.maxHull = Math.round(raider.maxHull * elites.toughness);
  raider.shield = raider.maxShield = Math.round(raider.maxShield * elites.toughness);
}

/** Adds a raider at the edge of another, already flying outward. */
export function launchRaider(flight: FlightContext, model: string, from: Circle, velocity: Velocity): Raider {
  const { direction, speed } = velocity;
  const raider = addRaider(flight, model, offset(from, direction, from.radius));
  raider.heading = direction;
  raider.vx = cos(direction) * speed;
  raider.vy = sin(direction) * speed;
  return raider;
}

export function addCraft({ state, rules }: SpawnContext, model: string, wanted: Point): Craft {
  const hull = craftHull(rules, model);
  const at = findFreePosition(state, { x: wanted.x, y: wanted.y, radius: hull.radius });
  const craft: Craft = Object.assign(createShipBase(state.nextId++, model, hull, at), { kind: hull.kind });
  state.crafts.push(craft);
  return craft;
}

/** Makes a rock exactly where `plan` says, without looking for a free place. */
export function createRock(id: number, plan: RockSpec): Rock {
  const { x, y, radius, kind } = plan;
  const hull = Math.round(radius * (plan.hardness ?? ROCK_HULL_PER_METRE[kind]));
  const salvage = Math.round(radius * (ROCK_SALVAGE_PER_METRE[kind] ?? 0));
  const { vx = 0, vy = 0 } = plan;
  return { id, x, y, lastX: x, lastY: y, vx, vy, radius, slowedTicks: 0, hull, maxHull: hull, kind, salvage };
}

export function addRock(state: FlightState, plan: RockSpec): Rock {
  const rock = createRock(state.nextId++, { ...plan, ...findFreePosition(state, plan) });
  state.rocks.push(rock);
  return rock;
}
