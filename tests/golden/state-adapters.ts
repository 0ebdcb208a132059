// Describes today's game in the terms of the golden fixtures. When the code changes shape, these follow and the fixtures stay.

import { CURRENT_RULESET } from '@/games/campaign/content/rulesets';
import { CHAPTERS_V1 } from '@/games/campaign/save/v1/story-order';
import { hashState } from '@/engine/sim/hash';
import { offeredContracts } from '@/games/campaign/sim/jobs/contract-board';
import { heardCount, storyPosition, linesSoFar, nextLine } from '@/games/campaign/sim/story/queries';
import { jobSiteAt } from '@/games/campaign/sim/jobs/routes';
import { recordedHashOf } from '@/engine/game/rules';
import { GAME_RULES } from '@tests/games/game-rules';
import { currentMap, mapRock } from '@/games/campaign/sim/world/current-map';
import { readJson } from './fixture-loader';

/** The release's words for each id. The fixtures name lines by their words, which may be reworded since. */
const WORDS = readJson('story-words');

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
  const rock = mapRock({ ruleset: CURRENT_RULESET, world }, id);
  if (!rock) return null;
  const { kind, x, y, radius, site, reserve } = rock;
  return kind === 'ore' ? [kind, x, y, radius, describeSite(world, site).good, reserve] : [kind, x, y, radius];
}

/** The site that an id in a save's `caches`, `beacons` or `posts` names. */
export function describeSite(world, siteId) {
  const { id: _id, ...site } = currentMap({ ruleset: CURRENT_RULESET, world }).sites.find(({ id }) => id === siteId);
  return site;
}

/** Where a job starts, by the id in its `site`. */
export function describeJobSite(world, site) {
  const { x, y } = jobSiteAt(world, site);
  return { x, y };
}

/** The beat that a format-1 save's `chapter` and `beat` name. */
export function describeBeat(chapter, beat) {
  const [id] = CHAPTERS_V1[chapter].beats[beat];
  const position = storyPosition({ ruleset: 'original', story: { beat: id } });
  const { job, ask, task, when = null, lines } = position.beat;
  return {
    title: WORDS.chapters[position.chapter.id],
    world: position.chapter.world,
    task: job ? `${job.kind} at ${job.site}` : (task ?? `ask ${ask}`),
    when,
    firstLine: WORDS.lines[lines[0].id],
  };
}

/** What a saved campaign's `lastHeard` and `notices` mean: the lines in its log, the next line, and the station's board. */
export function describeProgress(campaign) {
  const lineOf = ({ speaker, id }) => `${speaker}: ${WORDS.lines[id]}`;
  const next = nextLine(campaign);
  return {
    log: linesSoFar(campaign).slice(0, heardCount(campaign)).map(lineOf),
    nextLine: next ? lineOf(next) : null,
    board: offeredContracts(campaign).map(({ job, pay }) => `${job.kind} at ${job.site} for ${pay}`),
  };
}
