// The story's screens: speech, a question, the log, jobs and the ending, each with the longest words that it has.

import { TRACK_NAMES, TRACKS } from '../../content/goals';
import { JOBS, type JobKind } from '../../content/jobs';
import { CHAPTERS } from '../../content/story';
import { CHOICE_NAMES } from '../../content/story/cast';
import type { Beat } from '../../content/story/chapter';
import { seconds } from '../../core/time';
import { leastBy, offset, ORIGIN } from '../../core/vector';
import { NO_COMMAND } from '../../flight/command';
import { noticesOf } from '../../modes/campaign/board';
import { startOf } from '../../modes/campaign/errands';
import { campaignGame } from '../../modes/campaign/game';
import { linesOf, storyErrand } from '../../modes/campaign/script';
import { recordOf, type CampaignState } from '../../modes/campaign/state';
import type { App } from '../app';
import { builtUp, early, flown, late, moveTo, type Moment } from './campaign-moments';
import { playing, pressing, type Setter } from './staging';

const inPlay = playing('campaign');
const PLACES = CHAPTERS.flatMap(({ beats }, chapter) => beats.map((what, beat) => ({ what, chapter, beat })));

/** With every line heard, and the first answer given to each question before it. */
function toldTo(campaign: CampaignState, chapter: number, beat: number): CampaignState {
  const { story, pilot } = campaign;
  const asked = PLACES.filter((at) => at.chapter < chapter || (at.chapter === chapter && at.beat < beat));
  for (const name of CHOICE_NAMES)
    if (asked.some(({ what }) => 'ask' in what && what.ask === name)) story.answers[name] = 0;
  Object.assign(story, { chapter, beat });
  story.heard = linesOf(story).length;
  pilot.following = 'story';
  return campaign;
}

/** A late pilot, at the first beat that fits. */
function atBeat(fits: (beat: Beat) => boolean): CampaignState {
  const { chapter = 0, beat = 0 } = PLACES.find(({ what }) => fits(what)) ?? {};
  return toldTo(late(CHAPTERS[chapter]?.world ?? 1), chapter, beat);
}

/** Where the story's first job of a kind begins. */
export function atJob(kind: JobKind): CampaignState {
  const campaign = atBeat((beat) => 'job' in beat && beat.job.kind === kind);
  const errand = storyErrand(campaign.story);
  return moveTo(campaign, offset((errand && startOf(errand)) ?? ORIGIN, -1.5, 120));
}

export function atQuestion(): CampaignState {
  return atBeat((beat) => 'ask' in beat);
}

export function atEnd(): CampaignState {
  const campaign = toldTo(late(8), CHAPTERS.length, 0);
  campaign.flight.tick = seconds(45_296);
  campaign.pilot.tally.kills = 12_888;
  return campaign;
}

/** In the middle of the story's longest line. */
export function speaking(campaign: CampaignState): CampaignState {
  const lines = linesOf(toldTo(campaign, CHAPTERS.length - 1, 0).story);
  campaign.story.heard = leastBy([...lines.keys()], (index) => -(lines[index]?.[1].length ?? 0)) ?? 0;
  // So that no goal's banner comes before the chapter's.
  for (const track of TRACK_NAMES) campaign.pilot.reached[track] = TRACKS[track].goals.length;
  return campaign;
}

function withContracts(campaign: CampaignState, count: number): CampaignState {
  const { pilot } = campaign;
  recordOf(campaign).notices = [3, 5, 8];
  pilot.contracts = noticesOf(campaign).slice(0, count);
  Object.assign(pilot, { contractId: pilot.contracts[0]?.id ?? 0, merit: 18 });
  recordOf(campaign).notices = [1, 6, 9];
  return campaign;
}

const docking = (campaign: CampaignState): Moment => flown(campaign, 2, {}, { type: 'dock' });
const asking = (): Moment => flown(atQuestion(), 1);
const atBoard = (): Moment => docking(withContracts(toldTo(late(4), 13, 0), 2));

function unlicensed(): Moment {
  const campaign = late(3);
  campaign.pilot.merit = 0;
  campaign.pilot.owned.beam = 4;
  return docking(campaign);
}

function inFormation(): Moment {
  const campaign = atJob('escort');
  campaignGame.step(campaign, { ...NO_COMMAND, order: null });
  return flown(campaign, seconds(2), {}, { type: 'formation' });
}

function advise(app: App): void {
  const longest = leastBy(Object.values(JOBS), ({ how }) => -how.length);
  app.runner.current.value?.session.news.tell({ title: longest?.how ?? '' });
}

function announceChapter(app: App): void {
  const longest = leastBy(CHAPTERS, ({ title }) => -title.length);
  app.runner.current.value?.session.news.announce(`Ch. 14: ${longest?.title}`);
}

/** A tick of the player's own, which is what opens the ending. Its guard is then waited out, as a reader would. */
function turning(action: 'skip' | 'back'): (app: App) => Promise<void> {
  return async (app) => {
    app.runner.step();
    await new Promise((resolve) => setTimeout(resolve, 700));
    app.act(action);
  };
}

export const STORY_SCREENS: Readonly<Record<string, Setter>> = {
  speech: inPlay(() => flown(speaking(builtUp(late(3))), 2), 'play', announceChapter),
  'speech-docked': inPlay(() => docking(speaking(late(4))), 'play', pressing(null, 'Umbrite')),
  advice: inPlay(() => flown(early(), 2), 'play', advise),
  question: inPlay(asking, 'play', pressing('skip')),
  'question-waiting': inPlay(asking, 'play'),
  log: inPlay(() => flown(toldTo(late(8), CHAPTERS.length - 1, 6), 1), 'play', pressing('log')),
  jobs: inPlay(() => flown(withContracts(toldTo(late(4), 13, 0), 3), 1), 'play', pressing('jobs')),
  'jobs-story': inPlay(() => flown(toldTo(early(), 0, 6), 1), 'play', pressing('jobs')),
  contracts: inPlay(atBoard, 'play', pressing(null, 'Contracts', 'Fill the order')),
  'contracts-new': inPlay(() => docking(early()), 'play', pressing(null, 'Contracts')),
  'goals-story': inPlay(() => docking(toldTo(late(4), 0, 0)), 'play', pressing(null, 'Goals')),
  'guns-locked': inPlay(unlicensed, 'play', pressing(null, 'Outfitter', 'Beam')),
  'details-job': inPlay(
    () => flown(atJob('lure'), 2),
    'play',
    (app) => app.act('details'),
  ),
  formation: inPlay(inFormation, 'play'),
  ending: inPlay(() => flown(atEnd(), 1), 'play', turning('skip')),
  'ending-last': inPlay(() => flown(atEnd(), 1), 'play', turning('back')),
};
