// A world has up to 1,500 rocks. Only those near the player, or near a raid, are in the flight; the rest sleep in the map.

import { distance, gap, type Point } from '@/engine/sim/vector';
import type { FlightEvent } from '@/space/sim/events';
import { displaceOverlapping } from '@/space/sim/placement';
import { createRock } from '@/space/sim/spawn';
import { isShip } from '@/space/sim/body-kinds';
import { payFactorOf } from '../flight-rules';
import { findBuilding, worldRecordOf, type CampaignState } from '../state';
import { currentMap, currentRocks, mapRock } from './current-map';
import type { MapRock } from './map-parts';

/** Rocks wake within this, which is past the corner of the widest view and the reach of the best radar. */
export const WAKE_METRES = 2000;
export const SLEEP_METRES = 2200;
const RAID_WAKE_METRES = 1000;
/** Debris that has drifted off starts again from its place only where that cannot be seen. */
const UNSEEN_METRES = 1750;

/** Whether a place is within some distance of the player, or is part of a raid. */
export function awakeWithin(campaign: CampaignState, metres: number): (place: Point) => boolean {
  const { raid } = campaign.visit;
  const site = raid ? findBuilding(campaign, raid.buildingId) : undefined;
  const raidMetres = RAID_WAKE_METRES + metres - WAKE_METRES;
  return (place) =>
    distance(place, campaign.flight.player) < metres || (site !== undefined && distance(place, site) < raidMetres);
}

/** Brings near rocks into the flight and drops far ones. Pass `arriving` when the whole view is new. */
export function wakeRocks(campaign: CampaignState, arriving = false): void {
  const { flight, world } = campaign;
  const { hulls } = worldRecordOf(campaign);
  flight.rocks = flight.rocks.filter(awakeWithin(campaign, SLEEP_METRES));
  const awake = new Set(flight.rocks.map(({ id }) => id));
  const near = awakeWithin(campaign, WAKE_METRES);
  for (const spec of currentRocks(campaign)) {
    if (!near(spec) || awake.has(spec.id) || hulls[spec.id] === 0) continue;
    if (spec.kind === 'debris' && !arriving && distance(spec, flight.player) < UNSEEN_METRES) continue;
    if (spec.kind === 'debris' && flight.crafts.some((craft) => craft.kind === 'fixture' && gap(craft, spec) < 0))
      continue;
    const rock = createRock(spec.id, spec);
    rock.hull = hulls[spec.id] ?? rock.hull;
    rock.salvage = rock.kind === 'ore' ? 0 : Math.round(rock.salvage * payFactorOf(world));
    flight.rocks.push(rock);
    // A craft such as the transport may have flown into the rock's place while it slept.
    displaceOverlapping(flight, rock);
  }
}

/** Keeps a map rock's damage in the world's record, where it outlasts the flight. */
export function recordRockDamage(campaign: CampaignState, event: FlightEvent): void {
  if (event.type !== 'hit' || isShip(event.target) || !mapRock(campaign, event.target.id)) return;
  worldRecordOf(campaign).hulls[event.target.id] = Math.ceil(event.target.hull);
}

/** The units that drones can still take from a rock. */
export function oreReserveOf(campaign: CampaignState, rock: MapRock): number {
  const { hulls, mined } = worldRecordOf(campaign);
  return hulls[rock.id] === 0 ? 0 : (rock.reserve ?? 0) - (mined[rock.id] ?? 0);
}

/** What is left of each field, in units, and of each wreck, as 1 or 0; by site id. */
export function remainingBySite(campaign: CampaignState): Map<number, number> {
  const left = new Map<number, number>();
  const { hulls } = worldRecordOf(campaign);
  for (const rock of currentMap(campaign).fixtures) {
    if (rock.site === undefined) continue;
    const units = rock.kind === 'ore' ? oreReserveOf(campaign, rock) : Number(hulls[rock.id] !== 0);
    left.set(rock.site, (left.get(rock.site) ?? 0) + units);
  }
  return left;
}
