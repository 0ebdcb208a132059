// The steps that lead to a job, the story's or a contract's, and through the story's other beats.

import { GOODS } from '../../../content/goods';
import { JOBS } from '../../../content/jobs';
import { CHAPTERS } from '../../../content/story';
import { WORLDS } from '../../../content/worlds';
import { distance } from '../../../core/vector';
import { withClock } from '../attempts';
import { sourceOf } from '../board';
import { BEGINNING_METRES, isBattered, isElsewhere, leadingErrand, startOf, titleOf } from '../errands';
import { mostToBuy, mostToSell } from '../market';
import { beatOf, nextLine, storyErrand } from '../script';
import type { Attempt, CampaignState, Errand } from '../state';
import { within, type Step } from '../step';
import { isQuiet } from '../story';
import { betterGun, travelTo } from './journeys';
import { atStation, buy, forage, hunt, prepareToBuy, sell } from './steps';

function fillOrder(campaign: CampaignState, attempt: Attempt): Step {
  const { world, pilot } = campaign;
  const { good = 'ferrite', count } = attempt.job;
  const [wanted, aboard] = [count - attempt.done, pilot.cargo[good] ?? 0];
  const word = `${attempt.done}/${count} sold`;
  const source = sourceOf(campaign, good) ?? WORLDS.findIndex(({ makes }) => makes.includes(good)) + 1;
  const units = world === source ? Math.min(wanted - aboard, mostToBuy(campaign, good)) : 0;
  if (units > 0) return buy(campaign, good, units, word);
  if (aboard > 0 && world !== attempt.world) return travelTo(campaign, attempt.world);
  if (aboard > 0) return mostToSell(campaign, good) > 0 ? sell(campaign, good, word) : forage(campaign, 'no buyers');
  if (world !== source) return { ...travelTo(campaign, source), word: GOODS[good].name };
  return prepareToBuy(campaign, good, wanted, 1);
}

/** Nobody speaks while raiders are near, so those come first. */
function listen(campaign: CampaignState, kind: string): Step {
  if (!isQuiet(campaign)) return hunt(campaign, 'then listen');
  return { kind, text: 'Listen', word: 'or skip', place: null, order: { type: 'skip' } };
}

export function errandStep(campaign: CampaignState, errand: Errand): Step {
  const { attempt, visit, pilot, flight, story } = campaign;
  const { name: kind } = JOBS[errand.job.kind];
  if (attempt?.id === errand.id && errand.job.kind === 'trade') {
    const step = fillOrder(campaign, attempt);
    return { ...step, word: withClock(campaign, attempt, step.word) };
  }
  if (isElsewhere(campaign, errand)) return travelTo(campaign, errand.world);
  const start = startOf(errand);
  if (errand.job.kind === 'mine' && pilot.drones === 0)
    return atStation(campaign, { kind, text: 'Fetch a drone', word: 'station', order: null });
  if (start && isBattered(campaign))
    return atStation(campaign, { kind, text: 'Dock to repair', word: 'hull low', order: null });
  const place = start ? within(start, BEGINNING_METRES * 0.9) : null;
  const there = !place || distance(place, flight.player) <= place.radius;
  if (there && errand.id === 0 && nextLine(story)) return listen(campaign, kind);
  const word =
    errand.failures > 0 || visit.halted ? 'try again' : errand.id ? 'contract' : `chapter ${story.chapter + 1}`;
  return { kind, text: titleOf(errand), word, place, order: { type: 'begin', id: errand.id } };
}

export function contractStep(campaign: CampaignState): Step | undefined {
  const errand = leadingErrand(campaign);
  return errand?.id ? errandStep(campaign, errand) : undefined;
}

export function storyStep(campaign: CampaignState): Step | undefined {
  const { story, pilot, world } = campaign;
  const [chapter, beat, errand] = [CHAPTERS[story.chapter], beatOf(story), storyErrand(story)];
  if (pilot.following !== 'story') return undefined;
  if (errand) return errandStep(campaign, errand);
  if (!chapter || !beat) return nextLine(story) ? listen(campaign, 'Story') : undefined;
  if ('ask' in beat)
    return nextLine(story) || !isQuiet(campaign)
      ? listen(campaign, 'Story')
      : { kind: 'Choice', text: 'Give your answer', word: '', place: null, order: null, byHand: 'Open the question' };
  if ('errand' in beat && beat.errand === 'outfit') return betterGun(campaign);
  if (world !== chapter.world) return travelTo(campaign, chapter.world);
  return atStation(campaign, {
    kind: 'Story',
    text: 'Dock at the station',
    word: `chapter ${story.chapter + 1}`,
    order: null,
  });
}
