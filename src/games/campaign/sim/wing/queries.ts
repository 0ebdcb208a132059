// What the rules and the screens ask about the wing.

import { WINGMAN_HULLS } from '../../content/wing/hulls';
import { GAIN_PER_LEVEL, HIRES, LEVEL_EXPERIENCE, WINGMAN_IDS, type WingmanId } from '../../content/wing/pilots';
import { damageFactorOf, hullFactorOf } from '../flight-rules';
import type { CampaignState } from '../state';

/** A pilot who joins in a later world has already flown through something. */
export const startingExperience = (world: number): number => LEVEL_EXPERIENCE[Math.floor((world - 1) / 2)] ?? 0;

/** One who has yet to join has the level that they would join at. */
export function levelOf({ wing, world }: CampaignState, id: WingmanId): number {
  const experience = wing.crew[id]?.experience ?? startingExperience(world);
  return LEVEL_EXPERIENCE.findLastIndex((from) => experience >= from) + 1;
}

/** 1 at the first level. */
export const skillOf = (campaign: CampaignState, id: WingmanId): number =>
  1 + GAIN_PER_LEVEL * (levelOf(campaign, id) - 1);

/** Multiplies a wingman's damage, which keeps pace with the raiders' hulls. */
export const powerOf = (campaign: CampaignState, id: WingmanId): number =>
  skillOf(campaign, id) * hullFactorOf(campaign.world);

/** A wingman's hull keeps pace with the raiders' guns. */
export const fullHullOf = (campaign: CampaignState, id: WingmanId): number =>
  Math.round(WINGMAN_HULLS[id].hull * skillOf(campaign, id) * damageFactorOf(campaign.world));

export const crewOf = ({ wing }: CampaignState): WingmanId[] => WINGMAN_IDS.filter((id) => wing.crew[id]);

export const forHireHere = ({ wing, world }: CampaignState): WingmanId[] =>
  WINGMAN_IDS.filter((id) => HIRES[id]?.world === world && !wing.crew[id]);

/** How many places on the wing are taken. */
export const wingSize = ({ wing }: CampaignState): number => wing.chosen.length;

/** Races, runs past searchlights and the Leviathan's lure are flown alone. */
export function isFlownAlone({ attempt, visit }: CampaignState): boolean {
  const kind = attempt?.job.kind;
  return visit.race !== null || kind === 'race' || kind === 'courier' || kind === 'lure';
}
