// The guide's basic steps, and the ways to earn what another step costs.

import { distance, minBy, nearest } from '@/engine/sim/vector';
import { GOOD_NAMES, type Good } from '../../content/goods';
import type { Site } from '../../content/map-layers';
import type { Order } from '../command';
import { openFindsIn } from '../discovery/queries';
import { LOADING_METRES } from '../economy/buildings';
import { cargoRoomLeft } from '../economy/cargo';
import { maxUnitsToSell, marketPrice } from '../economy/market';
import { missingRankFor } from '../economy/outfitter';
import type { StepStatus, Instruction } from '../messages';
import { needsStation, quoteOrder } from '../orders';
import { worldRecordOf, type Building, type CampaignState } from '../state';
import { currentMap, sitesOfKind } from '../world/current-map';
import { CACHE_OPEN_METRES } from '../world/exploration';
import { gatesOf, JUMP_RANGE_METRES } from '../world/gates';
import { isPatrolPostActive } from '../world/patrols-and-raids';
import { remainingBySite, oreReserveOf } from '../world/rock-streaming';
import { DOCKING_ZONE, salvageOwed } from '../world/station';
import { circleAround, type GuideStep } from './guide-step';

const HUNTING_METRES = 900;
const GUN_RANGE_METRES = 220;
const MIN_OUTPOST_LOAD = 15;
const FIELD_METRES = 130;
/** In choosing how to earn, each way counts as this much farther than it is. */
const DETOUR_METRES = { cache: 0, wreck: 300, field: 200, post: 900 };

/** A step that is done at the station. Until the ship is docked, its order is to dock. */
export function stationStep({ visit }: CampaignState, step: GuideStep): GuideStep {
  if (visit.docked) return step;
  return { ...step, place: circleAround(DOCKING_ZONE, DOCKING_ZONE.radius - 40), order: { type: 'dock' } };
}

/** No patrol comes to a ship that is at a find. */
function isBesideFind(campaign: CampaignState, post: Site): boolean {
  return openFindsIn(campaign).some(({ place }) => distance(place, post) < place.radius + GUN_RANGE_METRES);
}

/** The sites of a kind that still have something to give. The guide never leads to the cache in a radiation cloud. */
export function unspentSites(campaign: CampaignState, kind: Site['kind']): Site[] {
  const { caches, beacons } = worldRecordOf(campaign);
  const left = kind === 'field' || kind === 'wreck' ? remainingBySite(campaign) : undefined;
  return sitesOfKind(campaign, kind).filter((site) => {
    if (left) return (left.get(site.id) ?? 0) > 0;
    if (kind === 'post') return isPatrolPostActive(campaign, site) && !isBesideFind(campaign, site);
    return caches[site.id] === undefined && !beacons.includes(site.id);
  });
}

/** The step that uses a site: opening, lighting, breaking, hunting or mining, by its kind. */
export function visitSiteStep(campaign: CampaignState, site: Site, status: StepStatus): GuideStep {
  const step = (kind: GuideStep['kind'], instruction: Instruction, metres: number): GuideStep => ({
    kind,
    instruction,
    status,
    place: circleAround(site, metres),
  });
  if (site.kind === 'cache') return step('explore', 'openCache', CACHE_OPEN_METRES / 2);
  if (site.kind === 'beacon') return step('explore', 'lightBeacon', site.radius / 2);
  if (site.kind === 'post') return step('hunt', 'huntPatrol', GUN_RANGE_METRES);
  const rocks = currentMap(campaign).fixtures;
  if (site.kind !== 'field') {
    const targetId = rocks.find((rock) => rock.kind === 'wreck' && distance(rock, site) < 1)?.id;
    return { ...step('explore', 'breakWreck', GUN_RANGE_METRES - 40), targetId };
  }
  const oreInReach = rocks
    .filter((rock) => rock.kind === 'ore' && distance(rock, campaign.flight.player) < 2 * FIELD_METRES)
    .some((rock) => oreReserveOf(campaign, rock) > 0);
  const mine = step('mine', { id: 'mine', good: site.good }, oreInReach ? site.radius + FIELD_METRES : FIELD_METRES);
  return campaign.visit.mining ? mine : { ...mine, order: { type: 'drones' } };
}

export function huntStep(campaign: CampaignState, status: StepStatus): GuideStep {
  const { player, raiders, warps } = campaign.flight;
  const quarry = nearest(player, [...raiders, ...warps]);
  if (quarry && distance(quarry, player) < HUNTING_METRES) {
    const [place, targetId] = [circleAround(quarry, GUN_RANGE_METRES), 'id' in quarry ? quarry.id : undefined];
    return { kind: 'hunt', instruction: 'destroyRaiders', status, place, targetId };
  }
  const post = nearest(player, unspentSites(campaign, 'post'));
  return post ? visitSiteStep(campaign, post, status) : { kind: 'wait', instruction: 'awaitPatrol', status };
}

export function sellStep(campaign: CampaignState, good: Good, status: StepStatus): GuideStep {
  const order: Order = { type: 'sell', good, units: maxUnitsToSell(campaign, good) };
  return stationStep(campaign, { kind: 'trade', instruction: { id: 'sell', good }, status, order });
}

