// The card's steps for bringing a lamp its cargo by hand: ore from fields, outposts and the market, and goods from abroad.

import { distance, minBy, nearest, ORIGIN } from '@/engine/sim/vector';
import { WORLD_NUMBERS } from '@/space/content/worlds';
import { GOOD_NAMES, marketOf, type Good } from '../../content/goods';
import type { Site } from '../../content/map-layers';
import { LOADING_METRES } from '../economy/buildings';
import { cargoRoomLeft, cargoUnits } from '../economy/cargo';
import { basePrice, marketPrice, MAX_DEMAND, maxUnitsToSell } from '../economy/market';
import {
  buyStep,
  collectPayStep,
  gatherStep,
  sellStep,
  stationStep,
  unspentSites,
  visitSiteStep,
} from '../guide/common-steps';
import { circleAround, type GuideStep } from '../guide/guide-step';
import { travelStep } from '../guide/travel-steps';
import type { StepStatus } from '../messages';
import { pilotHull, worldRecordOf, type CampaignState } from '../state';
import { gatesOf, JUMP_RANGE_METRES } from '../world/gates';
import { salvageOwed } from '../world/station';
import { isFeedingLamp, lampOutpostsIn } from './deliveries';
import { earnForLampStep, fundsOf } from './earning';
import { lampBerthOf, voyageLength } from './jumps';
import { deliverableTo, isAtLamp, isLampLit, lampOreOf, lampPlaceOf, unitsLacking } from './queries';

/** Fewer units than this are not worth a trip, unless they are the last. The smallest hold takes more. */
const MIN_LOAD = 8;
/** A trip to the market for ore is worth it once it has this much to sell again. */
const RESTOCKED_UNITS = 90;
/** Fetching goods from where they are made is worth it if it saves this much salvage. */
const MIN_SAVING = 400;

const FOR_LAMP: StepStatus = { topic: 'lamps', id: 'forLamp' };
const toGo = (units: number): StepStatus => ({ topic: 'lamps', id: 'toGo', units });

const stockOf = (campaign: CampaignState, good: Good): number =>
  Math.floor(MAX_DEMAND - (worldRecordOf(campaign).demand[good] ?? 0));

/** Gives this world's lamp what is aboard, at the lamp or at the station, whichever is nearer. */
function deliverStep(campaign: CampaignState): GuideStep {
  const { world, visit, flight } = campaign;
  const order = { type: 'lamps', action: 'deliver' } as const;
  const atStation = visit.docked || distance(flight.player, ORIGIN) < distance(flight.player, lampPlaceOf(world)) / 2;
  const step = { kind: 'build', status: FOR_LAMP, order } as const;
  if (atStation) return stationStep(campaign, { ...step, instruction: { topic: 'lamps', id: 'handIn' } });
  return { ...step, instruction: { topic: 'lamps', id: 'unload' }, place: lampBerthOf(world) };
}

/** Clears the hold of all but one good: to the lamp, to the market, or overboard if neither will have it. */
function makeRoomStep(campaign: CampaignState, keep: Good): GuideStep | undefined {
  if (deliverableTo(campaign, campaign.world).some(({ good }) => good !== keep)) return deliverStep(campaign);
  const spares = GOOD_NAMES.filter((good) => good !== keep && campaign.pilot.cargo[good]);
  const saleable = spares.find((good) => maxUnitsToSell(campaign, good) > 0);
  if (saleable) return sellStep(campaign, saleable, 'makeRoom');
  const [good] = spares;
  if (!good || cargoRoomLeft(campaign) >= MIN_LOAD) return undefined;
  const order = { type: 'jettison', good, units: campaign.pilot.cargo[good] ?? 0 } as const;
  return { kind: 'trade', instruction: { topic: 'lamps', id: 'jettison' }, status: 'noBuyers', order };
}

/** The market to buy a lamp's goods at: one that makes them, if it is a jump away and the saving is worth the trip. */
function sourceOf(campaign: CampaignState, world: number, good: Good, units: number): number {
  const fromLamp = { ...campaign, world };
  const isHandy = (maker: number): boolean =>
    (isLampLit(campaign, world) && isLampLit(campaign, maker)) || gatesOf(world).some(({ to }) => to === maker);
  const makers = WORLD_NUMBERS.filter(
    (maker) => marketOf(maker).makes.includes(good) && worldRecordOf(campaign, maker).visited && isHandy(maker),
  );
  const maker = minBy(makers, (one) => voyageLength(fromLamp, one));
  return maker && (basePrice(world, good) - basePrice(maker, good)) * units >= MIN_SAVING ? maker : world;
}

