// The card's step toward a lamp's crown: the next contract of the client who has it.

import { stationStep } from '../guide/common-steps';
import type { GuideStep } from '../guide/guide-step';
import { assignmentStep } from '../guide/job-steps';
import { travelStep } from '../guide/travel-steps';
import { MAX_CONTRACTS } from '../jobs/contract-board';
import type { CampaignState } from '../state';
import { clientOf } from '../stations/clients';
import { crownHolderOf } from './queries';

/** Undefined once the crown has been handed over. */
export function crownStep(campaign: CampaignState, world: number): GuideStep | undefined {
  const client = crownHolderOf(campaign, world);
  if (!client) return undefined;
  const { contracts } = campaign.pilot;
  // With no room to sign, a contract in hand has to be finished first.
  const signed = contracts.find((contract) => clientOf(contract) === client) ?? contracts[MAX_CONTRACTS - 1];
  if (signed) return assignmentStep(campaign, signed);
  if (world !== campaign.world) return travelStep(campaign, world);
  return stationStep(campaign, {
    kind: 'build',
    instruction: { topic: 'lamps', id: 'workFor', client },
    status: { topic: 'lamps', id: 'forCrown' },
    order: { type: 'stations', action: 'sign', client },
  });
}
