// The news of what a ship's rule or a rung's has just done.

import { msg, t, type Text } from '@/engine/i18n/messages';
import type { Toast } from '@/engine/ui/toast-queue';
import type { RungName } from '../content/rungs';
import type { ArcadeEvent } from '../sim/state';

/** A rule that acts in plain sight of the ship needs no news. */
const RUNG_NEWS: Partial<Record<RungName, Text>> = {
  backstab: msg('Raiders behind you'),
  minefields: msg('Mines all round'),
  hunters: msg('A hunter is after you'),
  longGuns: msg('Long guns: turn away'),
  honourGuard: msg('Its guard is behind you'),
};

export function ruleToastFor(event: ArcadeEvent): Toast | undefined {
  if (event.type === 'barCashed') return { title: t('No cards left: salvage'), amount: event.salvage };
  if (event.type === 'rerollsGained') return { title: t('Reroll'), amount: event.rerolls };
  if (event.type === 'cardsLost')
    return { title: t('{count, plural, one {# card} other {# cards}} gone for good', { count: event.cards.length }) };
  const news = event.type === 'rungActed' && RUNG_NEWS[event.rule];
  return news ? { title: news(), subject: 'rung', danger: true } : undefined;
}
