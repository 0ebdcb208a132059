// Standing: how it is earned, what it brings, and that it never makes something from nothing.

import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { fittingPrices } from '@/games/campaign/content/economy';
import { clientsIn } from '@/games/campaign/content/stations/clients';
import { FAVOUR_REWARDS, STANDINGS } from '@/games/campaign/content/stations/standing';
import { LOCAL_WARES, localWareOf } from '@/games/campaign/content/stations/wares';
import { CHAPTERS, jumpToBeat, lateCampaign } from '@/games/campaign/devtools/fixtures';
import { marketPrice, maxUnitsToSell, recoverPrices } from '@/games/campaign/sim/economy/market';
import { executeOrder, quoteOrder, whyRefused } from '@/games/campaign/sim/orders';
import { favourAt, standingOf } from '@/games/campaign/sim/stations/standing';
import { stepStations } from '@/games/campaign/sim/stations/step';
import { giveOutlawGun } from '@/games/campaign/sim/stations/won-guns';
import { worthBuying } from '@/games/campaign/sim/stations/worth-buying';
import { keeperOf } from '@/games/campaign/text/stations/keepers';
import { hashState } from '@/engine/sim/hash';
import { isOutlawGun } from '@/space/content/guns';
import { WORLD_NUMBERS } from '@/space/content/worlds';
import { LONG, SEEDED } from '@tests/space/sim/scenario';
import { holdContract } from '../job-scenario';
import { campaignScenario, reloaded, TUNING } from '../scenario';

const FAMILY = STANDINGS.at(-1);
const one = (choices) => fc.constantFrom(...choices);

function docked(options) {
  const trip = campaignScenario({ salvage: 1e5, ...options });
  trip.order({ type: 'dock' });
  return trip;
}

test('a contract earns favour only with its own station, and a new standing is told once', () => {
  const trip = docked({ world: 2 });
  const { campaign, pilot, order, events } = trip;
  for (let contract = 0; contract < 4; contract++) {
    holdContract(trip, 2, { kind: 'trade', site: 0, count: 1, foes: 1, good: 'ferrite' });
    pilot.cargo = { ferrite: 1 };
    order({ type: 'sell', good: 'ferrite', units: 1 });
  }
  expect(WORLD_NUMBERS.map((world) => favourAt(campaign, world))).toEqual([0, 4, 0, 0, 0, 0, 0, 0]);
  expect(events('stations')).toEqual([{ type: 'stations', kind: 'standing', world: 2, standing: 'regular' }]);
});

test('a good deed earns favour where it was done', () => {
  const { campaign } = campaignScenario({ world: 2 });
  stepStations({ campaign, flight: { events: [] }, events: [{ type: 'helped', favour: 9 }] });
  expect([standingOf(campaign).id, standingOf(campaign, 1).id]).toEqual(['trusted', 'stranger']);
});

test('chapters count, though they were finished before stations kept count', () => {
  const { campaign } = campaignScenario();
  jumpToBeat(campaign, CHAPTERS.length);
  const chaptersIn = (world) => CHAPTERS.filter((chapter) => chapter.world === world).length;
  for (const world of WORLD_NUMBERS) expect(favourAt(campaign, world)).toBe(chaptersIn(world) * FAVOUR_REWARDS.chapter);
});

test('the first ruleset knows no standing, client or local ware', () => {
  const { campaign } = docked();
  jumpToBeat(campaign, CHAPTERS.length);
  campaign.ruleset = 'original';
  const orders = [
    { type: 'stations', action: 'buy', ware: 'lifebuoy' },
    { type: 'stations', action: 'sign', client: 'dob' },
  ];
  expect([favourAt(campaign), ...orders.map((order) => whyRefused(campaign, order))]).toEqual([
    0,
    'notHere',
    'notHere',
  ]);
});

test('each standing lowers every price, and raises what the market pays', () => {
  const { campaign } = docked();
  const orders = [
    { type: 'improve', fitting: 'rail' },
    { type: 'improve', fitting: 'bank' },
    { type: 'ship', ship: 'courier' },
    { type: 'stock', ware: 'drone' },
    { type: 'stock', ware: 'emp' },
    { type: 'stations', action: 'buy', ware: 'lifebuoy' },
    { type: 'buy', good: 'jet', units: 10 },
  ];
  const prices = STANDINGS.map(({ favour }) => {
    campaign.stations.favour[0] = favour;
    return [...orders.map((order) => quoteOrder(campaign, order).price), marketPrice(campaign, 'jet', -10)];
  });
  for (const [step, row] of prices.slice(1).entries())
    expect(row.map((price, index) => price < prices[step][index])).toEqual(row.map(() => true));
});

test('every keeper has a greeting of their own for each standing', () => {
  const lines = WORLD_NUMBERS.flatMap((world) => STANDINGS.map(({ id }) => keeperOf(world).greetings[id]()));
  expect(new Set(lines).size).toBe(8 * STANDINGS.length);
});

