// Where outposts and platforms may stand, and what it costs to build, raise and remove them.

import { distance, gap, nearest, ORIGIN, rounded, spiral, type Circle, type Point } from '@/engine/sim/vector';
import { CRAFTS } from '@/space/content/crafts';
import { worldAt } from '@/space/content/worlds';
import { displaceOverlapping, teleport } from '@/space/sim/placement';
import { ifAffordable } from '@/space/sim/shop';
import { addCraft } from '@/space/sim/spawn';
import { isAnchored } from '@/space/sim/body-kinds';
import { MAX_BUILDINGS, buildingLevel, BUILDING_LEVELS, type BuildingKind } from '../../content/economy';
import { marketOf, type Good } from '../../content/goods';
import type { SiteOf } from '../../content/map-layers';
import { hasFeature } from '../../content/rulesets';
import { refuse, accept, type Deal } from '../command';
import { fixtureGroundOf } from '../discovery/ground';
import { flightWithRules } from '../flight-rules';
import { lampPlaceOf } from '../lamps/queries';
import type { Refusal } from '../messages';
import { removeCraft } from '../npc-crafts';
import { findBuilding, worldRecordOf, type Building, type CampaignState } from '../state';
import { currentMap, sitesOfKind, type MapKey } from '../world/current-map';
import { SHELTER } from '../world/map';

/** Buildings' ids start above every rock's id, and below the first that a flight counts up from. */
export const FIRST_BUILDING_ID = 4000;
export const BUILD_RANGE_METRES = 520;
/** A platform stands this far beyond the shelter. */
export const PLATFORM_STANDOFF_METRES = 200;
export const FIELD_REACH_METRES = 140;
/** The gap round a building, which is wide enough for the broadest ship. */
export const PASSAGE_METRES = 90;
const REBUILD_SHARE = 0.3;
export const DISMANTLE_SHARE = 0.5;

export function footprintOf({ kind, x, y }: Point & { kind: BuildingKind }): Circle {
  return { x, y, radius: CRAFTS[kind].radius };
}

export function fieldAt(map: MapKey, at: Point): SiteOf<'field'> | undefined {
  const field = nearest(at, sitesOfKind(map, 'field'));
  return field && distance(field, at) <= field.radius + FIELD_REACH_METRES ? field : undefined;
}

/** An outpost works a deep vein of its field's ore, which never runs out. */
export function goodMinedAt(map: MapKey, outpost: Point): Good {
  return fieldAt(map, outpost)?.good ?? marketOf(map.world).makes[0];
}

export function intactBuildings(buildings: readonly Building[], kind: BuildingKind): Building[] {
  return buildings.filter((building) => building.kind === kind && building.hull > 0);
}

export function outpostsIn(campaign: CampaignState, world = campaign.world): Building[] {
  return intactBuildings(worldRecordOf(campaign, world).buildings, 'outpost');
}

/** Ruins count toward the limit. */
export function buildingCount(campaign: CampaignState, kind: BuildingKind): number {
  return worldRecordOf(campaign).buildings.filter((building) => building.kind === kind).length;
}

function whyBuildLimitReached(campaign: CampaignState, kind: BuildingKind): Refusal | null {
  return buildingCount(campaign, kind) < MAX_BUILDINGS[kind] ? null : { id: 'buildLimit', kind };
}

/** Why the pilot cannot start to choose a place for a building, wherever that would be. */
export function whyCannotPlace(campaign: CampaignState, kind: BuildingKind): Refusal | null {
  const quote = campaign.visit.docked ? refuse('launchFirst') : { price: buildingLevel(kind).price };
  const deal = ifAffordable<object, Refusal>(quote, campaign.flight.kit);
  return whyBuildLimitReached(campaign, kind) ?? ('refusal' in deal ? deal.refusal : null);
}

