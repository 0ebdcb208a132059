// What a lamp's stage takes, as rows that the lamp's sign and its panel both show as bars.

import { t } from '@/engine/i18n/messages';
import { lampOf, PERK_STAGES } from '../../content/lamps/lamps';
import { CLIENT_PAY } from '../../content/stations/clients';
import { lampStage, stageWants, type Want } from '../../sim/lamps/queries';
import type { CampaignState } from '../../sim/state';
import { contractsDoneFor } from '../../sim/stations/clients';
import { goodName } from '../names';
import { CLIENT_TEXT } from '../stations/clients';

export interface Tally {
  label: string;
  done: number;
  total: number;
}

/** A stage's cargo and, for the crown, its holder's contracts. */
export function talliesOf(campaign: CampaignState, stage: number, wants: readonly Want[], world: number): Tally[] {
  const cargo = wants.map(({ good, units, held }) => ({ label: goodName(good), done: held, total: units }));
  if (stage !== PERK_STAGES.law) return cargo;
  const { crownHolder } = lampOf(world);
  const label = t('Jobs for {client}', { client: CLIENT_TEXT[crownHolder].name() });
  return [...cargo, { label, done: contractsDoneFor(campaign, crownHolder), total: CLIENT_PAY.length }];
}

export function nextStageTallies(campaign: CampaignState, world: number): Tally[] {
  return talliesOf(campaign, lampStage(campaign, world) + 1, stageWants(campaign, world), world);
}
