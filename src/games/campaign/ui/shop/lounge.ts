import { Joystick } from 'lucide-preact';
import { formatCount } from '@/engine/i18n/numbers';
import { CABINET_RECORD_PRIZE } from '../../sim/orders';
import { recordKey } from '@/engine/save/profile';
import { CABINET_LIST } from '@/shell/cabinets';
import type { GameHost } from '@/engine/game/host';
import { statRow } from '@/space/shop/shop-item';
import type { Shelf, ShopItem } from './shop-item';

const CABINET_BLURBS = {
  attackers: { tone: '#ff8fd0', text: 'Shoot down the swarm before it lands.' },
  towers: { tone: 'var(--health)', text: 'Build towers along the road, and let nothing by.' },
  breaker: { tone: 'var(--goal)', text: 'Keep the ball up, and clear every brick.' },
};

export function loungeShelves(shell: GameHost): Shelf[] {
  const { records, courses } = shell.profile.value;
  const items = CABINET_LIST.map(({ name, label, icon }): ShopItem => {
    const best = records[recordKey(name, courses[name] ?? 1)] ?? 0;
    return {
      ...CABINET_BLURBS[name],
      id: name,
      name: label,
      short: label,
      picture: icon,
      note: best > 0 ? formatCount(best) : 'No record',
      stats: [statRow('Your best', best), statRow('A new record pays', CABINET_RECORD_PRIZE)],
      offers: [{ label: 'Play', price: '', refusal: null, open: () => shell.lobby.choose(name) }],
    };
  });
  const text = `Pick a cabinet. A new record here earns ${CABINET_RECORD_PRIZE} salvage, and your ship waits in its berth.`;
  return [{ name: 'Lounge', overview: { name: 'Lounge', picture: Joystick, text, stats: [], offers: [] }, items }];
}
