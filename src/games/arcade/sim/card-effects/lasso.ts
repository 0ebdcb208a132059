// Lasso: a rope that trails the ship, and blasts what it is looped round. Its devices are its knots, oldest first.

import { seconds } from '@/engine/sim/ticks';
import { distance, type Point } from '@/engine/sim/vector';
import type { RankOf } from '../../content/cards';
import { addDevice, devicesOf, type CardContext, type CardEffect } from './card-effect';
import { showAction } from './strikes';
import { cardSweep } from './sweeps';

export const KNOT_METRES = 40;
/** The ship closes a loop by coming this near to its rope. */
const CLOSING_METRES = 44;
/** A smaller area is only a turn back along the rope. */
const LEAST_LOOP_SQUARE_METRES = 4000;
const KNOT_LIFE_TICKS = seconds(12);
const BLAST = { beyondMetres: 50, speed: 520, slowing: 0.65 };

function areaOf(loop: readonly Point[], centre: Point): number {
  const doubled = loop.reduce((sum, a, index) => {
    const b = loop[(index + 1) % loop.length] ?? a;
    return sum + (a.x - centre.x) * (b.y - centre.y) - (b.x - centre.x) * (a.y - centre.y);
  }, 0);
  return Math.abs(doubled) / 2;
}

function centreOf(loop: readonly Point[]): Point {
  const mean = (axis: keyof Point): number => loop.reduce((sum, knot) => sum + knot[axis], 0) / loop.length;
  return { x: mean('x'), y: mean('y') };
}

function blastLoop(context: CardContext<RankOf<'lasso'>>, loop: readonly Point[], centre: Point): void {
  const { blasts, damage } = context.numbers;
  const reach = Math.max(...loop.map((knot) => distance(centre, knot))) + BLAST.beyondMetres;
  for (let blast = 0, { speed } = BLAST; blast < blasts; blast++, speed *= BLAST.slowing)
    cardSweep(context, centre, { reach, damage, speed });
  loop.forEach((knot, index) => showAction(context, knot, loop.at(index - 1)));
}

/** A knot whose `value` is 1 has been used up. */
export const LASSO: CardEffect<RankOf<'lasso'>> = {
  tick(context) {
    const { player } = context.flight.state;
    const rope = devicesOf(context);
    const newest = rope.at(-1);
    if (newest && distance(newest, player) < KNOT_METRES) return;
    rope.push(addDevice(context, player));
    const loop = rope.slice(rope.findIndex((knot) => distance(knot, player) < CLOSING_METRES));
    const centre = centreOf(loop);
    const closed = areaOf(loop, centre) >= LEAST_LOOP_SQUARE_METRES;
    if (closed) blastLoop(context, loop, centre);
    const kept = closed ? 1 : context.numbers.ropeMetres / KNOT_METRES;
    for (const knot of rope.slice(0, -kept)) knot.value = 1;
  },
  device: (_context, knot) => knot.value === 0 && knot.ageTicks < KNOT_LIFE_TICKS,
};
