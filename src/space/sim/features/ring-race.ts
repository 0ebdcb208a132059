// Runs a ring race. Rings count only in order and forward, and rivals fly by the same physics as the player.

import { roll, rollSign, type Dice } from '@/engine/sim/dice';
import { clamp, length, lerp, TURN } from '@/engine/sim/maths';
import { seconds } from '@/engine/sim/ticks';
import { distance, gap, inFrameOf, isWithin, offset, type Circle, type Point } from '@/engine/sim/vector';
import { driftVelocityAt, gravityWellOf } from '../currents';
import { rechargeShield } from '../damage';
import { hullOf, type FlightFeature, type FlightContext, type SpawnContext } from '../flight-context';
import type { Hazards } from '../hazards';
import { steer } from '../helm';
import { burnTurbo } from '../gadgets';
import { speedOf } from '../motion';
import { raceHelm } from '../ai/racer';
import { findFreePosition, displaceOverlapping, teleport } from '../placement';
import {
  CLEAN_PASS,
  shipOfRacer,
  type Entrant,
  type Race,
  type Racer,
  type Ring,
  type RivalStyle,
} from '../race-state';
import { addCraft } from '../spawn';
import type { DamageCause, FlightState, Ship } from '../state';
import { fenceChargeAt } from './pylons';

const COUNTDOWN_TICKS = seconds(3);
/** Crossing a ring's line this near outside it is a miss. Farther off, it is only another part of the course. */
const MISS_METRES = 260;
const THINK_TICKS = 5;
export const RACER_SIGHT_METRES = 400;
const STARTING_GRID = { backMetres: 150, apartMetres: 62 };
/** A hit from a hazard stalls a racer and empties its turbo, so that it costs time as well as hull. */
const STALL = { causes: ['lightning', 'flare'] as readonly DamageCause[], ticks: seconds(0.7) };
const WRECK_TICKS = seconds(2);
/** The chance, for each share of sloppiness, that a rival aims wide of a ring altogether. */
const BLUNDER = { chance: 0.1, error: 1.45 };
/** A patient rival keeps this much throttle in hand beyond any current or pull, so that it is never swept away. */
const MIN_HEADWAY = 0.42;
/** A rival that is still short of its ring this long after refocusing may be falling into one hole again and again, so it goes round them. */
const WARY = { afterTicks: seconds(12), holeRadii: 3 };

export interface Circuit {
  rings: readonly Ring[];
  /** The rocks that a pilot can see from a place, for a game that keeps only some of them in the flight. */
  rocksNear?: (place: Point) => readonly Circle[];
  /** Something that a rival flies through on the way to its next ring. */
  detourOf?: (racer: Racer, ship: Ship) => Ring | undefined;
  /** A rival that has taken this long over a ring drops its aiming error, which could keep a slow ship beside the ring for good. */
  refocusTicks?: number;
}

function rollAimError(dice: Dice, { sloppiness }: RivalStyle): number {
  return roll(dice) < sloppiness * BLUNDER.chance
    ? BLUNDER.error * rollSign(dice)
    : roll(dice, -sloppiness, sloppiness);
}

/** Puts the field side by side behind the first ring, with the player second from the left. */
export function lineUpRacers(flight: SpawnContext, first: Ring, entrants: readonly Entrant[]): Race {
  const { state } = flight;
  const middle = offset(first, first.direction, -STARTING_GRID.backMetres);
  const gridPosition = (place: number): Point =>
    offset(middle, first.direction - TURN / 4, (place - entrants.length / 2) * STARTING_GRID.apartMetres);
  teleport(state.player, gridPosition(1));
  displaceOverlapping(state, state.player);
  const rivals = entrants.map(({ pilot, style }, index): Racer => {
    const ship = addCraft(flight, 'rival', gridPosition(index === 0 ? 0 : index + 1));
    ship.heading = first.direction;
    const helm = { x: 0, y: 0, turbo: false, brake: false };
    const rival = {
      style: { ...style },
      helm,
      error: index === 0 ? 0.6 : -0.3 * index,
      turboFuel: 1,
      turboSpent: false,
    };
    return { id: ship.id, pilot, splits: [], missed: false, rival };
  });
  state.player.heading = first.direction;
  const player: Racer = { id: state.player.id, pilot: 'player', splits: [], missed: false, rival: null };
  return { startTick: state.tick + COUNTDOWN_TICKS, racers: [player, ...rivals] };
}

/** What is in a racer's way: bodies, and any fence that its flicker shows will be arcing when the ship gets there. */
export function obstaclesAhead(
  state: FlightState,
  { fences }: Hazards,
  ship: Ship,
  seen?: readonly Circle[],
): Circle[] {
  const { crafts, tick } = state;
  const near = (thing: Circle): boolean => isWithin(thing, ship, RACER_SIGHT_METRES);
  const live = fences.filter((fence) => {
    const arrival = tick + seconds(Math.min(1.2, distance(fence, ship) / Math.max(1, speedOf(ship))));
    if (!near(fence) || gap(fence, ship) <= 0) return false;
    return [-10, 10].some((slack) => fenceChargeAt(fence, arrival + slack) === 1);
  });
  const traffic = crafts.filter((craft) => craft.kind !== 'rival' && near(craft));
  return (seen ?? state.rocks).filter(near).concat(traffic, live);
}

/** `drift` is a share of cruising speed. */
function pacedStyle(style: RivalStyle, ringsLead: number, drift: number): RivalStyle {
  if (!style.patience) return style;
  const wanted = style.throttle * (1 - style.patience * (ringsLead + 1));
  return { ...style, throttle: clamp(Math.max(wanted, MIN_HEADWAY + drift), 0, 1) };
}

