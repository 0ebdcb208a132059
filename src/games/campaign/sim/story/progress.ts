// Moves the story on: speaks its lines between fights, takes answers, and pays for each beat and chapter once.

import { slotsFor, type Fitting } from '@/space/content/outfit';
import { MERIT_REWARDS } from '../../content/ranks';
import { CHAPTERS } from '../../content/story';
import type { Chapter, SpokenLine } from '../../content/story/chapter';
import { seconds } from '@/engine/sim/ticks';
import { distance } from '@/engine/sim/vector';
import { refuse, type Deal } from '../command';
import type { TickContext } from '../npc-crafts';
import { liftFog } from '../world/exploration';
import { awardMerit, goalProgress } from '../goals';
import { LAMP_SIGHT_METRES, chapterLandmarksOf } from './chapter-landmarks';
import { fittingPrices } from '../economy/outfitter';
import { currentBeat, meetsCondition, isEndingDue, isOutdatedCue, nextLine, pendingQuestion } from './queries';
import { isOnLocalJob, type CampaignEvent, type CampaignState, type StoryProgress } from '../state';
import { isSheltered } from '../world/station';
import { FAST_FORWARD_PACE, flareIsNear, canFastForward, threatsIn } from '../autopilot';

const READING_TIME = { minSeconds: 1.9, charactersPerSecond: 21 };
const FIGHT_METRES = 800;
/** Raiders may wait outside the shelter for good, and only one at its very edge is any trouble. */
const SHELTERED_METRES = 150;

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
  const line = nextLine(campaign.story);
  return line && canShowDialogue(campaign) ? line : undefined;
}

function giveFitting({ pilot }: CampaignState, gift: Fitting): void {
  const { taken, size } = slotsFor(pilot, gift);
  pilot.owned[gift] = Math.min(fittingPrices(gift).length, (pilot.owned[gift] ?? 0) + 1);
  if (!taken.includes(gift) && taken.length < size) pilot.fitted.push(gift);
}

/** The next of the chapter's beats that the pilot's answers call for, or -1. */
function beatAfter(story: StoryProgress, beat: number): number {
  return (
    CHAPTERS[story.chapter]?.beats.findIndex(({ when }, index) => index > beat && meetsCondition(story, when)) ?? -1
  );
}

function endChapter(campaign: CampaignState, { pay }: Chapter, events: CampaignEvent[]): void {
  const { story, pilot } = campaign;
  story.chapter++;
  story.beat = Math.max(0, beatAfter(story, -1));
  pilot.rewards += pay;
  events.push({ type: 'chapter', number: story.chapter });
  awardMerit(campaign, MERIT_REWARDS.chapter, events);
  for (const lamp of chapterLandmarksOf(campaign)) if (lamp.kind === 'lamp') liftFog(campaign, lamp, LAMP_SIGHT_METRES);
}

/** Paying and moving on are one act, so nothing can be paid for twice. */
export function finishBeat(campaign: CampaignState, events: CampaignEvent[]): void {
  const { story, pilot } = campaign;
  const [chapter, beat] = [CHAPTERS[story.chapter], currentBeat(story)];
  if (!chapter || !beat) return;
  pilot.rewards += beat.pay ?? 0;
  if (beat.gift) giveFitting(campaign, beat.gift);
  const next = beatAfter(story, story.beat);
  Object.assign(story, { beat: next, failures: 0 });
  if (next < 0) endChapter(campaign, chapter, events);
  if (isOutdatedCue(story, nextLine(story))) advanceLine(story);
}

function advanceLine(story: StoryProgress): void {
  do Object.assign(story, { heard: story.heard + 1, lineTicks: 0 });
  while (isOutdatedCue(story, nextLine(story)));
}

export function skipLine({ story }: CampaignState): Deal {
  if (isEndingDue(story)) return { price: 0, apply: () => void (story.closed = true) };
  return nextLine(story) ? { price: 0, apply: () => advanceLine(story) } : refuse('Nobody is speaking');
}

export function answerQuestion(campaign: CampaignState, given: 0 | 1): Deal {
  const question = pendingQuestion(campaign.story);
  if (!question) return refuse('Nobody has asked');
  return {
    price: 0,
    apply(events) {
      campaign.story.answers[question] = given;
      events.push({ type: 'answered' });
      finishBeat(campaign, events);
    },
  };
}

/** A line's time is the player's, so it is counted slowly while the autopilot speeds the clock. */
function stepDialogue({ campaign, events }: TickContext): void {
  const { story } = campaign;
  const [speaker, text] = displayedLine(campaign) ?? [];
  if (!speaker || !text) return;
  if (story.lineTicks === 0) events.push({ type: 'spoke', speaker });
  story.lineTicks += canFastForward(campaign) ? 1 : FAST_FORWARD_PACE;
  if (
    story.lineTicks >=
    FAST_FORWARD_PACE * seconds(READING_TIME.minSeconds + text.length / READING_TIME.charactersPerSecond)
  )
    advanceLine(story);
}

export function stepStory(turn: TickContext): void {
  const { campaign, events } = turn;
  const { story, visit, world } = campaign;
  stepDialogue(turn);
  const beat = currentBeat(story);
  if (!beat || !('errand' in beat)) return;
  const docked = visit.docked && world === CHAPTERS[story.chapter]?.world;
  if (beat.errand === 'dock' ? docked : goalProgress(campaign, 'gunTier') > 1) finishBeat(campaign, events);
}
