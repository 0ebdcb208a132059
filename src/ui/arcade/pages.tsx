// The start screen's other pages: the records, and the collection of cards and ships.

import { signal, useSignal } from '@preact/signals';
import { CalendarDays, CalendarHeart, Flame, Leaf, Repeat, Swords, type LucideIcon } from 'lucide-preact';
import type { ComponentChildren, VNode } from 'preact';
import { LEVELS } from '../../content/steps';
import { formatCount } from '../../core/counts';
import { LEVEL_NAMES, type Level } from '../../core/game';
import { BackButton, type ScreenProps } from '../screens/parts';
import { Shop, type Till } from '../shop/shop';
import { NOTHING_CHOSEN } from '../shop/ware';
import { bestOn, recordKeyOf, today } from './plan';
import { collectionShelves } from './wares';

export const LEVEL_ICONS: Record<Level, LucideIcon> = { chill: Leaf, normal: Swords, overload: Flame };
const NOTHING_FOR_SALE: Till<unknown> = { remark: signal(null), whyRefused: () => null, tryOrder() {} };

function Page({
  shell,
  name,
  title,
  children,
}: ScreenProps & { name: string; title: string; children: ComponentChildren }): VNode {
  return (
    <section class={`console ${name}`} aria-label={title}>
      <header>
        <h1>{title}</h1>
      </header>
      {children}
      <nav>
        <BackButton shell={shell} />
      </nav>
    </section>
  );
}

export function Collection({ shell }: ScreenProps): VNode {
  const choice = useSignal(NOTHING_CHOSEN);
  return (
    <Page shell={shell} name="panel binder" title="Collection">
      <Shop till={NOTHING_FOR_SALE} shelves={collectionShelves(shell.profile.value)} choice={choice} staged />
    </Page>
  );
}

export function Records({ shell }: ScreenProps): VNode {
  const { value: profile } = shell.profile;
  const best = (run: Partial<Parameters<typeof recordKeyOf>[0]>): number =>
    profile.records[recordKeyOf({ source: '', level: 'normal', endless: false, ...run })] ?? 0;
  const records = [
    ...LEVEL_NAMES.map((level) => [LEVELS[level].name, LEVEL_ICONS[level], best({ level })] as const),
    ['Endless', Repeat, best({ endless: true })],
    ['Today’s daily', CalendarDays, bestOn(today(), profile)],
    ['Any daily', CalendarHeart, best({ source: today() })],
  ] as const;
  return (
    <Page shell={shell} name="records" title="Records">
      <dl class="plaques">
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
