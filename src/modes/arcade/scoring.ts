// Points, the combo, near misses and grades.

import { factorOf } from '../../content/cards';
import { LEVELS } from '../../content/steps';
import type { Feats } from '../../content/unlocks';
import { seconds } from '../../core/time';
import { gap } from '../../core/vector';
import type { FlightEvent } from '../../flight/events';
import { raiderHull } from '../../flight/flight';
import { isRaider } from '../../flight/state';
import { stepOf, type ArcadeState, type Tally, type Turn } from './state';

const KILLS_PER_COMBO = 4;
const HIGHEST_COMBO = 8;
const CHAIN_BONUS = 0.5;
const NEAR_MISS = { metres: 22, points: 25 };

/** A world earns the first grade whose limits it keeps. Damage counts in whole ships: hull and shield together. */
const LIMITS = [
  { grade: 'S', ships: 0.6, seconds: 190, task: true, bonus: 10_000 },
  { grade: 'A', ships: 1.6, seconds: 230, task: true, bonus: 6000 },
  { grade: 'B', ships: 3, seconds: 300, task: false, bonus: 3000 },
] as const;
const LOWEST = { grade: 'C', bonus: 1000 } as const;

export function comboOf(streak: number): number {
  return Math.min(HIGHEST_COMBO, 1 + Math.floor(streak / KILLS_PER_COMBO));
}

/** Adds to the score, by the level and the cards. Returns what it added. */
export function award(run: ArcadeState, worth: number): number {
  const points = Math.round(worth * LEVELS[run.level].score * factorOf(run.cards, 'score'));
  run.score += points;
  return points;
}

/** Grades the world, and pays its bonus. */
export function report(run: ArcadeState): void {
  const { tally, world } = run;
  const ships = tally.damageTaken / (run.flight.player.maxHull + run.flight.player.maxShield);
  const keeps = (limits: (typeof LIMITS)[number]): boolean =>
    ships <= limits.ships && tally.ticks <= seconds(limits.seconds) && (tally.taskDone || !limits.task);
  const { grade, bonus } = LIMITS.find(keeps) ?? LOWEST;
  run.reports.push({ ...tally, world, grade, bonus: award(run, bonus) });
}

/** Keeps the score and the tally by what a tick's events say. */
export function keepScore({ run, flight, events }: Turn, event: FlightEvent): void {
  const { tally } = run;
  if (event.type === 'hit' && event.target.kind === 'player') {
    tally.damageTaken += event.damage;
    run.streak = 0;
  }
  if (event.type !== 'kill' || event.cause === 'ram' || !isRaider(event.target)) return;
  const { target, depth, x, y } = event;
  const worth = raiderHull(flight.rules, target.model).points * (target.trick ? flight.rules.elites.worth : 1);
  events.push({
    type: 'score',
    x,
    y,
    depth,
    points: award(run, worth * comboOf(run.streak) * (1 + CHAIN_BONUS * depth)),
  });
  tally.kills++;
  tally.longestStreak = Math.max(tally.longestStreak, ++run.streak);
  tally.deepestChain = Math.max(tally.deepestChain, depth);
}

/** A shot counts as it passes: on the tick that it stops coming nearer. None does while the ship cannot be hurt. */
export function countNearMisses({ run, events }: Turn): void {
  const { player, shots } = run.flight;
  if (player.hull <= 0 || player.graceTicks > 0) return;
  for (const shot of shots) {
    if (shot.side === 'player' || gap(shot, player) > NEAR_MISS.metres) continue;
    const closing = (x: number, y: number): boolean => x * shot.vx + y * shot.vy < 0;
    if (closing(shot.x - player.x, shot.y - player.y) || !closing(shot.lastX - player.lastX, shot.lastY - player.lastY))
      continue;
    run.tally.nearMisses++;
    events.push({ type: 'nearMiss', x: shot.x, y: shot.y, points: award(run, NEAR_MISS.points * comboOf(run.streak)) });
  }
}

/** The tallies of every world flown, the one in hand included. */
export function talliesOf(run: ArcadeState): Tally[] {
  return stepOf(run) === run.reports.length ? [...run.reports, run.tally] : run.reports;
}

/** What a run has done toward the unlocks. */
export function featsOf(run: ArcadeState): Required<Feats> {
  const tallies = talliesOf(run);
  const worlds = run.reports.length;
  return {
    worlds,
    streak: Math.max(...tallies.map(({ longestStreak }) => longestStreak)),
    chain: Math.max(...tallies.map(({ deepestChain }) => deepestChain)),
    nearMisses: tallies.reduce((sum, { nearMisses }) => sum + nearMisses, 0),
    perfect: run.reports.filter(({ grade }) => grade === 'S').length,
    overload: run.level === 'overload' ? worlds : 0,
  };
}
