// A Sortie's stop: its scene, its offers, and the way past it.

import { Rocket } from 'lucide-preact';
import type { VNode } from 'preact';
import { CHOICE_ACTIONS, type ActionName } from '@/engine/input/actions';
import { ActionButton } from '@/engine/ui/action-button';
import { cssColour } from '@/engine/ui/picture/markup';
import { ItemPicture } from '@/space/shop/shop';
import type { StopOffer } from '../../sim/sortie/state';
import { whyCannotAccept } from '../../sim/sortie/stops';
import type { ArcadeState } from '../../sim/state';
import { describeRefusal } from '../../text/refusals';
import { STOP_TEXT } from '../../text/sortie';
import { RunMenu } from '../components';
import type { ArcadeHudProps } from '../hud-store';
import { costOf, gainOf } from './offer-faces';
import { STOP_COLOURS, stopPictureOf } from './scenes';
import './sortie-menus.css';

function OfferChoice({ run, offer, action }: { run: ArcadeState; offer: StopOffer; action: ActionName }): VNode {
  const { name, text, picture, tone, badge, hint } = gainOf(run, offer);
  const cost = costOf(offer);
  const refusal = whyCannotAccept(run, offer);
  return (
    <div style={{ '--tone': cssColour(tone), '--turn': CHOICE_ACTIONS.findIndex((one) => one === action) }}>
      <ActionButton class={offer.taken ? 'terms taken' : 'terms'} action={action} dimmed={refusal !== null}>
        <ItemPicture picture={picture} />
        <span class="words">
          <strong>{name}</strong>
          <span>{text}</span>
          {hint && <b class="leads-to">{hint}</b>}
          {cost && (
            <b class={offer.price ? 'cost price' : 'cost'}>
              <cost.icon /> {refusal?.id === 'lacksSalvage' ? describeRefusal(refusal) : cost.text}
            </b>
          )}
        </span>
        {badge && <em>{badge}</em>}
      </ActionButton>
    </div>
  );
}

export function StopMenu({ store }: ArcadeHudProps): VNode | null {
  const run = store.read();
  const stop = run.sortie?.stop;
  if (!stop) return null;
  const { name, story, decline } = STOP_TEXT[stop.name];
  return (
    <RunMenu store={store} name="sortie sortie-stop" title={name()}>
      <figure class="stop-scene" style={{ '--tone': cssColour(STOP_COLOURS[stop.name]) }}>
        <ItemPicture picture={stopPictureOf(stop.name)} />
        <figcaption>{story()}</figcaption>
      </figure>
      <div class="choices">
        {stop.offers.map((offer, index) => (
          <OfferChoice key={offer.id} run={run} offer={offer} action={CHOICE_ACTIONS[index] ?? 'first'} />
        ))}
      </div>
      <nav>
        <ActionButton class="wide" action="next">
          <Rocket /> {decline()}
        </ActionButton>
      </nav>
    </RunMenu>
  );
}
