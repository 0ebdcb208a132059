// The transport line. Where the player is, a real hull flies the round; elsewhere the same round is counted off by distance.

import { CRAFTS, LINES } from '../../content/crafts';
import { atLevel } from '../../content/outfit';
import { distance, ORIGIN, type Point } from '../../core/vector';
import { addCraft } from '../../flight/spawn';
import { FIRST_BUILDING_ID, goodOf, standing } from './building';
import { refuse, type Deal } from './command';
import { findCraft, flyCraft, type Turn } from './crews';
import { restingPrice } from './market';
import { settingOf } from './rules';
import { recordOf, type CampaignState, type Line } from './state';

const TRANSPORT_ID = FIRST_BUILDING_ID - 1;
const YARD = { x: 0, y: CRAFTS.station.radius + 90 };
const ALONGSIDE_METRES = { outpost: 130, station: 230 };
const REPLACING_SECONDS = 60;
/** The station's cut. */
const PAID_SHARE = 0.9;

export function openLine(campaign: CampaignState): Deal {
  const record = recordOf(campaign);
  const next = LINES[record.line?.level ?? 0];
  if (!next) return refuse('It is at its best');
  if (standing(record.buildings, 'outpost').length === 0) return refuse('Build an outpost first');
  return {
    price: next.price,
    apply(events) {
      record.line ??= { level: 0, stop: 0, metresLeft: 0, units: 0, worth: 0, till: 0, earned: 0, downSeconds: 0 };
      record.line.level++;
      commission(campaign);
      events.push({ type: 'bought' });
    },
  };
}

/** Puts the transport in the flight, if there should be one and is none. */
export function commission(campaign: CampaignState): void {
  const { flight } = campaign;
  if (recordOf(campaign).line?.downSeconds !== 0 || findCraft(flight, TRANSPORT_ID)) return;
  addCraft({ state: flight, rules: settingOf(campaign).rules }, 'transport', YARD).id = TRANSPORT_ID;
}

function stopOf(campaign: CampaignState, world: number, line: Line): Point {
  return recordOf(campaign, world).buildings.find(({ id }) => id === line.stop) ?? ORIGIN;
}

/** Loads or unloads, and sets out for the next stop. With a full till it waits at the station. Returns what it paid. */
function call(campaign: CampaignState, world: number, line: Line): number {
  const { load, till } = atLevel(LINES, line.level);
  const outposts = standing(recordOf(campaign, world).buildings, 'outpost');
  const here = stopOf(campaign, world, line);
  const outpost = outposts.find(({ id }) => id === line.stop);
  const paid = line.stop === 0 ? Math.min(line.worth, till - line.till) : 0;
  if (outpost) {
    const units = Math.min(outpost.stock, load - line.units);
    outpost.stock -= units;
    line.units += units;
    line.worth += Math.floor(units * restingPrice(world, goodOf(world, outpost)) * PAID_SHARE);
  }
  line.worth -= paid;
  line.till += paid;
  line.earned += paid;
  if (line.worth === 0) line.units = 0;
  if (line.stop === 0 && line.worth > 0) return paid;
  // The fullest outpost comes next, and the station once the transport has all that it is worth waiting for.
  const [fullest] = outposts.filter((other) => other !== outpost).toSorted((a, b) => b.stock - a.stock);
  line.stop = fullest && (line.stop === 0 || (line.units < load && fullest.stock >= load / 2)) ? fullest.id : 0;
  line.metresLeft = distance(here, stopOf(campaign, world, line));
  return paid;
}

/** Once a second, in every world. */
export function haul(campaign: CampaignState, world: number): void {
  const { line } = recordOf(campaign, world);
  if (!line) return;
  if (line.downSeconds > 0) line.downSeconds--;
  else if (world !== campaign.world) {
    line.metresLeft = Math.max(0, line.metresLeft - CRAFTS.transport.cruise);
    if (line.metresLeft === 0) call(campaign, world, line);
  }
  if (world === campaign.world) commission(campaign);
}

export function flyTransport(turn: Turn): void {
  const { campaign, flight, events } = turn;
  const { line } = recordOf(campaign);
  if (!line || line.downSeconds > 0) return;
  const transport = findCraft(flight.state, TRANSPORT_ID);
  if (!transport) {
    Object.assign(line, { stop: 0, metresLeft: 0, units: 0, worth: 0, downSeconds: REPLACING_SECONDS });
    return;
  }
  const stop = stopOf(campaign, campaign.world, line);
  line.metresLeft = distance(transport, stop);
  const alongside = line.metresLeft <= ALONGSIDE_METRES[stop === ORIGIN ? 'station' : 'outpost'];
  flyCraft(turn, transport, alongside ? transport : stop);
  const salvage = alongside ? call(campaign, campaign.world, line) : 0;
  if (salvage > 0) events.push({ type: 'paid', x: transport.x, y: transport.y, salvage });
}
