import { Joystick } from 'lucide-preact';
import { PRIZE } from '../../../modes/campaign/orders';
import { recordKey } from '../../../saves/profile';
import { CABINET_LIST } from '../../cabinets';
import type { Shell } from '../../shell';
import { figure } from '../../shop/ware';
import type { Shelf, Ware } from './ware';

export function loungeShelves(shell: Shell): Shelf[] {
  const { records, courses } = shell.profile.value;
  const text = `A new record here earns ${PRIZE} salvage. Your ship waits in its berth.`;
  const wares = CABINET_LIST.map(({ name, label, icon }): Ware => ({
    id: name,
    name: label,
    short: label.slice(label.indexOf(' ') + 1),
    picture: icon,
    tone: 'var(--goal)',
    text,
    note: '',
    figures: [figure('Your best', records[recordKey(name, courses[name] ?? 1)] ?? 0)],
    offers: [{ label: 'Play', price: '', refusal: null, open: () => shell.lobby.choose(name) }],
  }));
  return [{ name: 'Lounge', overview: { name: 'Lounge', picture: Joystick, text, figures: [], offers: [] }, wares }];
}
