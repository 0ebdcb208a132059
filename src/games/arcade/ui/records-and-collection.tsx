// The start screen's other pages: the records, and the collection of cards and ships.

import { signal, useSignal } from '@preact/signals';
import { CalendarDays, CalendarHeart, Flame, Leaf, Repeat, Swords, type LucideIcon } from 'lucide-preact';
import type { ComponentChildren, VNode } from 'preact';
import { DIFFICULTY_LEVELS } from '../content/difficulty';
import { formatCount } from '@/engine/i18n/numbers';
import { LEVEL_NAMES, type Level } from '@/engine/sim/game';
import { BackButton, type ScreenProps } from '@/engine/ui/menu';
import { Shop, type OrderHandler } from '@/space/shop/shop';
import { NO_SELECTION } from '@/space/shop/shop-item';
import { dailyBestOn, recordKeyOf, todayIsoDate } from '../save/run-setup-and-progress';
import { collectionShelves } from './shop-items';
import { arcadeProgress } from '../save/progress-schema';

export const LEVEL_ICONS: Record<Level, LucideIcon> = { chill: Leaf, normal: Swords, overload: Flame };
const READ_ONLY_SHOP: OrderHandler<unknown> = { refusalMessage: signal(null), whyRefused: () => null, tryOrder() {} };

function Page({ name, title, children }: { name: string; title: string; children: ComponentChildren }): VNode {
  return (
    <section class={`console ${name}`} aria-label={title}>
      <header>
        <h1>{title}</h1>
      </header>
      {children}
      <nav>
        <BackButton />
      </nav>
    </section>
  );
}

export function CollectionPage({ host }: ScreenProps): VNode {
  const choice = useSignal(NO_SELECTION);
  return (
    <Page name="panel binder" title="Collection">
      <Shop
        orderHandler={READ_ONLY_SHOP}
        shelves={collectionShelves(arcadeProgress.read(host.profile.value))}
        selection={choice}
        showcase
      />
    </Page>
  );
}

export function RecordsPage({ host }: ScreenProps): VNode {
  const { value: profile } = host.profile;
  const best = (run: Partial<Parameters<typeof recordKeyOf>[0]>): number =>
    profile.records[recordKeyOf({ source: '', level: 'normal', endless: false, ...run })] ?? 0;
  const records = [
    ...LEVEL_NAMES.map((level) => [DIFFICULTY_LEVELS[level].name, LEVEL_ICONS[level], best({ level })] as const),
    ['Endless', Repeat, best({ endless: true })],
    ['Today’s daily', CalendarDays, dailyBestOn(todayIsoDate(), arcadeProgress.read(profile))],
    ['Any daily', CalendarHeart, best({ source: todayIsoDate() })],
  ] as const;
  return (
    <Page name="records" title="Records">
      <dl class="record-list">
        {records.map(([name, Icon, score]) => (
          <div key={name} class={score > 0 ? 'set' : ''}>
            <dt>
              <Icon /> {name}
            </dt>
            <dd>{score > 0 ? formatCount(score) : 'None yet'}</dd>
          </div>
        ))}
      </dl>
    </Page>
  );
}
