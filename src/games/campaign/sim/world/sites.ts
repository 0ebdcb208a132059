// Spreads the original map's sites over a world, so that one is always within a kilometre. Frozen, like map.ts.

import { pick, roll, rollPoint, type Dice } from '@/engine/sim/dice';
import { distance, gap, clampToRadius, offset, ORIGIN, type Circle, type Point } from '@/engine/sim/vector';
import type { World } from '@/space/content/worlds';
import { ROCK_GAP_METRES } from '@/space/sim/terrain';
import { GALAXY } from '../../content/galaxy';
import { MARKETS, marketOf } from '../../content/goods';
import type { SiteSpec } from '../../content/map-layers';

type ScatteredKind = Exclude<SiteSpec['kind'], 'station' | 'gate'>;

const SPACING_METRES = 1150;
const JITTER_METRES = 130;
const EDGE_MARGIN_METRES = 420;
/** Every point is within half a diagonal of a sample, so a sample must be that much nearer than a kilometre. */
const COVERAGE_SAMPLING = { step: 200, reach: 850 };
/** The order of sites outward from the station, so that a newcomer soon meets one of each. */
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
/** The other posts draw from this many of a world's patrols. */
const POST_SQUADS = 4;

export function hasRoomFor(world: World, circle: Circle, taken: readonly Circle[]): boolean {
  const inside = distance(circle, ORIGIN) + circle.radius + 2 * ROCK_GAP_METRES <= world.radius;
  return inside && taken.every((other) => gap(circle, other) >= ROCK_GAP_METRES);
}

function createSite(dice: Dice, world: World, kind: ScatteredKind, at: Circle): SiteSpec {
  const far = distance(at, ORIGIN) > HOME_METRES;
  const [ore, product] = MARKETS[world.key].makes;
  const [foreign] = marketOf(pick(dice, GALAXY[world.key].gates)).makes;
  if (kind === 'field') return { ...at, kind, good: far && roll(dice) < 0.25 ? foreign : ore };
  if (kind === 'post') return { ...at, kind, squad: far ? Math.floor(roll(dice, 0, POST_SQUADS)) : 0 };
  if (kind !== 'cache' && kind !== 'cloud') return { ...at, kind };
  const richness = kind === 'cloud' ? 3 : 1;
  const good = pick(dice, [product, foreign]);
  const units = Math.round(roll(dice, 2, 5) * richness);
  return { ...at, kind, good, units, salvage: Math.round(roll(dice, 30, 50) * richness) };
}

/** Nearest the centre first. */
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

/** Puts a cache by each stretch that the grid has left empty. */
function fillGaps(dice: Dice, world: World, sites: SiteSpec[]): void {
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

export function laySites(dice: Dice, world: World, fixed: readonly SiteSpec[], wellRadius: number): SiteSpec[] {
  const sites = [...fixed];
  const free = new Set(jitteredHexGrid(dice, world.radius));
  const settle = (kind: ScatteredKind, point: Point): boolean => {
    const place = { ...point, radius: kind === 'hole' ? wellRadius : SITE_RADII[kind] };
    if (!hasRoomFor(world, place, sites)) return false;
    sites.push(createSite(dice, world, kind, place));
    return free.delete(point);
  };
  for (const kind of ['hole', 'cloud'] as const) {
    const count = kind === 'hole' ? world.holes : world.clouds;
    const far = [...free].filter((point) => distance(point, ORIGIN) > HOME_METRES);
    for (let placed = 0; placed < count;) if (settle(kind, pick(dice, far))) placed++;
  }
  let settled = 0;
  for (const point of free) {
    if (sites.some((site) => distance(site, point) < SPACING_METRES / 2)) continue;
    // Where the kind that is due has no room, a small site takes its place.
    if (settle(SITE_ORDER[settled % SITE_ORDER.length] ?? 'cache', point)) settled++;
    else settle(pick(dice, SMALL_SITE_KINDS), point);
  }
  fillGaps(dice, world, sites);
  return sites;
}
