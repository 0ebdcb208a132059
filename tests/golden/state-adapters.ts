// Describes today's game in the terms of the golden fixtures. When the code changes shape, these follow and the fixtures stay.

import { CHAPTERS } from '@/games/campaign/content/story';
import { hashState } from '@/engine/sim/hash';
import { offeredContracts } from '@/games/campaign/sim/jobs/contract-board';
import { mapOf, mapRock } from '@/games/campaign/sim/world/map';
import { linesSoFar, nextLine } from '@/games/campaign/sim/story/queries';
import { jobSpotAt } from '@/games/campaign/sim/jobs/routes';
import { recordedHashOf } from '@/engine/game/rules';
import { GAME_RULES } from '@tests/games/game-rules';

/**
 * `hash` is the release's hash of the whole state, or null for a game whose state cannot be put back into format 1.
 * That is the campaign, whose flight has a hash of its own.
 */
export function checkpointOf(game, state, ticks) {
  const { outcome, score } = GAME_RULES[game].game.status(state);
  const checkpoint = { ticks, hash: recordedHashOf(GAME_RULES[game].formats, state, 1), outcome, score };
  return game === 'campaign' ? { ...checkpoint, flightHash: hashState(state.flight) } : checkpoint;
}

/** The rock that an id in a save's `hulls` or `mined` names. Only ore has a good and a reserve. */
export function describeRock(world, id) {
  const rock = mapRock(world, id);
  if (!rock) return null;
  const { kind, x, y, radius, site, reserve } = rock;
  return kind === 'ore' ? [kind, x, y, radius, mapOf(world).sites[site].good, reserve] : [kind, x, y, radius];
}

/** The site that an index in a save's `caches`, `beacons` or `posts` names. */
export const describeSite = (world, index) => mapOf(world).sites[index];

/** Where a job starts, by the index in its `site`. */
export function describeJobSite(world, site) {
  const { x, y } = jobSpotAt(world, site);
  return { x, y };
}

/** The beat that a save's `chapter` and `beat` name. */
export function describeBeat(chapter, beat) {
  const { title, world, beats } = CHAPTERS[chapter];
  const { job, ask, errand, when = null, say } = beats[beat];
  const task = job ? `${job.kind} at ${job.site}` : (errand ?? `ask ${ask}`);
  return { title, world, task, when, firstLine: say[0]?.[1] ?? null };
}

/** What a saved campaign's `heard` and `notices` mean: the lines in its log, the next line, and the station's board. */
export function describeProgress(campaign) {
  const { story } = campaign;
  const lineOf = ([speaker, text]) => `${speaker}: ${text}`;
  const next = nextLine(story);
  return {
    log: linesSoFar(story).slice(0, story.heard).map(lineOf),
    nextLine: next ? lineOf(next) : null,
    board: offeredContracts(campaign).map(({ job, pay }) => `${job.kind} at ${job.site} for ${pay}`),
  };
}
