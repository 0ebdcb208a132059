// The steps that lead to a job, the story's or a contract's, and through the story's other beats.

import { GOODS } from '../../content/goods';
import { JOBS } from '../../content/jobs';
import { CHAPTERS } from '../../content/story';
import { WORLDS } from '@/space/content/worlds';
import { distance } from '@/engine/sim/vector';
import { withClock } from '../jobs/runner';
import { nearestProducerOf } from '../jobs/contract-board';
import {
  JOB_START_METRES,
  isHullLow,
  isInAnotherWorld,
  trackedAssignment,
  assignmentStart,
  assignmentTitle,
} from '../jobs/assignments';
import { maxUnitsToBuy, maxUnitsToSell } from '../economy/market';
import { currentBeat, nextLine, storyAssignment } from '../story/queries';
import type { JobAttempt, CampaignState, Assignment } from '../state';
import { circleAround, type GuideStep } from './guide-step';
import { canShowDialogue } from '../story/progress';
import { upgradeGunStep, travelStep } from './travel-steps';
import { stationStep, buyStep, gatherStep, huntStep, prepareToBuyStep, sellStep } from './common-steps';

function tradeJobStep(campaign: CampaignState, attempt: JobAttempt): GuideStep {
  const { world, pilot } = campaign;
  const { good = 'ferrite', count } = attempt.job;
  const [wanted, aboard] = [count - attempt.done, pilot.cargo[good] ?? 0];
  const word = `${attempt.done}/${count} sold`;
  const source = nearestProducerOf(campaign, good) ?? WORLDS.findIndex(({ makes }) => makes.includes(good)) + 1;
  const units = world === source ? Math.min(wanted - aboard, maxUnitsToBuy(campaign, good)) : 0;
  if (units > 0) return buyStep(campaign, good, units, word);
  if (aboard > 0 && world !== attempt.world) return travelStep(campaign, attempt.world);
  if (aboard > 0)
    return maxUnitsToSell(campaign, good) > 0 ? sellStep(campaign, good, word) : gatherStep(campaign, 'no buyers');
  if (world !== source) return { ...travelStep(campaign, source), word: GOODS[good].name };
  return prepareToBuyStep(campaign, good, wanted, 1);
}

/** Nobody speaks while raiders are near, so those come first. */
function listenStep(campaign: CampaignState, kind: string): GuideStep {
  if (!canShowDialogue(campaign)) return huntStep(campaign, 'then listen');
  return { kind, text: 'Listen', word: 'or skip', place: null, order: { type: 'skip' } };
}

export function assignmentStep(campaign: CampaignState, errand: Assignment): GuideStep {
  const { attempt, visit, pilot, flight, story } = campaign;
  const { name: kind } = JOBS[errand.job.kind];
  if (attempt?.id === errand.id && errand.job.kind === 'trade') {
    const step = tradeJobStep(campaign, attempt);
    return { ...step, word: withClock(campaign, attempt, step.word) };
  }
  if (isInAnotherWorld(campaign, errand)) return travelStep(campaign, errand.world);
  const start = assignmentStart(errand);
  if (errand.job.kind === 'mine' && pilot.drones === 0)
    return stationStep(campaign, { kind, text: 'Fetch a drone', word: 'station', order: null });
  if (start && isHullLow(campaign))
    return stationStep(campaign, { kind, text: 'Dock to repair', word: 'hull low', order: null });
  const place = start ? circleAround(start, JOB_START_METRES * 0.9) : null;
  const there = !place || distance(place, flight.player) <= place.radius;
  if (there && errand.id === 0 && nextLine(story)) return listenStep(campaign, kind);
  const word =
    errand.failures > 0 || visit.halted ? 'try again' : errand.id ? 'contract' : `chapter ${story.chapter + 1}`;
  return { kind, text: assignmentTitle(errand), word, place, order: { type: 'begin', id: errand.id } };
}

export function contractStep(campaign: CampaignState): GuideStep | undefined {
  const errand = trackedAssignment(campaign);
  return errand?.id ? assignmentStep(campaign, errand) : undefined;
}

export function storyStep(campaign: CampaignState): GuideStep | undefined {
  const { story, pilot, world } = campaign;
  const [chapter, beat, errand] = [CHAPTERS[story.chapter], currentBeat(story), storyAssignment(story)];
  if (pilot.following !== 'story') return undefined;
  if (errand) return assignmentStep(campaign, errand);
  if (!chapter || !beat) return nextLine(story) ? listenStep(campaign, 'Story') : undefined;
  if ('ask' in beat)
    return nextLine(story) || !canShowDialogue(campaign)
      ? listenStep(campaign, 'Story')
      : { kind: 'Choice', text: 'Give your answer', word: '', place: null, order: null, byHand: 'Open the question' };
  if ('errand' in beat && beat.errand === 'outfit') return upgradeGunStep(campaign);
  if (world !== chapter.world) return travelStep(campaign, chapter.world);
  return stationStep(campaign, {
    kind: 'Story',
    text: 'Dock at the station',
    word: `chapter ${story.chapter + 1}`,
    order: null,
  });
}
