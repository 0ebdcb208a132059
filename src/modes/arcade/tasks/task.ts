// What every world's task is built from.

import { TURN } from '../../../core/maths';
import { bearing, offset, ORIGIN, type Point } from '../../../core/vector';
import type { Flight } from '../../../flight/flight';
import { dropSalvage } from '../../../flight/pickups';
import { clearPlace } from '../../../flight/placing';
import { markAt, type Mark } from '../../../flight/scene';
import { addRock, announce, type RockPlan } from '../../../flight/spawn';
import type { Body, Rock } from '../../../flight/state';
import { award } from '../scoring';
import type { ArcadeState, Goal, Turn } from '../state';

export interface Task {
  /** In the mission's track, and as its step. */
  name: string;
  step: string;
  /** How it is done, in a line. */
  advice: string;
  count: number;
  begin(turn: Turn): void;
  tick(turn: Turn): void;
  /** The bodies that it asks for. The nearest is what the guns are aimed at by the mission's key. */
  bodies?(run: ArcadeState): Body[];
  marks?(run: ArcadeState): Mark[];
}

const GOAL_POINTS = 400;

export function goalAt({ x, y }: Point, id = 0, direction = 0): Goal {
  return { x, y, id, share: 0, direction };
}

export function markOf(kind: Mark['kind'], goal: Goal, radius: number): Mark {
  return markAt(kind, goal, radius, { share: goal.share, direction: goal.direction });
}

/** Evenly round the middle, the first a little way round from the player. */
export function spread(run: ArcadeState, count: number, metres: number): Point[] {
  const first = bearing(ORIGIN, run.flight.player) + TURN / (2 * count);
  return Array.from({ length: count }, (_, index) => offset(ORIGIN, first + (TURN * index) / count, metres));
}

/** With `lane`, it is put where there is that much room round it. */
export function bring(flight: Flight, plan: RockPlan, lane = 0): Rock {
  const target = addRock(flight.state, {
    ...plan,
    ...clearPlace(flight.state, { ...plan, radius: plan.radius + lane }),
  });
  announce(flight, target);
  return target;
}

export function rocksOf({ task, flight }: ArcadeState): Rock[] {
  return flight.rocks.filter((rock) => task.goals.some(({ id }) => id === rock.id));
}

/** A goal is met. `salvage` is what it leaves. */
export function achieve({ run, flight, events }: Turn, goal: Goal, of: number, salvage = 0): void {
  const { x, y } = goal;
  run.task.goals = run.task.goals.filter((other) => other !== goal);
  run.task.done++;
  dropSalvage(flight.state, goal, salvage);
  events.push(
    { type: 'goal', x, y, done: run.task.done, of, lost: false },
    { type: 'score', x, y, points: award(run, GOAL_POINTS), depth: 0 },
  );
}

/** Meets each goal whose body has just been destroyed. */
export function achieveKills(turn: Turn, of: number): void {
  for (const event of turn.flight.events) {
    const goal = event.type === 'kill' && turn.run.task.goals.find(({ id }) => id === event.target.id);
    if (goal) achieve(turn, goal, of);
  }
}
