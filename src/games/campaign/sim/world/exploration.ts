// Fog, caches and beacons.

import { distance, type Point } from '@/engine/sim/vector';
import { shipStatsOf } from '@/space/content/outfit';
import { worldAt } from '@/space/content/worlds';
import { dropSalvage } from '@/space/sim/pickups';
import type { Site } from '../../content/map-layers';
import { tuningOf } from '../../content/rulesets';
import { cargoRoomLeft, addCargo } from '../economy/cargo';
import { payFactorOf } from '../flight-rules';
import { worldRecordOf, type TickContext, type CampaignState, type WorldRecord } from '../state';
import { currentMap } from './current-map';

/** The widest world is 28 cells across, so a row fits the bits of one number. */
export const FOG_CELL_METRES = 500;
export const CACHE_OPEN_METRES = 70;
const BEACON = { sightMetres: 2400, salvage: 24 };

export function fogCellsAcross(world: number): number {
  return Math.ceil((2 * worldAt(world).radius) / FOG_CELL_METRES);
}

export function fogCellCentre(world: number, column: number, row: number): Point {
  const { radius } = worldAt(world);
  return { x: (column + 0.5) * FOG_CELL_METRES - radius, y: (row + 0.5) * FOG_CELL_METRES - radius };
}

export function isCharted({ charted }: WorldRecord, world: number, { x, y }: Point): boolean {
  const cell = (metres: number): number => Math.floor((metres + worldAt(world).radius) / FOG_CELL_METRES);
  return (((charted[cell(y)] ?? 0) >> cell(x)) & 1) === 1;
}

export function liftFog(
  campaign: CampaignState,
  from: Point = campaign.flight.player,
  metres = shipStatsOf(campaign.pilot, tuningOf(campaign)).radarMetres,
): void {
  const { charted } = worldRecordOf(campaign);
  const cells = fogCellsAcross(campaign.world);
  for (let row = 0; row < cells; row++) {
    let bits = charted[row] ?? 0;
    for (let column = 0; column < cells; column++) {
      if (distance(fogCellCentre(campaign.world, column, row), from) <= metres) bits |= 1 << column;
    }
    charted[row] = bits;
  }
}

/** A cache spills its salvage at once. Goods that the hold has no room for stay in it. */
function openCache({ campaign, events }: TickContext, cache: Extract<Site, { units: number }>): void {
  const { caches } = worldRecordOf(campaign);
  const { x, y, good } = cache;
  const left = caches[cache.id];
  const units = Math.min(left ?? cache.units, cargoRoomLeft(campaign));
  caches[cache.id] = (left ?? cache.units) - units;
  addCargo(campaign, good, units);
  if (units > 0) events.push({ type: 'loaded', x, y, good, units });
  if (left !== undefined) return;
  const salvage = Math.round(cache.salvage * payFactorOf(campaign.world));
  dropSalvage(campaign.flight, cache, salvage);
  campaign.pilot.tally.caches++;
  events.push({ type: 'cache', x, y, salvage });
  if (units < cache.units) events.push({ type: 'notice', notice: 'cacheNotEmptied' });
}

function lightBeacon({ campaign, events }: TickContext, beacon: Site): void {
  const salvage = Math.round(BEACON.salvage * payFactorOf(campaign.world));
  worldRecordOf(campaign).beacons.push(beacon.id);
  liftFog(campaign, beacon, BEACON.sightMetres);
  dropSalvage(campaign.flight, beacon, salvage);
  events.push({ type: 'beacon', x: beacon.x, y: beacon.y, salvage });
}

export function stepExploration(context: TickContext): void {
  const { campaign } = context;
  const { player } = campaign.flight;
  if (player.hull <= 0) return;
  for (const site of currentMap(campaign).sites) {
    if ('units' in site && distance(site, player) < CACHE_OPEN_METRES) openCache(context, site);
    if (site.kind !== 'beacon' || distance(site, player) >= site.radius) continue;
    if (!worldRecordOf(campaign).beacons.includes(site.id)) lightBeacon(context, site);
  }
}