/** Sells the first good aboard that this station will buy, if there is one. */
export function sellAnyStep(campaign: CampaignState, status: StepStatus): GuideStep | undefined {
  const good = GOOD_NAMES.find((one) => maxUnitsToSell(campaign, one) > 0);
  return good && sellStep(campaign, good, status);
}

export function collectPayStep(campaign: CampaignState): GuideStep {
  const status: StepStatus = { id: 'pays', count: salvageOwed(campaign) };
  return stationStep(campaign, { kind: 'trade', instruction: 'collectPay', status, order: { type: 'collect' } });
}

/** An outpost with a load waiting and no transport to fetch it. One beside a gate is left out, as the key would jump. */
function stockedOutpost(campaign: CampaignState): Building | undefined {
  const { buildings, line } = worldRecordOf(campaign);
  if (line || cargoRoomLeft(campaign) <= 0 || campaign.visit.mining) return undefined;
  const clearOfGates = (outpost: Building): boolean =>
    gatesOf(campaign.world).every((gate) => distance(gate, outpost) > JUMP_RANGE_METRES + LOADING_METRES);
  return buildings.find((building) => building.stock >= MIN_OUTPOST_LOAD && clearOfGates(building));
}

/** The handiest way to earn: an outpost's stock, or else mining, a cache, a wreck or a patrol. */
export function gatherStep(campaign: CampaignState, status: StepStatus): GuideStep {
  const { player } = campaign.flight;
  const outpost = stockedOutpost(campaign);
  if (outpost) {
    const place = circleAround(outpost, LOADING_METRES - 40);
    return { kind: 'mine', instruction: 'loadAtOutpost', status, place, order: { type: 'dock' } };
  }
  const canMine = campaign.pilot.drones > 0 && cargoRoomLeft(campaign) > 0;
  const kinds: (keyof typeof DETOUR_METRES)[] = campaign.visit.mining ? [] : ['cache', 'wreck', 'post'];
  if (campaign.visit.mining || canMine) kinds.push('field');
  const choices = kinds.flatMap((kind) =>
    unspentSites(campaign, kind).map((site) => ({ site, metres: distance(site, player) + DETOUR_METRES[kind] })),
  );
  const site = minBy(choices, ({ metres }) => metres)?.site;
  return site && site.kind !== 'post' ? visitSiteStep(campaign, site, status) : huntStep(campaign, status);
}

/** The next thing to do toward having `price` in salvage. */
export function earnSalvageStep(campaign: CampaignState, price: number): GuideStep {
  const { visit, flight } = campaign;
  const short = price - flight.kit.salvage;
  const status: StepStatus = { id: 'need', count: short };
  const owed = salvageOwed(campaign);
  const aboard = GOOD_NAMES.reduce((sum, one) => sum - marketPrice(campaign, one, -maxUnitsToSell(campaign, one)), 0);
  const worthDocking =
    visit.docked || owed + aboard >= short || (cargoRoomLeft(campaign) <= 0 && visit.drones.length === 0);
  if (worthDocking && owed > 0) return collectPayStep(campaign);
  return (worthDocking && sellAnyStep(campaign, status)) || gatherStep(campaign, status);
}

export function buyStep(campaign: CampaignState, good: Good, units: number, status: StepStatus): GuideStep {
  const order: Order = { type: 'buy', good, units };
  return stationStep(campaign, { kind: 'trade', instruction: { id: 'buy', good }, status, order });
}

/** For goods that cannot be bought yet: makes room for `minRoom` units, then earns the price, then waits for stock. */
export function prepareToBuyStep(campaign: CampaignState, good: Good, units: number, minRoom: number): GuideStep {
  const makeRoom = cargoRoomLeft(campaign) < minRoom && sellAnyStep(campaign, 'makeRoom');
  if (makeRoom) return makeRoom;
  const price = marketPrice(campaign, good, units);
  return price > campaign.flight.kit.salvage ? earnSalvageStep(campaign, price) : gatherStep(campaign, 'soldOut');
}

/** Stands in for a purchase that the pilot's rank does not license. `currentGuideStep` puts a contract in its place. */
export const EARN_RANK_STEP: GuideStep = { kind: 'contract', instruction: 'signContract', status: 'earnRank' };

/** A purchase, or else the way to afford it. The only other refusal that it can meet is a hold that is too full. */
export function purchaseStep(campaign: CampaignState, instruction: Instruction, order: Order): GuideStep {
  if (missingRankFor(campaign, order)) return EARN_RANK_STEP;
  const deal = quoteOrder(campaign, order);
  if ('refusal' in deal) return sellAnyStep(campaign, 'makeRoom') ?? huntStep(campaign, 'holdFull');
  if (deal.price > campaign.flight.kit.salvage) return earnSalvageStep(campaign, deal.price);
  const status: StepStatus = deal.price > 0 ? { id: 'costs', count: deal.price } : 'inStore';
  const step = { instruction, status, order };
  return needsStation(order) ? stationStep(campaign, { ...step, kind: 'outfit' }) : { ...step, kind: 'build' };
}
