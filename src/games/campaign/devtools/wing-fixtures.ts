// Campaigns with a wing, for the probe's screens and for tests.

import { offset } from '@/engine/sim/vector';
import { addRaider } from '@/space/sim/spawn';
import type { WingmanId } from '../content/wing/pilots';
import { flightWithRules } from '../sim/flight-rules';
import type { CampaignState } from '../sim/state';
import { join } from '../sim/wing/crew';
import { earlyCampaign, siteNearestStation, teleportTo } from './fixtures';

/** The first two fly. */
export function withCrew(campaign: CampaignState, crew: readonly WingmanId[]): CampaignState {
  for (const id of crew) join(campaign, id, []);
  return campaign;
}

/** A worn ship and its wing, with raiders closing in. */
export function wingInFight(world: number, crew: readonly WingmanId[]): CampaignState {
  const campaign = withCrew(earlyCampaign(world), crew);
  const { player } = campaign.flight;
  teleportTo(campaign, offset(siteNearestStation(campaign, 'field'), 0.5, 620));
  Object.assign(player, { hull: 700, maxHull: 900, shield: 10, heading: 1.4 });
  ['tank', 'shooter', 'shooter', 'tank'].forEach((model, index) =>
    addRaider(flightWithRules(campaign), model, offset(player, 1.1 + index * 0.4 + (index % 2) * 2.8, 300)),
  );
  return campaign;
}
