// What the station tells a pilot who has been towed in.

import { TriangleAlert } from 'lucide-preact';
import { figure } from '../../shop/ware';
import type { Deck } from '../deck';
import type { Card, Offer } from './ware';

export function towCard(deck: Deck): Card | null {
  const { towed } = deck.read().visit;
  if (!towed) return null;
  const lastSeconds: Offer = {
    label: 'Replay the last 10 s',
    price: '',
    main: false,
    refusal: null,
    open: () => void deck.shell.replays.watch(),
  };
  return {
    name: 'Towed in',
    picture: TriangleAlert,
    tone: 'var(--hostile)',
    text: 'Your ship is whole again. The tow took your cargo and a tenth of your salvage.',
    figures: [figure('Salvage lost', towed.salvage), figure('Cargo lost', towed.cargo)],
    offers: deck.sawDeath ? [lastSeconds] : [],
  };
}
