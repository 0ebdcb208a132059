import { msg, t } from '@/engine/i18n/messages';
import type { ARMOUR_CARDS } from '../../content/cards/armour';
import type { CardTexts } from './card-text';

export const ARMOUR_TEXT: CardTexts<keyof typeof ARMOUR_CARDS> = {
  leech: { name: msg('Leech'), description: () => t('Each kill mends 1% of your hull.') },
  spite: { name: msg('Spite'), description: () => t('When you are hit, ten bolts fly out all round.') },
  secondWind: {
    name: msg('Second Wind'),
    description: () => t('Once a world, when nearly dead, mend 40% and fire an EMP.'),
  },
  mirror: { name: msg('Mirror'), description: () => t('Every 3 s, a shot about to hit you is sent back.') },
  halo: { name: msg('Halo'), description: () => t('Every 2 s, a ring of fire scorches raiders that crowd you.') },
  bulkheads: { name: msg('Bulkheads'), description: () => t('35% more hull.') },
  capacitors: { name: msg('Capacitors'), description: () => t('45% more shield.') },
  ironclad: {
    name: msg('Ironclad'),
    description: () => t('Armour takes 5 off each hit to the hull, but you fly 10% slower.'),
  },
};
