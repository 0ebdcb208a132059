// Has a bot play a campaign, and watches it for what must hold at every moment.

import { campaignBot } from '@/games/campaign/bot/campaign-bot';
import { canFastForward, FAST_FORWARD_PACE } from '@/games/campaign/sim/autopilot';
import { displayedLine } from '@/games/campaign/sim/story/dialogue';
import { campaignGame } from '@/games/campaign/sim/game';
import { activeGoalTrack } from '@/games/campaign/sim/goals';
import { currentGuideStep } from '@/games/campaign/sim/guide/guide';
import { cargoRoomLeft } from '@/games/campaign/sim/economy/cargo';
import { reloaded } from './scenario';
import { deepestOverlap, seconds } from '@tests/space/sim/scenario';
import { storyPosition } from '@/games/campaign/sim/story/queries';
import { CHAPTERS } from '@/games/campaign/devtools/fixtures';
import { describeGoal } from '@/games/campaign/text/goals';
import { describeInstruction, describeStatus } from '@/games/campaign/text/guide-steps';

const MINUTE = seconds(60);

export function faultOfCard(step) {
  const [text, status] = [describeInstruction(step.instruction), describeStatus(step)];
  return text.length > 19 || status.length > 12 || /undefined|NaN/.test(text + status)
    ? `"${text}", "${status}"`
    : null;
}

/** Plays until `done`, for at most some minutes. Returns the minute of each goal, and whatever went wrong. */
export function play(campaign, done, minutes, { seed = 1, watchTicks = 7, watch = () => {} } = {}) {
  const bot = campaignBot('expert', seed);
  const { flight } = campaign;
  const start = flight.tick;
  const [goals, faults, deaths] = [new Map(), new Set(), []];
  while (!done() && flight.tick - start < minutes * MINUTE) {
    const events = campaignGame.step(campaign, bot(campaign));
    watch(events);
    for (const { type, own, target, cause } of events) {
      if (own?.type === 'goal') goals.set(describeGoal(own.goal), (flight.tick - start) / MINUTE);
      if (type === 'kill' && target === flight.player) deaths.push(cause);
    }
    if (flight.tick % watchTicks === 0 && deepestOverlap(flight) > 1) faults.add(`overlap at tick ${flight.tick}`);
    if (cargoRoomLeft(campaign) < 0) faults.add('overfull');
    if (flight.tick % seconds(1) === 0) faults.add(faultOfCard(currentGuideStep(campaign)));
    // The schema refuses any NaN or Infinity.
    if (flight.tick % seconds(20) === 0) reloaded(campaign);
  }
  if (!done()) faults.add(`stuck in world ${campaign.world} at ${JSON.stringify(currentGuideStep(campaign))}`);
  faults.delete(null);
  return { goals, deaths, faults: [...faults], minutes: (flight.tick - start) / MINUTE };
}

/** From a new campaign to the end of both tracks. */
export function playGoalTracks(seed, watchTicks) {
  const campaign = campaignGame.create({ seed });
  campaign.pilot.following = null;
  return { campaign, ...play(campaign, () => !activeGoalTrack(campaign), 50, { seed, watchTicks }) };
}

/** A fight, a pickup, a discovery, or progress on a step. Lines, fog and getting nearer do not count. */
const LIVELY = new Set([
  'hit',
  'charge',
  'pickup',
  'ring',
  'job',
  'jumped',
  'cache',
  'beacon',
  'loaded',
  'bought',
  'sold',
  'answered',
]);

/** From a new campaign to the end of the story. Lulls are in seconds of the player's time, which the autopilot speeds. */
export function playStory(seed, chapters = CHAPTERS.length) {
  const campaign = campaignGame.create({ seed });
  const { flight } = campaign;
  const seen = { firsts: {}, lull: { seconds: 0, at: '' }, failures: 0, coveredFights: 0 };
  let quietTicks = 0;
  function watch(all) {
    const events = all.map((event) => event.own ?? event);
    for (const { type } of events) seen.firsts[type] ??= flight.tick / seconds(1);
    seen.failures += events.filter(({ stage }) => stage === 'failed').length;
    const fighting = all.some((event) => event.type === 'hit' && event.target === flight.player && event.byId);
    if (fighting && flight.raiders.length > 0 && !campaign.visit.docked && displayedLine(campaign))
      seen.coveredFights++;
    quietTicks = events.some(({ type }) => LIVELY.has(type))
      ? 0
      : quietTicks + (canFastForward(campaign) ? 1 / FAST_FORWARD_PACE : 1);
    if (quietTicks > seconds(seen.lull.seconds))
      seen.lull = { seconds: quietTicks / seconds(1), at: campaign.story.beat };
  }
  const played = play(campaign, () => storyPosition(campaign).chapterIndex >= chapters, 160, {
    seed,
    watchTicks: 61,
    watch,
  });
  return { campaign, ...played, ...seen };
}
