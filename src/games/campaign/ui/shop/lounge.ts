import { Joystick } from 'lucide-preact';
import { formatCount } from '@/engine/i18n/numbers';
import { CABINET_RECORD_PRIZE } from '../../sim/orders';
import { recordKey } from '@/engine/save/profile';
import type { GameHost } from '@/engine/game/host';
import { statRow } from '@/space/shop/shop-item';
import type { Shelf, ShopItem } from './shop-item';

export function loungeShelves(host: GameHost): Shelf[] {
  const { records, courses } = host.profile.value;
  const items = host.startScreens.cabinets.map(({ name, title, icon, cabinet }): ShopItem => {
    const best = records[recordKey(name, courses[name] ?? 1)] ?? 0;
    return {
      tone: cabinet?.loungeTone,
      text: cabinet?.blurb() ?? '',
      id: name,
      name: title(),
      short: title(),
      picture: icon,
      note: best > 0 ? formatCount(best) : 'No record',
      stats: [statRow('Your best', best), statRow('A new record pays', CABINET_RECORD_PRIZE)],
      offers: [{ label: 'Play', price: '', refusal: null, open: () => host.startScreens.choose(name) }],
    };
  });
  const text = `Pick a cabinet. A new record here earns ${CABINET_RECORD_PRIZE} salvage, and your ship waits in its berth.`;
  return [{ name: 'Lounge', overview: { name: 'Lounge', picture: Joystick, text, stats: [], offers: [] }, items }];
}
