// A station's clients as shop items, and the card that explains the pilot's standing there.

import { formatCount } from '@/engine/i18n/format-quantities';
import { t } from '@/engine/i18n/messages';
import { statRow, type ItemDetails } from '@/space/shop/shop-item';
import { fittingName } from '@/space/text/fittings';
import { CLIENTS, clientsIn, type ClientId } from '../../content/stations/clients';
import { FAVOUR_REWARDS, STANDINGS } from '../../content/stations/standing';
import { localWareOf } from '../../content/stations/wares';
import type { Order } from '../../sim/command';
import type { CampaignState, Contract } from '../../sim/state';
import { clientOf, contractsDoneFor, missingStandingForClient, nextContractOf } from '../../sim/stations/clients';
import { favourAt, standingOf } from '../../sim/stations/standing';
import { countOutOf } from '../../text/names';
import { CLIENT_TEXT } from '../../text/stations/clients';
import { keeperOf } from '../../text/stations/keepers';
import { standingName } from '../../text/stations/standing';
import { WARE_TEXT } from '../../text/stations/wares';
import { JOB_TEXT } from '../../text/story/jobs';
import { orderOffer, overviewCard, type Item } from './items';
import { portraitPictureOf } from './portraits';

/** A client's face and what they ask, or their last word once they have nothing more to ask. */
function clientAppearance(
  campaign: CampaignState,
  client: ClientId,
): Pick<Item, 'name' | 'picture' | 'text' | 'hint' | 'level'> {
  const speaker = CLIENT_TEXT[client];
  const done = contractsDoneFor(campaign, client);
  const [part, job] = [speaker.chain[done], CLIENTS[client].jobs[done]];
  const who = { name: speaker.name(), role: speaker.role() };
  return {
    name: part ? t('{name}: {title}', { name: who.name, title: part.title() }) : who.name,
    picture: portraitPictureOf(speaker),
    text: t('“{words}”', { words: (part?.ask ?? speaker.lastWord)() }),
    hint: job ? t('{role}. {brief}', { role: who.role, brief: JOB_TEXT[job.kind].brief() }) : who.role,
    level: { now: done, max: speaker.chain.length },
  };
}

function clientItem(campaign: CampaignState, client: ClientId): Item {
  const item = { ...clientAppearance(campaign, client), id: client, short: CLIENT_TEXT[client].name() };
  const contract = nextContractOf(campaign, client);
  const gift = fittingName(CLIENTS[client].gift);
  if (!contract) return { ...item, note: '', mark: 'fitted', stats: [statRow(t('Gave you'), gift)], offers: [] };
  const { id, job, pay } = contract;
  const signed = campaign.pilot.contracts.some((one) => one.id === id);
  return {
    ...item,
    // The contract in hand has a tile of its own, which goes by the contract's title.
    ...(signed && { name: item.short }),
    note: signed ? t('Signed') : formatCount(pay),
    mark: signed ? 'owned' : missingStandingForClient(campaign, client) && 'locked',
    stats: [statRow(t('Pay'), pay), statRow(t('Job'), JOB_TEXT[job.kind].name()), statRow(t('Final gift'), gift)],
    offers: [orderOffer(campaign, t('Sign'), { type: 'stations', action: 'sign', client })],
  };
}

export function clientItems(campaign: CampaignState): Item[] {
  return clientsIn(campaign.world).map((client) => clientItem(campaign, client));
}

/** The item of a contract in hand, with its client's face and words if it has one. */
export function withClient(item: Item, campaign: CampaignState, contract: Contract): Item {
  const client = clientOf(contract);
  return client ? { ...item, ...clientAppearance(campaign, client) } : item;
}

/** What the next standing brings, besides its prices. */
function describeNextStanding(campaign: CampaignState): string {
  const standing = standingOf(campaign);
  const step = STANDINGS.indexOf(standing) + 1;
  const [next, client] = [STANDINGS[step], clientsIn(campaign.world)[step]];
  if (!next) return t('They could not think better of you.');
  const names = { standing: standingName(next.id), ware: WARE_TEXT[localWareOf(campaign.world)].name() };
  if (client)
    return t('At {standing}, {client} has work for you.', {
      standing: names.standing,
      client: CLIENT_TEXT[client].name(),
    });
  if (next.wareLevel === standing.wareLevel) return t('At {standing}, you get the best prices there are.', names);
  return t('At {standing}, they sell {ware} level {level}.', {
    standing: names.standing,
    ware: names.ware,
    level: next.wareLevel,
  });
}

export function standingCard(campaign: CampaignState): ItemDetails<Order> {
  const [standing, favour] = [standingOf(campaign), favourAt(campaign)];
  const step = STANDINGS.indexOf(standing);
  const next = STANDINGS[step + 1] ?? standing;
  const percent = (share: number): string => t('{percent, number}%', { percent: Math.round(share * 100) });
  const text = t(
    'Favour: {contract} for a contract, {client} for a client’s, {chapter} for a chapter, and more for good deeds.',
    FAVOUR_REWARDS,
  );
  const stats = [
    statRow(t('Favour'), next === standing ? favour : countOutOf(favour, next.favour)),
    statRow(t('Off gear'), percent(standing.discount), percent(next.discount)),
    statRow(t('Market’s cut'), percent(standing.spread), percent(next.spread)),
  ];
  const name = t('Standing: {standing}', { standing: standingName(standing.id) });
  const card = overviewCard(name, portraitPictureOf(keeperOf(campaign.world)), text, stats);
  return { ...card, hint: describeNextStanding(campaign), level: { now: step, max: STANDINGS.length - 1 } };
}
