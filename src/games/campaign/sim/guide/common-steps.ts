// The steps that the mission card is made of, and the ways to earn what another step costs.

import { GOOD_NAMES, GOODS, type Good } from '../../content/goods';
import { formatCount } from '@/engine/i18n/numbers';
import { distance, minBy, nearest } from '@/engine/sim/vector';
import type { Order } from '../command';
import { CACHE_OPEN_METRES } from '../world/exploration';
import { gatesOf, JUMP_RANGE_METRES } from '../world/gates';
import { cargoRoomLeft } from '../economy/cargo';
import { LOADING_METRES } from '../economy/buildings';
import { maxUnitsToSell, marketPrice } from '../economy/market';
import { needsStation, quoteOrder } from '../orders';
import { missingRankFor } from '../economy/outfitter';
import { isPatrolPostActive } from '../world/patrols-and-raids';
import { remainingBySite, oreReserveOf } from '../world/rock-streaming';
import type { Site } from '../../content/map-layers';
import { worldRecordOf, type Building, type CampaignState } from '../state';
import { DOCKING_ZONE, salvageOwed } from '../world/station';
import { circleAround, type GuideStep } from './guide-step';
import { currentMap } from '../world/current-map';

const HUNTING_METRES = 900;
const GUN_RANGE_METRES = 220;
const MIN_OUTPOST_LOAD = 15;
const FIELD_METRES = 130;
/** In choosing how to earn, each way counts as this much farther than it is. */
const DETOUR_METRES = { cache: 0, wreck: 300, field: 200, post: 900 };

/** An order for the station's counter becomes docking until the ship is there. */
export function stationStep({ visit }: CampaignState, step: Omit<GuideStep, 'place'>): GuideStep {
  return visit.docked
    ? { ...step, place: null }
    : { ...step, place: circleAround(DOCKING_ZONE, DOCKING_ZONE.radius - 40), order: { type: 'dock' } };
}

/** The sites of a kind that still have something to give. A cache in a cloud is the player's own risk, and is never led to. */
export function unspentSites(campaign: CampaignState, kind: Site['kind']): Site[] {
  const { caches, beacons } = worldRecordOf(campaign);
  const left = kind === 'field' || kind === 'wreck' ? remainingBySite(campaign) : undefined;
  return currentMap(campaign).sites.filter((site) => {
    if (site.kind !== kind) return false;
    if (left) return (left.get(site.id) ?? 0) > 0;
    return kind === 'post'
      ? isPatrolPostActive(campaign, site)
      : caches[site.id] === undefined && !beacons.includes(site.id);
  });
}

/** The step at a site, whatever is to be done there. */
export function visitSiteStep(campaign: CampaignState, site: Site, word: string): GuideStep {
  const step = { word, order: null };
  if (site.kind === 'cache')
    return { ...step, kind: 'explore', text: 'Open the cache', place: circleAround(site, CACHE_OPEN_METRES / 2) };
  if (site.kind === 'beacon')
    return { ...step, kind: 'explore', text: 'Light the beacon', place: circleAround(site, site.radius / 2) };
  if (site.kind === 'post')
    return { ...step, kind: 'hunt', text: 'Hunt a patrol', place: circleAround(site, GUN_RANGE_METRES) };
  const rocks = currentMap(campaign).fixtures;
  if (site.kind !== 'field') {
    const targetId = rocks.find((rock) => rock.kind === 'wreck' && distance(rock, site) < 1)?.id;
    return {
      ...step,
      kind: 'explore',
      text: 'Break the wreck',
      place: circleAround(site, GUN_RANGE_METRES - 40),
      targetId,
    };
  }
  const order: Order | null = campaign.visit.mining ? null : { type: 'drones' };
  const worked = rocks.some(
    (rock) =>
      rock.kind === 'ore' &&
      distance(rock, campaign.flight.player) < 2 * FIELD_METRES &&
      oreReserveOf(campaign, rock) > 0,
  );
  const place = circleAround(site, worked ? site.radius + FIELD_METRES : FIELD_METRES);
  return { kind: 'mine', text: `Mine ${GOODS[site.good].name}`, word, place, order };
}

export function huntStep(campaign: CampaignState, word: string): GuideStep {
  const { player, raiders, warps } = campaign.flight;
  const quarry = nearest(player, [...raiders, ...warps]);
  if (quarry && distance(quarry, player) < HUNTING_METRES) {
    return {
      kind: 'hunt',
      text: 'Destroy the raiders',
      word,
      place: circleAround(quarry, GUN_RANGE_METRES),
      order: null,
      targetId: 'id' in quarry ? quarry.id : undefined,
    };
  }
  const post = nearest(player, unspentSites(campaign, 'post'));
  return post
    ? visitSiteStep(campaign, post, word)
    : { kind: 'wait', text: 'Await a patrol', word, place: null, order: null };
}

export function sellStep(campaign: CampaignState, good: Good, word: string): GuideStep {
  const order: Order = { type: 'sell', good, units: maxUnitsToSell(campaign, good) };
  return stationStep(campaign, { kind: 'trade', text: `Sell ${GOODS[good].name}`, word, order });
}

