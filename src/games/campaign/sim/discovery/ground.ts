// The ground that the finds' solids stand on, which no building may take.

import type { Circle } from '@/engine/sim/vector';
import { CAMPAIGN_HULLS } from '../../content/rulesets';
import type { CampaignState } from '../state';
import { openFindsIn } from './queries';
import { scriptOf } from './registry';

/** In this world, for every way that each find could end. */
export function fixtureGroundOf(campaign: CampaignState): Circle[] {
  return openFindsIn(campaign).flatMap(({ id, place }) => {
    const script = scriptOf(id);
    return [null, ...Object.keys(script.rewards)]
      .flatMap((outcome) => script.fixtures?.({ campaign, place, outcome }) ?? [])
      .map(({ x, y, model }) => ({ x, y, radius: CAMPAIGN_HULLS.crafts[model]?.radius ?? 0 }));
  });
}
