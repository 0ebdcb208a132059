// When each of the flight's buttons can act: not only whether the rules would obey it, but whether that would do anything.

import { length } from '@/engine/sim/maths';
import { isWithin, type Point } from '@/engine/sim/vector';
import { whyGadgetUnavailable } from '../sim/gadgets';
import type { FlightScene } from '../sim/scene';
import type { FlightState } from '../sim/state';

/** Those that may wait behind More, in the order in which a new pilot is introduced to them. */
export const OCCASIONAL_BUTTONS = ['brake', 'pulse', 'emp', 'stasis', 'repair'] as const;
export const FLIGHT_BUTTONS = ['turbo', ...OCCASIONAL_BUTTONS] as const;
export type FlightButtonName = (typeof FLIGHT_BUTTONS)[number];

/** A ring's button comes while a threat is still this far beyond its reach, so that it is ready before it is needed. */
export const WARNING_METRES = 400;
/** In metres a second. A slower ship is at rest. */
const RESTING_SPEED = 5;

function isThreatWithin({ player, raiders, shots, rocks, crafts }: FlightState, metres: number): boolean {
  const near = (thing: Point): boolean => isWithin(thing, player, metres);
  return (
    raiders.some(near) ||
    shots.some((shot) => shot.side !== 'player' && near(shot)) ||
    rocks.some((rock) => rock.kind === 'mine' && near(rock)) ||
    crafts.some((craft) => craft.kind === 'leviathan' && near(craft))
  );
}

export function isUseful({ flight, rules }: FlightScene, name: FlightButtonName): boolean {
  const { player, kit } = flight;
  switch (name) {
    case 'turbo':
      return true;
    case 'brake':
      return length(player.vx, player.vy) > RESTING_SPEED;
    case 'repair':
      return whyGadgetUnavailable(flight, name) === null;
    // In a fight the pulse's ring is the gauge that kills fill.
    case 'pulse':
      return kit.pulseCharge >= 1 || isThreatWithin(flight, rules.waves.pulse.reach + WARNING_METRES);
    case 'emp':
    case 'stasis':
      return kit.supplies[name] > 0 && isThreatWithin(flight, rules.waves[name].reach + WARNING_METRES);
  }
}
