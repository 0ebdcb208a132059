// Races flown by thumbs that never hold still.

import { raceBot } from '@/games/races/bot/race-bot';
import { createDice, roll } from '@/engine/sim/dice';
import { clamp } from '@/engine/sim/maths';
import { playToEnd } from '@/engine/sim/play-to-end';
import { rules } from '@/games/races/rules';
import { fitLink } from '@/shell/links/link-format';
import { STICK_STEPS } from '@/space/sim/command';
import { races } from '@/games/races/sim/game';
import type { RaceState } from '@/games/races/sim/state';

const MINUTE_COURSE = 15;
/** A fifth of the stick's reach, either way on each axis, afresh on every tick. */
const TREMOR_STEPS = 6;

/** A bot's steering, with a tremor on top. */
export function shakyThumb(skill, seed, tremorSteps = TREMOR_STEPS) {
  const [pilot, dice] = [raceBot(skill, seed), createDice(seed + 2)];
  const shake = (steps: number): number =>
    clamp(Math.round(steps + roll(dice, -tremorSteps, tremorSteps)), -STICK_STEPS, STICK_STEPS) + 0;
  return (race) => {
    const command = pilot(race);
    return { ...command, x: shake(command.x), y: shake(command.y) };
  };
}

export function flown(setup, pilot): RaceState {
  const race = races.create(setup);
  playToEnd(races, race, pilot);
  return race;
}

/** A race of about a minute. */
export function jitteryRace(setup = {}): RaceState {
  return flown({ seed: 7, course: MINUTE_COURSE, level: 'normal', ...setup }, shakyThumb('expert', 1));
}

/** The link that Share gives, with an address of 45 characters, a name of 20 letters, and a title for a design. */
export function sharedLink(result) {
  const sender = { name: 'Wilhelmina Whitworth', title: result.design ? 'Course 12' : '' };
  return fitLink('https://some-studio.github.io/world-explorer/', result, sender, rules);
}
