import type { GuideStep } from '../guide/guide-step';
import type { CampaignState } from '../state';

/** The next step toward rebuilding a lamp: that world's, or else the handiest. */
export function lampStep(_campaign: CampaignState, _world?: number): GuideStep | undefined {
  return undefined;
}
