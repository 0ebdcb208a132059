// Generates each world's original map from its seed. Frozen: saves name its rocks and sites by the ids given here,
// and the golden tests fail if any moves. To add to a world, write a layer (content/map-layers.ts).

import { createDice, roll, rollPoint, rollSign, type Dice } from '@/engine/sim/dice';
import { TURN } from '@/engine/sim/maths';
import { memoisedByKey, memoised } from '@/engine/sim/memoise';
import { bearing, distance, gap, offset, ORIGIN, type Circle } from '@/engine/sim/vector';
import { NO_HAZARDS } from '@/space/content/base-rules';
import { CRAFTS } from '@/space/content/crafts';
import { worldAt, type World } from '@/space/content/worlds';
import { gravityWellOf } from '@/space/sim/currents';
import { FENCE_CYCLE_TICKS, createFence, pylonsOf } from '@/space/sim/features/pylons';
import type { PylonFence, Whirlpool, Hazards, BlackHole } from '@/space/sim/hazards';
import { ROCK_GAP_METRES, generateRocks } from '@/space/sim/terrain';
import { GALAXY, galaxyEntryOf } from '../../content/galaxy';
import type { Site, SiteSpec } from '../../content/map-layers';
import { cloudOf, HAZARD_MARGIN_METRES, HOLE, holesAmong, rocksOfSite, toMapRock, type MapRock } from './map-parts';
import { hasRoomFor, laySites } from './sites';

export interface WorldMap {
  sites: readonly Site[];
  /** Every rock but the original layer's scattered ones, which are too many to keep for each world. */
  fixtures: readonly MapRock[];
  hazards: Hazards;
  /** Where a hole's pull is too strong to fly by. */
  wells: readonly Circle[];
  /** All that an autopilot keeps out of. No two touch. */
  dangers: readonly Circle[];
}

/** The safe zone round the station. */
export const SHELTER: Circle = { x: 0, y: 0, radius: CRAFTS.station.radius + 400 };
export const FIRST_ROCK_ID = 2;
const GREAT_HOLE: BlackHole = { x: -900, y: 3400, radius: 190, reach: 2300 };
const GATE = { radius: 110, share: 0.74 };
const PLACING_TRIES = 400;

function gateSites(world: World): SiteSpec[] {
  const { gates, place } = GALAXY[world.key];
  return gates.map((to) => {
    const at = offset(ORIGIN, bearing(place, galaxyEntryOf(to).place), world.radius * GATE.share);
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

export function generateMap(number: number): WorldMap {
  const world = worldAt(number);
  const dice = createDice(world.terrain.seed + 1);
  const great = world.law.greatHole ? [GREAT_HOLE] : [];
  const fixed: SiteSpec[] = [
    { kind: 'station', ...SHELTER },
    ...gateSites(world),
    ...great.map((hole): SiteSpec => ({ kind: 'hole', ...gravityWellOf(hole) })),
  ];
  const sites = laySites(dice, world, fixed, gravityWellOf({ ...ORIGIN, ...HOLE }).radius).map((site, id): Site =>
    Object.assign(site, { id }),
  );
  const holes = [...great, ...holesAmong(sites.slice(fixed.length))];
  const cloudSites = sites.filter(({ kind }) => kind === 'cloud');
  const clouds = cloudSites.map(cloudOf);
  const fences = layFences(dice, world, sites);
  const rocks = [...sites.flatMap((site) => rocksOfSite(dice, site)), ...pylonsOf(fences)];
  const flareStart = world.law.flares ? world.radius + ROCK_GAP_METRES : null;
  const wells = holes.map(gravityWellOf);
  return {
    sites,
    fixtures: rocks.map((rock, index) => toMapRock(rock, FIRST_ROCK_ID + index)),
    hazards: { ...NO_HAZARDS, holes, gyres: layGyres(dice, world), fences, clouds, flareStart, shelter: SHELTER },
    wells,
    dangers: [...wells, ...cloudSites, ...fences.map(fenceZone)],
  };
}

/** The original layer alone. Play reads `currentMap`; this is for what must never move, such as gates and job sites. */
export const originalMap = memoised(generateMap);

/** The original layer's rocks, in order of id. Only the latest world's are cached, so avoid alternating between two. */
export const originalRocks = memoisedByKey(String, (number: number): readonly MapRock[] => {
  const { terrain, radius } = worldAt(number);
  const { sites, fixtures, hazards } = originalMap(number);
  const scatters = terrain.rocks.filter(({ kind }) => kind !== 'ore');
  const rocks = generateRocks({ ...terrain, rocks: scatters }, radius, [...sites, ...hazards.fences.map(fenceZone)]);
  return [...fixtures, ...rocks.map((rock, index) => toMapRock(rock, FIRST_ROCK_ID + fixtures.length + index))];
});
