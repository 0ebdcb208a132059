// The eight worlds and the gates between them.

import { useSignal } from '@preact/signals';
import { Lock, Navigation2 } from 'lucide-preact';
import type { VNode } from 'preact';
import { worldAt, WORLDS } from '@/space/content/worlds';
import { formatCount } from '@/engine/i18n/numbers';
import { describeNeeds, unmetGateNeeds } from '../../sim/world/gates';
import { worldRecordOf, type CampaignState } from '../../sim/state';
import { Button } from '@/engine/ui/button';
import { PlanetPortrait } from '@/space/view/planet-portrait';
import type { StoreProps } from '../hud-store';
import { ACTION_ICONS } from '@/engine/ui/action-icons';
import { listGoods } from '../shop/market';
import { storyPosition } from '../../sim/story/queries';

function describeWorld(campaign: CampaignState, number: number): string {
  const { law, makes, wants, gun } = worldAt(number);
  const { docked, line } = worldRecordOf(campaign, number);
  const lacks = describeNeeds(unmetGateNeeds(campaign, number));
  if (lacks.length > 0) return `${law.name}. Its gate needs ${lacks.join(', ')}.`;
  if (!docked) return `${law.name}. Its raiders fire ${gun.name.toLowerCase()}.`;
  return `Makes ${listGoods(makes)}. Wants ${listGoods(wants)}.${line ? ` Till: ${formatCount(line.till)}.` : ''}`;
}

export function GalaxyChart({ store }: StoreProps): VNode {
  const campaign = store.read();
  const chosen = useSignal(campaign.bound || campaign.world);
  const number = chosen.value;
  const bound = campaign.bound === number;
  const storyWorld = storyPosition(campaign).chapter?.world;
  const lanes = WORLDS.flatMap(({ place, gates }, index) =>
    gates
      .filter((to) => to > index + 1)
      .map((to) => ({
        open: worldRecordOf(campaign, to).visited && worldRecordOf(campaign, index + 1).visited,
        path: `M${place.x} ${100 - place.y}L${worldAt(to).place.x} ${100 - worldAt(to).place.y}`,
      })),
  );
  return (
    <>
      <div class="frame galaxy">
        <div>
          <svg viewBox="0 0 100 100" preserveAspectRatio="none" aria-hidden="true">
            {lanes.map(({ open, path }) => (
              <path key={path} class={open ? 'open' : ''} d={path} />
            ))}
          </svg>
          {WORLDS.map(({ name, place }, index) => {
            const state =
              index + 1 === campaign.world
                ? 'here'
                : index + 1 === campaign.bound
                  ? 'bound'
                  : worldRecordOf(campaign, index + 1).visited
                    ? ''
                    : 'unseen';
            return (
              <span key={name} style={`left:${place.x}%;top:${100 - place.y}%`}>
                <Button
                  class={`world ${state}`}
                  pressed={index + 1 === number}
                  onPress={() => (chosen.value = index + 1)}
                >
                  <i>
                    <PlanetPortrait world={index + 1} />
                    {describeNeeds(unmetGateNeeds(campaign, index + 1)).length > 0 && <Lock />}
                    {index + 1 === campaign.world && <Navigation2 class="pin" aria-label="You are here" role="img" />}
                    {index + 1 === storyWorld && (
                      <ACTION_ICONS.log class="pin story-pin" aria-label="The story is here" role="img" />
                    )}
                  </i>
                  <b>{name}</b>
                </Button>
              </span>
            );
          })}
        </div>
      </div>
      <div class="detail">
        <div class="item-info plain">
          <h2>{`${worldAt(number).name} · danger ${number}/${WORLDS.length}`}</h2>
          <p role="status">{store.refusalMessage.value ?? describeWorld(campaign, number)}</p>
        </div>
        <div class="offers">
          {number !== campaign.world && (
            <Button
              class="offer main"
              pressed={bound}
              onPress={() => store.tryOrder({ type: 'voyage', world: bound ? campaign.world : number })}
            >
              {bound ? 'Stay here' : 'Go there'}
            </Button>
          )}
        </div>
      </div>
    </>
  );
}
