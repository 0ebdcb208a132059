// Points, the combo, near misses and grades.

import { levelStatsOf } from '../content/difficulty';
import { rulesetOf } from '../content/rulesets';
import { seconds } from '@/engine/sim/ticks';
import { gap } from '@/engine/sim/vector';
import type { FlightEvent } from '@/space/sim/events';
import { raiderHull } from '@/space/sim/flight-context';
import { isRaider } from '@/space/sim/body-kinds';
import { statFactor } from './modifiers';
import { worldsFreedBefore, type ArcadeState, type WorldTally, type TickContext } from './state';

const KILLS_PER_COMBO = 4;
const MAX_COMBO = 8;
const FULL_COMBO_STREAK = KILLS_PER_COMBO * (MAX_COMBO - 1);
const CHAIN_BONUS = 0.5;
const NEAR_MISS = { metres: 22, points: 25 };

/** A world earns the first grade whose limits it keeps. Damage counts in whole ships: hull and shield together. */
const GRADE_LIMITS = [
  { grade: 'S', ships: 0.6, seconds: 190, task: true, bonus: 10_000 },
  { grade: 'A', ships: 1.6, seconds: 230, task: true, bonus: 6000 },
  { grade: 'B', ships: 3, seconds: 300, task: false, bonus: 3000 },
] as const;
const LOWEST_GRADE = { grade: 'C', bonus: 1000 } as const;

export function comboOf(streak: number): number {
  return Math.min(MAX_COMBO, 1 + Math.floor(streak / KILLS_PER_COMBO));
}

/** Adds points to the score, multiplied by the level and the cards. Returns what it added. */
export function awardPoints(run: ArcadeState, worth: number): number {
  const points = Math.round(worth * levelStatsOf(rulesetOf(run), run.level).score * statFactor(run, 'score'));
  run.score += points;
  return points;
}

/** Grades the world, and pays its bonus. */
export function gradeWorld(run: ArcadeState): void {
  const { tally, world } = run;
  const ships = tally.damageTaken / (run.flight.player.maxHull + run.flight.player.maxShield);
  const keeps = (limits: (typeof GRADE_LIMITS)[number]): boolean =>
    ships <= limits.ships && tally.ticks <= seconds(limits.seconds) && (tally.taskDone || !limits.task);
  const { grade, bonus } = GRADE_LIMITS.find(keeps) ?? LOWEST_GRADE;
  run.reports.push({ ...tally, world, grade, bonus: awardPoints(run, bonus) });
}

/**
 * Updates the score and the tally for one event of the flight. Swarmers are too many to count as other raiders do: one
 * scores without a word and outside the combo, and its sting takes one step off the combo rather than all.
 */
export function scoreEvent({ run, flight, events }: TickContext, event: FlightEvent): void {
  const { tally } = run;
  if (event.type === 'hit' && event.target.kind === 'player') {
    tally.damageTaken += event.damage;
    run.streak = event.light ? Math.max(0, Math.min(run.streak, FULL_COMBO_STREAK) - KILLS_PER_COMBO) : 0;
  }
  if (event.type !== 'kill' || event.cause === 'ram' || !isRaider(event.target)) return;
  const { target, depth, x, y } = event;
  const hull = raiderHull(flight.rules, target.model);
  const worth = hull.points * (target.trick ? flight.rules.elites.worth : 1);
  const points = awardPoints(run, worth * (hull.swarm ? 1 : comboOf(run.streak)) * (1 + CHAIN_BONUS * depth));
  tally.kills++;
  if (hull.swarm) return;
  events.push({ type: 'score', x, y, depth, points });
  tally.longestStreak = Math.max(tally.longestStreak, ++run.streak);
  tally.deepestChain = Math.max(tally.deepestChain, depth);
}

/** Counts each close shot on the tick that it stops coming nearer. None counts while the ship cannot be hurt. */
export function countNearMisses({ run, events }: TickContext): void {
  const { player, shots } = run.flight;
  if (player.hull <= 0 || player.graceTicks > 0) return;
  for (const shot of shots) {
    if (shot.side === 'player' || gap(shot, player) > NEAR_MISS.metres) continue;
    const closing = (x: number, y: number): boolean => x * shot.vx + y * shot.vy < 0;
    if (closing(shot.x - player.x, shot.y - player.y) || !closing(shot.lastX - player.lastX, shot.lastY - player.lastY))
      continue;
    run.tally.nearMisses++;
    const points = awardPoints(run, NEAR_MISS.points * comboOf(run.streak));
    events.push({ type: 'nearMiss', x: shot.x, y: shot.y, points });
  }
}

/** The tallies of every world flown, including the present one. */
export function talliesOf(run: ArcadeState): WorldTally[] {
  return worldsFreedBefore(run) === run.reports.length ? [...run.reports, run.tally] : run.reports;
}
