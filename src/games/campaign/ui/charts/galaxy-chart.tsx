// The galaxy page: a world is chosen on the map, and can be travelled to by the gates or jumped to by lamp.

import { useSignal } from '@preact/signals';
import { Lighthouse } from 'lucide-preact';
import type { VNode } from 'preact';
import { t } from '@/engine/i18n/messages';
import { Button } from '@/engine/ui/button';
import { ItemPicture } from '@/space/shop/shop';
import { useRefusal } from '@/space/shop/use-refusal';
import { worldName, WORLD_COUNT } from '@/space/text/world-names';
import { WorldPicture } from '@/space/world-picture/world-picture';
import { hasFeature } from '../../content/rulesets';
import { isLampLit, lampStage } from '../../sim/lamps/queries';
import { worldRecordOf } from '../../sim/state';
import { describeWorld } from '../../text/places';
import type { StoreProps } from '../hud-store';
import { lampPicture } from '../lamps/pictures';
import { GalaxyMap } from './galaxy-map';
import { LeaveButton } from './leave-button';
import { WorldTallies } from './world-tallies';

function LampJumpButton({ store, world }: StoreProps & { world: number }): VNode {
  const order = { type: 'lamps', action: 'jump', world } as const;
  const refused = store.whyRefused(order) !== null;
  const jump = (): void => {
    // The chart closes first, so that the jump is seen.
    if (!refused) store.host.open('play');
    store.tryOrder(order);
  };
  return (
    <Button class="wide lamp-jump" dimmed={refused} onPress={jump}>
      <Lighthouse /> {t('Lamp jump')}
    </Button>
  );
}

export function GalaxyChart({ store }: StoreProps): VNode {
  const campaign = store.read();
  const selection = useSignal(campaign.bound || campaign.world);
  const selected = selection.value;
  const refusal = useRefusal(store, selected);
  const [bound, away] = [campaign.bound === selected, selected !== campaign.world];
  const { visited } = worldRecordOf(campaign, selected);
  const danger = { world: worldName(selected), level: selected, max: WORLD_COUNT };
  const toggleVoyage = (): void => store.tryOrder({ type: 'voyage', world: bound ? campaign.world : selected });
  return (
    <>
      <GalaxyMap campaign={campaign} selected={selected} onSelect={(world) => (selection.value = world)} />
      <div class="detail">
        <div class="item-info plain" role="status">
          <WorldPicture world={selected} />
          {visited && hasFeature(campaign, 'lamps') && (
            <ItemPicture picture={lampPicture(selected, lampStage(campaign, selected))} />
          )}
          <h2>{t('{world} · danger {level}/{max}', danger)}</h2>
          <p class={refusal ? 'remark' : ''}>{refusal ?? describeWorld(campaign, selected)}</p>
          {visited && <WorldTallies campaign={campaign} world={selected} />}
        </div>
      </div>
      <nav>
        <LeaveButton store={store} />
        {away && isLampLit(campaign, selected) && <LampJumpButton store={store} world={selected} />}
        {away && (
          <Button class="wide voyage" pressed={bound} onPress={toggleVoyage}>
            {bound ? t('Stay here') : t('Go there')}
          </Button>
        )}
      </nav>
    </>
  );
}
