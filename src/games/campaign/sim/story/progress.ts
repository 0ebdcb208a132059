// Moves the story on: speaks its lines between fights, takes answers, and pays for each beat and chapter once.

import { seconds } from '@/engine/sim/ticks';
import { distance } from '@/engine/sim/vector';
import { MERIT_REWARDS } from '../../content/ranks';
import { CURRENT_RULESET } from '../../content/rulesets';
import type { Chapter, SpokenLine } from '../../content/story';
import type { Answer } from '../../content/story/cast';
import { FAST_FORWARD_PACE, flareIsNear, canFastForward, threatsIn } from '../autopilot';
import { refuse, accept, type Deal } from '../command';
import { giveFitting } from '../economy/gifts';
import { awardMerit, goalProgress } from '../goals';
import { isOnLocalJob, type TickContext, type CampaignEvent, type CampaignState, type StoryProgress } from '../state';
import { liftFog } from '../world/exploration';
import { isSheltered } from '../world/station';
import { LAMP_SIGHT_METRES, chapterLandmarksOf } from './chapter-landmarks';
import { chaptersOf, isEndingDue, isOnPath, nextLine, pendingQuestion, storyPosition } from './queries';

const FIGHT_METRES = 800;
/** In the shelter only a raider this near holds up dialogue, because others may wait outside for good. */
const SHELTERED_METRES = 150;

export function newStoryProgress(): StoryProgress {
  const beat = chaptersOf(CURRENT_RULESET)[0]?.beats[0]?.id ?? null;
  return { beat, failures: 0, sold: 0, answers: {}, lastHeard: null, lineTicks: 0, missed: [], closed: false };
}

/** Lines never cover a fight, a job, a race or a flare. */
export function canShowDialogue(campaign: CampaignState): boolean {
  const { visit, flight } = campaign;
  if (visit.docked) return true;
  if (flight.player.hull <= 0 || visit.race || isOnLocalJob(campaign) || flareIsNear(campaign)) return false;
  const metres = isSheltered(campaign) ? SHELTERED_METRES : FIGHT_METRES;
  return (
    flight.player.graceTicks === 0 && threatsIn(flight).every((threat) => distance(threat, flight.player) >= metres)
  );
}

/** The line that is on the screen. */
export function displayedLine(campaign: CampaignState): SpokenLine | undefined {
  const line = nextLine(campaign);
  return line && canShowDialogue(campaign) ? line : undefined;
}

function endChapter(campaign: CampaignState, { pay }: Chapter, events: CampaignEvent[]): void {
  campaign.pilot.rewards += pay;
  events.push({ type: 'chapter', number: storyPosition(campaign).chapterIndex });
  awardMerit(campaign, MERIT_REWARDS.chapter, events);
  for (const lamp of chapterLandmarksOf(campaign)) if (lamp.kind === 'lamp') liftFog(campaign, lamp, LAMP_SIGHT_METRES);
}

/** Pays for the current beat and moves to the next in one step, so that nothing is paid for twice. */
export function finishBeat(campaign: CampaignState, events: CampaignEvent[]): void {
  const { story, pilot } = campaign;
  const { chapters, chapter, beat } = storyPosition(campaign);
  if (!chapter || !beat) return;
  pilot.rewards += beat.pay ?? 0;
  if (beat.gift) giveFitting(campaign, beat.gift, events);
  const beats = chapters.flatMap((each) => each.beats);
  story.beat = beats.slice(beats.indexOf(beat) + 1).find((next) => isOnPath(campaign, next))?.id ?? null;
  story.failures = 0;
  if (storyPosition(campaign).chapter !== chapter) endChapter(campaign, chapter, events);
  passOutdatedCue(campaign);
}

function passOutdatedCue(campaign: CampaignState): void {
  const line = nextLine(campaign);
  if (line?.cue && !storyPosition(campaign).beat?.lines.includes(line)) passLine(campaign, line);
}

function passLine(campaign: CampaignState, { id }: SpokenLine): void {
  campaign.story.lastHeard = id;
  campaign.story.lineTicks = 0;
  passOutdatedCue(campaign);
}

export function skipLine(campaign: CampaignState): Deal {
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

/** A line lasts a fixed real time, so its ticks count for less while the autopilot speeds up the clock. */
function stepDialogue({ campaign, events }: TickContext): void {
  const { story } = campaign;
  const line = displayedLine(campaign);
  if (!line) return;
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
