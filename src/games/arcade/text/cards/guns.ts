import { msg, t } from '@/engine/i18n/messages';
import type { GUN_CARDS } from '../../content/cards/guns';
import type { CardTexts } from './card-text';

export const GUN_TEXT: CardTexts<keyof typeof GUN_CARDS> = {
  ricochet: { name: msg('Ricochet'), description: () => t('Shots bounce on to a second raider, unless they explode.') },
  bloodhound: {
    name: msg('Bloodhound'),
    description: () => t('Shots curve after their target, and reach 15% farther.'),
  },
  tailGunner: { name: msg('Tail Gunner'), description: () => t('A stern gun fires at whatever is behind you.') },
  shrapnel: { name: msg('Shrapnel'), description: () => t('Every kill throws six splinters.') },
  deadeye: { name: msg('Deadeye'), description: () => t('Below half speed, guns hit 45% harder.') },
  hairTrigger: { name: msg('Hair Trigger'), short: msg('Trigger'), description: () => t('Guns fire 20% faster.') },
  heavyRounds: {
    name: msg('Heavy Rounds'),
    short: msg('Rounds'),
    description: () => t('Guns hit 40% harder, with 15% less range.'),
  },
  glassCannon: {
    name: msg('Glass Cannon'),
    short: msg('Cannon'),
    description: () => t('Guns hit 50% harder. You lose 30% of your hull.'),
  },
};
