import { inverseLerp } from '@/engine/sim/maths';
import { distance, toward, type Point } from '@/engine/sim/vector';
import { quantiseStick, type FlightCommand } from '../sim/command';
import { whyGadgetUnavailable } from '../sim/gadgets';
import { isSwarmer } from '../sim/flight-context';
import type { FlightScene } from '../sim/scene';
import type { InputSample } from '@/engine/input/controls';

type Flown = Pick<FlightScene, 'flight' | 'rules'>;

const CROWD = { raiders: 2, metres: 190, swarmerShare: 0.25 };

/** The ship rests with a finger on its hull, and is at cruise with one this far off. */
const EASING_METRES = { rest: 30, cruise: 140 };

export function stickToward(ship: Point, place: Point): Point {
  return toward(ship, place, inverseLerp(distance(ship, place), EASING_METRES.rest, EASING_METRES.cruise));
}

/** The automatic pulse waits for more than one raider, so that it has something to chain through. */
function pulseWouldPay({ flight, rules }: Flown): boolean {
  if (whyGadgetUnavailable(flight, 'pulse')) return false;
  const near = flight.raiders.filter((raider) => distance(raider, flight.player) < CROWD.metres);
  return near.reduce((sum, raider) => sum + (isSwarmer(rules, raider) ? CROWD.swarmerShare : 1), 0) >= CROWD.raiders;
}

export function flightCommand(
  scene: Flown,
  { stick, actions }: InputSample,
  { aim, autoPulse }: { aim: number | null; autoPulse: boolean },
): FlightCommand {
  return {
    ...quantiseStick(stick),
    turbo: actions.has('turbo'),
    brake: actions.has('brake'),
    pulse: actions.has('pulse') || (autoPulse && pulseWouldPay(scene)),
    emp: actions.has('emp'),
    stasis: actions.has('stasis'),
    repair: actions.has('repair'),
    aim,
    next: actions.has('next'),
  };
}
