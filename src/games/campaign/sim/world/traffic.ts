// Shuttles and freighters on their own business, between the station, the gates and the fields near the player.

import { pick, roll } from '@/engine/sim/dice';
import { TURN } from '@/engine/sim/maths';
import { seconds } from '@/engine/sim/ticks';
import { bearing, distance, offset, ORIGIN, type Point } from '@/engine/sim/vector';
import { worldAt } from '@/space/content/worlds';
import { addCraft } from '@/space/sim/spawn';
import { findCraft, flyCraft, removeCraft } from '../npc-crafts';
import type { TickContext, CampaignState } from '../state';
import { currentMap } from './current-map';
import { SLEEP_METRES, WAKE_METRES } from './rock-streaming';

const MAX_TRAFFIC_SHIPS = 4;
const SPAWN_INTERVAL_TICKS = seconds(2);
const STOP_REACHED_METRES = { gate: 40, other: 290 };
/** Traffic spawns where it cannot be seen, unless the whole view is new. */
const SPAWN_METRES = { unseen: WAKE_METRES - 200, arriving: 380 };

/** One of the few stops nearest the player, so that a ship's way is likely to cross the player's. */
function chooseStop(campaign: CampaignState, from: Point): Point {
  const { flight } = campaign;
  const stops = currentMap(campaign)
    .sites.filter(
      (site) =>
        ['station', 'gate', 'field'].includes(site.kind) && distance(site, from) > 2 * STOP_REACHED_METRES.other,
    )
    .toSorted((a, b) => distance(a, flight.player) - distance(b, flight.player));
  const { x, y } = pick(flight.dice, stops.slice(0, 3));
  return { x, y };
}

function spawnTrafficShip({ campaign, flight }: TickContext, metres: number): void {
  const { dice, player } = flight.state;
  const at = offset(player, roll(dice, 0, TURN), metres);
  const barred = currentMap(campaign).dangers.some((zone) => distance(zone, at) < zone.radius);
  if (barred || distance(at, ORIGIN) > worldAt(campaign.world).radius) return;
  const craft = addCraft(flight, pick(dice, ['civilian', 'freighter']), at);
  const to = chooseStop(campaign, at);
  craft.heading = bearing(craft, to);
  campaign.visit.traffic.push({ id: craft.id, to });
}

export function stepTraffic(context: TickContext): void {
  const { campaign, events } = context;
  const { visit, flight } = campaign;
  visit.traffic = visit.traffic.filter((trip) => {
    const craft = findCraft(flight, trip.id);
    if (!craft) return false;
    const metres = flyCraft(context, craft, trip.to);
    const leaving =
      metres < STOP_REACHED_METRES.other &&
      currentMap(campaign).sites.some((site) => site.kind === 'gate' && distance(site, trip.to) < 1);
    if (!leaving && metres < STOP_REACHED_METRES.other) trip.to = chooseStop(campaign, craft);
    const jumped = leaving && metres < STOP_REACHED_METRES.gate;
    if (jumped) events.push({ type: 'departed', x: craft.x, y: craft.y });
    const gone = jumped || distance(craft, flight.player) > SLEEP_METRES;
    if (gone) removeCraft(flight, craft.id);
    return !gone;
  });
  const age = flight.tick - flight.arrivedTick;
  if (age === 1) spawnTrafficShip(context, SPAWN_METRES.arriving);
  else if (age % SPAWN_INTERVAL_TICKS === 0 && visit.traffic.length < MAX_TRAFFIC_SHIPS)
    spawnTrafficShip(context, SPAWN_METRES.unseen);
}
