// The story's screens: speech, a question, the log, jobs and the ending, each with the longest words that it has.

import { inPlay, pressing, type ScreenDriver, type ScreenSetup } from '@/engine/game/probe-screens';
import { seconds } from '@/engine/sim/ticks';
import { minBy, offset, ORIGIN } from '@/engine/sim/vector';
import { FADE_TICKS } from '@/space/hud/button-roster';
import { NO_COMMAND } from '@/space/sim/command';
import { GOAL_TRACK_NAMES, GOAL_TRACKS } from '../content/goals';
import type { JobKind } from '../content/jobs';
import type { StoryBeat } from '../content/story';
import { campaignGame } from '../sim/game';
import { offeredContracts } from '../sim/jobs/contract-board';
import { worldRecordOf, type CampaignState } from '../sim/state';
import { linesSoFar } from '../sim/story/queries';
import { CHAPTER_TEXT, LINE_TEXT } from '../text/story';
import { JOB_TEXT } from '../text/story/jobs';
import {
  CHAPTERS,
  jumpToBeat,
  withAllBuildings,
  earlyCampaign,
  clipFrom,
  lateCampaign,
  teleportTo,
  findBeat,
  storyJobStart,
  dockingClip,
  type CampaignClip,
} from './fixtures';

/** A late campaign, at the first beat that fits. */
function atFirstMatchingBeat(fits: (beat: StoryBeat) => boolean): CampaignState {
  const [world, chapter, beat] = findBeat(fits);
  return jumpToBeat(lateCampaign(world), chapter, beat);
}

/** Where the story's first job of a kind begins. */
export function atJob(kind: JobKind): CampaignState {
  const campaign = atFirstMatchingBeat((beat) => 'job' in beat && beat.job.kind === kind);
  return teleportTo(campaign, offset(storyJobStart(campaign) ?? ORIGIN, -1.5, 120));
}

export const atQuestion = (): CampaignState => atFirstMatchingBeat((beat) => 'ask' in beat);

export function atEnd(): CampaignState {
  const campaign = jumpToBeat(lateCampaign(8), CHAPTERS.length, 0);
  campaign.flight.tick = seconds(45_296);
  campaign.pilot.tally.kills = 12_888;
  return campaign;
}

/** In the middle of the story's longest line. */
export function atLongestLine(campaign: CampaignState): CampaignState {
  const lines = linesSoFar(jumpToBeat(campaign, CHAPTERS.length - 1, 0));
  const longest = minBy(lines, ({ id }) => -LINE_TEXT[id]().length);
  campaign.story.lastHeard = lines.find((_, index) => lines[index + 1] === longest)?.id ?? null;
  // Every goal is met, so that no goal's banner comes before the chapter's.
  for (const track of GOAL_TRACK_NAMES) campaign.pilot.reached[track] = GOAL_TRACKS[track].length;
  return campaign;
}

function withContracts(campaign: CampaignState, count: number): CampaignState {
  const { pilot } = campaign;
  worldRecordOf(campaign).notices = [3, 5, 8];
  pilot.contracts = offeredContracts(campaign).slice(0, count);
  Object.assign(pilot, { contractId: pilot.contracts[0]?.id ?? 0, merit: 18 });
  worldRecordOf(campaign).notices = [1, 6, 9];
  return campaign;
}

const speechClip = (): CampaignClip => clipFrom(atLongestLine(withAllBuildings(lateCampaign(3))), 2);
const questionClip = (): CampaignClip => clipFrom(atQuestion(), 1);
const contractBoardClip = (): CampaignClip => dockingClip(withContracts(jumpToBeat(lateCampaign(4), 13, 0), 2));

/** Following a trade for Anchorage, of which some is delivered. */
function withTrade(world: number): CampaignState {
  const campaign = lateCampaign(world);
  const job = { kind: 'trade', site: 0, count: 10, foes: 1, good: 'circuits' } as const;
  campaign.pilot.contracts = [{ id: 801, world: 1, job, failures: 0, sold: 4, pay: 130 }];
  campaign.pilot.contractId = 801;
  return campaign;
}

