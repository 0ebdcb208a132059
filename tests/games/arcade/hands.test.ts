// The bar of salvage, the hands that it deals, and what can be done with one.

import { describe, expect, test } from 'vitest';
import { hashState } from '@/engine/sim/hash';
import { CARDS, EVOLUTION_NAMES } from '@/games/arcade/content/cards';
import { readyEvolutions } from '@/games/arcade/sim/card-pool';
import { dealHand } from '@/games/arcade/sim/dealing';
import { RESUME_GRACE_TICKS } from '@/games/arcade/sim/director';
import { arcadeFlightSetup } from '@/games/arcade/sim/flight-setup';
import { skipSalvageOf } from '@/games/arcade/sim/hand-orders';
import { heldCards, rankOf } from '@/games/arcade/sim/held-cards';
import { barSizeOf, updateBar } from '@/games/arcade/sim/salvage-bar';
import { applyDamage } from '@/space/sim/damage';
import { dropItem } from '@/space/sim/pickups';
import { EAST, seconds, seeds } from '@tests/space/sim/scenario';
import {
  allBut,
  atHand,
  atTopRank,
  evolved,
  fillAndStep,
  HANDS,
  pairFor,
  playHands,
  POOL,
  withBar,
} from './hand-scenario';
import { playing, reloaded, TOUGH } from './run-scenario';

const [SKIP, REROLL] = [{ type: 'skip' }, { type: 'reroll' }];
const take = (card) => ({ type: 'card', card });
const banish = (card) => ({ type: 'banish', card });
const timeless = (run) => hashState({ ...run, tick: 0, stageTicks: 0 });
const [FIRST, SECOND, THIRD] = EVOLUTION_NAMES;

function gather({ state, player, kit, until }, amount) {
  const before = kit.salvage;
  dropItem(state, player, 'salvage', amount);
  until(() => kit.salvage > before, 2);
}

/** Six seconds into the first assault, under way, with shots in the air. */
function inMidFight(setup) {
  const game = withBar(setup);
  game.until(() => game.state.shots.length > 0 && game.state.raiders.length > 1, 15);
  game.fly(EAST, 10);
  return game;
}

describe('the bar', () => {
  test('deals a hand once gathered salvage fills it, keeps what ran over, and costs no salvage', () => {
    const game = withBar({ hands: 0 });
    const { run, kit, order } = game;
    gather(game, HANDS.bar.firstSalvage - 1);
    expect(run.stage).not.toBe('cards');
    gather(game, 6);
    expect(run.stage).toBe('cards');
    order(take(run.hand[0]));
    expect([run.bar.salvage, kit.salvage]).toEqual([5, HANDS.bar.firstSalvage + 5]);
  });

  test('grows by the same amount with each hand', () => {
    const { run } = withBar();
    const sizes = [1, 2, 40].map((hands) => barSizeOf({ ...run, bar: { ...run.bar, hands } }));
    expect(sizes).toEqual([1, 2, 40].map((hands) => HANDS.bar.salvage + hands * HANDS.bar.growth));
  });

  test('gains a share of itself from each opening of a flagship’s core', () => {
    const { run, state, kit, fly } = withBar({ cards: ['bulkheads'] });
    const context = { run, flight: { state, events: [{ type: 'opened', x: 300, y: 0 }] }, events: [] };
    updateBar(context);
    fly({}, seconds(1.5));
    expect(Math.abs(kit.salvage - barSizeOf(run) * HANDS.bar.coreShare)).toBeLessThanOrEqual(4);
    expect(run.bar.salvage).toBe(kit.salvage);
  });

  test('leaves some play between two hands, when a windfall fills it twice', () => {
    const { run, state, player, order, until } = atHand();
    run.bar.salvage *= 3;
    order(SKIP);
    Object.assign(player, TOUGH);
    const from = state.tick;
    until(() => run.stage === 'cards', 30);
    expect(state.tick - from).toBe(seconds(25));
  });

  test('waits for a flagship’s attack to end', () => {
    const game = withBar();
    const { run, state, player, until } = game;
    Object.assign(player, TOUGH);
    run.wave = 'flagship';
    until(() => state.duel?.attack, 30);
    fillAndStep(game);
    expect(run.stage).toBe('fight');
    until(() => run.stage === 'cards', 20);
    expect(state.duel.attack).toBeNull();
  });

  test('pays salvage and charges the pulse when no card is left, late in Endless', () => {
    const cards = [...POOL.flatMap(atTopRank), FIRST, SECOND, THIRD];
    const game = withBar({ cards, step: 20, endless: true });
    const { run, kit, events } = game;
    const salvage = skipSalvageOf(run);
    fillAndStep(game);
    expect(events('barCashed')).toMatchObject([{ salvage }]);
    expect([run.stage, run.bar.salvage, kit.salvage, kit.pulseCharge]).toEqual(['lull', 0, salvage, 1]);
  });
});

