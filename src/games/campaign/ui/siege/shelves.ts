// The shelf where an expedition's lumens are spent.

import { ChevronsDown, Flame, Gem, Lamp, Sparkles, type LucideIcon } from 'lucide-preact';
import { formatCount } from '@/engine/i18n/format-quantities';
import { t } from '@/engine/i18n/messages';
import { statRow, type Shelf } from '@/space/shop/shop-item';
import { BOON_NAMES, boonPrice, boonValue, type BoonName } from '../../content/siege/boons';
import type { Order } from '../../sim/command';
import { isSiegeOver } from '../../sim/siege/queries';
import type { Siege } from '../../sim/siege/state';
import { BOON_TEXT } from '../../text/siege/boons';
import type { CampaignHudStore } from '../hud-store';
import { overviewCard, shelfOf, type Item } from '../shop/items';

const PICTURES: Readonly<Record<BoonName, { icon: LucideIcon; colour: string }>> = {
  flame: { icon: Flame, colour: '#ff9a4a' },
  glass: { icon: Gem, colour: '#8fe3ff' },
  wick: { icon: Sparkles, colour: '#ffd66b' },
  ladder: { icon: ChevronsDown, colour: '#c3a2ff' },
};

function writtenValue(boon: BoonName, rank: number): string {
  const value = boonValue(boon, rank);
  return boon === 'ladder' ? formatCount(value) : t('{percent, number}%', { percent: Math.round(value * 100) });
}

function boonItem({ boons, lumens }: Siege, boon: BoonName): Item {
  const { name, text, stat } = BOON_TEXT[boon];
  const rank = boons[boon];
  const price = t('{lumens, number} lm', { lumens: boonPrice(boon, rank) });
  return {
    id: boon,
    name: name(),
    short: name(),
    text: text(),
    picture: PICTURES[boon],
    note: price,
    stats: [
      statRow(t('Rank'), rank, rank + 1),
      statRow(stat(), writtenValue(boon, rank), writtenValue(boon, rank + 1)),
      statRow(t('Your lumens'), lumens),
    ],
    offers: [{ label: t('Raise'), price, order: { type: 'siege', action: 'boon', boon }, repeats: true }],
  };
}

export function keeperShelves(store: CampaignHudStore): Shelf<Order>[] {
  const campaign = store.read();
  if (!isSiegeOver(campaign)) return [];
  const { siege } = campaign;
  const text = t(
    'Linnet trades in lumens (lm), which you bring back from the dark. Set out from the hoop by any lamp.',
  );
  const stats = [statRow(t('Your lumens'), siege.lumens), statRow(t('Deepest leg'), siege.deepest)];
  const overview = overviewCard(t('Lumens'), { icon: Lamp, colour: PICTURES.wick.colour }, text, stats);
  return [
    shelfOf(
      overview,
      BOON_NAMES.map((boon) => boonItem(siege, boon)),
    ),
  ];
}
