// A race of about a minute, flown by a thumb that never holds still.

import { raceBot } from '@/games/races/bot/race-bot';
import { createDice, roll } from '@/engine/sim/dice';
import { clamp } from '@/engine/sim/maths';
import { STICK_STEPS } from '@/space/sim/command';
import { races } from '@/games/races/sim/game';
import type { RaceState } from '@/games/races/sim/state';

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