function flyRival({ state, rules }: FlightContext, race: Race, racer: Racer, circuit: Circuit): void {
  const { rings, rocksNear, detourOf, refocusTicks = Infinity } = circuit;
  const { rival, splits } = racer;
  const ship = shipOfRacer(state, racer);
  if (!rival || !ship) return;
  const hull = hullOf(rules, ship);
  const next = rings[splits.length];
  if (!next) rival.helm = { x: 0, y: 0, turbo: false, brake: false };
  else if ((state.tick + ship.id) % THINK_TICKS === 0) {
    const ringTicks = state.tick - race.startTick - (splits.at(-1) ?? 0);
    if (ringTicks > refocusTicks) rival.error = 0;
    const holes = ringTicks > refocusTicks + WARY.afterTicks ? rules.hazards.holes : [];
    const solids = obstaclesAhead(state, rules.hazards, ship, rocksNear?.(ship)).concat(
      holes.map((hole) => ({ ...hole, radius: hole.radius * WARY.holeRadii })),
    );
    const detour = detourOf?.(racer, ship);
    const way = detour ? { next: detour, after: next } : { next, after: rings[splits.length + 1] };
    const field = [state.player, ...state.crafts];
    const drift = driftVelocityAt(rules.hazards, ship);
    const observation = { ship, hull, ...way, solids, field, drift, tank: rival, burning: rival.helm.turbo };
    const lead = splits.length - (race.racers[0]?.splits.length ?? 0);
    const style = pacedStyle(rival.style, lead, length(drift.x, drift.y) / hull.cruise);
    rival.helm = raceHelm(observation, style, rival.error);
    if (style.patience && lead >= 0) rival.helm.turbo = false;
  }
  const { x, y, turbo, brake } = rival.helm;
  steer(ship, hull, { x, y, brake, turbo: burnTurbo(rival, rules.gear.turboSeconds, turbo && !brake) });
  rechargeShield(ship);
}

/** How far from the middle a ship crossed a ring's line, going forward, in this tick; undefined if it did not, or is far off. */
function ringCrossingOffset(ring: Ring, ship: Ship): number | undefined {
  const flown = Math.abs(ship.x - ship.lastX) + Math.abs(ship.y - ship.lastY);
  if (!isWithin(ring, ship, ring.radius + MISS_METRES + flown)) return undefined;
  const now = inFrameOf(ring, ship);
  if (now.along <= 0) return undefined;
  const before = inFrameOf(ring, { x: ship.lastX, y: ship.lastY });
  if (before.along > 0) return undefined;
  return Math.abs(lerp(before.across, now.across, before.along / (before.along - now.along)));
}

function checkRingPass({ state, events }: FlightContext, racer: Racer, rings: readonly Ring[], ticks: number): void {
  const next = rings[racer.splits.length];
  const after = rings[racer.splits.length + 1];
  const ship = shipOfRacer(state, racer);
  if (!ship || !next) return;
  const off = ringCrossingOffset(next, ship) ?? Infinity;
  const skipped = after !== undefined && (ringCrossingOffset(after, ship) ?? Infinity) <= after.radius;
  if (off <= next.radius) {
    const clean = off <= next.radius * CLEAN_PASS.share;
    const tank = racer.rival ?? state.kit;
    if (clean) tank.turboFuel = Math.min(1, tank.turboFuel + CLEAN_PASS.fuel);
    racer.splits.push(ticks);
    racer.missed = false;
    if (racer.rival) racer.rival.error = rollAimError(state.dice, racer.rival.style);
    events.push({ type: 'ring', x: next.x, y: next.y, target: ship, clean });
  } else if (skipped || off <= next.radius + MISS_METRES) {
    racer.missed = true;
    if (racer.rival) racer.rival.error = 0;
    events.push({ type: 'miss', x: next.x, y: next.y, target: ship });
  }
}

/** A wrecked racer is put back at the last ring that no hole pulls hard on, whole, and is slow for a while. */
function respawnIfWrecked(flight: FlightContext, racer: Racer, rings: readonly Ring[]): void {
  const { state } = flight;
  const standing = shipOfRacer(state, racer);
  if (standing && standing.hull > 0) return;
  const wells = flight.rules.hazards.holes.map(gravityWellOf);
  const passed = rings.slice(0, Math.max(1, racer.splits.length));
  const ring = passed.findLast((one) => wells.every((well) => distance(well, one) > well.radius)) ?? state.player;
  const ship = standing ?? Object.assign(addCraft(flight, 'rival', ring), { id: racer.id });
  if (standing) teleport(ship, findFreePosition(state, { x: ring.x, y: ring.y, radius: ship.radius }));
  Object.assign(ship, { hull: ship.maxHull, shield: ship.maxShield, slowedTicks: WRECK_TICKS });
}

/** List this after the hazard features, because it reacts to their hits. */
export function ringRaceFeature(circuit: Circuit, race: Race): FlightFeature {
  const { rings } = circuit;
  return {
    beforeMove(flight) {
      for (const racer of race.racers) {
        respawnIfWrecked(flight, racer, rings);
        if (flight.state.tick > race.startTick) flyRival(flight, race, racer, circuit);
      }
    },
    afterCollisions(flight) {
      const { state } = flight;
      for (const event of flight.events) {
        if (event.type !== 'hit' || !STALL.causes.includes(event.cause)) continue;
        const racer = race.racers.find(({ id }) => id === event.target.id);
        if (!racer) continue;
        event.target.slowedTicks = STALL.ticks;
        Object.assign(racer.rival ?? state.kit, { turboFuel: 0, turboSpent: true });
      }
      if (state.tick > race.startTick)
        for (const racer of race.racers) checkRingPass(flight, racer, rings, state.tick - race.startTick);
    },
  };
}
