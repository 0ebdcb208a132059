// The transport line. Where the player is, a real hull flies the round; elsewhere the same round is counted off by distance.

import { distance, ORIGIN, type Point } from '@/engine/sim/vector';
import { CRAFTS } from '@/space/content/crafts';
import { atLevel } from '@/space/content/outfit';
import { addCraft } from '@/space/sim/spawn';
import { TRANSPORT_LINE_LEVELS } from '../../content/economy';
import { tuningOf } from '../../content/rulesets';
import { refuse, accept, type Deal } from '../command';
import { flightWithRules } from '../flight-rules';
import { isFeedingLamp, nextStopForLamp } from '../lamps/deliveries';
import { LAMP_ID, lampPlaceOf, worksOf } from '../lamps/queries';
import { findCraft, flyCraft, removeCraft } from '../npc-crafts';
import { worldRecordOf, type TickContext, type CampaignEvent, type CampaignState, type TransportLine } from '../state';
import { DISMANTLE_SHARE, FIRST_BUILDING_ID, goodMinedAt, outpostsIn } from './construction';
import { basePrice } from './market';

const TRANSPORT_ID = FIRST_BUILDING_ID - 1;
const TRANSPORT_SPAWN_POINT = { x: 0, y: CRAFTS.station.radius + 90 };
const ALONGSIDE_METRES = { outpost: 130, station: 230, lamp: 210 };
const REPLACEMENT_SECONDS = 60;
/** The share of the ore's price that the line pays. The station keeps the rest. */
const PAID_SHARE = 0.9;

export function buyOrUpgradeLine(campaign: CampaignState): Deal {
  const record = worldRecordOf(campaign);
  const next = TRANSPORT_LINE_LEVELS[record.line?.level ?? 0];
  if (!next) return refuse({ id: 'atBest' });
  if (outpostsIn(campaign).length === 0) return refuse('needsOutpost');
  return accept(next.price, (events) => {
    record.line ??= { level: 0, stop: 0, metresLeft: 0, units: 0, worth: 0, till: 0, earned: 0, downSeconds: 0 };
    record.line.level++;
    ensureTransport(campaign);
    events.push({ type: 'bought' });
  });
}

/** Dismantles the line. Its till stays to be collected, and the ore aboard its transport is lost. */
export function closeLine(campaign: CampaignState): Deal {
  const record = worldRecordOf(campaign);
  const { line } = record;
  if (!line) return refuse('noLine');
  const paid = TRANSPORT_LINE_LEVELS.slice(0, line.level).reduce((sum, { price }) => sum + price, 0);
  return accept(-Math.floor(paid * DISMANTLE_SHARE), (events) => {
    campaign.pilot.rewards += line.till;
    record.line = null;
    Object.assign(worksOf(campaign, campaign.world), { fed: false, inTransit: 0 });
    removeCraft(campaign.flight, TRANSPORT_ID);
    events.push({ type: 'sold' });
  });
}

export const transportOf = ({ flight }: CampaignState): Point | undefined => findCraft(flight, TRANSPORT_ID);

/** Puts the transport in the flight, if there should be one and is none. */
export function ensureTransport(campaign: CampaignState): void {
  const { flight } = campaign;
  if (worldRecordOf(campaign).line?.downSeconds !== 0 || findCraft(flight, TRANSPORT_ID)) return;
  addCraft(flightWithRules(campaign), 'transport', TRANSPORT_SPAWN_POINT).id = TRANSPORT_ID;
}

function currentStopOf(campaign: CampaignState, world: number, line: TransportLine): Point {
  if (line.stop === LAMP_ID) return lampPlaceOf(world);
  return worldRecordOf(campaign, world).buildings.find(({ id }) => id === line.stop) ?? ORIGIN;
}

/** Loads or unloads, and sets out for the next stop. With a full till it waits at the station. Returns what it paid. */
function serveStop(campaign: CampaignState, world: number, line: TransportLine): number {
  const { load, till } = atLevel(TRANSPORT_LINE_LEVELS, line.level);
  const outposts = outpostsIn(campaign, world);
  const here = currentStopOf(campaign, world, line);
  const outpost = outposts.find(({ id }) => id === line.stop);
  const paid = line.stop === 0 ? Math.min(line.worth, till - line.till) : 0;
  if (outpost) {
    const units = Math.min(outpost.stock, load - line.units);
    outpost.stock -= units;
    line.units += units;
    const good = goodMinedAt({ ruleset: campaign.ruleset, world }, outpost);
    line.worth += Math.floor(units * basePrice(world, good) * PAID_SHARE);
  }
  line.worth -= paid;
  line.till += paid;
  line.earned += paid;
  if (line.worth === 0) line.units = 0;
  if (line.stop === 0 && line.worth > 0) return paid;
  // The fullest outpost comes next, and the station once the transport has all that it is worth waiting for.
  const [fullest] = outposts.filter((other) => other !== outpost).toSorted((a, b) => b.stock - a.stock);
  line.stop = fullest && (line.stop === 0 || (line.units < load && fullest.stock >= load / 2)) ? fullest.id : 0;
  line.metresLeft = distance(here, currentStopOf(campaign, world, line));
  return paid;
}

/** A line that feeds its lamp sells nothing meanwhile. Returns what it paid. */
function callAtStop(campaign: CampaignState, world: number, line: TransportLine, events: CampaignEvent[]): number {
  if (!isFeedingLamp(campaign, world)) return serveStop(campaign, world, line);
  const here = currentStopOf(campaign, world, line);
  line.stop = nextStopForLamp(campaign, world, line, events);
  line.metresLeft = distance(here, currentStopOf(campaign, world, line));
  return 0;
}

/** Runs in every world: waits for a lost transport's replacement, or moves one that the player cannot see. */
export function advanceLineOneSecond(campaign: CampaignState, world: number): void {
  const { line } = worldRecordOf(campaign, world);
  if (!line) return;
  if (line.downSeconds > 0) line.downSeconds--;
  else if (world !== campaign.world) {
    line.metresLeft = Math.max(0, line.metresLeft - tuningOf(campaign).crafts.transport.cruise);
    if (line.metresLeft === 0) callAtStop(campaign, world, line, []);
  }
  if (world === campaign.world) ensureTransport(campaign);
}

export function stepTransport(context: TickContext): void {
  const { campaign, flight, events } = context;
  const { line } = worldRecordOf(campaign);
  if (!line || line.downSeconds > 0) return;
  const transport = findCraft(flight.state, TRANSPORT_ID);
  if (!transport) {
    Object.assign(line, { stop: 0, metresLeft: 0, units: 0, worth: 0, downSeconds: REPLACEMENT_SECONDS });
    worksOf(campaign, campaign.world).inTransit = 0;
    return;
  }
  const stop = currentStopOf(campaign, campaign.world, line);
  line.metresLeft = distance(transport, stop);
  const berth = stop === ORIGIN ? 'station' : line.stop === LAMP_ID ? 'lamp' : 'outpost';
  const alongside = line.metresLeft <= ALONGSIDE_METRES[berth];
  flyCraft(context, transport, alongside ? transport : stop);
  const salvage = alongside ? callAtStop(campaign, campaign.world, line, events) : 0;
  if (salvage > 0) events.push({ type: 'paid', x: transport.x, y: transport.y, salvage });
}
