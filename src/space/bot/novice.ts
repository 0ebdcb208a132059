// The novice pilot. It follows the mission late and loosely, dodges only the nearest shot or warning, and uses gadgets at
// random.

import { createReactionDelay } from '@/engine/sim/bot-skill';
import { createDice, pick, roll } from '@/engine/sim/dice';
import { atan2, TURN } from '@/engine/sim/maths';
import { seconds } from '@/engine/sim/ticks';
import { bearing, distance, gap, nearest, offset, ORIGIN } from '@/engine/sim/vector';
import { NO_COMMAND, quantiseStick } from '../sim/command';
import type { BotPilot } from './pilot';
import { chooseAimTarget, chooseIntent, wayOutOfHole } from './intent';
import { depthInLane, type Observation } from './observation';

const WOBBLE_TICKS = seconds(0.4);
const WOBBLE_RADIANS = 0.45;
const PRESS_CHANCE = 0.01;
const FLINCH_METRES = 130;
const ARRIVED_METRES = 90;

const LOOK_AHEAD_SECONDS = 0.45;
const TAP_TICKS = seconds(1);

/** The direction out of the first marked danger that the ship is in, or is flying into. */
function escapeDirection({ me, lanes, dangers }: Observation): number | undefined {
  const soon = { x: me.x + me.vx * LOOK_AHEAD_SECONDS, y: me.y + me.vy * LOOK_AHEAD_SECONDS, radius: me.radius };
  const zone = dangers.find((one) => Math.min(gap(one, me), gap(one, soon)) < me.radius);
  if (zone) return bearing(zone, me);
  const lane = lanes.find((one) => Math.max(depthInLane(one, me, me.radius), depthInLane(one, soon, me.radius)) > 0);
  if (!lane) return undefined;
  const side = (me.y - lane.y) * lane.way.x - (me.x - lane.x) * lane.way.y < 0 ? -1 : 1;
  return atan2(lane.way.y, lane.way.x) + (side * TURN) / 4;
}

export function createNovicePilot(seed: number): BotPilot {
  const dice = createDice(seed);
  const delay = createReactionDelay(NO_COMMAND);
  let wobble = 0;
  let ticks = 0;
  return (look) => {
    const observation = look();
    const { me } = observation;
    if (ticks++ % WOBBLE_TICKS === 0) wobble = roll(dice, -WOBBLE_RADIANS, WOBBLE_RADIANS);
    const { place, face, urgent } = chooseIntent(observation);
    const shot = nearest(me, observation.shots);
    const flinching = shot !== undefined && !urgent && distance(me, shot) < FLINCH_METRES;
    const escape = escapeDirection(observation);
    const arrived =
      face !== undefined && !flinching && escape === undefined && distance(me, place) < (urgent ? 40 : ARRIVED_METRES);
    const direction = escape ?? (flinching ? atan2(shot.vy, shot.vx) + TURN / 4 : bearing(me, arrived ? face : place));
    const command = { ...NO_COMMAND, ...quantiseStick(offset(ORIGIN, direction + wobble, arrived ? 0.4 : 1)) };
    command.turbo = wayOutOfHole(observation) !== undefined;
    if (ticks % TAP_TICKS === 0) command.aim = chooseAimTarget(observation);
    if (roll(dice) < PRESS_CHANCE) command[pick(dice, ['pulse', 'emp', 'stasis', 'repair'] as const)] = true;
    return delay(command);
  };
}
