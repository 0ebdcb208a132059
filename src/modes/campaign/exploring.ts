// Fog, caches and beacons.

import { figuresOf } from '../../content/outfit';
import { worldAt } from '../../content/worlds';
import { distance, type Point } from '../../core/vector';
import { dropSalvage } from '../../flight/pickups';
import type { Turn } from './crews';
import { roomLeft, stow } from './hold';
import { mapOf } from './map';
import { bountyOf } from './rules';
import type { Site } from './sites';
import { recordOf, type CampaignState, type WorldRecord } from './state';

/** The widest world is 28 cells across, so a row fits the bits of one number. */
export const CELL_METRES = 500;
export const CACHE_METRES = 70;
const BEACON = { sightMetres: 2400, salvage: 24 };

export function cellsAcross(world: number): number {
  return Math.ceil((2 * worldAt(world).radius) / CELL_METRES);
}

export function cellCentre(world: number, column: number, row: number): Point {
  const { radius } = worldAt(world);
  return { x: (column + 0.5) * CELL_METRES - radius, y: (row + 0.5) * CELL_METRES - radius };
}

export function isCharted({ charted }: WorldRecord, world: number, { x, y }: Point): boolean {
  const cell = (metres: number): number => Math.floor((metres + worldAt(world).radius) / CELL_METRES);
  return (((charted[cell(y)] ?? 0) >> cell(x)) & 1) === 1;
}

export function liftFog(
  campaign: CampaignState,
  from: Point = campaign.flight.player,
  metres = figuresOf(campaign.pilot).radarMetres,
): void {
  const { charted } = recordOf(campaign);
  const cells = cellsAcross(campaign.world);
  for (let row = 0; row < cells; row++) {
    let bits = charted[row] ?? 0;
    for (let column = 0; column < cells; column++) {
      if (distance(cellCentre(campaign.world, column, row), from) <= metres) bits |= 1 << column;
    }
    charted[row] = bits;
  }
}

/** Its salvage spills at once. Of its goods, what the hold has no room for stays in it. */
function openCache({ campaign, events }: Turn, cache: Extract<Site, { units: number }>, index: number): void {
  const { caches } = recordOf(campaign);
  const { x, y, good } = cache;
  const left = caches[index];
  const units = Math.min(left ?? cache.units, roomLeft(campaign));
  caches[index] = (left ?? cache.units) - units;
  stow(campaign, good, units);
  if (units > 0) events.push({ type: 'loaded', x, y, good, units });
  if (left !== undefined) return;
  const salvage = Math.round(cache.salvage * bountyOf(campaign.world));
  dropSalvage(campaign.flight, cache, salvage);
  campaign.pilot.tally.caches++;
  events.push({ type: 'cache', x, y, salvage });
  if (units < cache.units) events.push({ type: 'notice', text: 'Hold full: some is left' });
}

function lightBeacon({ campaign, events }: Turn, beacon: Site, index: number): void {
  const salvage = Math.round(BEACON.salvage * bountyOf(campaign.world));
  recordOf(campaign).beacons.push(index);
  liftFog(campaign, beacon, BEACON.sightMetres);
  dropSalvage(campaign.flight, beacon, salvage);
  events.push({ type: 'beacon', x: beacon.x, y: beacon.y, salvage });
}

export function explore(turn: Turn): void {
  const { campaign } = turn;
  const { player } = campaign.flight;
  if (player.hull <= 0) return;
  mapOf(campaign.world).sites.forEach((site, index) => {
    if ('units' in site && distance(site, player) < CACHE_METRES) openCache(turn, site, index);
    if (site.kind !== 'beacon' || distance(site, player) >= site.radius) return;
    if (!recordOf(campaign).beacons.includes(index)) lightBeacon(turn, site, index);
  });
}
