// What every world's task is built from.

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
  /** In the mission's track, and as its step. */
  name: string;
  objective: string;
  /** How it is done, in a line. */
  advice: string;
  goalCount: number;
  begin(turn: TickContext): void;
  tick(turn: TickContext): void;
  /** The bodies that it asks for. The nearest is what the guns are aimed at by the mission's key. */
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

/** Evenly round the middle, the first a little way round from the player. */
export function pointsAroundCentre(run: ArcadeState, count: number, metres: number): Point[] {
  const first = bearing(ORIGIN, run.flight.player) + TURN / (2 * count);
  return Array.from({ length: count }, (_, index) => offset(ORIGIN, first + (TURN * index) / count, metres));
}

/** With `lane`, it is put where there is that much room round it. */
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

/** A goal is met. `salvage` is what it leaves. */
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

/** Meets each goal whose body has just been destroyed. */
export function completeDestroyedGoals(turn: TickContext, of: number): void {
  for (const event of turn.flight.events) {
    const goal = event.type === 'kill' && turn.run.task.goals.find(({ id }) => id === event.target.id);
    if (goal) completeGoal(turn, goal, of);
  }
}