/** Two jumps from a trade's world, with its time running out. */
function lateTradeClip(): CampaignClip {
  const campaign = withTrade(5);
  campaignGame.step(campaign, { ...NO_COMMAND, order: null });
  if (campaign.attempt) campaign.attempt.ticks = seconds(425);
  return clipFrom(campaign, 2);
}

function unlicensedClip(): CampaignClip {
  const campaign = lateCampaign(3);
  campaign.pilot.merit = 0;
  campaign.pilot.owned.beam = 4;
  return dockingClip(campaign);
}

function formationClip(): CampaignClip {
  const campaign = atJob('escort');
  campaignGame.step(campaign, { ...NO_COMMAND, order: null });
  return clipFrom(campaign, seconds(2), { order: { type: 'formation' } });
}

function pushLongestAdvice(driver: ScreenDriver): void {
  const longest = minBy(Object.values(JOB_TEXT), ({ brief }) => -brief().length);
  driver.showToasts([{ title: longest?.brief() ?? '' }]);
}

function announceLongestChapterTitle(driver: ScreenDriver): void {
  const longest = minBy(Object.values(CHAPTER_TEXT), ({ title }) => -title().length);
  driver.showToasts([], `Ch. 14: ${longest?.title()}`);
}

/** Runs a tick as the player, which opens the ending, and then acts. */
function actOnEnding(action: 'skip' | 'back'): (driver: ScreenDriver) => Promise<void> {
  return (driver) => {
    driver.step();
    return driver.press(action);
  };
}

export const STORY_SCREENS: Readonly<Record<string, ScreenSetup>> = {
  speech: inPlay(speechClip, 'play', announceLongestChapterTitle),
  'speech-docked': inPlay(() => dockingClip(atLongestLine(lateCampaign(4))), 'play', pressing(null, 'Umbrite')),
  advice: inPlay(() => clipFrom(earlyCampaign(), 2), 'play', pushLongestAdvice),
  question: inPlay(questionClip, 'play', pressing('skip')),
  'question-waiting': inPlay(questionClip),
  log: inPlay(() => clipFrom(jumpToBeat(lateCampaign(8), CHAPTERS.length - 1, 6), 1), 'play', pressing('log')),
  jobs: inPlay(() => clipFrom(withContracts(jumpToBeat(lateCampaign(4), 13, 0), 3), 1), 'play', pressing('jobs')),
  'jobs-story': inPlay(() => clipFrom(jumpToBeat(earlyCampaign(), 0, 6), 1), 'play', pressing('jobs')),
  contracts: inPlay(contractBoardClip, 'play', pressing(null, 'Contracts', 'Fill the order')),
  'contracts-trade': inPlay(() => dockingClip(withTrade(1)), 'play', pressing(null, 'Contracts', 'Fill the order')),
  'market-trade': inPlay(() => dockingClip(withTrade(1)), 'play', pressing(null, 'Market', 'Circuits')),
  'jobs-trade': inPlay(() => clipFrom(withTrade(1), 2), 'play', pressing('jobs')),
  'trade-late': inPlay(lateTradeClip),
  'tear-up-question': inPlay(() => clipFrom(withTrade(1), 2), 'play', pressing('jobs', 'Abandon')),
  'contracts-new': inPlay(() => dockingClip(earlyCampaign()), 'play', pressing(null, 'Contracts')),
  'goals-story': inPlay(() => dockingClip(jumpToBeat(lateCampaign(4), 0, 0)), 'play', pressing(null, 'Goals')),
  'guns-locked': inPlay(unlicensedClip, 'play', pressing(null, 'Outfitter', 'Beam')),
  'details-job': inPlay(() => clipFrom(atJob('lure'), FADE_TICKS), 'play', pressing('details')),
  formation: inPlay(formationClip),
  ending: inPlay(() => clipFrom(atEnd(), 1), 'play', actOnEnding('skip')),
  'ending-last': inPlay(() => clipFrom(atEnd(), 1), 'play', actOnEnding('back')),
};
