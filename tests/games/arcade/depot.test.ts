// The depot, and what it sells.

import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { RULESETS } from '@/games/arcade/content/rulesets';
import { MODULES } from '@/space/content/modules';
import { isGun } from '@/space/content/outfit';
import { hashState } from '@/engine/sim/hash';
import { distance, gap, offset } from '@/engine/sim/vector';
import { addRaider } from '@/space/sim/spawn';
import { DEPOT_RANGES, depotOf, quoteOffer, rollStock } from '@/games/arcade/sim/depot';
import { arcadeFlightSetup } from '@/games/arcade/sim/flight-setup';
import { playing, reloaded, runAt, TOUGH, waveIn, winUntil } from './run-scenario';
import { EVERY_WORLD } from '@tests/games/campaign/scenario';
import { deepestOverlap, SEEDED, seconds } from '@tests/space/sim/scenario';
import { depotShelves } from '@/games/arcade/ui/shop-items';
import { describeRefusal } from '@/games/arcade/text/refusals';

const BOTH_RULESETS = ['original', 'second'];
const DOCK = { type: 'dock' };
function refusalIn(events) {
  const refusal = events.find(({ type }) => type === 'refused')?.refusal;
  return refusal && describeRefusal(refusal);
}
const tens = (price) => Math.round(price / 10) * 10;

function shopping(setup, salvage) {
  const game = winUntil(waveIn('flagship', setup), 'depot');
  game.kit.salvage = salvage;
  return { ...game, buy: (index) => refusalIn(game.order({ type: 'buy', index })) };
}

test('it raises its shield while a raider is near, and stays shut until the flagship is beaten', () => {
  const game = waveIn('task');
  const { run, state, moveTo, step, order } = game;
  const depot = depotOf(run);
  moveTo(offset(depot, 0, depot.radius + 100));
  const shieldWith = (metres) => {
    addRaider({ state, rules: arcadeFlightSetup(run).rules }, 'chaser', offset(depot, 2, metres));
    step();
    state.raiders = [];
    return depot.shield;
  };
  expect(
    [DEPOT_RANGES.alertMetres + 300, DEPOT_RANGES.alertMetres - 50, DEPOT_RANGES.alertMetres + 300].map(shieldWith),
  ).toEqual([0, 1, 0]);
  expect([refusalIn(order(DOCK)), run.stage]).toEqual(['Clear the raiders first', 'fight']);
  winUntil(game, 'homing');
  order(DOCK);
  expect(run.stage).toBe('tally');
});

test('it is no shelter, and no bait: raiders beside it come for the player, wherever the player is', () => {
  for (const metres of [130, 900]) {
    const { run, state, player, moveTo, until, events } = waveIn('task');
    const depot = depotOf(run);
    moveTo(offset(depot, 1, metres));
    Object.assign(player, TOUGH);
    const raider = addRaider({ state, rules: arcadeFlightSetup(run).rules }, 'tank', offset(depot, 2, 200));
    until(
      () => events('hit', player).length > 0,
      10,
      () => void (raider.hull = raider.maxHull),
    );
    expect(distance(raider, player)).toBeLessThan(300);
  }
});

test.each(EVERY_WORLD)('in %s the mission’s key flies the ship home, and docking mends everything', (_, world) => {
  const { run, player, kit, moveTo, order, step, until } = winUntil(
    waveIn('flagship', { world, endless: true }),
    'homing',
  );
  const depot = depotOf(run);
  moveTo({ x: 200, y: 800 });
  expect(refusalIn(order(DOCK))).toBe('Fly nearer to the depot');
  step({ next: true });
  until(
    () => run.stage === 'tally',
    29,
    () => {
      Object.assign(player, { hull: player.maxHull / 2, shield: 0 });
      Object.assign(kit, { turboFuel: 0.1, dose: 0.4 });
    },
  );
  expect(gap(depot, player)).toBeLessThan(DEPOT_RANGES.berthMetres);
  expect([player.hull, player.shield, kit.turboFuel, kit.dose]).toEqual([player.maxHull, player.maxShield, 1, 0]);
});

test('a ship that never comes is towed in', () => {
  const { run, fly } = winUntil(waveIn('flagship'), 'homing');
  fly({}, seconds(31));
  expect(run.stage).toBe('tally');
});

test.each(BOTH_RULESETS)('in the %s ruleset, prices are the tables’', (ruleset) => {
  const { prices } = RULESETS[ruleset];
  const run = runAt({ ruleset, guns: { cannon: 2 } });
  const priceOf = (offer) => quoteOffer(run, { ...offer, sold: false }).price;
  expect(
    [{ fitting: 'cannon' }, { fitting: 'rail' }, { fitting: 'bank' }, { ship: 'courier' }, { supply: 'emp' }].map(
      priceOf,
    ),
  ).toEqual(
    [
      prices.gunTiers[2],
      prices.newGun.price + prices.gunTiers[1] * prices.newGun.share,
      MODULES.bank.price * prices.moduleLevels[0],
      prices.ships.courier,
      prices.supplies.emp,
    ].map(tens),
  );
});

test.each(BOTH_RULESETS)('in the %s ruleset, a double tap raises a gun one tier, and is paid for once', (ruleset) => {
  const { prices } = RULESETS[ruleset];
  const { run, kit, buy } = shopping({ ruleset }, 10_000);
  expect([buy(0), buy(0), run.outfit.owned.cannon, kit.salvage]).toEqual([
    undefined,
    'Sold',
    2,
    10_000 - tens(prices.gunTiers[1]),
  ]);
});