describe('a hand', () => {
  test('that is a run’s first has three plain boons, and so has its reroll', () => {
    for (const seed of seeds(20, 200)) {
      const { run, order } = atHand({ seed, hands: 0 });
      const first = [...run.hand];
      order(REROLL);
      expect(new Set([...first, ...run.hand].filter((card) => CARDS[card].plain)).size).toBe(6);
    }
  });

  test('has three different cards, and any card may come', () => {
    const { run } = withBar({ cards: ['hairTrigger', ...atTopRank('ricochet')], withheld: ['graze'] });
    const hands = Array.from({ length: 600 }, (_, seed) => dealHand({ ...run, seed }));
    expect(hands.filter((hand) => new Set(hand).size !== 3)).toEqual([]);
    expect(new Set(hands.flat())).toEqual(new Set(allBut('ricochet', 'graze')));
  });

  describe('helps a build along', () => {
    const { fromCards, pairFromRank, pairEveryHands } = HANDS.pacing;
    const { from, partner } = CARDS[FIRST].evolves;
    const unpaired = allBut(...EVOLUTION_NAMES.flatMap((one) => Object.values(CARDS[one].evolves)));
    /** Whether every seed deals a card to a run that holds `count` cards: `from`, and others that can rise no higher. */
    function isAlwaysDealt(card, { count = fromCards, rank = 1, hands = pairEveryHands }) {
      const others = unpaired.slice(0, count - 1).flatMap(atTopRank);
      const { run } = withBar({ hands, cards: [...atTopRank(from).slice(0, rank), ...others] });
      return seeds(20, 200).every((seed) => dealHand({ ...run, seed }).includes(card));
    }

    test.each([from, partner])('with %s, once enough different cards are held', (card) => {
      expect([fromCards - 1, fromCards].map((count) => isAlwaysDealt(card, { count }))).toEqual([false, true]);
    });

    test('with the partner of a card at a high rank in every hand, and otherwise by turns', () => {
      const offTurn = (rank) => isAlwaysDealt(partner, { rank, hands: pairEveryHands + 1 });
      expect([pairFromRank - 1, pairFromRank].map(offTurn)).toEqual([false, true]);
    });
  });

  test('raises a card a rank at a time, and no higher than the top', () => {
    const game = withBar({ withheld: allBut('hairTrigger') });
    expect(playHands(game, 9)).toEqual([['hairTrigger'], ['hairTrigger'], ['hairTrigger']]);
    expect(game.events('card').map(({ rank }) => rank)).toEqual([1, 2, 3]);
  });

  test('is dealt the same for the same choices, however the run is flown', () => {
    const dealt = (seed, ticks) => {
      const game = withBar({ seed, hands: 0 });
      return Array.from({ length: 6 }, () => {
        game.fly(EAST, ticks);
        return playHands(game, 1, (hand) => hand.at(-1));
      });
    };
    expect(dealt(7, 0)).toEqual(dealt(7, 45));
    expect(dealt(7, 0)).not.toEqual(dealt(8, 0));
  });

  test.each([
    ['take', ({ hand }) => take(hand[0])],
    ['skip', () => SKIP],
    ['banish', ({ hand }) => banish(hand[0])],
  ])('obeys a double %s once', (_, orderFor) => {
    const { run, kit, order } = atHand();
    const outcome = () => structuredClone([run.cards, run.withheld, run.hand, run.bar.banishes, kit.salvage]);
    const [before, tap] = [outcome(), orderFor(run)];
    order(tap);
    const once = outcome();
    order(tap);
    expect(outcome()).toEqual(once);
    expect(once).not.toEqual(before);
  });

  test('ignores a card that is not in it, and the orders of other menus', () => {
    const { run, order } = atHand();
    const [before, other] = [timeless(run), POOL.find((card) => !run.hand.includes(card))];
    for (const one of [take(other), banish(other), { type: 'leave', stage: 'cards' }, { type: 'buy', index: 0 }])
      order(one);
    expect(timeless(run)).toBe(before);
  });

  test('that is skipped pays a share of the bar, and fills none of the next', () => {
    const { run, kit, order } = atHand();
    order(SKIP);
    const pay = Math.round((HANDS.bar.salvage + HANDS.bar.growth) * HANDS.bar.skipShare);
    expect([run.stage, run.cards, kit.salvage, run.bar.salvage]).toEqual(['lull', [], pay, 0]);
  });
});

describe('a reroll', () => {
  test('deals three other cards, until none is left', () => {
    const { run, order } = atHand();
    for (let left = HANDS.bar.rerolls; left > 0; left--) {
      const seen = [...run.hand];
      order(REROLL);
      expect([new Set([...seen, ...run.hand]).size, run.bar.rerolls]).toEqual([6, left - 1]);
    }
    const before = timeless(run);
    order(REROLL);
    expect(timeless(run)).toBe(before);
  });

  test('keeps the hand full when few cards are left, and is not spent when no other is', () => {
    const [few, none] = [4, 3].map((count) => atHand({ withheld: POOL.slice(count) }));
    const unseen = POOL.slice(0, 4).find((card) => !few.run.hand.includes(card));
    for (const { order } of [few, none]) order(REROLL);
    expect([few.run.hand[0], new Set(few.run.hand).size]).toEqual([unseen, 3]);
    expect(none.run.bar.rerolls).toBe(HANDS.bar.rerolls);
  });
});

