// Rime's task: free each cask (a `puck`) with the shards of a floe, then push it into the net.

import { TICK_SECONDS } from '@/engine/sim/ticks';
import { bearing, distance, gap, nearest, offset, ORIGIN, toward, type Point } from '@/engine/sim/vector';
import { applyDamage } from '@/space/sim/damage';
import { createMarker } from '@/space/sim/scene';
import { addRock } from '@/space/sim/spawn';
import type { Rock } from '@/space/sim/state';
import { cardDamageScale } from '../flight-setup';
import type { TaskGoal, TickContext } from '../state';
import { completeGoal, spawnTaskRock, goalAt, goalRocksOf, pointsAroundCentre, type Task } from './task';

const PUCK = { radius: 30, fromCentre: 520 };
/** Guns hardly mark the block that a cask is frozen in, but one shard that comes this near splits it. */
export const ICE_BLOCK = { radius: 52, hardness: 200, laneMetres: 90, splitMetres: 8 };
const FLOES = { swings: [-1.5, 1.5], radius: 24, hardness: 4, metres: 100, farthest: 160 };
/** The net draws in a cask that comes near, so that a push need not be perfect. */
const NET = { radius: 150, drawMetres: 300, draw: 130 };

function spawnFrozenPuck({ run, flight }: TickContext, at: Point): void {
  const ice = (place: Point, { radius, hardness }: typeof ICE_BLOCK | typeof FLOES, lane = 0): Rock =>
    spawnTaskRock(flight, { ...place, kind: 'ice', radius, hardness: hardness * cardDamageScale(run) }, lane);
  const block = ice(at, ICE_BLOCK, ICE_BLOCK.laneMetres);
  run.task.goals.push(goalAt(block, block.id));
  for (const swing of FLOES.swings) ice(offset(block, bearing(block, ORIGIN) + swing, FLOES.metres), FLOES);
}

function releasePuckFromIce({ run, flight }: TickContext, goal: TaskGoal, block: Rock | undefined): void {
  const { x, y } = goal;
  if (!block) goal.id = addRock(run.flight, { x, y, kind: 'puck', radius: PUCK.radius }).id;
  else if (run.flight.shots.some((shot) => shot.kind === 'shard' && gap(shot, block) < ICE_BLOCK.splitMetres)) {
    applyDamage(flight, block, { x, y, damage: block.hull, cause: 'shot' });
  }
}

/** Returns whether the cask is in the net. */
function pullPuckTowardNet(goal: TaskGoal, puck: Rock): boolean {
  const away = distance(puck, ORIGIN);
  const draw = toward(puck, ORIGIN, away < NET.drawMetres ? NET.draw * TICK_SECONDS : 0);
  puck.vx += draw.x;
  puck.vy += draw.y;
  Object.assign(goal, { x: puck.x, y: puck.y });
  return away <= NET.radius;
}

export const pucks: Task = {
  goalCount: 3,
  begin(context) {
    for (const at of pointsAroundCentre(context.run, this.goalCount, PUCK.fromCentre)) spawnFrozenPuck(context, at);
  },
  tick(context) {
    const { task, flight } = context.run;
    for (const goal of task.goals) {
      const body = flight.rocks.find(({ id }) => id === goal.id);
      if (body?.kind !== 'puck') releasePuckFromIce(context, goal, body);
      else if (pullPuckTowardNet(goal, body)) {
        flight.rocks = flight.rocks.filter((rock) => rock !== body);
        completeGoal(context, goal, this.goalCount, 48);
      }
    }
  },
  // Each cask, or a floe beside one that is still frozen.
  bodies(run) {
    return goalRocksOf(run).map((body) => {
      const floes = run.flight.rocks.filter(
        (rock) => rock.kind === 'ice' && rock !== body && distance(rock, body) < FLOES.farthest,
      );
      return (body.kind === 'ice' && nearest(run.flight.player, floes)) || body;
    });
  },
  marks({ task }) {
    return [createMarker('net', ORIGIN, NET.radius, { share: task.done / this.goalCount })];
  },
};
