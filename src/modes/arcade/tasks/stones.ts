// Cinder's task: each flare strews sunstones, and burns half of those in the hold of a ship that it catches in the open.

import { roll } from '../../../core/dice';
import { TURN } from '../../../core/maths';
import { distance, heldWithin, offset } from '../../../core/vector';
import { isShaded } from '../../../flight/features/flares';
import { clearPlace } from '../../../flight/placing';
import { ARENA_RADIUS } from '../map';
import type { Turn } from '../state';
import { achieve, goalAt, markOf, type Task } from './task';

const STONE = { radius: 30, each: 5, least: 220, most: 520 };
const RIM_METRES = 160;

function strew({ run: { task, flight } }: Turn): void {
  const first = roll(flight.dice, 0, TURN);
  task.goals = Array.from({ length: STONE.each }, (_, index) => {
    const wanted = offset(
      flight.player,
      first + (TURN * index) / STONE.each / 2,
      roll(flight.dice, STONE.least, STONE.most),
    );
    const inside = heldWithin(wanted, ARENA_RADIUS - RIM_METRES);
    return goalAt(clearPlace(flight, { ...inside, radius: 2 * STONE.radius }));
  });
}

export const stones: Task = {
  name: 'Gather',
  step: 'Gather sunstones',
  advice: 'Find shade before a flare',
  count: 10,
  begin: strew,
  tick(turn) {
    const { run, flight, events } = turn;
    const { player } = run.flight;
    if (flight.events.some(({ type }) => type === 'flare')) {
      strew(turn);
      if (!isShaded(flight.rules.hazards, run.flight, player) && run.task.done > 0) {
        run.task.done = Math.floor(run.task.done / 2);
        events.push({ type: 'goal', x: player.x, y: player.y, done: run.task.done, of: this.count, lost: true });
      }
    }
    const stone = run.task.goals.find((one) => distance(one, player) < STONE.radius + 2 * player.radius);
    if (stone) achieve(turn, stone, this.count, 12);
  },
  marks: ({ task }) => task.goals.map((stone) => markOf('stone', stone, STONE.radius)),
};
