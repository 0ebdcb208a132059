// Keeps the finds' solids and scenery in their world, as their outcomes have left them.

import { distance } from '@/engine/sim/vector';
import type { FlightContext } from '@/space/sim/flight-context';
import { displaceOverlapping, teleport } from '@/space/sim/placement';
import { addCraft } from '@/space/sim/spawn';
import type { Find } from '../../content/finds';
import { findCraft, removeCraft } from '../npc-crafts';
import type { CampaignState, TickContext } from '../state';
import { WAKE_METRES } from '../world/rock-streaming';
import { openFindsIn, outcomeOf } from './queries';
import { scriptOf } from './registry';
import { fixtureKey, scriptActionsOf } from './runner';
import type { Fixture, Prop, RestContext } from './script';

function findsNear(campaign: CampaignState): Find[] {
  return openFindsIn(campaign).filter(
    ({ place }) => distance(place, campaign.flight.player) < WAKE_METRES + place.radius,
  );
}

function restContextOf(campaign: CampaignState, { id, place }: Find): RestContext {
  return { campaign, place, outcome: outcomeOf(campaign, id) };
}

/** It stands exactly in its place, and whatever has drifted there is pushed off. Returns its id. */
function placeFixture(flight: FlightContext, { model, x, y, heading = 0 }: Fixture): number {
  const craft = Object.assign(addCraft(flight, model, { x, y }), { heading });
  teleport(craft, { x, y });
  displaceOverlapping(flight.state, craft);
  return craft.id;
}

/** A running script may remove a fixture of its own, so none of those is put back until it ends. */
export function syncFixtures({ campaign, flight }: TickContext): void {
  const { discovery, encounter } = campaign.visit;
  const standing: Record<string, number> = {};
  for (const find of findsNear(campaign))
    for (const fixture of scriptOf(find.id).fixtures?.(restContextOf(campaign, find)) ?? []) {
      const key = fixtureKey(find.id, fixture.name);
      const id = discovery.fixtures[key] ?? 0;
      const stays = encounter?.id === find.id || findCraft(flight.state, id);
      standing[key] = stays ? id : placeFixture(flight, fixture);
    }
  for (const [key, id] of Object.entries(discovery.fixtures)) if (standing[key] !== id) removeCraft(flight.state, id);
  discovery.fixtures = standing;
}

export function stepAftermaths(context: TickContext): void {
  const { campaign } = context;
  if (campaign.flight.player.hull <= 0 || campaign.visit.docked) return;
  for (const find of findsNear(campaign)) {
    const script = scriptOf(find.id);
    if (script.aftermath && outcomeOf(campaign, find.id) !== null)
      script.aftermath({ ...restContextOf(campaign, find), ...scriptActionsOf(context, find.id) });
  }
}

/** What is seen of the finds whose scripts are not running. */
export function sceneryOf(campaign: CampaignState): Prop[] {
  return findsNear(campaign)
    .filter(({ id }) => id !== campaign.visit.encounter?.id)
    .flatMap((find) => scriptOf(find.id).scenery?.(restContextOf(campaign, find)) ?? []);
}
