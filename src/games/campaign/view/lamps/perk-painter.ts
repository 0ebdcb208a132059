// Shows a whole lamp's perk at work on the ship.

import { PALETTE } from '@/engine/render/palette';
import { inverseLerp, TURN } from '@/engine/sim/maths';
import { bearing, distance, ORIGIN } from '@/engine/sim/vector';
import { worldAt } from '@/space/content/worlds';
import { driftVelocityAt } from '@/space/sim/currents';
import { secondsToFlare } from '@/space/sim/features/flares';
import { interpolatedCircle, type FlightFrame } from '@/space/view/flight-frame';
import { isInArc } from '../../sim/lamps/perks';
import { designOf } from './drawings';

/** The parasol opens over this long before a flare arrives. */
const PARASOL_SECONDS = 3;
const FULL_DRIFT_SPEED = 130;

/** A bow wave where a current or a pull breaks on the ship, a parasol under a flare, and a shell in an arc. */
export function drawLawPerk(frame: FlightFrame): void {
  const { sprites, scene } = frame;
  const { flight, hazards, rules, world } = scene;
  if (flight.player.hull <= 0) return;
  const ship = interpolatedCircle(frame, flight.player);
  const shell = { ...ship, radius: ship.radius * 1.9 };
  const { light } = designOf(world);
  if (isInArc({ state: flight, rules })) sprites.dome(shell).tint(PALETTE.lightning);
  const open = 1 - inverseLerp(secondsToFlare(hazards, flight), 0, PARASOL_SECONDS);
  if (open > 0)
    sprites.ring(shell, { width: 6, haze: 18, direction: TURN / 4, halfAngle: open * 1.4 }).tint(light, open);
  const { gyres, greatHole } = worldAt(world).law;
  if (!gyres && !greatHole) return;
  const drift = driftVelocityAt(hazards, ship);
  const strength = Math.min(1, distance(ORIGIN, drift) / FULL_DRIFT_SPEED);
  const wave = { width: 2.5, haze: 10, direction: bearing(drift, ORIGIN), halfAngle: 0.9 };
  if (strength > 0) sprites.ring(shell, wave).tint(light, 0.7 * strength);
}
