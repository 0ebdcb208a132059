// The six starting ships, and the rule of each.

import { describe, expect, test } from 'vitest';
import { hashState } from '@/engine/sim/hash';
import { CARDS, EVOLUTION_NAMES } from '@/games/arcade/content/cards';
import { RULESETS } from '@/games/arcade/content/rulesets';
import { STARTERS } from '@/games/arcade/content/starters';
import { openPairings } from '@/games/arcade/sim/card-pool';
import { quoteOffer } from '@/games/arcade/sim/depot';
import { arcadeFlightSetup } from '@/games/arcade/sim/flight-setup';
import { arcade } from '@/games/arcade/sim/game';
import { heldCards, rankOf } from '@/games/arcade/sim/held-cards';
import { fillBar } from '@/games/arcade/sim/salvage-bar';
import { SHIP_RULE_TEXT } from '@/games/arcade/text/run-rules';
import { SHIP_NAMES } from '@/space/content/ships';
import { applyDamage } from '@/space/sim/damage';
import { rockAt, seconds, seeds } from '@tests/space/sim/scenario';
import { allBut, atHand, atTopRank, evolved, HANDS, pairFor, playHands, POOL, withBar } from './hand-scenario';
import { arena, playing, reloaded, winUntil } from './run-scenario';

/** What each ship makes of the same thing. */
const byShip = (measure) => Object.fromEntries(SHIP_NAMES.map((ship) => [ship, measure(ship)]));
const allAre = (usual, exceptions) => ({ ...byShip(() => usual), ...exceptions });
const ruleOf = (ship) => SHIP_RULE_TEXT[ship].description();
const buildOf = (card) => CARDS[card].build;

test.each(SHIP_NAMES)('a run starts in a whole %s with its guns, and is saved whole', (ship) => {
  const { run, player, fly } = playing(arcade.create({ seed: 1, ship }));
  expect([run.outfit.fitted, player.hull]).toEqual([STARTERS[ship].guns, RULESETS.second.tuning.ships[ship].hull]);
  fly({}, seconds(1));
  expect(hashState(reloaded(run))).toBe(hashState(run));
});

test('the original ruleset has its five ships, each with one gun and no rule', () => {
  const start = (ship) => arcade.create({ seed: 1, ruleset: 'original', ship });
  const guns = { scout: 'cannon', courier: 'scatter', prospector: 'arc', interceptor: 'ion', gunship: 'missile' };
  expect(RULESETS.original.starters).toEqual(
    Object.fromEntries(Object.entries(guns).map(([ship, gun]) => [ship, { guns: [gun] }])),
  );
  expect(start('gunship').outfit.fitted).toEqual(['missile']);
  for (const ship of ['cruiser', 'toString'])
    expect(() => start(ship)).toThrow(`A run of the ruleset "original" cannot start in a ship named "${ship}".`);
});

test('only the scout gains a reroll as a world is freed', () => {
  const gained = byShip((ship) => {
    const { run, state, until } = withBar({ ship });
    run.wave = 'flagship';
    until(() => state.duel, 10);
    const flight = { state, rules: arcadeFlightSetup(run).rules, events: [] };
    applyDamage(flight, state.raiders[0], { damage: 1e9, cause: 'hole' });
    until(() => run.stage === 'gather', 5);
    return run.bar.rerolls - HANDS.bar.rerolls;
  });
  expect(gained).toEqual(allAre(0, { scout: 1 }));
  expect(ruleOf('scout')).toContain('a reroll');
});

test('the courier’s bar is faster and the prospector’s slower, by what their texts say', () => {
  const filled = byShip((ship) => {
    const { run } = withBar({ ship });
    fillBar(run, 100);
    return Math.round(run.bar.salvage);
  });
  const { courier, prospector } = filled;
  expect(filled).toEqual(allAre(100, { courier, prospector }));
  expect(ruleOf('courier')).toContain(` ${courier - 100}% faster`);
  expect(ruleOf('prospector')).toContain(` ${100 - prospector}% slower`);
});

test('only the courier’s hands are a card short', () => {
  expect(byShip((ship) => atHand({ ship }).run.hand.length)).toEqual(allAre(3, { courier: 2 }));
});

