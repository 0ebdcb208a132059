// Flies a race from what the screen and the minimap show: the next two rings, what lies ahead, and the turbo's gauge.

import { createReactionDelay } from '@/engine/sim/bot-skill';
import { createDice, roll } from '@/engine/sim/dice';
import { seconds } from '@/engine/sim/ticks';
import { bearing, distance, inFrameOf, offset, ORIGIN, toward } from '@/engine/sim/vector';
import { NO_COMMAND, quantiseStick, type FlightCommand } from '../sim/command';
import { driftVelocityAt } from '../sim/currents';
import { obstaclesAhead } from '../sim/features/ring-race';
import { hullOf } from '../sim/flight-context';
import { speedOf } from '../sim/motion';
import { avoidObstacles } from '../sim/ai/obstacle-avoidance';
import { raceHelm, type RaceObservation } from '../sim/ai/racer';
import { ringsAhead, type RivalStyle } from '../sim/race-state';
import type { FlightScene } from '../sim/scene';

const FLAWLESS_STYLE: RivalStyle = { throttle: 1, daring: 1, sloppiness: 0 };
const WOBBLE = { ticks: seconds(0.4), radians: 0.3 };
/** The chance on each tick that the novice presses the turbo. It lets go twice as readily. */
const TURBO_TOGGLE_CHANCE = 0.012;

function observeRace({ flight, rules, hazards, racing }: FlightScene, burning: boolean): RaceObservation | undefined {
  const { player: ship, kit: tank, crafts: field } = flight;
  const [next, after] = ringsAhead(racing);
  if (!next) return undefined;
  const solids = obstaclesAhead(flight, hazards, ship);
  const drift = driftVelocityAt(hazards, ship);
  return { ship, hull: hullOf(rules, ship), next, after, solids, field, drift, tank, burning };
}

function expertRacer(): (scene: FlightScene) => FlightCommand {
  let burning = false;
  return (scene) => {
    const observation = observeRace(scene, burning);
    if (!observation) return NO_COMMAND;
    const { turbo, brake, ...stick } = raceHelm(observation, FLAWLESS_STYLE, 0);
    burning = turbo;
    return { ...NO_COMMAND, ...quantiseStick(stick), turbo, brake };
  };
}

/** Steers at the next ring, or round a rock before it, late and loosely, and never corrects a slide. */
function noviceRacer(seed: number): (scene: FlightScene) => FlightCommand {
  const dice = createDice(seed);
  const delay = createReactionDelay(NO_COMMAND);
  let [wobble, turbo] = [0, false];
  return (scene) => {
    const observation = observeRace(scene, turbo);
    if (!observation) return NO_COMMAND;
    const { ship, next, solids } = observation;
    if (scene.flight.tick % WOBBLE.ticks === 0) wobble = roll(dice, -WOBBLE.radians, WOBBLE.radians);
    if (roll(dice) < TURBO_TOGGLE_CHANCE * (turbo ? 2 : 1)) turbo = !turbo;
    const { along, across } = inFrameOf(next, ship);
    const astray = along > 0 || (along > -next.radius && Math.abs(across) > next.radius);
    const aim = offset(next, next.direction, astray ? -2 * next.radius : next.radius / 4);
    const lookAheadMetres = Math.min(distance(ship, aim), speedOf(ship) + ship.radius * 3);
    const way = avoidObstacles(ship, toward(ship, aim), solids, lookAheadMetres);
    const stick = quantiseStick(offset(ORIGIN, bearing(ORIGIN, way) + wobble, 1));
    return delay({ ...NO_COMMAND, ...stick, turbo: turbo && !astray });
  };
}

export function racePilot(skill: 'novice' | 'expert', seed: number): (scene: FlightScene) => FlightCommand {
  return skill === 'expert' ? expertRacer() : noviceRacer(seed);
}
