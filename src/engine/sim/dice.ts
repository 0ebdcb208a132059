import { uniformFloat32 } from 'pure-rand/distribution/uniformFloat32';
import { xoroshiro128plus, xoroshiro128plusFromState } from 'pure-rand/generator/xoroshiro128plus';
import { TURN } from './maths';
import { offset, type Point } from './vector';

/** A generator's state as plain data, so that it is saved and hashed with the game. */
export interface Dice {
  words: readonly number[];
}

export function createDice(seed: number): Dice {
  const generator = xoroshiro128plus(seed);
  // Neighbouring seeds start with nearly the same rolls until the state is stirred.
  generator.jump();
  return { words: generator.getState() };
}

/** Rolls a number from `min` up to, and not including, `max`. */
export function roll(dice: Dice, min = 0, max = 1): number {
  const generator = xoroshiro128plusFromState(dice.words);
  const share = uniformFloat32(generator);
  dice.words = generator.getState();
  return min + (max - min) * share;
}

export function rollSign(dice: Dice): 1 | -1 {
  return roll(dice) < 0.5 ? 1 : -1;
}

/** Rolls a point, evenly spread over a disc. */
export function rollPoint(dice: Dice, centre: Point, radius: number): Point {
  return offset(centre, roll(dice, 0, TURN), Math.sqrt(roll(dice)) * radius);
}

export function pick<T>(dice: Dice, choices: readonly T[]): T {
  const choice = choices[Math.floor(roll(dice, 0, choices.length))];
  if (choice === undefined) throw new Error('There is nothing to pick from.');
  return choice;
}

/** Draws up to `count` of the choices, none twice. */
export function pickDistinct<T>(dice: Dice, choices: readonly T[], count: number): T[] {
  const left = [...choices];
  return Array.from({ length: Math.min(count, left.length) }).flatMap(() =>
    left.splice(Math.floor(roll(dice, 0, left.length)), 1),
  );
}
