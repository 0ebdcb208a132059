// The one button that gives the wing its orders.

import { Navigation2, Shield, Swords, type LucideIcon } from 'lucide-preact';
import type { GameUi } from '@/engine/game/definition';
import type { ActionName } from '@/engine/input/actions';
import { STANCES, type Stance } from '../../content/wing/pilots';
import type { CampaignHudStore } from '../hud-store';

export const WING_ACTIONS: readonly ActionName[] = [];

export const STANCE_ICONS: Readonly<Record<Stance, LucideIcon>> = {
  follow: Navigation2,
  attack: Swords,
  guard: Shield,
};

export function wingHandlers(store: CampaignHudStore): GameUi['handlers'] {
  return {
    wing() {
      const stance = STANCES[STANCES.indexOf(store.read().visit.wing.stance) + 1] ?? 'follow';
      store.host.open('play');
      store.queueOrder({ type: 'wing', action: 'stance', stance });
    },
  };
}
