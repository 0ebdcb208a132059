import { t } from '@/engine/i18n/messages';
import { SHIP_TEXT } from '@/space/text/ships';
import type { Reward } from '../../content/feats';
import { CARD_TEXT } from '../cards';
import { LIVERY_TEXT } from './liveries';

export function rewardName(reward: Reward): string {
  if ('card' in reward) return CARD_TEXT[reward.card].name();
  return 'ship' in reward ? SHIP_TEXT[reward.ship].name() : LIVERY_TEXT[reward.livery]();
}

/** Its name, and what sort of thing it is. */
export function describeReward(reward: Reward): string {
  const name = rewardName(reward);
  if ('card' in reward) return t('Card: {name}', { name });
  return 'ship' in reward ? t('Ship: {name}', { name }) : t('Livery: {name}', { name });
}
