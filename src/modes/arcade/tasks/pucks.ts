// Rime's task: curling, with a ship that slides as far as the stones do.

import { TICK_SECONDS } from '../../../core/time';
import { distance, ORIGIN, toward } from '../../../core/vector';
import { achieve, bring, goalAt, markOf, rocksOf, spread, type Task } from './task';

const PUCK = { radius: 30, fromCentre: 560 };
/** It draws in a cask that comes near, so that a good shove need not be a perfect one. */
const NET = { radius: 150, drawMetres: 270, draw: 130 };

export const pucks: Task = {
  name: 'Shove',
  step: 'Shove casks home',
  advice: 'Bump them into the amber ring',
  count: 4,
  begin({ run, flight }) {
    for (const at of spread(run, this.count, PUCK.fromCentre)) {
      const puck = bring(flight, { ...at, kind: 'puck', radius: PUCK.radius });
      run.task.goals.push(goalAt(puck, puck.id));
    }
  },
  tick(turn) {
    const { task, flight } = turn.run;
    for (const puck of rocksOf(turn.run)) {
      const goal = task.goals.find(({ id }) => id === puck.id);
      const away = distance(puck, ORIGIN);
      const draw = toward(puck, ORIGIN, away < NET.drawMetres ? NET.draw * TICK_SECONDS : 0);
      puck.vx += draw.x;
      puck.vy += draw.y;
      if (!goal) continue;
      Object.assign(goal, { x: puck.x, y: puck.y });
      if (away > NET.radius) continue;
      flight.rocks = flight.rocks.filter((rock) => rock !== puck);
      achieve(turn, goal, this.count, 36);
    }
  },
  bodies: rocksOf,
  marks({ task }) {
    return [markOf('net', { ...goalAt(ORIGIN), share: task.done / this.count }, NET.radius)];
  },
};
