import { useSignal } from '@preact/signals';
import type { VNode } from 'preact';
import { t } from '@/engine/i18n/messages';
import { Shop } from '@/space/shop/shop';
import { NO_SELECTION } from '@/space/shop/shop-item';
import { Page } from './components';
import type { ArcadeHudProps } from './hud-store';
import { inventoryShelves } from './inventory-shelves';
import './inventory.css';

/** Its selection is its own, since it may lie over the depot. */
export function InventoryPanel({ store }: ArcadeHudProps): VNode {
  const selection = useSignal(NO_SELECTION);
  return (
    <Page name="panel inventory" title={t('Cards and ship')}>
      <Shop orderHandler={store} shelves={inventoryShelves(store.read())} selection={selection} showcase />
    </Page>
  );
}
