// Finds and flies the crafts that are neither the player's ship nor raiders: drones, transports, traffic and jobs' own.

import { lerp } from '@/engine/sim/maths';
import { distance, type Point } from '@/engine/sim/vector';
import { stickToward } from '@/space/sim/ai/autopilot';
import { driftVelocityAt } from '@/space/sim/currents';
import { craftHull } from '@/space/sim/flight-context';
import { steer } from '@/space/sim/helm';
import type { Body, Craft, FlightState } from '@/space/sim/state';
import { hasFeature } from '../content/rulesets';
import type { TickContext } from './state';
import { currentMap } from './world/current-map';

const LOOKAHEAD_METRES = 260;

export function findCraft({ crafts }: FlightState, id: number): Craft | undefined {
  return crafts.find((craft) => craft.id === id);
}

export function removeCraft(state: FlightState, id: number): void {
  state.crafts = state.crafts.filter((craft) => craft.id !== id);
}

/** Steers a craft toward a place, and returns how far off that is. It avoids every body but `meeting`. */
export function flyCraft(
  { campaign, flight }: TickContext,
  craft: Craft,
  place: Point,
  { meeting, throttle = 1 }: { meeting?: Body; throttle?: number } = {},
): number {
  const { hazards, dangers } = currentMap(campaign);
  const hull = craftHull(flight.rules, craft.model);
  const solids = flight.grid.near(craft.x, craft.y, LOOKAHEAD_METRES, craft).filter((body) => body !== meeting);
  // A drone goes wherever its ship has gone.
  const zones = craft.kind === 'drone' ? [] : dangers;
  const drift = driftVelocityAt(hazards, craft);
  const skirtsClusters = hasFeature(campaign, 'skirtsClusters');
  const stick = stickToward(craft, hull, place, { solids, zones, drift, skirtsClusters });
  // The throttle scales speed over the ground, so a slowed craft still holds its own against a current.
  const x = lerp(-drift.x / hull.cruise, stick.x, throttle);
  const y = lerp(-drift.y / hull.cruise, stick.y, throttle);
  steer(craft, hull, { x, y, turbo: false, brake: false });
  return distance(craft, place);
}
