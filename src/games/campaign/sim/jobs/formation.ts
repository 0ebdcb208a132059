// Formation: the ship flies itself on the freighter's wing.

import { wrapAngle } from '@/engine/sim/maths';
import { bearing, distance, offset, type Point } from '@/engine/sim/vector';
import type { Craft, FlightState } from '@/space/sim/state';
import { refuse, accept, type Deal } from '../command';
import type { CampaignState } from '../state';

export const JOIN_FORMATION_METRES = 420;
const FORMATION_SLOT = { metres: 135, radians: 2, leadSeconds: 0.7 };

function freighterIn({ crafts }: FlightState): Craft | undefined {
  return crafts.find(({ kind }) => kind === 'freighter');
}

/** The wing position is on the side that the ship is nearer, so that the ship never cuts across the bow. */
export function wingPositionOf(freighter: Craft, ship: Point): Point {
  const side = wrapAngle(bearing(freighter, ship) - freighter.heading) < 0 ? -1 : 1;
  return offset(freighter, freighter.heading + side * FORMATION_SLOT.radians, FORMATION_SLOT.metres);
}

/** Where the autopilot steers: a little ahead of the wing position, which is moving. */
export function formationTargetOf(flight: FlightState): Point | undefined {
  const freighter = freighterIn(flight);
  if (!freighter) return undefined;
  const { x, y } = wingPositionOf(freighter, flight.player);
  return { x: x + freighter.vx * FORMATION_SLOT.leadSeconds, y: y + freighter.vy * FORMATION_SLOT.leadSeconds };
}

export function toggleFormation({ flight, visit }: CampaignState): Deal {
  const freighter = freighterIn(flight);
  if (!freighter) return refuse('noConvoy');
  if (!visit.formation && distance(freighter, flight.player) > JOIN_FORMATION_METRES) return refuse('convoyTooFar');
  return accept(0, (events) => {
    Object.assign(visit, { formation: !visit.formation, course: null });
    events.push({ type: 'underway' });
  });
}
