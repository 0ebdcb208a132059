import { HIRES, WING_PLACES } from '../../content/wing/pilots';
import { stationStep } from '../guide/common-steps';
import type { GuideStep } from '../guide/guide-step';
import type { CampaignState } from '../state';
import { crewOf, forHireHere, wingSize } from './queries';

/** The step that fills a free place on the wing, from the crew or with a pilot who can be hired here and now. */
export function fillWingStep(campaign: CampaignState): GuideStep | undefined {
  if (wingSize(campaign) >= WING_PLACES) return undefined;
  const resting = crewOf(campaign).find((id) => !campaign.wing.chosen.includes(id));
  const id = resting ?? forHireHere(campaign).find((one) => (HIRES[one]?.price ?? 0) <= campaign.flight.kit.salvage);
  if (!id) return undefined;
  const action = resting ? 'choose' : 'hire';
  return stationStep(campaign, {
    kind: 'outfit',
    instruction: { topic: 'wing', id: action, wingman: id },
    status: { topic: 'wing', id: 'freePlace' },
    order: { type: 'wing', action, id },
  });
}
