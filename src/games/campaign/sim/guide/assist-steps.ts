// The guide's steps that come before a job: taking help, paying for another way, and making a weak ship fit for it.

import { chosenPrice, dueOffer, storyShortfall } from '../assists/offers';
import type { Refit } from '../assists/strength';
import { assistPhrase } from '../assists/state';
import { jobTitleOf } from '../jobs/assignments';
import type { Instruction } from '../messages';
import type { Assignment, CampaignState } from '../state';
import { earnSalvageStep, purchaseStep } from './common-steps';
import type { GuideStep } from './guide-step';

export const CLIMAX_STEP: GuideStep = {
  kind: 'story',
  instruction: assistPhrase('watch'),
  status: 'orSkip',
  order: { type: 'skip' },
};

export function refitInstruction({ pilot }: CampaignState, { order }: Refit): Instruction {
  if (order.type === 'ship') return { id: pilot.ships.includes(order.ship) ? 'board' : 'buyShip', ship: order.ship };
  const { type, fitting } = order;
  return { id: type === 'fit' ? 'fit' : pilot.owned[fitting] ? 'upgrade' : 'buyFitting', fitting };
}

/** First help, and a way past the job once that has not been enough. */
export function helpStep(campaign: CampaignState, assignment: Assignment): GuideStep | undefined {
  const offer = dueOffer(campaign, assignment);
  if (offer?.kind !== 'help') return undefined;
  return {
    kind: 'choice',
    instruction: assistPhrase(offer.aided ? 'takeWayPast' : 'takeHelp'),
    status: assistPhrase('orAlone'),
    order: { type: 'assists', action: offer.aided ? 'pass' : 'aid', id: assignment.id },
  };
}

export function priceStep(campaign: CampaignState, assignment: Assignment): GuideStep | undefined {
  const price = assignment.id === 0 ? chosenPrice(campaign) : undefined;
  if (price === undefined) return undefined;
  if (price > campaign.flight.kit.salvage) return earnSalvageStep(campaign, price);
  const [instruction, order] = [jobTitleOf(campaign, assignment), { type: 'assists', action: 'pay' } as const];
  return { kind: 'choice', instruction, status: { id: 'costs', count: price }, order };
}

/** Says that the ship is too weak and what it needs, and once the pilot agrees, leads to buying that. */
export function refitStep(campaign: CampaignState, assignment: Assignment): GuideStep | undefined {
  const agreed = campaign.assists.refit;
  const refit = agreed === false ? undefined : storyShortfall(campaign, assignment)?.refit;
  if (!refit) return undefined;
  if (agreed && refit.frees && campaign.visit.docked && refit.price <= campaign.flight.kit.salvage)
    return purchaseStep(campaign, 'freeSlot', { type: 'unfit', fitting: refit.frees });
  if (agreed) return purchaseStep(campaign, refitInstruction(campaign, refit), refit.order);
  return {
    kind: 'choice',
    instruction: assistPhrase('tooWeak'),
    status: { topic: 'assists', id: 'needs', item: refit.item },
    order: { type: 'assists', action: 'refit', agreed: true },
  };
}
