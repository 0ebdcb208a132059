import { Joystick } from 'lucide-preact';
import { formatCount } from '../../../core/counts';
import { PRIZE } from '../../../modes/campaign/orders';
import { recordKey } from '../../../saves/profile';
import { CABINET_LIST } from '../../cabinets';
import type { Shell } from '../../shell';
import { figure } from '../../shop/ware';
import type { Shelf, Ware } from './ware';

const BILLS = {
  attackers: { tone: '#ff8fd0', text: 'Shoot down the swarm before it lands.' },
  towers: { tone: 'var(--health)', text: 'Build towers along the road, and let nothing by.' },
  breaker: { tone: 'var(--goal)', text: 'Keep the ball up, and clear every brick.' },
};

export function loungeShelves(shell: Shell): Shelf[] {
  const { records, courses } = shell.profile.value;
  const wares = CABINET_LIST.map(({ name, label, icon }): Ware => {
    const best = records[recordKey(name, courses[name] ?? 1)] ?? 0;
    return {
      ...BILLS[name],
      id: name,
      name: label,
      short: label,
      picture: icon,
      note: best > 0 ? formatCount(best) : 'No record',
      figures: [figure('Your best', best), figure('A new record pays', PRIZE)],
      offers: [{ label: 'Play', price: '', refusal: null, open: () => shell.lobby.choose(name) }],
    };
  });
  const text = `Pick a cabinet. A new record here earns ${PRIZE} salvage, and your ship waits in its berth.`;
  return [{ name: 'Lounge', overview: { name: 'Lounge', picture: Joystick, text, figures: [], offers: [] }, wares }];
}
