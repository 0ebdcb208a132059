// Moves the story on: speaks its lines between fights, takes answers, and pays for each beat and chapter once.

import { bayFor, type Fitting } from '../../content/outfit';
import { MERITS } from '../../content/ranks';
import { CHAPTERS } from '../../content/story';
import type { Chapter, SpokenLine } from '../../content/story/chapter';
import { seconds } from '../../core/time';
import { distance } from '../../core/vector';
import { refuse, type Deal } from './command';
import type { Turn } from './crews';
import { liftFog } from './exploring';
import { commend, measure } from './goals';
import { LAMP_METRES, legaciesOf } from './legacies';
import { pricesOf } from './outfitter';
import { beatOf, holds, isEndingDue, isStale, nextLine, questionOf } from './script';
import { isWorking, type CampaignEvent, type CampaignState, type Story } from './state';
import { isSheltered } from './station';
import { CRUISING_PACE, flareIsNear, isCruising, threatsIn } from './voyage';

const READING = { leastSeconds: 1.9, charactersASecond: 21 };
const FIGHT_METRES = 800;
/** Raiders may wait outside the shelter for good, and only one at its very edge is any trouble. */
const SHELTERED_METRES = 150;

/** Lines never cover a fight, a job, a race or a flare. */
export function isQuiet(campaign: CampaignState): boolean {
  const { visit, flight } = campaign;
  if (visit.docked) return true;
  if (flight.player.hull <= 0 || visit.race || isWorking(campaign) || flareIsNear(campaign)) return false;
  const metres = isSheltered(campaign) ? SHELTERED_METRES : FIGHT_METRES;
  return (
    flight.player.graceTicks === 0 && threatsIn(flight).every((threat) => distance(threat, flight.player) >= metres)
  );
}

/** The line that is on the screen. */
export function speechOf(campaign: CampaignState): SpokenLine | undefined {
  const line = nextLine(campaign.story);
  return line && isQuiet(campaign) ? line : undefined;
}

function give({ pilot }: CampaignState, gift: Fitting): void {
  const { taken, size } = bayFor(pilot, gift);
  pilot.owned[gift] = Math.min(pricesOf(gift).length, (pilot.owned[gift] ?? 0) + 1);
  if (!taken.includes(gift) && taken.length < size) pilot.fitted.push(gift);
}

/** The next of the chapter's beats that the pilot's answers call for, or -1. */
function beatAfter(story: Story, beat: number): number {
  return CHAPTERS[story.chapter]?.beats.findIndex(({ when }, index) => index > beat && holds(story, when)) ?? -1;
}

function endChapter(campaign: CampaignState, { pay }: Chapter, events: CampaignEvent[]): void {
  const { story, pilot } = campaign;
  story.chapter++;
  story.beat = Math.max(0, beatAfter(story, -1));
  pilot.rewards += pay;
  events.push({ type: 'chapter', number: story.chapter });
  commend(campaign, MERITS.chapter, events);
  for (const lamp of legaciesOf(campaign)) if (lamp.kind === 'lamp') liftFog(campaign, lamp, LAMP_METRES);
}

/** Paying and moving on are one act, so nothing can be paid for twice. */
export function finishBeat(campaign: CampaignState, events: CampaignEvent[]): void {
  const { story, pilot } = campaign;
  const [chapter, beat] = [CHAPTERS[story.chapter], beatOf(story)];
  if (!chapter || !beat) return;
  pilot.rewards += beat.pay ?? 0;
  if (beat.gift) give(campaign, beat.gift);
  const next = beatAfter(story, story.beat);
  Object.assign(story, { beat: next, failures: 0 });
  if (next < 0) endChapter(campaign, chapter, events);
  if (isStale(story, nextLine(story))) passLine(story);
}

function passLine(story: Story): void {
  do Object.assign(story, { heard: story.heard + 1, lineTicks: 0 });
  while (isStale(story, nextLine(story)));
}

export function skipLine({ story }: CampaignState): Deal {
  if (isEndingDue(story)) return { price: 0, apply: () => void (story.closed = true) };
  return nextLine(story) ? { price: 0, apply: () => passLine(story) } : refuse('Nobody is speaking');
}

export function answer(campaign: CampaignState, given: 0 | 1): Deal {
  const question = questionOf(campaign.story);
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
function speak({ campaign, events }: Turn): void {
  const { story } = campaign;
  const [speaker, text] = speechOf(campaign) ?? [];
  if (!speaker || !text) return;
  if (story.lineTicks === 0) events.push({ type: 'spoke', speaker });
  story.lineTicks += isCruising(campaign) ? 1 : CRUISING_PACE;
  if (story.lineTicks >= CRUISING_PACE * seconds(READING.leastSeconds + text.length / READING.charactersASecond))
    passLine(story);
}

export function tellStory(turn: Turn): void {
  const { campaign, events } = turn;
  const { story, visit, world } = campaign;
  speak(turn);
  const beat = beatOf(story);
  if (!beat || !('errand' in beat)) return;
  const docked = visit.docked && world === CHAPTERS[story.chapter]?.world;
  if (beat.errand === 'dock' ? docked : measure(campaign, 'gunTier') > 1) finishBeat(campaign, events);
}
