// The station's keeper, who greets the pilot by their standing, and the meter of that standing.

import type { VNode } from 'preact';
import { t } from '@/engine/i18n/messages';
import { STANDINGS } from '../../content/stations/standing';
import type { CampaignState } from '../../sim/state';
import { standingOf } from '../../sim/stations/standing';
import { keeperOf } from '../../text/stations/keepers';
import { standingName } from '../../text/stations/standing';
import { CharacterPortrait } from '../story/character-portrait';

type CampaignProps = { campaign: CampaignState };

export function StandingPips({ campaign }: CampaignProps): VNode {
  const [now, steps] = [STANDINGS.indexOf(standingOf(campaign)), STANDINGS.slice(1)];
  return (
    <span class="pips" role="img" aria-label={t('Standing {now} of {max}', { now, max: steps.length })}>
      {steps.map(({ id }, step) => (
        <i key={id} class={step < now ? 'on' : ''} />
      ))}
    </span>
  );
}

export function KeeperGreeting({ campaign }: CampaignProps): VNode {
  const [keeper, { id }] = [keeperOf(campaign.world), standingOf(campaign)];
  return (
    <div class="keeper">
      <CharacterPortrait of={keeper} />
      <strong>{keeper.name()}</strong>
      <q>{campaign.visit.towed ? keeper.towed() : keeper.greetings[id]()}</q>
      <p>
        {standingName(id)}
        <StandingPips campaign={campaign} />
      </p>
    </div>
  );
}
