// What the station tells a pilot who has been towed in.

import { TriangleAlert } from 'lucide-preact';
import { statRow } from '@/space/shop/shop-item';
import type { CampaignHudStore } from '../hud-store';
import type { ItemDetails, Offer } from './shop-item';

export function towCard(deck: CampaignHudStore): ItemDetails | null {
  const { towed } = deck.read().visit;
  if (!towed) return null;
  const lastSeconds: Offer = {
    label: 'Replay the last 10 s',
    price: '',
    main: false,
    refusal: null,
    open: () => void deck.host.session.watchReplay(),
  };
  return {
    name: 'Towed in',
    picture: TriangleAlert,
    tone: 'var(--hostile)',
    text: 'Your ship is whole again. The tow took your cargo and a tenth of your salvage.',
    stats: [statRow('Salvage lost', towed.salvage), statRow('Cargo lost', towed.cargo)],
    offers: deck.sawDeath ? [lastSeconds] : [],
  };
}
