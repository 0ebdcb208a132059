// Deals a side event now and then, ahead of a ship in free flight.

import { pick, roll, rollSign } from '@/engine/sim/dice';
import { length } from '@/engine/sim/maths';
import { seconds } from '@/engine/sim/ticks';
import { bearing, distance, gap, offset, ORIGIN, rounded, type Circle } from '@/engine/sim/vector';
import { worldAt } from '@/space/content/worlds';
import { hasFeature } from '../../content/rulesets';
import { SIDE_EVENT_IDS, type SideEventId } from '../../content/side-events';
import { stagedClimax } from '../assists/queries';
import { isBusy, type CampaignState, type TickContext } from '../state';
import { currentMap } from '../world/current-map';
import { SHELTER } from '../world/map';
import { isSheltered } from '../world/station';
import { openFindsIn, outcomeOf } from './queries';
import { scriptOf } from './registry';
import { beginEncounter } from './runner';

/** Of free flight. The mean is a little under three minutes, since an event may then wait for a quiet moment. */
const INTERVAL_SECONDS = { least: 130, most: 200 };
/** It lies off the screen and to one side of the ship's way, so that it can be flown past. */
const PLACE = { aheadMetres: 680, swings: [0.45, -0.45, 0.9, -0.9], radius: 300 };
const QUIET_METRES = 800;
const MOVING_SPEED = 40;

function isInFreeFlight(campaign: CampaignState): boolean {
  const { visit, flight } = campaign;
  const held = visit.docked || visit.encounter || isBusy(campaign) || stagedClimax(campaign);
  return !held && flight.player.hull > 0 && !isSheltered(campaign);
}

function placeAhead(campaign: CampaignState): Circle | undefined {
  const { player, dice } = campaign.flight;
  const way =
    length(player.vx, player.vy) > MOVING_SPEED ? bearing(ORIGIN, { x: player.vx, y: player.vy }) : player.heading;
  const finds = openFindsIn(campaign).filter(({ id }) => outcomeOf(campaign, id) === null);
  const taken = [SHELTER, ...currentMap(campaign).dangers, ...finds.map(({ place }) => place)];
  const side = rollSign(dice);
  return PLACE.swings
    .map((swing) => ({ ...rounded(offset(player, way + swing * side, PLACE.aheadMetres)), radius: PLACE.radius }))
    .find(
      (place) =>
        distance(place, ORIGIN) + 2 * place.radius < worldAt(campaign.world).radius &&
        taken.every((other) => gap(other, place) > 0),
    );
}

function dealSideEvent(campaign: CampaignState): SideEventId | undefined {
  const { discovery, flight } = campaign;
  const possible = SIDE_EVENT_IDS.filter((id) => scriptOf(id).canHappen?.(campaign) ?? true);
  if (possible.every((id) => discovery.dealt.includes(id))) discovery.dealt = discovery.dealt.slice(-1);
  const fresh = possible.filter((id) => !discovery.dealt.includes(id));
  if (fresh.length === 0) return undefined;
  const id = pick(flight.dice, fresh);
  discovery.dealt.push(id);
  return id;
}

export function beginSideEvent(context: TickContext, id: SideEventId, place: Circle): void {
  const { discovery, flight } = context.campaign;
  discovery.eventTicks = seconds(roll(flight.dice, INTERVAL_SECONDS.least, INTERVAL_SECONDS.most));
  context.events.push({ type: 'discovery', kind: 'happened', encounter: id });
  beginEncounter(context, id, place);
}

/** Call it every `ticks`. */
export function stepSideEvents(context: TickContext, ticks: number): void {
  const { campaign } = context;
  const { discovery, flight, visit } = campaign;
  if (!hasFeature(campaign, 'sideEvents') || !isInFreeFlight(campaign)) return;
  discovery.eventTicks = Math.max(0, discovery.eventTicks - ticks);
  if (discovery.eventTicks > 0 || visit.mining || flight.warps.length > 0) return;
  if (flight.raiders.some((raider) => distance(raider, flight.player) < QUIET_METRES)) return;
  const place = placeAhead(campaign);
  const id = place && dealSideEvent(campaign);
  if (id) beginSideEvent(context, id, place);
}
