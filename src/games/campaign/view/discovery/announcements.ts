// The news, lines and sounds of discovery's events.

import { t } from '@/engine/i18n/messages';
import { halo } from '@/space/view/explosions';
import { DISCOVERY_SOUNDS, SIGNAL_SOUNDS } from '../../audio/discovery-sounds';
import { FIND_KINDS } from '../../content/finds/ids';
import { findById, foundCount } from '../../sim/discovery/queries';
import type { DiscoveryEvent } from '../../sim/discovery/state';
import type { CampaignState } from '../../sim/state';
import type { Remark } from '../../text/discovery/encounter-text';
import { encounterTextOf, findName } from '../../text/discovery/names';
import type { CampaignOutputs } from '../system-presentation';
import { DISCOVERY_COLOUR } from './common-props';

/** Pip explains the signal when it is this strong, to a pilot who has not yet followed one. */
const EXPLAINED_BARS = 3;

function sayAll({ say, audio }: CampaignOutputs, remarks: readonly Remark[] = []): void {
  for (const [speaker, text] of remarks) say({ speaker, text: text() });
  if (remarks.length > 0) audio.play(DISCOVERY_SOUNDS.spoke);
}

function announceEnd(
  event: DiscoveryEvent & { kind: 'ended' },
  outputs: CampaignOutputs,
  campaign: CampaignState,
): void {
  const { toasts, audio, effects } = outputs;
  const [name, kind] = [findName(event.encounter), findById(event.encounter)?.kind];
  sayAll(outputs, encounterTextOf(event.encounter)?.outcomes[event.outcome]);
  if (event.salvage > 0) toasts.push({ title: name, amount: event.salvage });
  if (!kind) return event.salvage > 0 ? audio.play('cache') : undefined;
  const [count, total] = [foundCount(campaign, campaign.world), FIND_KINDS.length];
  toasts.pushBanner(kind === 'secret' ? name : t('Find {count} of {total}: {name}', { count, total, name }));
  audio.play(DISCOVERY_SOUNDS.found);
  for (const size of [200, 380]) halo(effects, event.at, size, DISCOVERY_COLOUR);
}

function announceSignal(bars: number, { audio, say }: CampaignOutputs, campaign: CampaignState): void {
  const sound = SIGNAL_SOUNDS[bars - 1];
  if (sound) audio.play(sound);
  if (bars === EXPLAINED_BARS && Object.values(campaign.discovery.finds).every(({ seen }) => !seen))
    say({
      speaker: 'pip',
      text: t('A signal! The pink arcs point to it. It is not on the card, which is how I like them.'),
    });
}

export function announceDiscovery(event: DiscoveryEvent, outputs: CampaignOutputs, campaign: CampaignState): void {
  const { toasts, audio } = outputs;
  if (event.kind === 'signal') announceSignal(event.bars, outputs, campaign);
  else if (event.kind === 'said') sayAll(outputs, encounterTextOf(event.encounter)?.lines[event.line]);
  else if (event.kind === 'ended') announceEnd(event, outputs, campaign);
  else if (event.kind === 'failed' && findById(event.encounter)) toasts.push({ title: t('It can be tried again') });
  else if (event.kind === 'rumour' && event.encounter === 'secret')
    outputs.say({
      speaker: 'pip',
      text: t('All eight parts! The box is whole, and it is pulling toward the west of Eclipse.'),
    });
  else if (event.kind === 'rumour') toasts.push({ title: t('The rumour is on your chart') });
  else if (event.kind === 'seen' || event.kind === 'happened') toasts.pushBanner(findName(event.encounter));
  if (event.kind === 'rumour' || event.kind === 'seen' || event.kind === 'happened')
    audio.play(DISCOVERY_SOUNDS[event.kind]);
}