export function goodToSell(campaign: CampaignState): Good | undefined {
  return GOOD_NAMES.find((good) => maxUnitsToSell(campaign, good) > 0);
}

export function collectPayStep(campaign: CampaignState): GuideStep {
  return stationStep(campaign, {
    kind: 'trade',
    text: 'Collect your pay',
    word: `+${formatCount(salvageOwed(campaign))}`,
    order: { type: 'collect' },
  });
}

/** An outpost with a load waiting, and no transport to fetch it. Beside a gate, the same key would jump. */
function stockedOutpost(campaign: CampaignState): Building | undefined {
  const { buildings, line } = worldRecordOf(campaign);
  if (line || cargoRoomLeft(campaign) <= 0 || campaign.visit.mining) return undefined;
  const clearOfGates = (outpost: Building): boolean =>
    gatesOf(campaign.world).every((gate) => distance(gate, outpost) > JUMP_RANGE_METRES + LOADING_METRES);
  return buildings.find((building) => building.stock >= MIN_OUTPOST_LOAD && clearOfGates(building));
}

/** An outpost's stock, or else mining, a cache, a wreck or a patrol: whichever is handiest. */
export function gatherStep(campaign: CampaignState, word: string): GuideStep {
  const { player } = campaign.flight;
  const outpost = stockedOutpost(campaign);
  if (outpost) {
    const place = circleAround(outpost, LOADING_METRES - 40);
    return { kind: 'mine', text: 'Load at the outpost', word, place, order: { type: 'dock' } };
  }
  const canMine = campaign.pilot.drones > 0 && cargoRoomLeft(campaign) > 0;
  const kinds = campaign.visit.mining
    ? (['field'] as const)
    : (['cache', 'wreck', 'post', ...(canMine ? (['field'] as const) : [])] as const);
  const choices = kinds.flatMap((kind) =>
    unspentSites(campaign, kind).map((site) => ({ site, metres: distance(site, player) + DETOUR_METRES[kind] })),
  );
  const site = minBy(choices, ({ metres }) => metres)?.site;
  return site && site.kind !== 'post' ? visitSiteStep(campaign, site, word) : huntStep(campaign, word);
}

/** The next thing to do toward having `price` in salvage. */
export function earnSalvageStep(campaign: CampaignState, price: number): GuideStep {
  const { visit, flight } = campaign;
  const short = price - flight.kit.salvage;
  const word = `need ${short}`;
  const owed = salvageOwed(campaign);
  const good = goodToSell(campaign);
  const aboard = GOOD_NAMES.reduce((sum, one) => sum - marketPrice(campaign, one, -maxUnitsToSell(campaign, one)), 0);
  const worthDocking =
    visit.docked || owed + aboard >= short || (cargoRoomLeft(campaign) <= 0 && visit.drones.length === 0);
  if (worthDocking && owed > 0) return collectPayStep(campaign);
  return worthDocking && good ? sellStep(campaign, good, word) : gatherStep(campaign, word);
}

export function buyStep(campaign: CampaignState, good: Good, units: number, word: string): GuideStep {
  return stationStep(campaign, {
    kind: 'trade',
    text: `Buy ${GOODS[good].name}`,
    word,
    order: { type: 'buy', good, units },
  });
}

/** For a lot that cannot be bought now: room for at least `minRoom` units, then the price, and then a wait for stock. */
export function prepareToBuyStep(campaign: CampaignState, good: Good, units: number, minRoom: number): GuideStep {
  const ballast = cargoRoomLeft(campaign) < minRoom ? goodToSell(campaign) : undefined;
  if (ballast) return sellStep(campaign, ballast, 'make room');
  const price = marketPrice(campaign, good, units);
  return price > campaign.flight.kit.salvage ? earnSalvageStep(campaign, price) : gatherStep(campaign, 'sold out');
}

/** Stands in for a purchase that is not yet licensed. The guide puts a contract in its place. */
export const EARN_RANK_STEP: GuideStep = {
  kind: 'contract',
  text: 'Sign a contract',
  word: 'earn a rank',
  place: null,
  order: null,
};

/** A step that costs something, or else the way to afford it. Any other refusal here is for want of room in the hold. */
export function purchaseStep(campaign: CampaignState, kind: GuideStep['kind'], text: string, order: Order): GuideStep {
  if (missingRankFor(campaign, order)) return EARN_RANK_STEP;
  const terms = quoteOrder(campaign, order);
  if ('refusal' in terms) {
    const good = goodToSell(campaign);
    return good ? sellStep(campaign, good, 'make room') : huntStep(campaign, 'hold full');
  }
  if (terms.price > campaign.flight.kit.salvage) return earnSalvageStep(campaign, terms.price);
  const step = { kind, text, word: terms.price > 0 ? `costs ${terms.price}` : 'in store', order };
  return needsStation(order) ? stationStep(campaign, step) : { ...step, place: null };
}