describe('the prospector', () => {
  const cards = ['hairTrigger', 'shrapnel', 'shrapnel', ...atTopRank('ricochet')];
  function atDepot(ship) {
    const game = withBar({ ship, cards });
    game.run.wave = 'flagship';
    return winUntil(game, 'depot');
  }

  test('alone gets more from ore', () => {
    const paid = byShip((ship) => {
      const { ore, state, until } = arena({ ore: rockAt('ore', 0, 200) }, { ship, guns: { cannon: 5 } });
      until(() => ore.hull === 0, 10);
      return state.pickups.reduce((sum, { amount }) => sum + amount, 0) / ore.salvage;
    });
    expect(paid).toEqual(allAre(1, { prospector: STARTERS.prospector.oreSalvage }));
    expect(ruleOf('prospector')).toContain(`x${paid.prospector}`);
  });

  test('alone is offered the next ranks of its cards', () => {
    const offered = byShip((ship) =>
      atDepot(ship)
        .run.stock.flatMap(({ card }) => card ?? [])
        .toSorted(),
    );
    expect(offered).toEqual(allAre([], { prospector: ['hairTrigger', 'shrapnel'] }));
  });

  test('pays the price of a rank once, and has it', () => {
    const { run, kit, order } = atDepot('prospector');
    const index = run.stock.findIndex(({ card }) => card === 'hairTrigger');
    const { price } = quoteOffer(run, run.stock[index]);
    const after = (salvage) => {
      kit.salvage = salvage;
      order({ type: 'buy', index });
      return [rankOf(run, 'hairTrigger'), kit.salvage];
    };
    expect(price).toBe(RULESETS.second.prices.cardRanks[1]);
    expect([price - 1, price, 9000].map(after)).toEqual([
      [1, price - 1],
      [2, 0],
      [2, 9000],
    ]);
    expect(hashState(reloaded(run))).toBe(hashState(run));
  });
});

test.each([
  ['hairTrigger', { interceptor: [2, 3], gunship: [2, 3] }],
  ['scrapShield', { interceptor: [2, 3] }],
])('%s comes a rank higher for %j', (card, exceptions) => {
  const ranks = byShip((ship) => {
    const game = withBar({ ship, withheld: allBut(card) });
    playHands(game, 9);
    return game.events('card').map(({ rank }) => rank);
  });
  expect(ranks).toEqual(allAre([1, 2, 3], exceptions));
});

describe('the interceptor', () => {
  const { maxCards } = STARTERS.interceptor;

  test.each(seeds(3, 40))(
    'ends with its few cards at their top ranks, and is then paid for a bar (seed %i)',
    (seed) => {
      const game = withBar({ ship: 'interceptor', seed, withheld: [] });
      playHands(game, 99, (hand) => hand.find((card) => card === 'coinToss') ?? hand.at(-1));
      const held = heldCards(game.run);
      expect([held.length, game.events('barCashed').length]).toEqual([maxCards, 1]);
      expect(held.filter(({ card, rank }) => rank < CARDS[card].ranks.length)).toEqual([]);
      expect(ruleOf('interceptor')).toContain(`only ${maxCards}`);
    },
  );

  test('is shown no pair that it has no room for', () => {
    const halves = EVOLUTION_NAMES.flatMap((one) => Object.values(CARDS[one].evolves));
    const pairsWith = (count) =>
      openPairings(withBar({ ship: 'interceptor', cards: allBut(...halves).slice(0, count) }).run).length;
    expect([maxCards - 2, maxCards - 1].map(pairsWith)).toEqual([EVOLUTION_NAMES.length, 0]);
  });
});

test('the gunship is dealt every card but the fleet’s and the pulse’s', () => {
  const game = withBar({ ship: 'gunship' });
  const isAllowed = (card) => !['fleet', 'pulse'].includes(buildOf(card));
  expect(openPairings(game.run).map(({ evolution }) => evolution)).toEqual(EVOLUTION_NAMES.filter(isAllowed));
  const dealt = new Set(playHands(game, 300).flat());
  expect(POOL.filter((card) => dealt.has(card))).toEqual(allBut('coinToss').filter(isAllowed));
});

describe('the cruiser', () => {
  const hasFleet = (hand) => hand.map(buildOf).includes('fleet');

  test('alone starts with a wingman', () => {
    const wingmen = byShip((ship) => {
      const { state, fly } = playing(arcade.create({ seed: 1, ship }));
      fly({}, seconds(1));
      return state.crafts.filter(({ model }) => model === 'wingman').length;
    });
    expect(wingmen).toEqual(allAre(0, { cruiser: 1 }));
  });

  test('has a fleet card in every hand, after a reroll or a banish too', () => {
    const hands = (ship) => playHands(withBar({ ship, hands: 0 }), 30, (hand) => hand.at(-1));
    expect(['cruiser', 'scout'].map((ship) => hands(ship).every(hasFleet))).toEqual([true, false]);
    for (const seed of seeds(5, 50)) {
      const { run, order } = atHand({ ship: 'cruiser', seed });
      order({ type: 'reroll' });
      expect(hasFleet(run.hand)).toBe(true);
      order({ type: 'banish', card: run.hand[0] });
      expect(hasFleet(run.hand)).toBe(true);
    }
  });

  test('alone has a fourth evolution, and no fifth', () => {
    const [next] = EVOLUTION_NAMES;
    const isDealt = (count) => (ship) =>
      atHand({ ship, cards: [...evolved(count), ...pairFor(next)] }).run.hand.includes(next);
    expect([byShip(isDealt(3)), byShip(isDealt(4))]).toEqual([allAre(false, { cruiser: true }), allAre(false)]);
  });
});
