// Brakk's guard boats: they fly off the ship's quarters during a job that he helps with, and fire on what comes near.

import { seconds } from '@/engine/sim/ticks';
import { bearing, distance, nearest, offset } from '@/engine/sim/vector';
import { fireGun } from '@/space/sim/shots';
import { addCraft, emitArrival } from '@/space/sim/spawn';
import type { Craft } from '@/space/sim/state';
import { flyWingman, placeInWedge } from '@/space/sim/wingmen';
import { GUARD_BOAT, GUARD_GUN } from '../../content/assists/aids';
import { hullFactorOf } from '../flight-rules';
import type { TickContext } from '../state';
import { activeAid } from './queries';

/** The wedge's first row is left to the pilot's own wingmen. */
const WEDGE_PLACES = [2, 3];
const REPLACEMENT_TICKS = seconds(10);

function fireAtNearest({ campaign, flight }: TickContext, boat: Craft): void {
  boat.reloadTicks = Math.max(0, boat.reloadTicks - 1);
  const raider = nearest(
    boat,
    flight.state.raiders.filter(({ hull }) => hull > 0),
  );
  if (boat.reloadTicks > 0 || !raider || distance(boat, raider) > GUARD_GUN.range) return;
  const flightSeconds = distance(boat, raider) / GUARD_GUN.speed;
  const direction = bearing(boat, { x: raider.x + raider.vx * flightSeconds, y: raider.y + raider.vy * flightSeconds });
  const muzzle = offset(boat, direction, boat.radius);
  fireGun(flight, boat, GUARD_GUN, { ...muzzle, direction, power: hullFactorOf(campaign.world), targetId: raider.id });
  boat.reloadTicks = seconds(GUARD_GUN.reloadSeconds);
}

export function stepGuards(context: TickContext): void {
  const { campaign, flight, events } = context;
  const { state } = flight;
  const visit = campaign.visit.assists;
  const wanted = activeAid(campaign)?.guards ?? false;
  if (!wanted && !visit.guarded) return;
  const boats = state.crafts.filter(({ model }) => model === GUARD_BOAT);
  const mustered = !visit.guarded || state.tick % REPLACEMENT_TICKS === 0;
  visit.guarded = wanted;
  if (!wanted) {
    for (const { x, y } of boats) events.push({ type: 'departed', x, y });
    state.crafts = state.crafts.filter((craft) => !boats.includes(craft));
    return;
  }
  const { player } = state;
  WEDGE_PLACES.forEach((index, order) => {
    const place = { ...placeInWedge(player, player.heading, index), heading: player.heading };
    const boat = boats[order];
    if (boat) {
      flyWingman(flight, boat, player, place);
      fireAtNearest(context, boat);
    } else if (mustered) {
      const added = addCraft(flight, GUARD_BOAT, place);
      added.hull = added.maxHull = Math.round(added.maxHull * hullFactorOf(campaign.world));
      emitArrival(flight, added);
    }
  });
}
