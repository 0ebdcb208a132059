// What is asked before an order that loses something: what goes, and what comes back.

import type { Question } from '@/engine/game/host';
import { t } from '@/engine/i18n/messages';
import type { Fitting } from '@/space/content/outfit';
import type { ShipName } from '@/space/content/ships';
import { outfitOnShip } from '@/space/sim/shop';
import { fittingLevelLabel, fittingName } from '@/space/text/fittings';
import { SHIP_TEXT } from '@/space/text/ships';
import type { Good } from '../content/goods';
import { tuningOf } from '../content/rulesets';
import type { Order } from '../sim/command';
import { goodMinedAt } from '../sim/economy/construction';
import { marketPrice } from '../sim/economy/market';
import { fittingsStoredBy } from '../sim/economy/outfitter';
import { unitsDelivered } from '../sim/jobs/deliveries';
import { quoteOrder } from '../sim/orders';
import { findBuilding, worldRecordOf, type CampaignState } from '../sim/state';
import { BUILDING_TEXT, commaList, goodName } from './names';
import { JOB_TEXT } from './story/jobs';
import { clientOf } from '../sim/stations/clients';
import { CLIENT_TEXT } from './stations/clients';

/** The sentences that apply, each on a line. */
const lines = (...sentences: (string | false)[]): string => sentences.filter(Boolean).join('\n');

function describeRefund(salvage: number): string {
  return salvage > 0 ? t('You get {salvage, number} salvage back.', { salvage }) : t('You get nothing back.');
}

function askToDismantle(campaign: CampaignState, id: number, refund: number): Question | undefined {
  const building = findBuilding(campaign, id);
  if (!building) return undefined;
  const { kind, level, hull, stock } = building;
  const text = lines(
    hull > 0 ? t('It is at level {level}.', { level }) : t('Its ruin could be rebuilt for less than a new one.'),
    stock > 0 && t('Its {stock} {good} will be lost.', { stock, good: goodName(goodMinedAt(campaign, building)) }),
    describeRefund(refund),
  );
  return { title: BUILDING_TEXT[kind].dismantle(), text, confirm: t('Dismantle it') };
}

function askToCloseLine(campaign: CampaignState, refund: number): Question {
  const { units = 0, till = 0 } = worldRecordOf(campaign).line ?? {};
  const text = lines(
    units > 0 ? t('Its transport goes, with the {units} ore aboard.', { units }) : t('Its transport goes.'),
    till > 0 && t('The {till, number} in its till will wait at any station.', { till }),
    describeRefund(refund),
  );
  return { title: t('Dismantle the line?'), text, confirm: t('Dismantle it') };
}

function askToSell({ pilot }: CampaignState, fitting: Fitting, refund: number): Question {
  const item = { fitting: fittingName(fitting), level: fittingLevelLabel(fitting, pilot.owned[fitting] ?? 1) };
  const text = lines(
    pilot.fitted.includes(fitting)
      ? t('{fitting} {level} is fitted, and comes off your ship.', item)
      : t('{fitting} {level} goes from your store.', item),
    t('You get {refund, number} salvage back, which is half its price.', { refund }),
  );
  return { title: t('Sell {fitting}?', item), text, confirm: t('Sell it') };
}

function askToJettison(campaign: CampaignState, good: Good, units: number): Question {
  const worth = -marketPrice(campaign, good, -units);
  return {
    title: t('Jettison {units} {good}?', { units, good: goodName(good) }),
    text: lines(t('This world’s station would pay {worth, number} for it.', { worth }), describeRefund(0)),
    confirm: t('Jettison it'),
  };
}

function askToBoard(campaign: CampaignState, ship: ShipName, price: number): Question | undefined {
  const { pilot } = campaign;
  const stored = fittingsStoredBy(pilot, outfitOnShip(pilot, ship, tuningOf(campaign)));
  if (stored.length === 0) return undefined;
  const text = lines(
    price > 0 && t('It costs {price, number} salvage.', { price }),
    t('It has no room for {fittings}.', { fittings: commaList(stored.map(fittingName)) }),
    t('{count, plural, one {That goes} other {Those go}} to store, and your old ship stays yours.', {
      count: stored.length,
    }),
  );
  const title = t('Board the {ship}?', { ship: SHIP_TEXT[ship].name() });
  return { title, text, confirm: t('Board it'), cancel: t('Stay aboard') };
}

function askToAbandon(campaign: CampaignState, id: number): Question {
  const contract = campaign.pilot.contracts.find((one) => one.id === id);
  const lostTry = campaign.attempt?.id === id && t('What you have done on this try is lost.');
  if (!contract) {
    const text = lines(lostTry, t('The job will wait for another.'));
    return { title: t('Abandon this job?'), text, confirm: t('Abandon it'), cancel: t('Carry on') };
  }
  const { job, pay } = contract;
  const client = clientOf(contract);
  const done = unitsDelivered(campaign, contract);
  const text = lines(
    client
      ? t('{client} will wait for you to sign again.', { client: CLIENT_TEXT[client].name() })
      : t('“{title}” goes back on its board, and you forgo its {pay, number} pay.', {
          title: JOB_TEXT[job.kind].title(),
          pay,
        }),
    job.kind === 'trade'
      ? done > 0 && t('The {done} of {total} delivered will not count again.', { done, total: job.count })
      : lostTry,
  );
  return { title: t('Tear up this contract?'), text, confirm: t('Tear it up') };
}

/** Undefined for an order that loses nothing, or that would be refused. */
export function questionBefore(campaign: CampaignState, order: Order): Question | undefined {
  const deal = quoteOrder(campaign, order);
  if ('refusal' in deal) return undefined;
  if (order.type === 'dismantle') return askToDismantle(campaign, order.id, -deal.price);
  if (order.type === 'closeLine') return askToCloseLine(campaign, -deal.price);
  if (order.type === 'scrap') return askToSell(campaign, order.fitting, -deal.price);
  if (order.type === 'jettison') return askToJettison(campaign, order.good, order.units);
  if (order.type === 'ship') return askToBoard(campaign, order.ship, deal.price);
  return order.type === 'abandon' || order.type === 'handBack' ? askToAbandon(campaign, order.id) : undefined;
}
