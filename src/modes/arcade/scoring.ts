import { TICKS_PER_SECOND } from '../../core/time';
import type { FlightEvent } from '../../flight/events';
import { raiderHull } from '../../flight/flight';
import { isRaider } from '../../flight/state';
import { ARCADE_RULES } from './rules';
import type { ArcadeEvent, ArcadeState } from './state';

const KILLS_PER_COMBO = 4;
const HIGHEST_COMBO = 8;
const CHAIN_BONUS = 0.5;
const LODE_POINTS = 500;

/** The best grade whose limits a won world keeps. */
const GRADES = [
  { grade: 'S', damage: 60, seconds: 170, bonus: 10_000 },
  { grade: 'A', damage: 180, seconds: 220, bonus: 6000 },
  { grade: 'B', damage: 340, seconds: 300, bonus: 3000 },
] as const;
const LOWEST_GRADE = { grade: 'C', bonus: 1000 } as const;

export function comboOf(streak: number): number {
  return Math.min(HIGHEST_COMBO, 1 + Math.floor(streak / KILLS_PER_COMBO));
}

export function gradeOf({ tally, flight }: ArcadeState): { grade: string; bonus: number } {
  const elapsed = flight.tick / TICKS_PER_SECOND;
  return GRADES.find((limits) => tally.damageTaken <= limits.damage && elapsed <= limits.seconds) ?? LOWEST_GRADE;
}

/** Keeps the score and the tally by what a tick's events say. */
export function keepScore(run: ArcadeState, event: FlightEvent): ArcadeEvent | undefined {
  const { tally } = run;
  if (event.type === 'hit' && event.target.kind === 'player') {
    tally.damageTaken += event.damage;
    run.streak = 0;
  }
  if (event.type !== 'kill' || event.cause === 'ram') return undefined;
  const { target, depth, x, y } = event;
  if (!isRaider(target) && !run.lodeIds.includes(target.id)) return undefined;
  const worth = isRaider(target) ? raiderHull(ARCADE_RULES, target.model).points : LODE_POINTS;
  const points = Math.round(worth * comboOf(run.streak) * (1 + CHAIN_BONUS * depth));
  run.score += points;
  if (isRaider(target)) {
    tally.kills++;
    tally.longestStreak = Math.max(tally.longestStreak, ++run.streak);
    tally.deepestChain = Math.max(tally.deepestChain, depth);
  }
  return { type: 'score', x, y, points, depth };
}
