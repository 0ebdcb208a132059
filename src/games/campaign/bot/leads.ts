// Where the explorer goes for a find, from what the chart, the lounge and the signal show.

import { distance, nearest, offset, rounded, type Point } from '@/engine/sim/vector';
import { WORLD_NUMBERS } from '@/space/content/worlds';
import type { FindId } from '../content/finds/ids';
import type { Order } from '../sim/command';
import { findsIn, signalOf, type KnownFind } from '../sim/discovery/queries';
import { quoteRumour } from '../sim/discovery/orders';
import { worldRecordOf, type CampaignState } from '../sim/state';
import { currentMap } from '../sim/world/current-map';
import { DOCKING_ZONE } from '../sim/world/station';

/** How far it flies along the signal's bearing before it reads it again. */
const SIGNAL_LEG_METRES = 450;
const CLEARANCE_METRES = 100;

/** Whether the explorer is willing to try a find now. */
export type Willing = (id: FindId) => boolean;

const unfoundIn = (campaign: CampaignState, world: number, willing: Willing): KnownFind[] =>
  findsIn(campaign, world).filter(({ id, found }) => !found && willing(id));

/** A course cannot end in the station or in a hazard, so a leg goes on until it is past them. */
function legAlong(campaign: CampaignState, direction: number): Point {
  const zones = [DOCKING_ZONE, ...currentMap(campaign).dangers];
  let end = offset(campaign.flight.player, direction, SIGNAL_LEG_METRES);
  const isBlocked = (at: Point): boolean => zones.some((zone) => distance(zone, at) < zone.radius + CLEARANCE_METRES);
  while (isBlocked(end)) end = offset(end, direction, SIGNAL_LEG_METRES);
  return end;
}

/** The next place to fly to in this world: a find that it has seen, along the signal, or the middle of a rumour. */
export function nextLead(campaign: CampaignState, willing: Willing): Point | undefined {
  const { player } = campaign.flight;
  const finds = unfoundIn(campaign, campaign.world, willing);
  const seen = nearest(
    player,
    finds.flatMap((find) => (find.seen ? find.place : [])),
  );
  const signal = signalOf(campaign);
  const rumours = finds.flatMap((find) => (find.rumoured ? find.rumour : []));
  const lead = seen ?? (signal ? legAlong(campaign, signal.direction) : nearest(player, rumours));
  return lead && rounded(lead);
}

/** A rumour that this world's lounge would sell, for no more than the pilot holds. */
export function rumourOnOffer(campaign: CampaignState): Order | undefined {
  const find = findsIn(campaign).find(({ id }) => {
    const deal = quoteRumour(campaign, id);
    return 'price' in deal && deal.price <= campaign.flight.kit.salvage;
  });
  return find && { type: 'discovery', action: 'rumour', find: find.id };
}

/** A visited world where the journal still has a lead. */
export function worldWithLead(campaign: CampaignState, willing: Willing): number | undefined {
  return WORLD_NUMBERS.find(
    (world) =>
      worldRecordOf(campaign, world).visited &&
      unfoundIn(campaign, world, willing).some(({ seen, rumoured }) => seen || rumoured),
  );
}
