// The steps that the mission card is made of, and the ways to earn what another step costs.

import { GOOD_NAMES, GOODS, type Good } from '../../../content/goods';
import { formatCount } from '../../../core/counts';
import { distance, leastBy, nearest } from '../../../core/vector';
import type { Order } from '../command';
import { CACHE_METRES } from '../exploring';
import { gatesOf, JUMPING_METRES } from '../gates';
import { roomLeft } from '../hold';
import { LOADING_METRES } from '../industry';
import { mapOf } from '../map';
import { mostToSell, priceOf } from '../market';
import { needsStation, termsOf } from '../orders';
import { rankLacking } from '../outfitter';
import { postIsManned } from '../patrols';
import { remains, reserveOf } from '../rocks';
import type { Site } from '../sites';
import { recordOf, type Building, type CampaignState } from '../state';
import { DOCKING, salvageOwed } from '../station';
import { within, type Step } from '../step';

const HUNTING_METRES = 900;
const GUN_METRES = 220;
const LEAST_LOAD = 15;
const FIELD_METRES = 130;
/** In choosing how to earn, each way counts as this much farther than it is. */
const DETOUR_METRES = { cache: 0, wreck: 300, field: 200, post: 900 };

/** An order for the station's counter becomes docking until the ship is there. */
export function atStation({ visit }: CampaignState, step: Omit<Step, 'place'>): Step {
  return visit.docked
    ? { ...step, place: null }
    : { ...step, place: within(DOCKING, DOCKING.radius - 40), order: { type: 'dock' } };
}

/** The sites of a kind that still have something to give. A cache in a cloud is the player's own risk, and is never led to. */
export function freshSites(campaign: CampaignState, kind: Site['kind']): Site[] {
  const { caches, beacons } = recordOf(campaign);
  const left = kind === 'field' || kind === 'wreck' ? remains(campaign) : undefined;
  return mapOf(campaign.world).sites.filter((site, index) => {
    if (site.kind !== kind) return false;
    if (left) return (left.get(index) ?? 0) > 0;
    return kind === 'post' ? postIsManned(campaign, index) : caches[index] === undefined && !beacons.includes(index);
  });
}

/** The step at a site, whatever is to be done there. */
export function visitSite(campaign: CampaignState, site: Site, word: string): Step {
  const step = { word, order: null };
  if (site.kind === 'cache')
    return { ...step, kind: 'Explore', text: 'Open the cache', place: within(site, CACHE_METRES / 2) };
  if (site.kind === 'beacon')
    return { ...step, kind: 'Explore', text: 'Light the beacon', place: within(site, site.radius / 2) };
  if (site.kind === 'post') return { ...step, kind: 'Hunt', text: 'Hunt a patrol', place: within(site, GUN_METRES) };
  const rocks = mapOf(campaign.world).fixtures;
  if (site.kind !== 'field') {
    const targetId = rocks.find((rock) => rock.kind === 'wreck' && distance(rock, site) < 1)?.id;
    return { ...step, kind: 'Explore', text: 'Break the wreck', place: within(site, GUN_METRES - 40), targetId };
  }
  const order: Order | null = campaign.visit.mining ? null : { type: 'drones' };
  const worked = rocks.some(
    (rock) =>
      rock.kind === 'ore' && distance(rock, campaign.flight.player) < 2 * FIELD_METRES && reserveOf(campaign, rock) > 0,
  );
  const place = within(site, worked ? site.radius + FIELD_METRES : FIELD_METRES);
  return { kind: 'Mine', text: `Mine ${GOODS[site.good].name}`, word, place, order };
}

export function hunt(campaign: CampaignState, word: string): Step {
  const { player, raiders, warps } = campaign.flight;
  const quarry = nearest(player, [...raiders, ...warps]);
  if (quarry && distance(quarry, player) < HUNTING_METRES) {
    return {
      kind: 'Hunt',
      text: 'Destroy the raiders',
      word,
      place: within(quarry, GUN_METRES),
      order: null,
      targetId: 'id' in quarry ? quarry.id : undefined,
    };
  }
  const post = nearest(player, freshSites(campaign, 'post'));
  return post
    ? visitSite(campaign, post, word)
    : { kind: 'Wait', text: 'Await a patrol', word, place: null, order: null };
}

export function sell(campaign: CampaignState, good: Good, word: string): Step {
  const order: Order = { type: 'sell', good, units: mostToSell(campaign, good) };
  return atStation(campaign, { kind: 'Trade', text: `Sell ${GOODS[good].name}`, word, order });
}

