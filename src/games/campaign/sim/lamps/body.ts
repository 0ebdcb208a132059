// The lamp as a solid thing in the flight.

import { gap, rounded, spiral, type Circle } from '@/engine/sim/vector';
import { displaceOverlapping, teleport } from '@/space/sim/placement';
import { addCraft } from '@/space/sim/spawn';
import { hasFeature } from '../../content/rulesets';
import { fixtureGroundOf } from '../discovery/ground';
import { footprintOf, PASSAGE_METRES, spawnBuilding } from '../economy/construction';
import { flightWithRules } from '../flight-rules';
import { findCraft } from '../npc-crafts';
import { worldRecordOf, type Building, type CampaignState } from '../state';
import { currentMap, currentRocks } from '../world/current-map';
import { LAMP_ID, lampPlaceOf } from './queries';

const SEARCH_STEP_METRES = 2;

/** Moves a building to the nearest ground that is clear of what is `reserved`, the map and its neighbours. */
function moveAside(campaign: CampaignState, building: Building, reserved: readonly Circle[]): void {
  const { sites, dangers } = currentMap(campaign);
  const neighbours = worldRecordOf(campaign).buildings.filter((other) => other !== building);
  const taken: Circle[] = [
    ...reserved,
    ...neighbours.map(footprintOf),
    ...currentRocks(campaign).filter(({ kind }) => kind !== 'debris'),
    ...sites.filter(({ kind }) => kind !== 'field'),
    ...dangers,
  ];
  for (let step = 0; ; step++) {
    const plot = footprintOf({ ...building, ...rounded(spiral(building, step, step * SEARCH_STEP_METRES)) });
    if (taken.some((other) => gap(plot, other) < PASSAGE_METRES)) continue;
    Object.assign(building, { x: plot.x, y: plot.y });
    if (building.hull > 0) spawnBuilding(campaign, building);
    return;
  }
}

/** A save from before there were lamps and finds may have buildings on their ground. */
function clearReservedGround(campaign: CampaignState): void {
  const { buildings } = worldRecordOf(campaign);
  const reserved = buildings.length > 0 ? [lampPlaceOf(campaign.world), ...fixtureGroundOf(campaign)] : [];
  for (const building of buildings)
    if (reserved.some((ground) => gap(footprintOf(building), ground) < 0)) moveAside(campaign, building, reserved);
}

/** Puts the lamp in the flight, if it is missing. */
export function ensureLamp(campaign: CampaignState): void {
  if (!hasFeature(campaign, 'lamps') || findCraft(campaign.flight, LAMP_ID)) return;
  const place = lampPlaceOf(campaign.world);
  clearReservedGround(campaign);
  const lamp = addCraft(flightWithRules(campaign), 'greatLamp', place);
  lamp.id = LAMP_ID;
  teleport(lamp, place);
  displaceOverlapping(campaign.flight, lamp);
}
