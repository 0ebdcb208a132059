// The story's screens: speech, a question, the log, jobs and the ending, each with the longest words that it has.

import { inPlay, pressing, type ScreenDriver, type ScreenSetup } from '@/engine/game/probe-screens';
import { seconds } from '@/engine/sim/ticks';
import { minBy, offset, ORIGIN } from '@/engine/sim/vector';
import { NO_COMMAND } from '@/space/sim/command';
import { GOAL_TRACK_NAMES, GOAL_TRACKS } from '../content/goals';
import type { JobKind } from '../content/jobs';
import type { StoryBeat } from '../content/story';
import { CHOICE_NAMES } from '../content/story/cast';
import { campaignGame } from '../sim/game';
import { assignmentStart } from '../sim/jobs/assignments';
import { offeredContracts } from '../sim/jobs/contract-board';
import { worldRecordOf, type CampaignState } from '../sim/state';
import { linesSoFar, storyAssignment } from '../sim/story/queries';
import { CHAPTER_TEXT, LINE_TEXT } from '../text/story';
import { JOB_TEXT } from '../text/story/jobs';
import {
  CHAPTERS,
  jumpToBeat,
  withAllBuildings,
  earlyCampaign,
  replayFrom,
  lateCampaign,
  teleportTo,
  type CampaignReplay,
} from './fixtures';

const ALL_BEATS = CHAPTERS.flatMap(({ beats }, chapter) => beats.map((what, beat) => ({ what, chapter, beat })));

/** With every line heard, and the first answer given to each question before it. */
export function advanceStoryTo(campaign: CampaignState, chapter: number, beat: number): CampaignState {
  const { story, pilot } = campaign;
  const asked = ALL_BEATS.filter((at) => at.chapter < chapter || (at.chapter === chapter && at.beat < beat));
  for (const name of CHOICE_NAMES)
    if (asked.some(({ what }) => 'ask' in what && what.ask === name)) story.answers[name] = 0;
  jumpToBeat(campaign, chapter, beat);
  pilot.following = 'story';
  return campaign;
}

/** A late pilot, at the first beat that fits. */
function atFirstMatchingBeat(fits: (beat: StoryBeat) => boolean): CampaignState {
  const { chapter = 0, beat = 0 } = ALL_BEATS.find(({ what }) => fits(what)) ?? {};
  return advanceStoryTo(lateCampaign(CHAPTERS[chapter]?.world ?? 1), chapter, beat);
}

/** Where the story's first job of a kind begins. */
export function atJob(kind: JobKind): CampaignState {
  const campaign = atFirstMatchingBeat((beat) => 'job' in beat && beat.job.kind === kind);
  const assignment = storyAssignment(campaign);
  return teleportTo(campaign, offset((assignment && assignmentStart(assignment)) ?? ORIGIN, -1.5, 120));
}

export function atQuestion(): CampaignState {
  return atFirstMatchingBeat((beat) => 'ask' in beat);
}

export function atEnd(): CampaignState {
  const campaign = advanceStoryTo(lateCampaign(8), CHAPTERS.length, 0);
  campaign.flight.tick = seconds(45_296);
  campaign.pilot.tally.kills = 12_888;
  return campaign;
}

/** In the middle of the story's longest line. */
export function atLongestLine(campaign: CampaignState): CampaignState {
  const lines = linesSoFar(advanceStoryTo(campaign, CHAPTERS.length - 1, 0));
  const longest = minBy(lines, ({ id }) => -LINE_TEXT[id]().length);
  campaign.story.lastHeard = lines.find((_, index) => lines[index + 1] === longest)?.id ?? null;
  // So that no goal's banner comes before the chapter's.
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

const dockingReplay = (campaign: CampaignState): CampaignReplay => replayFrom(campaign, 2, {}, { type: 'dock' });
const questionReplay = (): CampaignReplay => replayFrom(atQuestion(), 1);
const contractBoardReplay = (): CampaignReplay =>
  dockingReplay(withContracts(advanceStoryTo(lateCampaign(4), 13, 0), 2));

function unlicensedReplay(): CampaignReplay {
  const campaign = lateCampaign(3);
  campaign.pilot.merit = 0;
  campaign.pilot.owned.beam = 4;
  return dockingReplay(campaign);
}

function formationReplay(): CampaignReplay {
  const campaign = atJob('escort');
  campaignGame.step(campaign, { ...NO_COMMAND, order: null });
  return replayFrom(campaign, seconds(2), {}, { type: 'formation' });
}

function pushLongestAdvice(driver: ScreenDriver): void {
  const longest = minBy(Object.values(JOB_TEXT), ({ brief }) => -brief().length);
  driver.showToasts([{ title: longest?.brief() ?? '' }]);
}

function announceLongestChapterTitle(driver: ScreenDriver): void {
  const longest = minBy(Object.values(CHAPTER_TEXT), ({ title }) => -title().length);
  driver.showToasts([], `Ch. 14: ${longest?.title()}`);
}

/** A tick of the player's own, which is what opens the ending. Its guard is then waited out, as a reader would. */
function actOnEnding(action: 'skip' | 'back'): (driver: ScreenDriver) => Promise<void> {
  return async (driver) => {
    driver.step();
    await new Promise((resolve) => setTimeout(resolve, 700));
    driver.host.act(action);
  };
}

export const STORY_SCREENS: Readonly<Record<string, ScreenSetup>> = {
  speech: inPlay(
    () => replayFrom(atLongestLine(withAllBuildings(lateCampaign(3))), 2),
    'play',
    announceLongestChapterTitle,
  ),
  'speech-docked': inPlay(() => dockingReplay(atLongestLine(lateCampaign(4))), 'play', pressing(null, 'Umbrite')),
  advice: inPlay(() => replayFrom(earlyCampaign(), 2), 'play', pushLongestAdvice),
  question: inPlay(questionReplay, 'play', pressing('skip')),
  'question-waiting': inPlay(questionReplay, 'play'),
  log: inPlay(() => replayFrom(advanceStoryTo(lateCampaign(8), CHAPTERS.length - 1, 6), 1), 'play', pressing('log')),
  jobs: inPlay(() => replayFrom(withContracts(advanceStoryTo(lateCampaign(4), 13, 0), 3), 1), 'play', pressing('jobs')),
  'jobs-story': inPlay(() => replayFrom(advanceStoryTo(earlyCampaign(), 0, 6), 1), 'play', pressing('jobs')),
  contracts: inPlay(contractBoardReplay, 'play', pressing(null, 'Contracts', 'Fill the order')),
  'contracts-new': inPlay(() => dockingReplay(earlyCampaign()), 'play', pressing(null, 'Contracts')),
  'goals-story': inPlay(() => dockingReplay(advanceStoryTo(lateCampaign(4), 0, 0)), 'play', pressing(null, 'Goals')),
  'guns-locked': inPlay(unlicensedReplay, 'play', pressing(null, 'Outfitter', 'Beam')),
  'details-job': inPlay(() => replayFrom(atJob('lure'), 2), 'play', pressing('details')),
  formation: inPlay(formationReplay, 'play'),
  ending: inPlay(() => replayFrom(atEnd(), 1), 'play', actOnEnding('skip')),
  'ending-last': inPlay(() => replayFrom(atEnd(), 1), 'play', actOnEnding('back')),
};
