// Cinder's task: each flare strews sunstones, and burns half of those in the hold of a ship that it catches in the open.

import { roll } from '@/engine/sim/dice';
import { TURN } from '@/engine/sim/maths';
import { distance, clampToRadius, offset } from '@/engine/sim/vector';
import { isShaded } from '@/space/sim/features/flares';
import { findFreePosition } from '@/space/sim/placement';
import { ARENA_RADIUS } from '../arena-map';
import type { TickContext } from '../state';
import { completeGoal, goalAt, goalMark, type Task } from './task';

const STONE = { radius: 30, perFlare: 5, minMetres: 220, maxMetres: 520 };
const RIM_METRES = 160;

function scatterStones({ run: { task, flight } }: TickContext): void {
  const first = roll(flight.dice, 0, TURN);
  task.goals = Array.from({ length: STONE.perFlare }, (_, index) => {
    const metres = roll(flight.dice, STONE.minMetres, STONE.maxMetres);
    const wanted = offset(flight.player, first + (TURN * index) / STONE.perFlare / 2, metres);
    const inside = clampToRadius(wanted, ARENA_RADIUS - RIM_METRES);
    return goalAt(findFreePosition(flight, { ...inside, radius: 2 * STONE.radius }));
  });
}

export const stones: Task = {
  goalCount: 10,
  begin: scatterStones,
  tick(context) {
    const { run, flight, events } = context;
    const { player } = run.flight;
    if (flight.events.some(({ type }) => type === 'flare')) {
      scatterStones(context);
      if (!isShaded(flight.rules.hazards, run.flight, player) && run.task.done > 0) {
        run.task.done = Math.floor(run.task.done / 2);
        events.push({ type: 'goal', x: player.x, y: player.y, done: run.task.done, of: this.goalCount, lost: true });
      }
    }
    const stone = run.task.goals.find((one) => distance(one, player) < STONE.radius + 2 * player.radius);
    if (stone) completeGoal(context, stone, this.goalCount, 12);
  },
  marks: ({ task }) => task.goals.map((stone) => goalMark('stone', stone, STONE.radius)),
};
