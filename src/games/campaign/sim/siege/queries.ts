// Reads how far the siege has come.

import { WORLDS } from '@/space/content/worlds';
import type { CampaignState } from '../state';

type Progress = Pick<CampaignState, 'siege' | 'story'>;

/** The Curfew comes for the Long Light, in Eclipse, once every lamp has been held. */
export const CURFEW_WORLD = WORLDS.length;

export const isCurfewDue = ({ siege }: Progress): boolean => siege.won === WORLDS.length;
export const isSiegeOver = ({ siege }: Pick<Progress, 'siege'>): boolean => siege.won > WORLDS.length;

/** The world of the next battle, if its lamp is lit and the story is told. */
export function besiegedWorld(campaign: Progress): number | undefined {
  const { siege, story } = campaign;
  if (story.beat !== null) return undefined;
  return isCurfewDue(campaign) ? CURFEW_WORLD : siege.targets[siege.won];
}

export const isBesieged = (campaign: Progress, world: number): boolean => besiegedWorld(campaign) === world;

/** Whether a world's lamp was put out in a lost battle, and waits to be relit. */
export const isDoused = (campaign: Progress, world: number): boolean =>
  campaign.siege.doused && isBesieged(campaign, world);
