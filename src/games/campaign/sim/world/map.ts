// Law 4: a world's map comes from its own seed and nothing else, so it is never saved.

import { CRAFTS } from '@/space/content/crafts';
import { NO_HAZARDS } from '@/space/content/base-rules';
import { worldAt, type World } from '@/space/content/worlds';
import { createDice, roll, rollPoint, rollSign, type Dice } from '@/engine/sim/dice';
import { TURN } from '@/engine/sim/maths';
import { memoisedByKey, memoised } from '@/engine/sim/memoise';
import { bearing, distance, gap, offset, ORIGIN, type Circle } from '@/engine/sim/vector';
import { gravityWellOf } from '@/space/sim/currents';
import { FENCE_CYCLE_TICKS, createFence, pylonsOf } from '@/space/sim/features/pylons';
import type { PylonFence, Whirlpool, Hazards, BlackHole } from '@/space/sim/hazards';
import type { RockSpec } from '@/space/sim/spawn';
import { ROCK_GAP_METRES, generateRocks } from '@/space/sim/terrain';
import { hasRoomFor, laySites, type Site } from './sites';

export interface MapRock extends RockSpec {
  id: number;
  /** For ore: the units that it holds untouched, and the site of its field. */
  reserve?: number;
  site?: number;
}

export interface WorldMap {
  sites: readonly Site[];
  /** The rocks of its sites and fences. `rocksIn` gives these, and then the scattered ones. */
  fixtures: readonly MapRock[];
  hazards: Hazards;
  /** Where a hole's pull is too strong to fly by. */
  wells: readonly Circle[];
  /** All that an autopilot keeps out of. No two touch. */
  dangers: readonly Circle[];
}

/** Law 7. */
export const SHELTER: Circle = { x: 0, y: 0, radius: CRAFTS.station.radius + 400 };
const FIRST_ROCK_ID = 2;
const HOLE = { radius: 55, reach: 620 };
const GREAT_HOLE: BlackHole = { x: -900, y: 3400, radius: 190, reach: 2300 };
/** An autopilot gives clouds and arcs this much room. */
const HAZARD_MARGIN_METRES = 50;
const GATE = { radius: 110, share: 0.74 };
const FIELD = { rocks: 6, ring: 225, hardness: 14, unitsPerMetre: 0.45 };
const PLACING_TRIES = 400;

function gateSites(world: World): Site[] {
  return world.gates.map((to) => {
    const at = offset(ORIGIN, bearing(world.place, worldAt(to).place), world.radius * GATE.share);
    return { kind: 'gate', x: Math.round(at.x), y: Math.round(at.y), radius: GATE.radius, to };
  });
}

/** Keeps each candidate that is allowed beside those before it, until there are enough. */
function scatter<T>(count: number, candidate: () => T, allowed: (thing: T, others: readonly T[]) => boolean): T[] {
  const things: T[] = [];
  for (let tries = 0; things.length < count && tries < count * PLACING_TRIES; tries++) {
    const thing = candidate();
    if (allowed(thing, things)) things.push(thing);
  }
  return things;
}

/** No stream runs through a gate, where a ship must be able to lie still. */
function layGyres(dice: Dice, world: World): Whirlpool[] {
  const { law, radius } = world;
  const outer = (gyre: Whirlpool): Circle => ({ x: gyre.x, y: gyre.y, radius: gyre.radius + gyre.halfWidth });
  return scatter<Whirlpool>(
    law.gyres ?? 0,
    () => ({
      ...rollPoint(dice, ORIGIN, radius),
      radius: roll(dice, 520, 900),
      halfWidth: 190,
      speed: 135 * rollSign(dice),
    }),
    (gyre, others) =>
      [SHELTER, ...others.map(outer)].every((other) => gap(outer(gyre), other) > 0) &&
      gateSites(world).every((gate) => Math.abs(distance(gate, gyre) - gyre.radius) > gyre.halfWidth + gate.radius) &&
      distance(gyre, ORIGIN) + outer(gyre).radius < radius,
  );
}

function fenceZone({ x, y, radius }: PylonFence): Circle {
  return { x, y, radius: radius + HAZARD_MARGIN_METRES };
}

