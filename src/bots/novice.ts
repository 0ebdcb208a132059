// Follows the card and the markers, but late and loosely. It sidesteps only the nearest shot, and presses at random.

import { createDice, pick, roll } from '../core/dice';
import { atan2, TURN } from '../core/maths';
import { seconds } from '../core/time';
import { bearing, distance, nearest, offset, ORIGIN } from '../core/vector';
import { NO_COMMAND, quantise, type FlightCommand } from '../flight/command';
import { intentOf } from './intent';
import type { Sight } from './sight';

export const REACTION_TICKS = seconds(0.3);
const WOBBLE_TICKS = seconds(0.4);
const WOBBLE_RADIANS = 0.45;
const PRESS_CHANCE = 0.01;
const FLINCH_METRES = 130;
const ARRIVED_METRES = 90;

export function novice(seed: number): (look: () => Sight) => FlightCommand {
  const dice = createDice(seed);
  const pending = Array.from({ length: REACTION_TICKS }, (): FlightCommand => NO_COMMAND);
  let wobble = 0;
  let ticks = 0;
  return (look) => {
    const sight = look();
    const { me } = sight;
    if (ticks++ % WOBBLE_TICKS === 0) wobble = roll(dice, -WOBBLE_RADIANS, WOBBLE_RADIANS);
    const { place, face, urgent } = intentOf(sight);
    const shot = nearest(me, sight.shots);
    const flinching = shot !== undefined && !urgent && distance(me, shot) < FLINCH_METRES;
    const arrived = face !== undefined && !flinching && distance(me, place) < (urgent ? 40 : ARRIVED_METRES);
    const direction = flinching ? atan2(shot.vy, shot.vx) + TURN / 4 : bearing(me, arrived ? face : place);
    const command = { ...NO_COMMAND, ...quantise(offset(ORIGIN, direction + wobble, arrived ? 0.4 : 1)) };
    if (roll(dice) < PRESS_CHANCE) command[pick(dice, ['pulse', 'emp', 'stasis', 'repair'] as const)] = true;
    pending.push(command);
    return pending.shift() ?? NO_COMMAND;
  };
}
