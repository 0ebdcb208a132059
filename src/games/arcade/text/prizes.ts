import { t } from '@/engine/i18n/messages';
import type { Toast } from '@/engine/ui/toast-queue';
import type { ArcadeEvent } from '../sim/state';
import { CARD_TEXT } from './cards';

/** The news of a card that was won, and not chosen from a hand. */
export function prizeToastFor({ type, card }: Extract<ArcadeEvent, { type: 'heads' | 'ambushBroken' }>): Toast {
  const name = CARD_TEXT[card].name();
  return { title: type === 'heads' ? t('Heads: {card}', { card: name }) : t('You won {card}', { card: name }) };
}
