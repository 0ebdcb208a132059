// The eight worlds and the gates between them.

import { useSignal } from '@preact/signals';
import { Lock, Navigation2 } from 'lucide-preact';
import type { VNode } from 'preact';
import { WORLD_NUMBERS } from '@/space/content/worlds';
import { unmetGateNeeds } from '../../sim/world/gates';
import { worldRecordOf, type CampaignState } from '../../sim/state';
import { Button } from '@/engine/ui/button';
import { WorldPicture } from '@/space/world-picture/world-picture';
import { useRefusal } from '@/space/shop/use-refusal';
import type { StoreProps } from '../hud-store';
import { ACTION_ICONS } from '@/engine/ui/action-icons';
import { storyPosition } from '../../sim/story/queries';
import { galaxyEntryOf } from '../../content/galaxy';
import { describeWorld } from '../../text/places';
import { t } from '@/engine/i18n/messages';
import { worldName, WORLD_COUNT } from '@/space/text/world-names';

function GateLanes({ campaign }: { campaign: CampaignState }): VNode {
  const pointOf = (world: number): string => `${galaxyEntryOf(world).place.x} ${100 - galaxyEntryOf(world).place.y}`;
  const lane = (from: number, to: number): VNode => {
    const open = worldRecordOf(campaign, from).visited && worldRecordOf(campaign, to).visited;
    return <path key={`${from} ${to}`} class={open ? 'open' : ''} d={`M${pointOf(from)}L${pointOf(to)}`} />;
  };
  return (
    <svg viewBox="0 0 100 100" preserveAspectRatio="none" aria-hidden="true">
      {WORLD_NUMBERS.flatMap((from) => galaxyEntryOf(from).gates.map((to) => to > from && lane(from, to)))}
    </svg>
  );
}

export function GalaxyChart({ store }: StoreProps): VNode {
  const campaign = store.read();
  const selection = useSignal(campaign.bound || campaign.world);
  const selected = selection.value;
  const refusal = useRefusal(store, selected);
  const bound = campaign.bound === selected;
  const worldButton = (world: number): VNode => {
    const [{ x, y }, { visited }] = [galaxyEntryOf(world).place, worldRecordOf(campaign, world)];
    const state = world === campaign.world ? 'here' : world === campaign.bound ? 'bound' : visited ? '' : 'unseen';
    return (
      <span key={world} style={`left:${x}%;top:${100 - y}%`}>
        <Button class={`world ${state}`} pressed={world === selected} onPress={() => (selection.value = world)}>
          <i>
            <WorldPicture world={world} size="small" />
            {unmetGateNeeds(campaign, world).length > 0 && <Lock />}
            {state === 'here' && <Navigation2 class="pin" aria-label={t('You are here')} role="img" />}
            {world === storyPosition(campaign).chapter?.world && (
              <ACTION_ICONS.log class="pin story-pin" aria-label={t('The story is here')} role="img" />
            )}
          </i>
          <b>{worldName(world)}</b>
        </Button>
      </span>
    );
  };
  const danger = { world: worldName(selected), level: selected, max: WORLD_COUNT };
  const toggleVoyage = (): void => store.tryOrder({ type: 'voyage', world: bound ? campaign.world : selected });
  return (
    <>
      <div class="frame galaxy">
        <div>
          <GateLanes campaign={campaign} />
          {WORLD_NUMBERS.map(worldButton)}
        </div>
      </div>
      <div class="detail">
        <div class="item-info plain">
          <WorldPicture world={selected} />
          <h2>{t('{world} · danger {level}/{max}', danger)}</h2>
          <p role="status">{refusal ?? describeWorld(campaign, selected)}</p>
        </div>
        <div class="offers">
          {selected !== campaign.world && (
            <Button class="offer main" pressed={bound} onPress={toggleVoyage}>
              {bound ? t('Stay here') : t('Go there')}
            </Button>
          )}
        </div>
      </div>
    </>
  );
}