/** Salvage in hand and owed, and all that selling the outfit would bring. */
function cashValueOf({ pilot, flight }) {
  const refunds = Object.entries(pilot.owned)
    .filter(([fitting]) => !isOutlawGun(fitting))
    .flatMap(([fitting, level]) => fittingPrices(fitting, TUNING).slice(0, level));
  return flight.kit.salvage + pilot.rewards + refunds.reduce((sum, price) => sum + price / 2, 0);
}

test('at no standing do buying, reselling, signing and handing back gain salvage or favour', () => {
  const dealing = (parts) => fc.record(parts, { noNullPrototype: true });
  const fitting = one(['cannon', 'ion', 'pods', 'magnet', 'harpoon', 'torch']);
  const dealings = fc.oneof(
    dealing({ type: one(['improve', 'improve', 'scrap', 'fit', 'unfit']), fitting }),
    dealing({ type: one(['improve', 'scrap']), fitting }),
    dealing({ type: one(['stations']), action: one(['buy']), ware: one(LOCAL_WARES.slice(0, 2)) }),
    dealing({ type: one(['stations']), action: one(['sign']), client: one([...clientsIn(1), 'gil']) }),
    dealing({ type: one(['sign', 'handBack', 'abandon', 'collect']) }),
  );
  const start = docked({ ship: 'courier' }).campaign;
  giveOutlawGun(start, 'harpoon', []);
  const carriedOut = new Set();
  const property = fc.property(
    one(STANDINGS),
    fc.array(dealings, { minLength: 20, maxLength: 40 }),
    (standing, all) => {
      const campaign = structuredClone(start);
      campaign.stations.favour[0] = standing.favour;
      for (const dealt of all) {
        const order = { ...dealt, notice: 0, id: campaign.pilot.contracts[0]?.id ?? 0 };
        const before = cashValueOf(campaign);
        if (whyRefused(campaign, order) === null) carriedOut.add(order.action ?? order.type);
        executeOrder(campaign, order, []);
        if (cashValueOf(campaign) > before || campaign.flight.kit.salvage < 0) return false;
      }
      expect([favourAt(campaign), campaign.stations.clients]).toEqual([standing.favour, {}]);
      return hashState(reloaded(campaign)) === hashState(campaign);
    },
  );
  fc.assert(property, { ...SEEDED, numRuns: LONG ? 600 : 30 });
  expect([...carriedOut]).toEqual(expect.arrayContaining(['improve', 'scrap', 'buy', 'sign', 'handBack']));
});

test('no buying, selling and waiting at one market pays, though standing rises in between', () => {
  const { campaign, record, pilot, kit } = docked({ ship: 'prospector', owned: { pods: 3 } });
  const units = fc.oneof(fc.integer({ min: -125, max: 125 }), fc.integer({ min: -3, max: 3 }));
  const moves = fc.array(fc.oneof(units, units, one(['wait', 'rise', 'all'])), { maxLength: 40 });
  const property = fc.property(one(['ferrite', 'circuits', 'jet']), one(STANDINGS), moves, (good, standing, all) => {
    [kit.salvage, pilot.cargo, record.demand, campaign.stations.favour[0]] = [1e6, {}, {}, standing.favour];
    for (const move of [...all, 'all']) {
      const count = move === 'all' ? -maxUnitsToSell(campaign, good) : move;
      if (move === 'wait') for (let second = 0; second < 60; second++) recoverPrices(record);
      else if (move === 'rise') campaign.stations.favour[0] = FAMILY.favour;
      else executeOrder(campaign, { type: count > 0 ? 'buy' : 'sell', good, units: Math.abs(count) }, []);
      if (kit.salvage > 1e6) return false;
    }
    return true;
  });
  fc.assert(property, { ...SEEDED, numRuns: SEEDED.numRuns * 2 });
});

test('what is worth buying can be bought, makes the pilot better, and runs out only at the best of everything', () => {
  const campaign = lateCampaign(2);
  campaign.flight.kit.salvage = 1e7;
  campaign.stations.favour.fill(FAMILY.favour);
  executeOrder(campaign, { type: 'dock' }, []);
  const here = () => worthBuying(campaign).filter(({ type, ware }) => type !== 'stations' || ware === localWareOf(2));
  for (let purchases = 0; here().length > 0 && purchases < 100; purchases++) {
    expect(here().map((order) => whyRefused(campaign, order))).toEqual(here().map(() => null));
    executeOrder(campaign, here()[0], []);
  }
  const { fitted, owned } = campaign.pilot;
  expect(fitted.filter((fitting) => owned[fitting] < fittingPrices(fitting, TUNING).length)).toEqual([]);
  expect([here(), campaign.stations.wares, campaign.wing.chosen]).toEqual([[], { wake: 3 }, ['bram']]);
  expect(worthBuying(campaign).map(({ ware }) => ware)).toEqual(['lifebuoy', 'grit', 'rod', 'mirror', 'skates', 'jar']);
});

test('nothing is worth buying that a rank or a standing holds back', () => {
  const { campaign, pilot } = docked({ owned: { cannon: 2 } });
  pilot.merit = 0;
  campaign.stations.wares.lifebuoy = 1;
  const orders = worthBuying(campaign);
  expect([orders.length > 0, orders.filter((order) => whyRefused(campaign, order))]).toEqual([true, []]);
});
