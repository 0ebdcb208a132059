// Spreads the places worth a stop over a world, so that one is always within a kilometre.

import type { Good } from '../../content/goods';
import { worldAt, type World } from '@/space/content/worlds';
import { pick, roll, rollPoint, type Dice } from '@/engine/sim/dice';
import { distance, gap, clampToRadius, offset, ORIGIN, type Circle, type Point } from '@/engine/sim/vector';
import { ROCK_GAP_METRES } from '@/space/sim/terrain';

/** A cloud has a rich cache at its heart. A site's radius is the ground that it keeps clear. */
export type Site = Circle &
  (
    | { kind: 'station' | 'wreck' | 'beacon' | 'hole' }
    | { kind: 'gate'; to: number }
    | { kind: 'field'; good: Good }
    | { kind: 'cache' | 'cloud'; good: Good; units: number; salvage: number }
    | { kind: 'post'; squad: number }
  );

type ScatteredKind = Exclude<Site['kind'], 'station' | 'gate'>;

const SPACING_METRES = 1150;
const JITTER_METRES = 130;
const EDGE_MARGIN_METRES = 420;
/** Every point is within half a diagonal of a sample, so a sample must be that much nearer than a kilometre. */
const COVERAGE_SAMPLING = { step: 200, reach: 850 };
/** Dealt outward from the station, so that a newcomer soon meets one of each. */
const SITE_ORDER: readonly ScatteredKind[] = [
  'cache',
  'field',
  'post',
  'wreck',
  'field',
  'beacon',
  'post',
  'cache',
  'wreck',
  'post',
  'field',
  'cache',
  'post',
];
const SMALL_SITE_KINDS: readonly ScatteredKind[] = ['cache', 'wreck', 'post', 'beacon'];
const SITE_RADII = { cache: 40, field: 300, post: 60, wreck: 52, beacon: 70, cloud: 370 };
/** Nothing harmful lies nearer the station than this, and the posts within it keep the lightest squad. */
const HOME_METRES = 1500;

export function hasRoomFor(world: World, circle: Circle, taken: readonly Circle[]): boolean {
  const inside = distance(circle, ORIGIN) + circle.radius + 2 * ROCK_GAP_METRES <= world.radius;
  return inside && taken.every((other) => gap(circle, other) >= ROCK_GAP_METRES);
}

function createSite(dice: Dice, world: World, kind: ScatteredKind, at: Circle): Site {
  const far = distance(at, ORIGIN) > HOME_METRES;
  const foreign = worldAt(pick(dice, world.gates)).makes[0];
  if (kind === 'field') return { ...at, kind, good: far && roll(dice) < 0.25 ? foreign : world.makes[0] };
  if (kind === 'post') return { ...at, kind, squad: far ? Math.floor(roll(dice, 0, world.patrols.length)) : 0 };
  if (kind !== 'cache' && kind !== 'cloud') return { ...at, kind };
  const richness = kind === 'cloud' ? 3 : 1;
  const good = pick(dice, [world.makes[1], foreign]);
  return {
    ...at,
    kind,
    good,
    units: Math.round(roll(dice, 2, 5) * richness),
    salvage: Math.round(roll(dice, 30, 50) * richness),
  };
}

/** A honeycomb, shaken a little, nearest the centre first. */
function jitteredHexGrid(dice: Dice, radius: number): Point[] {
  const rows = Math.ceil(radius / SPACING_METRES) + 2;
  const points: Point[] = [];
  for (let row = -rows; row <= rows; row++) {
    for (let column = -rows; column <= rows; column++) {
      const centre = { x: (column + (row & 1) / 2) * SPACING_METRES, y: (row * SPACING_METRES * Math.sqrt(3)) / 2 };
      const { x, y } = clampToRadius(rollPoint(dice, centre, JITTER_METRES), radius - EDGE_MARGIN_METRES);
      if (distance(centre, ORIGIN) > 0 && distance(centre, ORIGIN) < radius + EDGE_MARGIN_METRES)
        points.push({ x: Math.round(x), y: Math.round(y) });
    }
  }
  return points.toSorted((a, b) => distance(a, ORIGIN) - distance(b, ORIGIN));
}

/** Puts a cache by each stretch that the honeycomb has left empty. */
function fillGaps(dice: Dice, world: World, sites: Site[]): void {
  const edge = world.radius + COVERAGE_SAMPLING.step;
  for (let y = -edge; y <= edge; y += COVERAGE_SAMPLING.step) {
    for (let x = -edge; x <= edge; x += COVERAGE_SAMPLING.step) {
      const sample = clampToRadius({ x, y }, world.radius);
      if (distance({ x, y }, ORIGIN) > edge || sites.some((site) => distance(site, sample) <= COVERAGE_SAMPLING.reach))
        continue;
      for (let metres = 0; metres < COVERAGE_SAMPLING.reach; metres += 10) {
        const at = offset(clampToRadius(sample, world.radius - EDGE_MARGIN_METRES), metres, metres);
        const place = { x: Math.round(at.x), y: Math.round(at.y), radius: SITE_RADII.cache };
        if (!hasRoomFor(world, place, sites)) continue;
        sites.push(createSite(dice, world, 'cache', place));
        break;
      }
    }
  }
}

export function laySites(dice: Dice, world: World, fixed: readonly Site[], wellRadius: number): Site[] {
  const sites = [...fixed];
  const free = new Set(jitteredHexGrid(dice, world.radius));
  const settle = (kind: ScatteredKind, spot: Point): boolean => {
    const place = { ...spot, radius: kind === 'hole' ? wellRadius : SITE_RADII[kind] };
    if (!hasRoomFor(world, place, sites)) return false;
    sites.push(createSite(dice, world, kind, place));
    return free.delete(spot);
  };
  for (const [kind, count] of [
    ['hole', world.holes],
    ['cloud', world.clouds],
  ] as const) {
    const far = [...free].filter((spot) => distance(spot, ORIGIN) > HOME_METRES);
    for (let placed = 0; placed < count;) if (settle(kind, pick(dice, far))) placed++;
  }
  let dealt = 0;
  for (const spot of free) {
    if (sites.some((site) => distance(site, spot) < SPACING_METRES / 2)) continue;
    // Where the card that is due has no room, something small does.
    if (settle(SITE_ORDER[dealt % SITE_ORDER.length] ?? 'cache', spot)) dealt++;
    else settle(pick(dice, SMALL_SITE_KINDS), spot);
  }
  fillGaps(dice, world, sites);
  return sites;
}
