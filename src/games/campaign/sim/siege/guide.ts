import type { Marker } from '@/space/sim/scene';
import type { GuideStep } from '../guide/guide-step';
import type { CampaignState } from '../state';

/** The step and the marks of a battle that is under way. */
export function battleDisplay(_campaign: CampaignState): { step: GuideStep; marks: Marker[] } | undefined {
  return undefined;
}

/** What the story leads to once it is told. */
export function siegeStep(_campaign: CampaignState): GuideStep | undefined {
  return undefined;
}
