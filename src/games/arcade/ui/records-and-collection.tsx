// The start screen's other pages: the records, and the collection of cards and ships.

import { signal, useSignal } from '@preact/signals';
import { CalendarDays, CalendarHeart, Flame, Leaf, Radiation, Repeat, Swords, type LucideIcon } from 'lucide-preact';
import type { VNode } from 'preact';
import { formatCount } from '@/engine/i18n/format-quantities';
import { ARCADE_LEVELS, type ArcadeLevel } from '../content/levels';
import { Shop } from '@/space/shop/shop';
import { NO_SELECTION, type OrderHandler } from '@/space/shop/shop-item';
import { collectionShelves } from './shop-items';
import { arcadeProgress, dailyBestOn, RECORD_KEYS } from '../save/progress';
import { useHost } from '@/engine/game/host';
import { t } from '@/engine/i18n/messages';
import { LEVEL_TEXT } from '../text/run-options';
import { Page } from './components';
import { useDailyClock } from './daily-clock';

export const LEVEL_ICONS: Record<ArcadeLevel, LucideIcon> = {
  chill: Leaf,
  normal: Swords,
  overload: Flame,
  meltdown: Radiation,
};
const READ_ONLY_SHOP: OrderHandler<unknown> = { refusalMessage: signal(null), whyRefused: () => null, tryOrder() {} };

export function CollectionPage(): VNode {
  const shelves = collectionShelves(arcadeProgress.read(useHost().profile.value));
  const selection = useSignal(NO_SELECTION);
  return (
    <Page name="panel card-collection" title={t('Collection')}>
      <Shop orderHandler={READ_ONLY_SHOP} shelves={shelves} selection={selection} showcase />
    </Page>
  );
}

export function RecordsPage(): VNode {
  const profile = useHost().profile.value;
  const { date } = useDailyClock();
  const best = (record: keyof typeof RECORD_KEYS): number => profile.records[RECORD_KEYS[record]] ?? 0;
  const records = [
    ...ARCADE_LEVELS.map((level) => [LEVEL_TEXT[level].name(), LEVEL_ICONS[level], best(level)] as const),
    [t('Endless'), Repeat, best('endless')],
    [t('Today’s daily'), CalendarDays, dailyBestOn(date, arcadeProgress.read(profile))],
    [t('Any daily'), CalendarHeart, best('daily')],
  ] as const;
  return (
    <Page name="records" title={t('Records')}>
      <dl class="record-list">
        {records.map(([name, Icon, score]) => (
          <div key={name} class={score > 0 ? 'set' : ''}>
            <dt>
              <Icon /> {name}
            </dt>
            <dd>{score > 0 ? formatCount(score) : t('None yet')}</dd>
          </div>
        ))}
      </dl>
    </Page>
  );
}
