// The shape of a world's task, and helpers for writing one.

import { TURN } from '@/engine/sim/maths';
import { bearing, offset, ORIGIN, type Point } from '@/engine/sim/vector';
import type { FlightContext } from '@/space/sim/flight-context';
import { dropSalvage } from '@/space/sim/pickups';
import { findFreePosition } from '@/space/sim/placement';
import { createMarker, type Marker } from '@/space/sim/scene';
import { addRock, emitArrival, type RockSpec } from '@/space/sim/spawn';
import type { Body, Rock } from '@/space/sim/state';
import { awardPoints } from '../scoring';
import type { ArcadeState, TaskGoal, TickContext } from '../state';

export interface Task {
  goalCount: number;
  begin(context: TickContext): void;
  tick(context: TickContext): void;
  /** The bodies that are its goals. The `next` action aims the guns at the nearest. */
  bodies?(run: ArcadeState): Body[];
  marks?(run: ArcadeState): Marker[];
}

const GOAL_POINTS = 400;

export function goalAt({ x, y }: Point, id = 0, direction = 0): TaskGoal {
  return { x, y, id, share: 0, direction };
}

export function goalMark(kind: Marker['kind'], goal: TaskGoal, radius: number): Marker {
  return createMarker(kind, goal, radius, { share: goal.share, direction: goal.direction });
}

/** Points spread evenly round the middle, starting a little way round from the player. */
export function pointsAroundCentre(run: ArcadeState, count: number, metres: number): Point[] {
  const first = bearing(ORIGIN, run.flight.player) + TURN / (2 * count);
  return Array.from({ length: count }, (_, index) => offset(ORIGIN, first + (TURN * index) / count, metres));
}

/** Adds a rock, with at least `lane` metres of room round it. */
export function spawnTaskRock(flight: FlightContext, plan: RockSpec, lane = 0): Rock {
  const target = addRock(flight.state, {
    ...plan,
    ...findFreePosition(flight.state, { ...plan, radius: plan.radius + lane }),
  });
  emitArrival(flight, target);
  return target;
}

export function goalRocksOf({ task, flight }: ArcadeState): Rock[] {
  return flight.rocks.filter((rock) => task.goals.some(({ id }) => id === rock.id));
}

/** Removes a goal, scores it, and drops `salvage` there. */
export function completeGoal({ run, flight, events }: TickContext, goal: TaskGoal, of: number, salvage = 0): void {
  const { x, y } = goal;
  run.task.goals = run.task.goals.filter((other) => other !== goal);
  run.task.done++;
  dropSalvage(flight.state, goal, salvage);
  events.push(
    { type: 'goal', x, y, done: run.task.done, of, lost: false },
    { type: 'score', x, y, points: awardPoints(run, GOAL_POINTS), depth: 0 },
  );
}

/** Completes each goal whose body has just been destroyed. */
export function completeDestroyedGoals(context: TickContext, of: number): void {
  for (const event of context.flight.events) {
    const goal = event.type === 'kill' && context.run.task.goals.find(({ id }) => id === event.target.id);
    if (goal) completeGoal(context, goal, of);
  }
}