/** Why a building cannot stand at a place, or null if it can. */
export function whyCannotBuildAt(campaign: CampaignState, kind: BuildingKind, at: Point): Refusal | null {
  const { world, flight } = campaign;
  const { sites, dangers } = currentMap(campaign);
  const { buildings } = worldRecordOf(campaign);
  const plot = footprintOf({ kind, x: at.x, y: at.y });
  const crowds = (other: Circle): boolean => gap(plot, other) < PASSAGE_METRES;
  if (distance(plot, flight.player) > BUILD_RANGE_METRES) return 'farFromShip';
  if (gap(plot, SHELTER) < (kind === 'platform' ? PLATFORM_STANDOFF_METRES : 0)) return 'nearStation';
  if (kind === 'outpost') {
    const field = fieldAt(campaign, plot);
    if (!field) return 'needsField';
    if (buildings.some((other) => other.kind === kind && fieldAt(campaign, other) === field)) return 'fieldTaken';
  }
  if (distance(plot, ORIGIN) + plot.radius + PASSAGE_METRES > worldAt(world).radius) return 'nearEdge';
  if (dangers.some(crowds)) return 'nearHazard';
  const landmarks = sites.filter((site) => site.kind === 'gate' || site.kind === 'beacon' || site.kind === 'cache');
  if ([...flight.rocks.filter(isAnchored), ...buildings.map(footprintOf), ...landmarks].some(crowds)) return 'crowded';
  if (hasFeature(campaign, 'lamps') && crowds(lampPlaceOf(world))) return 'crowded';
  if (fixtureGroundOf(campaign).some(crowds)) return 'crowded';
  return gap(plot, flight.player) < 0 ? 'shipInTheWay' : null;
}

/** The first place where a building can stand, on a spiral out from a point. */
export function plotNear(campaign: CampaignState, kind: BuildingKind, centre: Point): Point | undefined {
  for (let step = 0; step * 2 < BUILD_RANGE_METRES; step++) {
    const plot = rounded(spiral(centre, step, step * 2));
    if (!whyCannotBuildAt(campaign, kind, plot)) return plot;
  }
  return undefined;
}

/** Gives a building its body. Whatever has drifted onto its plot is pushed off. */
export function spawnBuilding(campaign: CampaignState, building: Building): void {
  removeCraft(campaign.flight, building.id);
  const craft = addCraft(flightWithRules(campaign), building.kind, building);
  teleport(craft, building);
  const { id, kind, level, hull } = building;
  Object.assign(craft, { id, hull, maxHull: buildingLevel(kind, level).hull });
  displaceOverlapping(campaign.flight, craft);
}

function constructionDeal(campaign: CampaignState, building: Building, level: number, price: number): Deal {
  return accept(price, (events) => {
    const { buildings } = worldRecordOf(campaign);
    Object.assign(building, { level, hull: buildingLevel(building.kind, level).hull });
    if (!buildings.includes(building)) buildings.push(building);
    spawnBuilding(campaign, building);
    events.push({ type: 'built', x: building.x, y: building.y });
  });
}

export function constructBuilding(campaign: CampaignState, kind: BuildingKind, { x, y }: Point): Deal {
  const refusal = whyBuildLimitReached(campaign, kind) ?? whyCannotBuildAt(campaign, kind, { x, y });
  if (refusal) return refuse(refusal);
  let id = FIRST_BUILDING_ID;
  while (findBuilding(campaign, id)) id++;
  return constructionDeal(campaign, { id, kind, x, y, level: 1, hull: 0, stock: 0 }, 1, buildingLevel(kind).price);
}

function totalPaidFor({ kind, level }: Building): number {
  return BUILDING_LEVELS[kind].slice(0, level).reduce((sum, { price }) => sum + price, 0);
}

/** What it costs to rebuild a ruin, or else to raise a building by a level. Undefined at its best. */
export function upgradePriceOf(building: Building): number | undefined {
  if (building.hull === 0) return Math.round(totalPaidFor(building) * REBUILD_SHARE);
  return BUILDING_LEVELS[building.kind][building.level]?.price;
}

/** Raises a building by a level, or rebuilds a ruin as it was. */
export function upgradeBuilding(campaign: CampaignState, id: number): Deal {
  const building = findBuilding(campaign, id);
  if (!building) return refuse('noSuchBuilding');
  const price = upgradePriceOf(building);
  if (price === undefined) return refuse({ id: 'atBest' });
  return constructionDeal(campaign, building, building.level + (building.hull === 0 ? 0 : 1), price);
}

export function dismantleBuilding(campaign: CampaignState, id: number): Deal {
  const record = worldRecordOf(campaign);
  const building = findBuilding(campaign, id);
  if (!building) return refuse('noSuchBuilding');
  if (campaign.visit.raid?.buildingId === id) return refuse('duringRaid');
  return accept(building.hull === 0 ? 0 : -Math.floor(totalPaidFor(building) * DISMANTLE_SHARE), (events) => {
    record.buildings = record.buildings.filter((other) => other !== building);
    removeCraft(campaign.flight, id);
    events.push({ type: 'sold' });
  });
}
