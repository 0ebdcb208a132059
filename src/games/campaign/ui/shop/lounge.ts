// The station's lounge, where the cabinet games are played, and its people are met.

import { Joystick } from 'lucide-preact';
import { t } from '@/engine/i18n/messages';
import { formatCount } from '@/engine/i18n/format-quantities';
import { recordKey } from '@/engine/save/profile';
import { statRow, type Shelf } from '@/space/shop/shop-item';
import { hasFeature } from '../../content/rulesets';
import type { Order } from '../../sim/command';
import { CABINET_RECORD_PRIZE } from '../../sim/orders';
import { CampaignHudStore } from '../hud-store';
import { overviewCard, type Item } from './items';
import { rumourShelves } from '../discovery/rumour-shelves';
import { crewShelves } from '../wing/shelves';

function cabinetShelf({ host }: CampaignHudStore): Shelf<Order> {
  const { records, courses } = host.profile.value;
  const items = host.menus.cabinets.map(({ name, title, icon, cabinet }): Item => {
    const best = records[recordKey(name, courses[name] ?? 1)] ?? 0;
    return {
      text: cabinet?.blurb() ?? '',
      id: name,
      name: title(),
      short: title(),
      picture: { icon, colour: cabinet?.loungeTone },
      note: best > 0 ? formatCount(best) : t('No record'),
      stats: [statRow(t('Your best'), best), statRow(t('A new record pays'), CABINET_RECORD_PRIZE)],
      offers: [{ label: t('Play'), price: '', refusal: null, open: () => host.menus.choose(name) }],
    };
  });
  const text = t('Pick a cabinet. A new record here earns {prize} salvage, and your ship waits in its berth.', {
    prize: CABINET_RECORD_PRIZE,
  });
  return { name: t('Games'), overview: overviewCard(t('Lounge'), { icon: Joystick }, text), items };
}

/** The crew's shelf waits until there is somebody on it. */
export function loungeShelves(store: CampaignHudStore): Shelf<Order>[] {
  const crew = hasFeature(store.read(), 'wingmen') ? crewShelves(store).filter(({ items }) => items.length > 0) : [];
  return [cabinetShelf(store), ...rumourShelves(store), ...crew];
}
