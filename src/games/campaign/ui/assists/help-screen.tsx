// The panel of an offer: help with a job, another way to do it, or advice on a refit.

import type { VNode } from 'preact';
import { t } from '@/engine/i18n/messages';
import { CHOICE_ACTIONS } from '@/engine/input/actions';
import { ActionButton } from '@/engine/ui/action-button';
import { BackButton } from '@/engine/ui/menu';
import type { Shortfall } from '../../sim/assists/strength';
import type { StoreProps } from '../hud-store';
import { SpeechCard } from '../story/question-and-ending';
import { wordOffer } from './offer-choices';
import { shownOffer } from './offer-panel';
import './assists.css';

/** The bar is full at what the job needs. Its pale part is what the refit adds. */
function StrengthGauge({ share, shareAfter }: Shortfall): VNode {
  const [now, after] = [Math.floor(share * 100), Math.floor(shareAfter * 100)];
  return (
    <p class="strength" style={`--now:${share};--after:${Math.min(1, shareAfter)}`}>
      <i />
      {t('{now}% of the strength needed, {after}% after', { now, after })}
    </p>
  );
}

export function HelpScreen({ store }: StoreProps): VNode {
  const offer = shownOffer(store);
  const { heading, speech, choices = [] } = offer ? wordOffer(store.read(), offer) : {};
  return (
    <section class="scene asking job-offer" aria-label={t('Help')}>
      <div class="body">
        <h1>{heading ?? t('No help is on offer')}</h1>
        {speech && <SpeechCard {...speech} />}
        {offer?.kind === 'refit' && <StrengthGauge {...offer} />}
      </div>
      <nav>
        {choices.map(({ icon: Icon, name, note }, index) => (
          <ActionButton key={name} class="wide answer" action={CHOICE_ACTIONS[index] ?? 'first'}>
            <Icon />
            <span>
              {name}
              <small>{note}</small>
            </span>
          </ActionButton>
        ))}
        <BackButton>{t('Later')}</BackButton>
      </nav>
    </section>
  );
}