describe('a banish', () => {
  test('puts another card in the place of one that then never comes again, until none is left', () => {
    const game = atHand();
    const { run, order } = game;
    const [, ...kept] = run.hand;
    const tried = Array.from({ length: HANDS.bar.banishes + 1 }, () => {
      const [card] = run.hand;
      order(banish(card));
      return card;
    });
    expect(run.hand).toEqual([tried.pop(), ...kept]);
    order(SKIP);
    expect(
      playHands(game, 300)
        .flat()
        .filter((card) => tried.includes(card)),
    ).toEqual([]);
  });

  test('of a hand’s last card ends the hand, as a skip does', () => {
    const { run, kit, order } = atHand({ withheld: allBut('hairTrigger') });
    const pay = skipSalvageOf(run);
    order(banish('hairTrigger'));
    expect([run.stage, kit.salvage]).toEqual(['lull', pay]);
  });

  test('of an evolution leaves its pair as it is', () => {
    const { run, order } = atHand({ cards: pairFor(FIRST) });
    order(banish(FIRST));
    expect([run.hand.length, run.hand.includes(FIRST), readyEvolutions(run)]).toEqual([3, false, []]);
    expect(run.cards).toEqual(pairFor(FIRST));
  });
});

describe('an evolution', () => {
  test.each(EVOLUTION_NAMES)('%s is dealt only once its pair is complete, and replaces its card', (evolution) => {
    const { from, partner } = CARDS[evolution].evolves;
    for (const cards of [atTopRank(from), pairFor(evolution).slice(1)])
      expect(dealHand(withBar({ cards }).run)).not.toContain(evolution);
    const { run, order } = atHand({ cards: pairFor(evolution) });
    expect(run.hand[0]).toBe(evolution);
    order(take(evolution));
    expect(heldCards(run).map(({ card }) => card)).toEqual([partner, evolution]);
    expect([rankOf(run, evolution), dealHand(run).filter((card) => [from, evolution].includes(card))]).toEqual([1, []]);
  });

  test('is dealt only while the run has fewer than three', () => {
    const isDealt = (count) => atHand({ cards: [...evolved(count), ...pairFor(FIRST)] }).run.hand.includes(FIRST);
    expect([2, 3].map(isDealt)).toEqual([true, false]);
  });

  test('shares the hand with a second that is ready, and with one other card', () => {
    const { run } = atHand({ cards: [FIRST, SECOND, THIRD].flatMap(pairFor) });
    expect(run.hand.map((card) => CARDS[card].sort === 'evolution')).toEqual([true, true, false]);
  });

  test.each(['scout', 'courier'])('that a %s passes over hides no other', (ship) => {
    const ready = [FIRST, SECOND, THIRD];
    const game = withBar({ ship, cards: ready.flatMap(pairFor) });
    expect(playHands(game, 3, (hand) => hand.at(-1)).flat()).toEqual(expect.arrayContaining(ready));
  });
});

describe('a hand in mid-fight', () => {
  test.each([SKIP, take('hairTrigger')])('freezes the flight, and %j brings it back as it was', (answer) => {
    const game = inMidFight({ withheld: allBut('hairTrigger') });
    const { run, state, player, fly, order } = game;
    Object.assign(player, { shield: player.maxShield / 2, calmTicks: 0 });
    const clocks = [run.stageTicks + 1, run.squadTicks + 1];
    fillAndStep(game, EAST);
    const frozen = structuredClone(state);
    expect([run.stage, frozen.player.vx > 0]).toEqual(['cards', true]);
    fly({ ...EAST, pulse: true, emp: true }, seconds(5));
    expect(state).toEqual(frozen);
    frozen.kit.salvage += answer === SKIP ? skipSalvageOf(run) : 0;
    expect(order(answer).map(({ type }) => type)).toContain('resumed');
    frozen.player.graceTicks = RESUME_GRACE_TICKS;
    expect(state).toEqual(frozen);
    expect([run.stage, run.stageTicks, run.squadTicks]).toEqual(['fight', ...clocks]);
  });

  test('is followed by a moment in which no shot hurts', () => {
    const { run, state, player, order, fly } = atHand();
    order(SKIP);
    const isHurtAfter = (ticks) => {
      fly({}, ticks);
      applyDamage({ state, rules: arcadeFlightSetup(run).rules, events: [] }, player, { damage: 5, cause: 'shot' });
      return player.shield < player.maxShield;
    };
    expect([RESUME_GRACE_TICKS - 1, 1].map(isHurtAfter)).toEqual([false, true]);
  });

  test('is saved whole, and plays on as if it had never been put down', () => {
    const game = inMidFight();
    fillAndStep(game);
    game.order(REROLL);
    const games = [game, playing(reloaded(game.run))];
    for (const { run, order, fly } of games) {
      order(banish(run.hand[0]));
      order(take(run.hand[0]));
      fly(EAST, seconds(3));
    }
    expect([games[1].run.cards.length, hashState(games[1].run)]).toEqual([1, hashState(game.run)]);
  });
});
