// Strokes such as a careless finger makes, in the world's metres.

import { createDice, roll } from '@/engine/sim/dice';
import { clamp, TURN } from '@/engine/sim/maths';
import { offset, ORIGIN } from '@/engine/sim/vector';
import { BLANK_DESIGN } from '@/games/races/content/course-design';
import { addMarks, addRocks, drawLine } from '@/games/races/editor/edits';
import { layoutOf } from '@/games/races/sim/design/layout';

const EDGE_METRES = 1920;
const anywhere = (dice) => ({ x: roll(dice, -EDGE_METRES, EDGE_METRES), y: roll(dice, -EDGE_METRES, EDGE_METRES) });

export const SCRIBBLES = {
  /** It may stop short of its start, or run past it. */
  loop(dice) {
    const [radius, squash, from] = [roll(dice, 600, 1800), roll(dice, 0.6, 1), roll(dice, 0, TURN)];
    const sweep = roll(dice, 0.96, 1.12) * TURN;
    return Array.from({ length: 61 }, (_, step) => {
      const angle = from + (sweep * step) / 60;
      const { x, y } = offset(ORIGIN, angle, radius * (1 + 0.12 * Math.sin(3 * angle)) + roll(dice, -30, 30));
      return { x, y: y * squash };
    });
  },
  /** Sharp corners, anywhere on the board. */
  zigzag: (dice) => Array.from({ length: Math.floor(roll(dice, 4, 12)) }, () => anywhere(dice)),
  /** Curls and crossings, along the board's edge if it gets there. */
  wander(dice) {
    let [at, heading, curl] = [anywhere(dice), roll(dice, 0, TURN), 0];
    return Array.from({ length: Math.floor(roll(dice, 70, 260)) }, () => {
      curl = clamp(curl + roll(dice, -0.12, 0.12), -0.35, 0.35);
      const { x, y } = offset(at, (heading += curl), 80);
      return (at = { x: clamp(x, -EDGE_METRES, EDGE_METRES), y: clamp(y, -EDGE_METRES, EDGE_METRES) });
    });
  },
};

export function scribbled(kind, seed) {
  return drawLine({ ...BLANK_DESIGN, world: (seed % 8) + 1 }, SCRIBBLES[kind](createDice(seed))).design;
}

/** A scribble with pads, hazards and rocks tapped all along it. */
export function cluttered(seed) {
  const dice = createDice(-seed);
  let design = scribbled(Object.keys(SCRIBBLES)[seed % 3], seed);
  const { poses } = layoutOf(design);
  const tap = () => [offset(poses[Math.floor(roll(dice, 0, poses.length))], roll(dice, 0, TURN), roll(dice, 0, 260))];
  for (let taps = 0; taps < 8; taps++) design = addMarks(addMarks(design, tap(), 'pad').design, tap(), 'hazard').design;
  for (let taps = 0; taps < 60; taps++) design = addRocks(design, tap()).design;
  return design;
}
