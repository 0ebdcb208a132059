import { expect, test } from 'vitest';
import { CARD_NAMES, CARDS, EVOLUTION_NAMES } from '@/games/arcade/content/cards';
import { BUILDS } from '@/games/arcade/content/cards/card';
import { GUN_NAMES } from '@/space/content/guns';
import { offset, ORIGIN } from '@/engine/sim/vector';
import { quantiseStick } from '@/space/sim/command';
import { addRaider } from '@/space/sim/spawn';
import { CARD_EFFECTS } from '@/games/arcade/sim/card-effects';
import { arcadeFlightSetup } from '@/games/arcade/sim/flight-setup';
import { CARD_TEXT, describeCard } from '@/games/arcade/text/cards';
import { CARD_LOOKS } from '@/games/arcade/view/card-looks';
import { copies } from './cards/card-claims';
import { playing, reloaded, runAt } from './run-scenario';
import { LONG, seconds } from '@tests/space/sim/scenario';

const DEALT = CARD_NAMES.filter((card) => !EVOLUTION_NAMES.includes(card));
const hasHook = (card, hook) => hook in (CARD_EFFECTS[card] ?? {});
const atTopRank = (cards) => cards.flatMap((card) => copies(card, CARDS[card].ranks.length));

test('there are 80 cards of three sorts and 16 evolutions, with a name each, and most change behaviour', () => {
  expect([DEALT.length, EVOLUTION_NAMES.length]).toEqual([80, 16]);
  expect(new Set(DEALT.map((card) => CARDS[card].sort))).toEqual(new Set(['boon', 'trade-off', 'gamble']));
  expect(new Set(CARD_NAMES.map((card) => CARD_TEXT[card].name())).size).toBe(96);
  expect(DEALT.filter((card) => hasHook(card, 'tick') || hasHook(card, 'react')).length).toBeGreaterThan(40);
});

test.each(BUILDS)('the %s build has 10 cards, a few plain boons and a risk among them, and 2 evolutions', (build) => {
  const [cards, evolutions] = [DEALT, EVOLUTION_NAMES].map((names) =>
    names.map((card) => CARDS[card]).filter((card) => card.build === build),
  );
  expect([cards.length, evolutions.length]).toEqual([10, 2]);
  expect([1, 2, 3]).toContain(cards.filter(({ plain }) => plain).length);
  expect(cards.filter(({ plain, sort }) => plain && sort !== 'boon')).toEqual([]);
  expect(cards.some(({ sort }) => sort !== 'boon')).toBe(true);
});

test('each card has three ranks, whose texts differ and are short', () => {
  for (const card of DEALT) {
    const texts = CARDS[card].ranks.map((_, index) => describeCard(card, index + 1));
    expect([texts.length, new Set(texts).size], card).toEqual([3, 3]);
    for (const text of texts) expect(text.length, text).toBeLessThanOrEqual(100);
  }
});

test('each evolution has one rank, a look and a sound, and comes of two cards that are in no other pair', () => {
  const paired = EVOLUTION_NAMES.flatMap((card) => Object.values(CARDS[card].evolves));
  expect(new Set(paired.filter((card) => DEALT.includes(card))).size).toBe(2 * EVOLUTION_NAMES.length);
  for (const card of EVOLUTION_NAMES) {
    const { sort, ranks, build, evolves } = CARDS[card];
    expect([sort, ranks.length, build], card).toEqual(['evolution', 1, CARDS[evolves.from].build]);
    expect(CARD_LOOKS[card]?.sound ?? CARD_LOOKS[card]?.waveSound, card).toBeTruthy();
  }
  expect(new Set(EVOLUTION_NAMES.map((card) => CARD_LOOKS[card].sound ?? CARD_LOOKS[card].waveSound)).size).toBe(16);
});

const BRAWLERS = ['chaser', 'splitter', 'shooter', 'missileBoat'];
const SWARMERS = 16;

/** A brawl in a crowd that sets off every kind of card effect. Returns the most events of any tick, and the most things alive. */
function brawl(setup, duration) {
  const run = runAt(setup);
  const { state, player, kit, step } = playing(run);
  const flight = { state, rules: arcadeFlightSetup(run).rules };
  state.rocks = [];
  const most = { events: 0, things: 0 };
  for (let tick = 0; tick < seconds(duration); tick++) {
    if (tick % seconds(1.5) === 0) {
      BRAWLERS.forEach((model, index) => addRaider(flight, model, offset(player, index * 1.6, 70 + index * 30)));
      for (let index = 0; index < SWARMERS; index++)
        addRaider(flight, 'gnat', offset(player, index * 2.4, 90 + index * 9));
      Object.assign(player, { hull: player.maxHull * 0.34, shield: 1 });
      kit.pulseCharge = 1;
    }
    run.stageTicks = 0;
    player.hull = Math.max(player.hull, player.maxHull * 0.3);
    const stick = quantiseStick(offset(ORIGIN, tick / 20, 1));
    const events = step({ ...stick, pulse: tick % 90 === 25, turbo: tick % 90 > 55, brake: tick % 90 > 80 });
    most.events = Math.max(most.events, events.length);
    most.things = Math.max(
      most.things,
      state.shots.length + state.waves.length + state.crafts.length + run.devices.length,
    );
  }
  // The schema refuses any NaN or Infinity.
  reloaded(run);
  return most;
}

function expectWithin(most, limits, subject) {
  expect(most.events, `events of ${subject}`).toBeLessThan(limits.events);
  expect(most.things, `things of ${subject}`).toBeLessThan(limits.things);
}

test('no pair of cards at top rank feeds itself without end, or spoils the run', () => {
  // In the short form, the pairs of those that answer an event, which are the ones that could loop.
  const cards = LONG ? CARD_NAMES : CARD_NAMES.filter((card) => hasHook(card, 'react'));
  for (const pair of cards.flatMap((card, index) => cards.slice(index + 1).map((other) => [card, other])))
    expectWithin(brawl({ cards: atTopRank(pair) }, LONG ? 3 : 1.2), { events: 100, things: 300 }, pair);
});

test.each(EVOLUTION_NAMES)('%s keeps few things alive', (card) => {
  expectWithin(brawl({ cards: [card] }, LONG ? 30 : 5), { events: 100, things: 100 }, card);
});

test.each(GUN_NAMES)('nor does every card at once run away, with the %s', (gun) => {
  const world = GUN_NAMES.indexOf(gun) + 1;
  // Every other gun is flown without evolutions, since each takes the place of a card.
  const cards = atTopRank(world % 2 === 0 ? DEALT : CARD_NAMES);
  expectWithin(brawl({ cards, guns: { [gun]: 1 }, world }, LONG ? 60 : 3), { events: 300, things: 800 }, gun);
});
