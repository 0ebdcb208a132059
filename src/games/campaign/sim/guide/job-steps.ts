// The steps that lead to a job, the story's or a contract's, and through the story's other beats.

import { GOODS } from '../../content/goods';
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
import { nextLine, storyAssignment, storyPosition } from '../story/queries';
import type { JobAttempt, CampaignState, Assignment } from '../state';
import { circleAround, type GuideStep } from './guide-step';
import { canShowDialogue } from '../story/progress';
import { upgradeGunStep, travelStep } from './travel-steps';
import { stationStep, buyStep, gatherStep, huntStep, prepareToBuyStep, sellStep } from './common-steps';

function tradeJobStep(campaign: CampaignState, attempt: JobAttempt, sold: number): GuideStep {
  const { world, pilot } = campaign;
  const { good = 'ferrite', count } = attempt.job;
  const [wanted, aboard] = [count - sold, pilot.cargo[good] ?? 0];
  const word = `${sold}/${count} sold`;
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
function listenStep(campaign: CampaignState, kind: GuideStep['kind']): GuideStep {
  if (!canShowDialogue(campaign)) return huntStep(campaign, 'then listen');
  return { kind, text: 'Listen', word: 'or skip', place: null, order: { type: 'skip' } };
}

export function assignmentStep(campaign: CampaignState, assignment: Assignment): GuideStep {
  const { attempt, visit, pilot, flight } = campaign;
  const { kind } = assignment.job;
  if (attempt?.id === assignment.id && attempt.state.kind === 'trade') {
    const step = tradeJobStep(campaign, attempt, attempt.state.sold);
    return { ...step, word: withClock(campaign, attempt, step.word) };
  }
  if (isInAnotherWorld(campaign, assignment)) return travelStep(campaign, assignment.world);
  const start = assignmentStart(assignment);
  if (assignment.job.kind === 'mine' && pilot.drones === 0)
    return stationStep(campaign, { kind, text: 'Fetch a drone', word: 'station', order: null });
  if (start && isHullLow(campaign))
    return stationStep(campaign, { kind, text: 'Dock to repair', word: 'hull low', order: null });
  const place = start ? circleAround(start, JOB_START_METRES * 0.9) : null;
  const there = !place || distance(place, flight.player) <= place.radius;
  if (there && assignment.id === 0 && nextLine(campaign)) return listenStep(campaign, kind);
  const word =
    assignment.failures > 0 || visit.halted
      ? 'try again'
      : assignment.id
        ? 'contract'
        : `chapter ${storyPosition(campaign).chapterIndex + 1}`;
  return {
    kind,
    text: assignmentTitle(campaign, assignment),
    word,
    place,
    order: { type: 'begin', id: assignment.id },
  };
}

export function contractStep(campaign: CampaignState): GuideStep | undefined {
  const assignment = trackedAssignment(campaign);
  return assignment?.id ? assignmentStep(campaign, assignment) : undefined;
}

export function storyStep(campaign: CampaignState): GuideStep | undefined {
  const { pilot, world } = campaign;
  const { chapter, beat } = storyPosition(campaign);
  const assignment = storyAssignment(campaign);
  if (pilot.following !== 'story') return undefined;
  if (assignment) return assignmentStep(campaign, assignment);
  if (!chapter || !beat) return nextLine(campaign) ? listenStep(campaign, 'story') : undefined;
  if ('ask' in beat)
    return nextLine(campaign) || !canShowDialogue(campaign)
      ? listenStep(campaign, 'story')
      : { kind: 'choice', text: 'Give your answer', word: '', place: null, order: null, byHand: 'Open the question' };
  if ('task' in beat && beat.task === 'outfit') return upgradeGunStep(campaign);
  if (world !== chapter.world) return travelStep(campaign, chapter.world);
  return stationStep(campaign, {
    kind: 'story',
    text: 'Dock at the station',
    word: `chapter ${storyPosition(campaign).chapterIndex + 1}`,
    order: null,
  });
}
