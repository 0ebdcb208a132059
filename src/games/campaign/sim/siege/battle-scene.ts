import type { FlightScene } from '@/space/sim/scene';
import type { CampaignState } from '../state';

/** What a battle changes in the scene: the hazards that it brings, and in the dark the world's rim. */
export function battleScene(_campaign: CampaignState): Partial<Pick<FlightScene, 'hazards' | 'arenaRadius'>> {
  return {};
}
