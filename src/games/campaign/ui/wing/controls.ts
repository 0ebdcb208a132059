import type { GameUi } from '@/engine/game/definition';
import type { ActionName } from '@/engine/input/actions';
import type { CampaignHudStore } from '../hud-store';

export const WING_ACTIONS: readonly ActionName[] = [];

export function wingHandlers(_store: CampaignHudStore): GameUi['handlers'] {
  return {};
}
