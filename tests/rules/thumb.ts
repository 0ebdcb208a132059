// A race of about a minute, flown by a thumb that never holds still.

import { raceBot } from '../../src/bots/races';
import { createDice, roll } from '../../src/core/dice';
import { clamp } from '../../src/core/maths';
import { STICK_STEPS } from '../../src/flight/command';
import { races } from '../../src/modes/races/game';
import type { RaceState } from '../../src/modes/races/state';

const MINUTE_COURSE = 15;
const TREMOR_STEPS = 6;

export function jitteryRace(): RaceState {
  const race = races.create({ seed: 7, course: MINUTE_COURSE, level: 'normal' });
  const [pilot, dice] = [raceBot('expert', 1), createDice(3)];
  const shake = (steps: number): number =>
    clamp(Math.round(steps + roll(dice, -TREMOR_STEPS, TREMOR_STEPS)), -STICK_STEPS, STICK_STEPS) + 0;
  while (races.status(race).outcome === 'playing') {
    const command = pilot(race);
    races.step(race, { ...command, x: shake(command.x), y: shake(command.y) });
  }
  return race;
}
