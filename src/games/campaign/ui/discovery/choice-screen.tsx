// The choice at a find or a side event. Back leaves it open, to be made later or never.

import { Hexagon } from 'lucide-preact';
import type { VNode } from 'preact';
import { formatCount } from '@/engine/i18n/format-quantities';
import { t } from '@/engine/i18n/messages';
import { Button } from '@/engine/ui/button';
import { BackButton } from '@/engine/ui/menu';
import type { Order } from '../../sim/command';
import { choiceInReach } from '../../sim/discovery/orders';
import { encounterTextOf } from '../../text/discovery/names';
import { speakerName } from '../../text/speakers';
import type { StoreProps } from '../hud-store';
import { CharacterPortrait, characterColourStyle } from '../story/character-portrait';
import './discovery.css';

export function ChoiceScreen({ store }: StoreProps): VNode | null {
  const campaign = store.read();
  const choice = choiceInReach(campaign);
  const text = campaign.visit.encounter && encounterTextOf(campaign.visit.encounter.id);
  const [speaker, story] = (choice && text?.choices?.[choice.words]) ?? [];
  if (!choice || !text || !speaker || !story) return null;
  const choose = (order: Order): void => {
    store.queueOrder(order);
    // A choice may lead straight to another.
    if (!choiceInReach(campaign)) store.host.open('play');
  };
  return (
    <section class="scene choosing" aria-label={text.name()}>
      <div class="body" style={characterColourStyle(speaker)}>
        <h1>{text.name()}</h1>
        <p>
          <CharacterPortrait of={speaker} />
          <b>{speakerName(speaker)}</b>
          <q>{story({ count: choice.count ?? 0 })}</q>
        </p>
      </div>
      <nav>
        {choice.options.map(({ id, price = 0 }) => {
          const order: Order = { type: 'discovery', action: 'choose', option: id };
          const refusal = store.whyRefused(order);
          return (
            <Button
              key={id}
              class="wide answer"
              dimmed={refusal !== null}
              onPress={() => refusal === null && choose(order)}
            >
              <span>
                <strong>{text.options[id]?.label()}</strong>
                <small>{refusal ?? text.options[id]?.detail()}</small>
              </span>
              {price !== 0 && (
                <b>
                  <Hexagon aria-hidden="true" /> {price < 0 && '+'}
                  {formatCount(Math.abs(price))}
                </b>
              )}
            </Button>
          );
        })}
        <BackButton>{t('Later')}</BackButton>
      </nav>
    </section>
  );
}
