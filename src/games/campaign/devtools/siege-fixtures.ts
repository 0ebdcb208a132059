// Campaigns after the ending, for the probe's screens and for tests.

import type { Level } from '@/engine/sim/game';
import { FITTING_NAMES } from '@/space/content/outfit';
import { WORLD_NUMBERS } from '@/space/content/worlds';
import { GOAL_TRACKS } from '../content/goals';
import { MERIT_REWARDS } from '../content/ranks';
import { LEVEL_EXPERIENCE } from '../content/wing/pilots';
import { campaignGame } from '../sim/game';
import { lampPlaceOf } from '../sim/lamps/queries';
import { executeOrder } from '../sim/orders';
import { guardStep } from '../sim/siege/preparation';
import { CURFEW_WORLD } from '../sim/siege/queries';
import { hoopOf } from '../sim/siege/siege';
import type { CampaignState } from '../sim/state';
import { resetShipInBerth } from '../sim/world/station';
import { CHAPTERS, jumpToBeat, teleportTo } from './fixtures';
import { withCrew } from './wing-fixtures';

/** What Eclipse's gate asks for, and little more. */
const STORY_OUTFIT = {
  cannon: 4,
  missile: 3,
  ion: 2,
  plating: 1,
  bank: 2,
  keel: 1,
  lining: 1,
  evasive: 1,
  autoloader: 1,
};
const BEST_OUTFIT = { ...STORY_OUTFIT, ion: 3, arc: 3 };

function outfit(campaign: CampaignState, ship: 'gunship' | 'cruiser', owned: CampaignState['pilot']['owned']): void {
  const fitted = FITTING_NAMES.filter((fitting) => owned[fitting]);
  Object.assign(campaign.pilot, { ship, ships: ['scout', ship], owned: { ...owned }, fitted });
  resetShipInBerth(campaign);
}

/** The story is told and every lamp is whole. The pilot has the story's ship and merit, and no goal left to earn from. */
export function toldCampaign(seed = 1, level: Level = 'normal', world = CURFEW_WORLD): CampaignState {
  const campaign = jumpToBeat(campaignGame.create({ seed, world, level }), CHAPTERS.length);
  const reached = { explorer: GOAL_TRACKS.explorer.length, prospector: GOAL_TRACKS.prospector.length };
  campaign.story.closed = true;
  Object.assign(campaign.pilot, { merit: CHAPTERS.length * MERIT_REWARDS.chapter, reached });
  for (const record of campaign.worlds) Object.assign(record, { visited: true, docked: true });
  for (const works of campaign.lamps.works) works.stage = 3;
  campaign.flight.kit.salvage = 3000;
  outfit(campaign, 'gunship', STORY_OUTFIT);
  return campaign;
}

/** In the hoop of a world's lamp, with so many battles won. From eight on, the ship is the one that the Curfew wants. */
export function atHoop(world: number, won: number, seed = 1, level: Level = 'normal'): CampaignState {
  const campaign = toldCampaign(seed, level, world);
  const others = WORLD_NUMBERS.filter((other) => other !== world);
  Object.assign(campaign.siege, {
    warned: true,
    targets: others.toSpliced(won, 0, world),
    won,
    announced: Math.min(won + 1, 9),
  });
  if (won >= WORLD_NUMBERS.length) outfit(campaign, 'cruiser', BEST_OUTFIT);
  if (won > WORLD_NUMBERS.length) campaign.siege.endingSeconds = 1000;
  return teleportTo(campaign, hoopOf(world));
}

/** Back in the ship that the story was finished in. */
export function inStoryShip(campaign: CampaignState): CampaignState {
  outfit(campaign, 'gunship', STORY_OUTFIT);
  return teleportTo(campaign, hoopOf(campaign.world));
}

/** In the hoop from which an expedition starts at this depth. */
export function atDepth(depth: number, seed = 1): CampaignState {
  const campaign = atHoop(CURFEW_WORLD, WORLD_NUMBERS.length + 1, seed);
  campaign.siege.deepest = depth > 1 ? depth : 0;
  campaign.siege.boons.ladder = Math.ceil((depth - 1) / 2);
  return campaign;
}

/** The two cheapest pilots for hire, as they would be after flying through the story's second half. */
export function withWing(campaign: CampaignState): CampaignState {
  for (const member of Object.values(withCrew(campaign, ['bram', 'nix']).wing.crew))
    member.experience = LEVEL_EXPERIENCE[5];
  return campaign;
}

/** Builds what the card asks for round the lamp. */
export function withGuard(campaign: CampaignState): CampaignState {
  const lamp = lampPlaceOf(campaign.world);
  teleportTo(campaign, { x: lamp.x, y: lamp.y - lamp.radius - 45 });
  for (let step = guardStep(campaign); step?.order; step = guardStep(campaign)) executeOrder(campaign, step.order, []);
  return teleportTo(campaign, hoopOf(campaign.world));
}
