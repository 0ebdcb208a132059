// Rime's task: burst the ice that each cask is frozen in, then curl it home with a ship that slides as far as it does.

import { TURN } from '../../../core/maths';
import { TICK_SECONDS } from '../../../core/time';
import { bearing, distance, offset, ORIGIN, toward } from '../../../core/vector';
import { addRock } from '../../../flight/spawn';
import { mightOf } from '../rules';
import { achieve, bring, goalAt, markOf, rocksOf, spread, type Task } from './task';

const PUCK = { radius: 30, fromCentre: 520 };
const BLOCK = { radius: 52, hardness: 3, laneMetres: 90 };
/** Brittle floes round each block, which its shards set off in turn. */
const FLOES = { count: 6, radius: 20, metres: 112 };
/** It draws in a cask that comes near, so that a good shove need not be a perfect one. */
const NET = { radius: 150, drawMetres: 270, draw: 130 };

export const pucks: Task = {
  name: 'Shove',
  step: 'Free the casks',
  advice: 'Shoot it free, bump it home',
  count: 3,
  begin({ run, flight }) {
    for (const at of spread(run, this.count, PUCK.fromCentre)) {
      const hardness = BLOCK.hardness * mightOf(run);
      const block = bring(flight, { ...at, kind: 'ice', radius: BLOCK.radius, hardness }, BLOCK.laneMetres);
      run.task.goals.push(goalAt(block, block.id));
      for (let index = 0; index < FLOES.count; index++) {
        const floe = offset(block, bearing(block, ORIGIN) + (TURN * (index + 0.5)) / FLOES.count, FLOES.metres);
        bring(flight, { ...floe, kind: 'ice', radius: FLOES.radius });
      }
    }
  },
  tick(turn) {
    const { task, flight } = turn.run;
    for (const goal of task.goals) {
      if (flight.rocks.some(({ id }) => id === goal.id)) continue;
      goal.id = addRock(flight, { x: goal.x, y: goal.y, kind: 'puck', radius: PUCK.radius }).id;
    }
    for (const puck of rocksOf(turn.run).filter(({ kind }) => kind === 'puck')) {
      const goal = task.goals.find(({ id }) => id === puck.id);
      const away = distance(puck, ORIGIN);
      const draw = toward(puck, ORIGIN, away < NET.drawMetres ? NET.draw * TICK_SECONDS : 0);
      puck.vx += draw.x;
      puck.vy += draw.y;
      if (!goal) continue;
      Object.assign(goal, { x: puck.x, y: puck.y });
      if (away > NET.radius) continue;
      flight.rocks = flight.rocks.filter((rock) => rock !== puck);
      achieve(turn, goal, this.count, 48);
    }
  },
  bodies: rocksOf,
  marks({ task }) {
    return [markOf('net', { ...goalAt(ORIGIN), share: task.done / this.count }, NET.radius)];
  },
};