test.each(BOTH_RULESETS)(
  'in the %s ruleset, any shopping leaves a legal ship, each purchase costs what was quoted, and a refusal says why and costs nothing',
  (ruleset) => {
    const { starters, tuning } = RULESETS[ruleset];
    const visit = fc.tuple(
      fc.oneof(fc.nat(600), fc.nat(20_000)),
      fc.array(fc.nat(22), { minLength: 4, maxLength: 14 }),
    );
    const trips = [
      fc.nat(),
      fc.constantFrom(...Object.keys(starters)),
      fc.array(visit, { minLength: 1, maxLength: 7 }),
    ];
    const property = fc.property(...trips, (seed, ship, visits) => {
      const { run, kit, player, state, buy } = shopping({ ruleset, seed, ship }, 0);
      const goods = () => hashState([run.outfit, run.stock, kit]);
      for (const [salvage, indexes] of visits) {
        run.reports.push(run.reports[0]);
        run.stock = rollStock(run);
        kit.salvage = salvage;
        for (const index of indexes) {
          const [before, purse, deal] = [goods(), kit.salvage, run.stock[index] && quoteOffer(run, run.stock[index])];
          const refused = buy(index) !== undefined;
          expect([refused, goods() === before, kit.salvage]).toEqual(
            deal?.price <= purse ? [false, false, purse - deal.price] : [true, true, purse],
          );
        }
        const { fitted } = run.outfit;
        const guns = fitted.filter(isGun).length;
        const { mounts, slots, radius } = tuning.ships[run.outfit.ship];
        expect([guns >= 1, guns <= mounts, fitted.length - guns <= slots, new Set(fitted).size]).toEqual([
          true,
          true,
          true,
          fitted.length,
        ]);
        expect([
          player.radius,
          player.hull,
          fitted.filter((one) => RULESETS.original.unsoldModules.includes(one)),
        ]).toEqual([radius, player.maxHull, []]);
      }
      expect(Math.max(...Object.values(kit.supplies))).toBeLessThanOrEqual(RULESETS.original.maxPerSupply);
      expect(deepestOverlap(state)).toBeLessThanOrEqual(1);
      winUntil(playing(reloaded(run)), 'fight');
    });
    fc.assert(property, { ...SEEDED, numRuns: SEEDED.numRuns / 10 });
  },
);

test('a gun that needs a taken mount asks first, and afterwards says what it replaced', () => {
  const { run, kit, order } = shopping({ guns: { scatter: 3, missile: 4, rail: 5 } }, 1e5);
  expect([RULESETS.second.tuning.ships.scout.mounts, kit.salvage]).toEqual([3, 1e5]);
  const items = (swap) => depotShelves(run, swap).flatMap((shelf) => shelf.items);
  const asking = items().filter(({ offers }) => offers[0].question);
  const newGuns = run.stock
    .map(({ fitting }) => fitting)
    .filter((one) => one && isGun(one) && !run.outfit.fitted.includes(one));
  expect(asking.map(({ id }) => id)).toEqual(newGuns);
  const [
    {
      id,
      name,
      offers: [offer],
    },
  ] = asking;
  expect(offer.question.text).toMatch(new RegExp(`${offer.price} for the ${name}, and your Scatter T3 is gone`));
  const { swap } = order(offer.order).find(({ type }) => type === 'bought');
  expect(run.outfit.fitted).not.toContain('scatter');
  expect(items(swap).filter(({ text }) => text.startsWith('Fitted in place of your Scatter'))).toMatchObject([{ id }]);
});

test('ships are sold in the original ruleset alone', () => {
  const sellsShips = (ruleset) => shopping({ ruleset }, 0).run.stock.some((offer) => 'ship' in offer);
  expect(BOTH_RULESETS.map(sellsShips)).toEqual([true, false]);
});

test.each(Object.keys(RULESETS.second.starters))(
  'at every depot a %s can afford two lasting things or more, and never all of them',
  (ship) => {
    const { run, kit, buy } = shopping({ ship, cards: ['hairTrigger'] }, 0);
    const forSale = () =>
      run.stock.flatMap((offer, index) => {
        const { price, replaces } = quoteOffer(run, offer);
        return price && !replaces && !offer.supply ? { index, price } : [];
      });
    const affordable = () => forSale().filter(({ price }) => price <= kit.salvage);
    for (const income of [900, 1100, 1250, 1400, 1550, 1700, 1850]) {
      kit.salvage += income;
      expect(affordable().length).toBeGreaterThanOrEqual(2);
      while (affordable().length > 0) buy(affordable()[0].index);
      expect(forSale()).not.toEqual([]);
      run.reports.push(run.reports[0]);
      run.stock = rollStock(run);
    }
  },
);

test('the route leads back to the depot, and neither is dealt again', () => {
  const { run, buy, order } = shopping({}, 1e5);
  buy(0);
  order({ type: 'leave', stage: 'depot' });
  const { stock, ways } = structuredClone(run);
  order({ type: 'backToDepot' });
  expect(run).toMatchObject({ stage: 'depot', stock });
  expect([buy(0), buy(1)]).toEqual(['Sold', undefined]);
  order({ type: 'leave', stage: 'depot' });
  expect(run).toMatchObject({ stage: 'route', ways });
  order({ type: 'world', world: ways[0] });
  order({ type: 'backToDepot' });
  expect(run.stage).toBe('lull');
});
