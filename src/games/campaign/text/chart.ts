// What the charts call each kind of mark, and what they say of a lamp.

import { msg, t, type Text } from '@/engine/i18n/messages';
import { awaitedHolderOf, isStageReady, lampStage, stageWants } from '../sim/lamps/queries';
import { isBesieged, isCurfewDue, isDoused } from '../sim/siege/queries';
import type { CampaignState } from '../sim/state';
import { crownWhereabouts } from './lamps/crowns';
import { LAMP_STATES, perkOf } from './lamps/names';
import { commaList, goodName } from './names';
import { LEGEND_LABELS } from './places';

export const MARK_LABELS = {
  ...LEGEND_LABELS,
  lamp: msg('Great lamp'),
  battle: msg('Battle'),
  job: msg('Job'),
  find: msg('Find'),
  rumour: msg('Rumour'),
  transport: msg('Your line'),
  monument: msg('Landmark'),
  race: msg('Ring race'),
} satisfies Record<string, Text>;
export type MarkKind = keyof typeof MARK_LABELS;

/** A word or two. */
export function lampStateOf(campaign: CampaignState, world: number): string {
  if (isDoused(campaign, world)) return t('Put out');
  return isBesieged(campaign, world) ? t('Besieged') : LAMP_STATES[lampStage(campaign, world)]();
}

/** What a lamp waits for, or what it does once it is whole. */
export function describeLamp(campaign: CampaignState, world: number): string {
  if (isDoused(campaign, world)) return t('Raiders have put it out. Relight it from the hoop beside it.');
  if (isBesieged(campaign, world))
    return isCurfewDue(campaign) ? t('The Curfew is coming here.') : t('Raiders are massing to put it out.');
  if (isStageReady(campaign, world)) return t('It has all the cargo for its next stage.');
  const lacking = stageWants(campaign, world)
    .filter(({ units, held }) => held < units)
    .map(({ good, units, held }) => t('{units, number} {good}', { units: units - held, good: goodName(good) }));
  if (lacking.length === 0 && awaitedHolderOf(campaign, world)) return crownWhereabouts(world);
  if (lacking.length === 0) return perkOf(world, 3).text();
  return t('{state}. Its next stage wants {cargo}.', {
    state: lampStateOf(campaign, world),
    cargo: commaList(lacking),
  });
}