export function goodToSell(campaign: CampaignState): Good | undefined {
  return GOOD_NAMES.find((good) => mostToSell(campaign, good) > 0);
}

export function collectOwed(campaign: CampaignState): Step {
  return atStation(campaign, {
    kind: 'Trade',
    text: 'Collect your pay',
    word: `+${formatCount(salvageOwed(campaign))}`,
    order: { type: 'collect' },
  });
}

/** An outpost with a load waiting, and no transport to fetch it. Beside a gate, the same key would jump. */
function stockedOutpost(campaign: CampaignState): Building | undefined {
  const { buildings, line } = recordOf(campaign);
  if (line || roomLeft(campaign) <= 0 || campaign.visit.mining) return undefined;
  const clearOfGates = (outpost: Building): boolean =>
    gatesOf(campaign.world).every((gate) => distance(gate, outpost) > JUMPING_METRES + LOADING_METRES);
  return buildings.find((building) => building.stock >= LEAST_LOAD && clearOfGates(building));
}

/** An outpost's stock, or else mining, a cache, a wreck or a patrol: whichever is handiest. */
export function forage(campaign: CampaignState, word: string): Step {
  const { player } = campaign.flight;
  const outpost = stockedOutpost(campaign);
  if (outpost) {
    const place = within(outpost, LOADING_METRES - 40);
    return { kind: 'Mine', text: 'Load at the outpost', word, place, order: { type: 'dock' } };
  }
  const canMine = campaign.pilot.drones > 0 && roomLeft(campaign) > 0;
  const kinds = campaign.visit.mining
    ? (['field'] as const)
    : (['cache', 'wreck', 'post', ...(canMine ? (['field'] as const) : [])] as const);
  const choices = kinds.flatMap((kind) =>
    freshSites(campaign, kind).map((site) => ({ site, metres: distance(site, player) + DETOUR_METRES[kind] })),
  );
  const site = leastBy(choices, ({ metres }) => metres)?.site;
  return site && site.kind !== 'post' ? visitSite(campaign, site, word) : hunt(campaign, word);
}

/** The next thing to do toward having `price` in salvage. */
export function earn(campaign: CampaignState, price: number): Step {
  const { visit, flight } = campaign;
  const short = price - flight.kit.salvage;
  const word = `need ${short}`;
  const owed = salvageOwed(campaign);
  const good = goodToSell(campaign);
  const aboard = GOOD_NAMES.reduce((sum, one) => sum - priceOf(campaign, one, -mostToSell(campaign, one)), 0);
  const worthDocking = visit.docked || owed + aboard >= short || (roomLeft(campaign) <= 0 && visit.drones.length === 0);
  if (worthDocking && owed > 0) return collectOwed(campaign);
  return worthDocking && good ? sell(campaign, good, word) : forage(campaign, word);
}

export function buy(campaign: CampaignState, good: Good, units: number, word: string): Step {
  return atStation(campaign, {
    kind: 'Trade',
    text: `Buy ${GOODS[good].name}`,
    word,
    order: { type: 'buy', good, units },
  });
}

/** For a lot that cannot be bought now: room for at least `leastRoom` units, then the price, and then a wait for stock. */
export function prepareToBuy(campaign: CampaignState, good: Good, units: number, leastRoom: number): Step {
  const ballast = roomLeft(campaign) < leastRoom ? goodToSell(campaign) : undefined;
  if (ballast) return sell(campaign, ballast, 'make room');
  const price = priceOf(campaign, good, units);
  return price > campaign.flight.kit.salvage ? earn(campaign, price) : forage(campaign, 'sold out');
}

/** Stands in for a purchase that is not yet licensed. The guide puts a contract in its place. */
export const EARN_RANK: Step = {
  kind: 'Contract',
  text: 'Sign a contract',
  word: 'earn a rank',
  place: null,
  order: null,
};

/** A step that costs something, or else the way to afford it. Any other refusal here is for want of room in the hold. */
export function purchase(campaign: CampaignState, kind: Step['kind'], text: string, order: Order): Step {
  if (rankLacking(campaign, order)) return EARN_RANK;
  const terms = termsOf(campaign, order);
  if ('refusal' in terms) {
    const good = goodToSell(campaign);
    return good ? sell(campaign, good, 'make room') : hunt(campaign, 'hold full');
  }
  if (terms.price > campaign.flight.kit.salvage) return earn(campaign, terms.price);
  const step = { kind, text, word: terms.price > 0 ? `costs ${terms.price}` : 'in store', order };
  return needsStation(order) ? atStation(campaign, step) : { ...step, place: null };
}
