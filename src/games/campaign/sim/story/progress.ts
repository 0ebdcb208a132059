// Moves the story on: speaks its lines, takes answers, and pays for each beat and chapter once.

import { seconds } from '@/engine/sim/ticks';
import { MERIT_REWARDS } from '../../content/ranks';
import { CURRENT_RULESET, hasFeature } from '../../content/rulesets';
import type { Chapter, SpokenLine } from '../../content/story';
import type { Answer } from '../../content/story/cast';
import { FAST_FORWARD_PACE, canFastForward } from '../autopilot';
import { refuse, accept, type Deal } from '../command';
import { giveFitting } from '../economy/gifts';
import { awardMerit, goalProgress } from '../goals';
import type { TickContext, CampaignEvent, CampaignState, StoryProgress } from '../state';
import { liftFog } from '../world/exploration';
import { LAMP_SIGHT_METRES, chapterLandmarksOf } from './chapter-landmarks';
import { chaptersOf, isEndingDue, isOnPath, nextLine, pendingQuestion, storyPosition } from './queries';
import { isBriefing } from '../../content/story/lasting-lines';
import { OTHER_WAYS } from '../../content/story/other-ways';
import { endClimax } from '../assists/climax';
import { chosenOtherWay, currentFork, forgetHelp, HUSH_TICKS, stagedClimax } from '../assists/queries';
import { displayedLine } from './dialogue';

/** A line that a fight cuts short counts as heard after this share of its time. Before that it starts again. */
const HEARD_SHARE = 0.7;

export function newStoryProgress(): StoryProgress {
  const beat = chaptersOf(CURRENT_RULESET)[0]?.beats[0]?.id ?? null;
  return { beat, failures: 0, sold: 0, answers: {}, lastHeard: null, lineTicks: 0, missed: [], closed: false };
}

function endChapter(campaign: CampaignState, { id, world, pay }: Chapter, events: CampaignEvent[]): void {
  campaign.pilot.rewards += pay;
  campaign.assists.refit = null;
  if (hasFeature(campaign, 'climaxes')) campaign.assists.climax = { chapter: id, world, ticks: 0 };
  events.push({ type: 'chapter', number: storyPosition(campaign).chapterIndex });
  awardMerit(campaign, MERIT_REWARDS.chapter, events);
  for (const lamp of chapterLandmarksOf(campaign)) if (lamp.kind === 'lamp') liftFog(campaign, lamp, LAMP_SIGHT_METRES);
}

/** Clears what was chosen for the current beat. One that was done the other way gets a remark, in place of a line. */
function closeAssists(campaign: CampaignState, events: CampaignEvent[], passed: boolean): void {
  const { assists, story, visit } = campaign;
  const fork = currentFork(campaign);
  if (fork && (passed || assists.way === 'other')) {
    const way = OTHER_WAYS[fork];
    if ('drops' in way) story.missed.push(way.drops);
    if (!passed) events.push({ type: 'assists', kind: 'doneOtherwise', fork });
    visit.assists.hushTicks = HUSH_TICKS;
  }
  forgetHelp(campaign, 0);
  assists.way = null;
  if (assists.refit) assists.refit = null;
}

/** Pays for the current beat and moves to the next in one step, so that nothing is paid for twice. A job that was `passed` to others pays nothing. */
export function finishBeat(campaign: CampaignState, events: CampaignEvent[], { passed = false } = {}): void {
  const { story, pilot } = campaign;
  const { chapters, chapter, beat } = storyPosition(campaign);
  if (!chapter || !beat) return;
  if (passed) story.sold = 0;
  else pilot.rewards += beat.pay ?? 0;
  closeAssists(campaign, events, passed);
  if (beat.gift) giveFitting(campaign, beat.gift, events);
  const beats = chapters.flatMap((each) => each.beats);
  story.beat = beats.slice(beats.indexOf(beat) + 1).find((next) => isOnPath(campaign, next))?.id ?? null;
  story.failures = 0;
  if (storyPosition(campaign).chapter !== chapter) endChapter(campaign, chapter, events);
  passOutdatedLines(campaign);
}

/** Whether a line would be nonsense by now, as a cue or a briefing is once its beat is done, or is being done another way. */
function isOutdated(campaign: CampaignState, line: SpokenLine): boolean {
  const isCurrent = storyPosition(campaign).beat?.lines.includes(line) ?? false;
  if (isCurrent && !chosenOtherWay(campaign)) return false;
  return line.cue === true || (hasFeature(campaign, 'talkUnderWay') && isBriefing(line));
}

/** They go to the log unspoken. */
export function passOutdatedLines(campaign: CampaignState): void {
  const line = nextLine(campaign);
  if (line && isOutdated(campaign, line)) passLine(campaign, line);
}

function passLine(campaign: CampaignState, { id }: SpokenLine): void {
  campaign.story.lastHeard = id;
  campaign.story.lineTicks = 0;
  passOutdatedLines(campaign);
}

export function skipLine(campaign: CampaignState): Deal {
  if (stagedClimax(campaign)) return accept(0, (events) => endClimax(campaign, events));
  if (isEndingDue(campaign)) return accept(0, () => (campaign.story.closed = true));
  const line = nextLine(campaign);
  return line ? accept(0, () => passLine(campaign, line)) : refuse('nobodySpeaking');
}

export function answerQuestion(campaign: CampaignState, given: Answer): Deal {
  const question = pendingQuestion(campaign);
  if (!question) return refuse('nobodyAsked');
  return accept(0, (events) => {
    campaign.story.answers[question] = given;
    events.push({ type: 'answered' });
    finishBeat(campaign, events);
  });
}

function interruptLine(campaign: CampaignState): void {
  const { story } = campaign;
  const line = story.lineTicks > 0 && hasFeature(campaign, 'talkUnderWay') && nextLine(campaign);
  if (!line) return;
  if (story.lineTicks >= HEARD_SHARE * FAST_FORWARD_PACE * seconds(line.seconds)) passLine(campaign, line);
  story.lineTicks = 0;
}

/** A line lasts a fixed real time, so its ticks count for less while the autopilot speeds up the clock. */
function stepDialogue({ campaign, events }: TickContext): void {
  const { story } = campaign;
  const line = displayedLine(campaign);
  if (!line) return interruptLine(campaign);
  if (story.lineTicks === 0) events.push({ type: 'spoke', speaker: line.speaker });
  story.lineTicks += canFastForward(campaign) ? 1 : FAST_FORWARD_PACE;
  if (story.lineTicks >= FAST_FORWARD_PACE * seconds(line.seconds)) passLine(campaign, line);
}

export function stepStory(context: TickContext): void {
  const { campaign, events } = context;
  stepDialogue(context);
  const { chapter, beat } = storyPosition(campaign);
  if (!beat || !('task' in beat)) return;
  const docked = campaign.visit.docked && campaign.world === chapter?.world;
  if (beat.task === 'dock' ? docked : goalProgress(campaign, 'gunTier') > 1) finishBeat(campaign, events);
}
