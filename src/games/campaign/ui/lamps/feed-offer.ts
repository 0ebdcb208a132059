import { t } from '@/engine/i18n/messages';
import type { Offer } from '@/space/shop/shop-item';
import type { Order } from '../../sim/command';
import { worksOf } from '../../sim/lamps/queries';
import type { CampaignState } from '../../sim/state';
import { orderOffer } from '../shop/items';

/** The button that turns this world's line from the market to the lamp, or back. */
export function feedOffer(campaign: CampaignState): Offer<Order> {
  const { fed } = worksOf(campaign, campaign.world);
  return orderOffer(campaign, fed ? t('Sell ore') : t('Feed lamp'), {
    type: 'lamps',
    action: 'feed',
    on: !fed,
  });
}
