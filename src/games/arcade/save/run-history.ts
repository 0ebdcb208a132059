// The latest runs, each under an id of its own, so that counting a run again or merging a file again adds nothing.
// Of the runs before those, only the ids and the sum of the kills are kept.

import * as v from 'valibot';
import { count, shortText } from '@/engine/save/common-schemas';
import { atMost, listOf, tableOf } from '@/engine/save/limits';
import { hashState } from '@/engine/sim/hash';
import { worldAt } from '@/space/content/worlds';
import { heldCards } from '../sim/held-cards';
import { worldCountOf } from '../sim/route';
import { RunIdentitySchema } from '../sim/run-identity';
import { MAX_RAIDER_KINDS } from '../sim/run-log/state';
import { talliesOf } from '../sim/scoring';
import type { ArcadeState } from '../sim/state';
import { mergeWithin } from './bounded-merge';

export const HISTORY_LENGTH = 50;
const MAX_EARLIER_RUNS = 20_000;
const MAX_COUNT = 1e15;
/** The last moment that a `Date` can hold. */
const MAX_TIME_MILLISECONDS = 8.64e15;

/** In the order in which one gives way to the next. */
const OUTCOMES = ['unfinished', 'givenUp', 'lost', 'won'] as const;

const KillsSchema = tableOf(count, MAX_RAIDER_KINDS);
type Kills = v.InferOutput<typeof KillsSchema>;

const LoggedRunSchema = v.object({
  ...RunIdentitySchema.entries,
  id: shortText,
  /** When it was last counted, in milliseconds since 1970. */
  time: v.pipe(
    v.number(),
    v.minValue(0),
    v.check((time) => time <= MAX_TIME_MILLISECONDS),
  ),
  outcome: v.picklist(OUTCOMES),
  ship: shortText,
  score: count,
  ticks: count,
  worldsFreed: atMost(5000, count),
  /** The rank of each card held. */
  cards: tableOf(atMost(100, count), 1000),
  kills: KillsSchema,
});
export type LoggedRun = v.InferOutput<typeof LoggedRunSchema>;

export const RunHistorySchema = v.object({
  /** The latest first. */
  runs: v.optional(listOf(LoggedRunSchema, 1000), []),
  earlier: v.optional(v.object({ ids: listOf(shortText, MAX_EARLIER_RUNS), kills: KillsSchema }), {
    ids: [],
    kills: {},
  }),
});
export type RunHistory = v.InferOutput<typeof RunHistorySchema>;

/** The same from a run's first steering to its end, through Endless too. With no log, its first world tells it apart. */
export function runIdOf({ ruleset, seed, source, level, rung, log, reports, tally }: ArcadeState): string {
  const flight = log ? log.fingerprint : source === '' ? 0 : (reports[0] ?? tally).ticks;
  return hashState([ruleset, seed, source, level, rung, flight]);
}

/** A run with no log still shows which flagships it beat. */
function killsOf({ log, reports }: ArcadeState): Kills {
  if (log) return { ...log.kills };
  return reports.map(({ world }): Kills => ({ [worldAt(world).flagship]: 1 })).reduce(addKills, {});
}

function outcomeOf(run: ArcadeState, givenUp: boolean): LoggedRun['outcome'] {
  if (run.stage === 'lost') return 'lost';
  if (!run.endless && run.reports.length >= worldCountOf(run)) return 'won';
  return givenUp ? 'givenUp' : 'unfinished';
}

export function loggedRunOf(run: ArcadeState, { givenUp, time }: { givenUp: boolean; time: number }): LoggedRun {
  const { ruleset, seed, source, seedText, level, rung, endless, score } = run;
  return {
    ruleset,
    seed,
    source,
    ...(seedText === undefined ? {} : { seedText }),
    level,
    rung,
    endless,
    id: runIdOf(run),
    time: Math.max(0, time),
    outcome: outcomeOf(run, givenUp),
    ship: run.outfit.ship,
    score,
    ticks: talliesOf(run).reduce((sum, { ticks }) => sum + ticks, 0),
    worldsFreed: run.reports.length,
    cards: Object.fromEntries(heldCards(run).map(({ card, rank }) => [card, rank])),
    kills: killsOf(run),
  };
}

function addKills(one: Kills, other: Kills): Kills {
  return mergeWithin(MAX_RAIDER_KINDS, [one, other], (a, b) => Math.min(MAX_COUNT, a + b));
}

function mostKills(one: Kills, other: Kills): Kills {
  return mergeWithin(MAX_RAIDER_KINDS, [one, other], Math.max);
}

/** Two moments of one run: the further, and a win stays a win when the run goes on into Endless. */
function furtherOf(mine: LoggedRun, theirs: LoggedRun): LoggedRun {
  const lead =
    theirs.score - mine.score ||
    theirs.ticks - mine.ticks ||
    OUTCOMES.indexOf(theirs.outcome) - OUTCOMES.indexOf(mine.outcome);
  const further = lead > 0 ? theirs : mine;
  const won = mine.outcome === 'won' || theirs.outcome === 'won';
  return { ...further, outcome: won ? 'won' : further.outcome, kills: mostKills(mine.kills, theirs.kills) };
}

/** Sums that share a run cannot be added, so the larger stands for both. */
function mergeEarlier(mine: RunHistory['earlier'], theirs: RunHistory['earlier']): RunHistory['earlier'] {
  const ids = [...new Set([...mine.ids, ...theirs.ids])];
  const apart = mine.ids.length > 0 && theirs.ids.length > 0 && ids.length === mine.ids.length + theirs.ids.length;
  return { ids, kills: (apart ? addKills : mostKills)(mine.kills, theirs.kills) };
}

function withRunsAdded(earlier: RunHistory['earlier'], runs: readonly LoggedRun[]): RunHistory['earlier'] {
  const known = new Set(earlier.ids);
  const fresh = runs.filter(({ id }) => !known.has(id));
  return {
    ids: [...earlier.ids, ...fresh.map(({ id }) => id)].slice(-MAX_EARLIER_RUNS),
    kills: fresh.map(({ kills }) => kills).reduce(addKills, earlier.kills),
  };
}

export function mergeHistories(mine: RunHistory, theirs: RunHistory): RunHistory {
  const byId = new Map<string, LoggedRun>();
  for (const run of [...mine.runs, ...theirs.runs]) byId.set(run.id, furtherOf(byId.get(run.id) ?? run, run));
  const runs = [...byId.values()].toSorted((a, b) => b.time - a.time);
  const earlier = withRunsAdded(mergeEarlier(mine.earlier, theirs.earlier), runs.slice(HISTORY_LENGTH));
  return { runs: runs.slice(0, HISTORY_LENGTH), earlier };
}

/** The run leads the list even if the clock has been put back. */
export function historyWith(history: RunHistory, run: LoggedRun): RunHistory {
  const time = Math.min(MAX_TIME_MILLISECONDS, Math.max(run.time, (history.runs[0]?.time ?? -1) + 1));
  return mergeHistories(history, { runs: [{ ...run, time }], earlier: { ids: [], kills: {} } });
}

/** Kills over all runs, by model and by elite trick. One that has only been met has 0. */
export function careerKills({ runs, earlier }: RunHistory): Kills {
  return withRunsAdded(earlier, runs).kills;
}

export function runsFlown({ runs, earlier }: RunHistory): number {
  return withRunsAdded(earlier, runs).ids.length;
}