function layFences(dice: Dice, world: World, taken: readonly Circle[]): PylonFence[] {
  const candidate = (): PylonFence => {
    const [at, radius, direction] = [rollPoint(dice, ORIGIN, world.radius), roll(dice, 150, 220), roll(dice, 0, TURN)];
    return createFence(at, direction, radius, Math.floor(roll(dice, 0, FENCE_CYCLE_TICKS)));
  };
  return scatter(world.law.fences ?? 0, candidate, (fence, others) =>
    hasRoomFor(world, fenceZone(fence), [...taken, ...others.map(fenceZone)]),
  );
}

/** A field is a ring of rocks, with room between them and in the middle. */
function rocksOfSite(dice: Dice, site: Site, index: number): Omit<MapRock, 'id'>[] {
  if (site.kind === 'wreck') return [{ kind: 'wreck', x: site.x, y: site.y, radius: site.radius, site: index }];
  if (site.kind !== 'field') return [];
  const first = roll(dice, 0, TURN);
  return Array.from({ length: FIELD.rocks }, (_, place) => {
    const radius = Math.round(roll(dice, 30, 48));
    const at = offset(site, first + (TURN * place) / FIELD.rocks, FIELD.ring + roll(dice, -15, 25));
    return {
      ...at,
      kind: 'ore',
      radius,
      hardness: FIELD.hardness,
      reserve: Math.round(radius * FIELD.unitsPerMetre),
      site: index,
    };
  });
}

/** In whole metres and all of one shape, which takes a quarter of the memory. */
function toMapRock(
  { kind, x, y, radius, vx = 0, vy = 0, hardness, reserve, site }: Omit<MapRock, 'id'>,
  id: number,
): MapRock {
  const whole = (metres: number): number => Math.round(metres) | 0;
  return {
    id,
    kind,
    x: whole(x),
    y: whole(y),
    radius: whole(radius),
    vx: whole(vx),
    vy: whole(vy),
    hardness,
    reserve,
    site,
  };
}

export function generateMap(number: number): WorldMap {
  const world = worldAt(number);
  const dice = createDice(world.terrain.seed + 1);
  const great = world.law.greatHole ? [GREAT_HOLE] : [];
  const fixed: Site[] = [
    { kind: 'station', ...SHELTER },
    ...gateSites(world),
    ...great.map((hole): Site => ({ kind: 'hole', ...gravityWellOf(hole) })),
  ];
  const sites = laySites(dice, world, fixed, gravityWellOf({ ...ORIGIN, ...HOLE }).radius);
  const holes = [
    ...great,
    ...sites
      .slice(fixed.length)
      .filter(({ kind }) => kind === 'hole')
      .map(({ x, y }) => ({ x, y, ...HOLE })),
  ];
  const cloudSites = sites.filter(({ kind }) => kind === 'cloud');
  const clouds = cloudSites.map(({ x, y, radius }) => ({ x, y, radius: radius - HAZARD_MARGIN_METRES }));
  const fences = layFences(dice, world, sites);
  const plans = [...sites.flatMap((site, index) => rocksOfSite(dice, site, index)), ...pylonsOf(fences)];
  const flareStart = world.law.flares ? world.radius + ROCK_GAP_METRES : null;
  const wells = holes.map(gravityWellOf);
  return {
    sites,
    fixtures: plans.map((plan, index) => toMapRock(plan, FIRST_ROCK_ID + index)),
    hazards: { ...NO_HAZARDS, holes, gyres: layGyres(dice, world), fences, clouds, flareStart, shelter: SHELTER },
    wells,
    dangers: [...wells, ...cloudSites, ...fences.map(fenceZone)],
  };
}

export const mapOf = memoised(generateMap);

/** Only the latest world's are kept, so asking about two worlds by turns lays them again each time. */
export const rocksIn = memoisedByKey(String, (number: number): readonly MapRock[] => {
  const { terrain, radius } = worldAt(number);
  const { sites, fixtures, hazards } = mapOf(number);
  const scatters = terrain.rocks.filter(({ kind }) => kind !== 'ore');
  const plans = generateRocks({ ...terrain, rocks: scatters }, radius, [...sites, ...hazards.fences.map(fenceZone)]);
  return [...fixtures, ...plans.map((plan, index) => toMapRock(plan, FIRST_ROCK_ID + fixtures.length + index))];
});

export function mapRock(world: number, id: number): MapRock | undefined {
  return rocksIn(world)[id - FIRST_ROCK_ID];
}
