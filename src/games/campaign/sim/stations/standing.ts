// What each station thinks of the pilot.

import { hasFeature } from '../../content/rulesets';
import { FAVOUR_REWARDS, standingAt, type Standing } from '../../content/stations/standing';
import type { CampaignEvent, CampaignState } from '../state';
import { finishedChapters } from '../story/queries';

/** Chapters are counted from the story's progress, so a campaign that finished some before stations counted has their favour. */
export function favourAt(campaign: CampaignState, world = campaign.world): number {
  if (!hasFeature(campaign, 'stations')) return 0;
  const chapters = finishedChapters(campaign).filter((chapter) => chapter.world === world).length;
  return (campaign.stations.favour[world - 1] ?? 0) + chapters * FAVOUR_REWARDS.chapter;
}

export function standingOf(campaign: CampaignState, world = campaign.world): Standing {
  return standingAt(favourAt(campaign, world));
}

/** What this world's station asks for gear of a list price. */
export function discounted(campaign: CampaignState, price: number): number {
  return Math.round(price * (1 - standingOf(campaign).discount));
}

/** Reports a new standing, if the favour that was just gained has brought one. */
export function reportStanding(campaign: CampaignState, world: number, gained: number, events: CampaignEvent[]): void {
  const standing = standingOf(campaign, world);
  if (standing !== standingAt(favourAt(campaign, world) - gained))
    events.push({ type: 'stations', kind: 'standing', world, standing: standing.id });
}

export function addFavour(campaign: CampaignState, world: number, favour: number, events: CampaignEvent[]): void {
  const table = campaign.stations.favour;
  table[world - 1] = (table[world - 1] ?? 0) + favour;
  reportStanding(campaign, world, favour, events);
}
