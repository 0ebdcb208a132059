// The transport line. Where the player is, a real hull flies the round; elsewhere the same round is counted off by distance.

import { CRAFTS, TRANSPORT_LINE_LEVELS } from '@/space/content/crafts';
import { atLevel } from '@/space/content/outfit';
import { distance, ORIGIN, type Point } from '@/engine/sim/vector';
import { addCraft } from '@/space/sim/spawn';
import { FIRST_BUILDING_ID, goodMinedAt, intactBuildings } from './construction';
import { refuse, type Deal } from '../command';
import { findCraft, flyCraft } from '../npc-crafts';
import type { TickContext } from '../tick-context';
import { basePrice } from './market';
import { settingOf } from '../flight-rules';
import { worldRecordOf, type CampaignState, type TransportLine } from '../state';
import { tuningOf } from '../../content/rulesets';

const TRANSPORT_ID = FIRST_BUILDING_ID - 1;
const TRANSPORT_SPAWN_POINT = { x: 0, y: CRAFTS.station.radius + 90 };
const ALONGSIDE_METRES = { outpost: 130, station: 230 };
const REPLACEMENT_SECONDS = 60;
/** The station's cut. */
const PAID_SHARE = 0.9;

export function buyOrUpgradeLine(campaign: CampaignState): Deal {
  const record = worldRecordOf(campaign);
  const next = TRANSPORT_LINE_LEVELS[record.line?.level ?? 0];
  if (!next) return refuse('It is at its best');
  if (intactBuildings(record.buildings, 'outpost').length === 0) return refuse('Build an outpost first');
  return {
    price: next.price,
    apply(events) {
      record.line ??= { level: 0, stop: 0, metresLeft: 0, units: 0, worth: 0, till: 0, earned: 0, downSeconds: 0 };
      record.line.level++;
      ensureTransport(campaign);
      events.push({ type: 'bought' });
    },
  };
}

/** Puts the transport in the flight, if there should be one and is none. */
export function ensureTransport(campaign: CampaignState): void {
  const { flight } = campaign;
  if (worldRecordOf(campaign).line?.downSeconds !== 0 || findCraft(flight, TRANSPORT_ID)) return;
  addCraft({ state: flight, rules: settingOf(campaign).rules }, 'transport', TRANSPORT_SPAWN_POINT).id = TRANSPORT_ID;
}

function currentStopOf(campaign: CampaignState, world: number, line: TransportLine): Point {
  return worldRecordOf(campaign, world).buildings.find(({ id }) => id === line.stop) ?? ORIGIN;
}

/** Loads or unloads, and sets out for the next stop. With a full till it waits at the station. Returns what it paid. */
function serveStop(campaign: CampaignState, world: number, line: TransportLine): number {
  const { load, till } = atLevel(TRANSPORT_LINE_LEVELS, line.level);
  const outposts = intactBuildings(worldRecordOf(campaign, world).buildings, 'outpost');
  const here = currentStopOf(campaign, world, line);
  const outpost = outposts.find(({ id }) => id === line.stop);
  const paid = line.stop === 0 ? Math.min(line.worth, till - line.till) : 0;
  if (outpost) {
    const units = Math.min(outpost.stock, load - line.units);
    outpost.stock -= units;
    line.units += units;
    line.worth += Math.floor(
      units * basePrice(world, goodMinedAt({ ruleset: campaign.ruleset, world }, outpost)) * PAID_SHARE,
    );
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

/** Once a second, in every world. */
export function advanceLineOneSecond(campaign: CampaignState, world: number): void {
  const { line } = worldRecordOf(campaign, world);
  if (!line) return;
  if (line.downSeconds > 0) line.downSeconds--;
  else if (world !== campaign.world) {
    line.metresLeft = Math.max(0, line.metresLeft - tuningOf(campaign).crafts.transport.cruise);
    if (line.metresLeft === 0) serveStop(campaign, world, line);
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
    return;
  }
  const stop = currentStopOf(campaign, campaign.world, line);
  line.metresLeft = distance(transport, stop);
  const alongside = line.metresLeft <= ALONGSIDE_METRES[stop === ORIGIN ? 'station' : 'outpost'];
  flyCraft(context, transport, alongside ? transport : stop);
  const salvage = alongside ? serveStop(campaign, campaign.world, line) : 0;
  if (salvage > 0) events.push({ type: 'paid', x: transport.x, y: transport.y, salvage });
}