/** Brings a lamp the goods that its next stage lacks. */
export function bringGoodsStep(campaign: CampaignState, world: number, good: Good): GuideStep {
  const [lacking, aboard] = [unitsLacking(campaign, world, good), campaign.pilot.cargo[good] ?? 0];
  const load = Math.min(lacking, pilotHull(campaign).hold);
  if (world === campaign.world && aboard >= Math.min(load, MIN_LOAD)) return deliverStep(campaign);
  if (aboard >= load) return travelStep(campaign, world);
  const source = sourceOf(campaign, world, good, load);
  const wanted = load - aboard;
  const price = marketPrice(campaign, good, wanted, source);
  if (price > fundsOf(campaign)) return earnForLampStep(campaign, price, source);
  if (source !== campaign.world) return travelStep(campaign, source);
  if (price > campaign.flight.kit.salvage) return collectPayStep(campaign);
  const makeRoom = cargoRoomLeft(campaign) < wanted && makeRoomStep(campaign, good);
  if (makeRoom) return makeRoom;
  const units = Math.min(wanted, cargoRoomLeft(campaign), stockOf(campaign, good));
  if (units < Math.min(wanted, MIN_LOAD)) return gatherStep(campaign, 'soldOut');
  return buyStep(campaign, good, units, toGo(lacking));
}

/** An outpost with a load that no transport is bringing. One beside a gate is left out, as the key would jump. */
function loadStep(campaign: CampaignState, status: StepStatus): GuideStep | undefined {
  const { world, flight } = campaign;
  const stocked = (isFeedingLamp(campaign, world) ? [] : lampOutpostsIn(campaign, world)).filter(
    (outpost) =>
      outpost.stock >= 2 * MIN_LOAD &&
      gatesOf(world).every((gate) => distance(gate, outpost) > JUMP_RANGE_METRES + LOADING_METRES),
  );
  const outpost = nearest(flight.player, stocked);
  const place = outpost && circleAround(outpost, LOADING_METRES - 40);
  return place && { kind: 'mine', instruction: 'loadAtOutpost', status, place, order: { type: 'dock' } };
}

/** The fields where this pilot can still mine a lamp's ore. */
function oreFieldsIn(campaign: CampaignState, world: number): Site[] {
  const fields = campaign.pilot.drones > 0 ? unspentSites({ ...campaign, world }, 'field') : [];
  return fields.filter((site) => site.kind === 'field' && site.good === lampOreOf(world));
}

/** Brings this world's lamp its ore. It buys only with salvage beyond `reserve`, which is kept for other things. */
function haulOreStep(campaign: CampaignState, reserve: number): GuideStep {
  const { world, pilot, visit, flight } = campaign;
  const ore = lampOreOf(world);
  const [aboard, lacking, room] = [pilot.cargo[ore] ?? 0, unitsLacking(campaign, world, ore), cargoRoomLeft(campaign)];
  const loaded = !visit.mining && (room <= 0 || aboard >= lacking);
  if (aboard > 0 && (loaded || visit.docked || isAtLamp(campaign))) return deliverStep(campaign);
  const cluttered = !visit.mining && cargoUnits(campaign) - aboard > (visit.docked ? 0 : pilotHull(campaign).hold / 2);
  const makeRoom = cluttered && makeRoomStep(campaign, ore);
  if (makeRoom) return makeRoom;
  const status = toGo(lacking);
  const field = nearest(flight.player, oreFieldsIn(campaign, world));
  if (field && visit.mining) return visitSiteStep(campaign, field, status);
  const fromOutpost = room > 0 && loadStep(campaign, status);
  if (fromOutpost) return fromOutpost;
  const stock = stockOf(campaign, ore);
  const units = Math.min(room, stock, lacking - aboard);
  const stocked = stock >= (visit.docked ? MIN_LOAD : RESTOCKED_UNITS);
  if (stocked && units > 0 && marketPrice(campaign, ore, units) + reserve <= flight.kit.salvage)
    return buyStep(campaign, ore, units, status);
  if (field && room > 0) return visitSiteStep(campaign, field, status);
  if (aboard > 0) return deliverStep(campaign);
  return stocked && salvageOwed(campaign) > 0
    ? collectPayStep(campaign)
    : gatherStep(campaign, stocked ? status : 'soldOut');
}

/** Brings a lamp its ore, from anywhere. With none left to mine there, the price of a load is earned first. */
export function bringOreStep(campaign: CampaignState, world: number, reserve: number): GuideStep {
  const [ore, here] = [lampOreOf(world), world === campaign.world];
  const atHand = (here && campaign.pilot.cargo[ore]) || isFeedingLamp(campaign, world);
  const load = Math.min(pilotHull(campaign).hold, unitsLacking(campaign, world, ore));
  const price = reserve + marketPrice(campaign, ore, load, world);
  if (!atHand && price > fundsOf(campaign) && oreFieldsIn(campaign, world).length === 0)
    return earnForLampStep(campaign, price, world);
  return here ? haulOreStep(campaign, reserve) : travelStep(campaign, world);
}
