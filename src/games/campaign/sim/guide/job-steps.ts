// The guide's steps toward a job, the story's or a contract's, and through the story's other beats.

import { distance } from '@/engine/sim/vector';
import { WORLDS } from '@/space/content/worlds';
import { MARKETS } from '../../content/goods';
import { maxUnitsToBuy, maxUnitsToSell } from '../economy/market';
import { JOB_START_METRES, isHullLow, isInAnotherWorld, assignmentStart, jobTitleOf } from '../jobs/assignments';
import { nearestProducerOf } from '../jobs/contract-board';
import { withClock } from '../jobs/runner';
import type { StepStatus } from '../messages';
import type { JobAttempt, CampaignState, Assignment } from '../state';
import { canShowDialogue } from '../story/dialogue';
import { nextLine, storyPosition } from '../story/queries';
import { stationStep, buyStep, gatherStep, huntStep, prepareToBuyStep, sellStep } from './common-steps';
import { circleAround, type GuideStep } from './guide-step';
import { upgradeGunStep, travelStep } from './travel-steps';
import { dueOffer } from '../assists/offers';
import { waitsForLines } from '../assists/queries';
import { assistPhrase } from '../assists/state';
import { helpStep, priceStep, refitStep } from './assist-steps';

function tradeJobStep(campaign: CampaignState, attempt: JobAttempt, sold: number): GuideStep {
  const { world, pilot } = campaign;
  const { good = 'ferrite', count } = attempt.job;
  const [wanted, aboard] = [count - sold, pilot.cargo[good] ?? 0];
  const status: StepStatus = { id: 'sold', done: sold, total: count };
  const source =
    nearestProducerOf(campaign, good) ?? WORLDS.findIndex(({ key }) => MARKETS[key].makes.includes(good)) + 1;
  const units = world === source ? Math.min(wanted - aboard, maxUnitsToBuy(campaign, good)) : 0;
  if (units > 0) return buyStep(campaign, good, units, status);
  if (aboard > 0 && world !== attempt.world) return travelStep(campaign, attempt.world);
  if (aboard > 0)
    return maxUnitsToSell(campaign, good) > 0 ? sellStep(campaign, good, status) : gatherStep(campaign, 'noBuyers');
  if (world !== source) return { ...travelStep(campaign, source), status: { id: 'fetch', good } };
  return prepareToBuyStep(campaign, good, wanted, 1);
}

/** Nobody speaks while raiders are near, so the step is to destroy them first. */
function listenStep(campaign: CampaignState, kind: GuideStep['kind']): GuideStep {
  if (!canShowDialogue(campaign)) return huntStep(campaign, 'thenListen');
  return { kind, instruction: 'listen', status: 'orSkip', order: { type: 'skip' } };
}

/** For lines that nothing else can go before. The ship makes for the station meanwhile, unless the pilot waits for lines. */
function hearOutStep(campaign: CampaignState): GuideStep {
  if (waitsForLines(campaign) || campaign.visit.docked) return listenStep(campaign, 'story');
  return stationStep(campaign, { kind: 'story', instruction: 'dock', status: assistPhrase('meanwhile') });
}

function chapterStatus(campaign: CampaignState): StepStatus {
  return { id: 'chapter', count: storyPosition(campaign).chapterIndex + 1 };
}

export function assignmentStep(campaign: CampaignState, assignment: Assignment): GuideStep {
  const { attempt, visit, pilot, flight } = campaign;
  const [{ id }, { kind }] = [assignment, assignment.job];
  if (attempt?.id === id && attempt.state.kind === 'trade')
    return withClock(campaign, attempt, tradeJobStep(campaign, attempt, attempt.state.sold));
  const help = helpStep(campaign, assignment);
  if (help) return help;
  if (isInAnotherWorld(campaign, assignment)) return travelStep(campaign, assignment.world);
  const isForked = dueOffer(campaign, assignment)?.kind === 'ways';
  const first = !isForked && (priceStep(campaign, assignment) ?? refitStep(campaign, assignment));
  if (first) return first;
  const start = assignmentStart(assignment);
  if (kind === 'mine' && pilot.drones === 0)
    return stationStep(campaign, { kind, instruction: 'fetchDrone', status: 'station' });
  if (start && isHullLow(campaign)) return stationStep(campaign, { kind, instruction: 'repair', status: 'hullLow' });
  const place = start && circleAround(start, JOB_START_METRES * 0.9);
  const there = !place || distance(place, flight.player) <= place.radius;
  if (there && id === 0 && waitsForLines(campaign) && nextLine(campaign)) return listenStep(campaign, kind);
  if (isForked) {
    const instruction = there ? assistPhrase('pickWay') : jobTitleOf(campaign, assignment);
    const order = { type: 'assists', action: 'way', way: 'usual' } as const;
    return { kind: there ? 'choice' : kind, instruction, status: assistPhrase('twoWays'), place, order };
  }
  const status = assignment.failures > 0 || visit.halted ? 'tryAgain' : id ? 'contract' : chapterStatus(campaign);
  return { kind, instruction: jobTitleOf(campaign, assignment), status, place, order: { type: 'begin', id } };
}

/** The step for a beat that is not a job, or for the story's last lines. */
export function storyStep(campaign: CampaignState): GuideStep | undefined {
  const { chapter, beat } = storyPosition(campaign);
  if (!chapter || !beat) return nextLine(campaign) && hearOutStep(campaign);
  if ('ask' in beat) {
    if (nextLine(campaign) || !canShowDialogue(campaign)) return hearOutStep(campaign);
    return { kind: 'choice', instruction: 'answer', status: null, advice: 'openQuestion' };
  }
  if ('task' in beat && beat.task === 'outfit') return upgradeGunStep(campaign);
  if (campaign.world !== chapter.world) return travelStep(campaign, chapter.world);
  return stationStep(campaign, { kind: 'story', instruction: 'dock', status: chapterStatus(campaign) });
}
