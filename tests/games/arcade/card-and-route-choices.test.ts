// What a run offers between its fights: routes, hands, the finale and Endless.

import { expect, test } from 'vitest';
import { CARD_NAMES } from '@/games/arcade/content/cards';
import { difficultyAt } from '@/games/arcade/content/difficulty';
import { RULESETS } from '@/games/arcade/content/rulesets';
import { isCard } from '@/games/arcade/content/cards';
import { VERSION_1_UNLOCKS } from '@/games/arcade/save/v1/unlocks';
import { roll } from '@/engine/sim/dice';
import { hashState } from '@/engine/sim/hash';
import { applyDamage } from '@/space/sim/damage';
import { addRaider } from '@/space/sim/spawn';
import { dealHand } from '@/games/arcade/sim/dealing';
import { nextWorldChoices } from '@/games/arcade/sim/route';
import { arcade } from '@/games/arcade/sim/game';
import { arcadeFlightSetup } from '@/games/arcade/sim/flight-setup';
import { difficultyStepOf } from '@/games/arcade/sim/state';
import { continueAsEndless, FINALE_TICKS_PER_WORLD } from '@/games/arcade/sim/world-travel';
import { playing, reloaded, runAt, waveIn, winUntil, WORLD } from './run-scenario';
import { seconds, seeds } from '@tests/space/sim/scenario';

const LOCKED = Object.keys(VERSION_1_UNLOCKS).filter(isCard);
const worldsOf = (run) => run.reports.map(({ world }) => world);
const atFinale = (setup) => winUntil(playing(runAt(setup)), 'finale');
const { cardPool: ORIGINAL_CARDS } = RULESETS.original;

test.each(seeds(1, 20))(
  'an original run goes from Anchorage to Eclipse by each world once, with two cards in all but the last (seed %i)',
  (seed) => {
    const { run, events } = atFinale({ seed, ruleset: 'original', withheld: ['coinToss'] });
    const worlds = worldsOf(run);
    expect([worlds[0], worlds.at(-1), worlds.toSorted((a, b) => a - b)]).toEqual([1, 8, [1, 2, 3, 4, 5, 6, 7, 8]]);
    expect([run.cards.length, new Set(run.cards).size]).toEqual([15, 15]);
    const story = events('stage')
      .map(({ stage, wave }) => (stage === 'fight' ? wave : stage))
      .filter((stage) => !['lull', 'gather'].includes(stage));
    expect(story.slice(0, 10)).toEqual([
      'assault',
      'cards',
      'task',
      'flagship',
      'cards',
      'homing',
      'tally',
      'depot',
      'route',
      'assault',
    ]);
  },
);

test('a run with a bar flies the same worlds, and is dealt no hand that it has not gathered', () => {
  const { run, events } = atFinale({ quiet: false });
  expect([worldsOf(run), run.cards]).toEqual([worldsOf(atFinale({ ruleset: 'original' }).run), []]);
  expect(events('stage').filter(({ stage }) => stage === 'depot')).toHaveLength(7);
});

test('there are two ways while two worlds are left, and every order of the six can be flown on some seed', () => {
  const [orders, counts] = [new Set(), new Set()];
  const base = runAt();
  function walk(seed, flown) {
    const ways = nextWorldChoices({
      ...base,
      seed,
      stage: 'route',
      wave: 'flagship',
      reports: flown.map((world) => ({ world })),
    });
    counts.add(`${7 - flown.length} left: ${new Set(ways).size}`);
    for (const world of ways) {
      if (world === 8) orders.add(flown.join(''));
      else walk(seed, [...flown, world]);
    }
  }
  for (let seed = 1; seed <= 400 && orders.size < 720; seed++) walk(seed, [1]);
  expect([...orders].filter((order) => new Set(order).size === 7)).toHaveLength(720);
  expect([...counts]).toEqual([
    '6 left: 2',
    '5 left: 2',
    '4 left: 2',
    '3 left: 2',
    '2 left: 2',
    '1 left: 1',
    '0 left: 1',
  ]);
});

test('an original hand is three different cards, none held or withheld, and any other may come', () => {
  const held = ORIGINAL_CARDS.filter((card) => !LOCKED.includes(card)).slice(0, 5);
  const base = runAt({ ruleset: 'original', cards: held, withheld: LOCKED });
  const hands = Array.from({ length: 200 }, (_, seed) => dealHand({ ...base, seed }));
  expect(new Set(hands.map((hand) => `${hand.length} ${new Set(hand).size}`))).toEqual(new Set(['3 3']));
  expect(new Set(hands.flat())).toEqual(new Set(ORIGINAL_CARDS.filter((card) => ![...held, ...LOCKED].includes(card))));
});

test.each([
  [
    'cards',
    (run) => ({ type: 'card', card: run.hand[0] }),
    (run) => ({ type: 'card', card: CARD_NAMES.find((card) => !run.hand.includes(card)) }),
  ],
  ['tally', () => ({ type: 'leave', stage: 'tally' }), () => ({ type: 'buy', index: 0 })],
  ['depot', () => ({ type: 'leave', stage: 'depot' }), () => ({ type: 'leave', stage: 'tally' })],
  ['route', (run) => ({ type: 'world', world: run.ways[0] }), () => ({ type: 'world', world: 8 })],
])('at the %s, an order that is not on offer does nothing, and a double tap acts once', (stage, offered, other) => {
  const { run, order } = winUntil(playing(runAt({ withheld: ['coinToss'] })), stage);
  const timeless = () => hashState({ ...run, tick: 0, stageTicks: 0 });
  const before = timeless();
  order(other(run));
  expect(timeless()).toBe(before);
  const tap = offered(run);
  order(tap);
  const once = [run.stage, run.world, [...run.cards]];
  order(tap);
  expect([run.stage === stage, run.stage, run.world, run.cards]).toEqual([false, ...once]);
});

test.each(['typed', '2026-12-25'])('a run from the source “%s” ignores what the player has unlocked', (source) => {
  const own = { ship: 'courier', withheld: LOCKED };
  expect(arcade.create({ seed: 5, source, ...own })).toEqual(arcade.create({ seed: 5, source }));
  expect(arcade.create({ seed: 5, ...own })).toMatchObject({ outfit: { ship: 'courier' }, withheld: LOCKED });
});

test('a seed deals the same squads, hands, stock and ways however its fights go', () => {
  const dealt = (seed, rolls) => {
    const game = playing(runAt({ seed, source: 'typed' }));
    const { run, state } = game;
    return [1, 2, 3].flatMap(() =>
      ['fight', 'cards', 'depot', 'route'].map((stage) => {
        for (let count = 0; count < rolls; count++) roll(state.dice);
        Object.assign(run, { score: rolls, streak: rolls });
        winUntil(game, stage);
        return structuredClone([run.squads, run.hand, run.stock, run.ways]);
      }),
    );
  };
  expect(dealt(7, 0)).toEqual(dealt(7, 13));
  expect(dealt(7, 0)).not.toEqual(dealt(8, 0));
});

test.each([0, 30, 100])(
  'a ship that is struck down %i ticks after it has beaten the last flagship has still won',
  (delay) => {
    const { run, state, player, until, fly, events } = waveIn('flagship', { world: WORLD.eclipse, step: 7 });
    until(() => state.duel, 3);
    const flight = { state, rules: arcadeFlightSetup(run).rules, events: [] };
    applyDamage(flight, state.raiders[0], { x: 0, y: 0, damage: 1e9, cause: 'shot' });
    fly({}, delay);
    applyDamage(flight, player, { x: 0, y: 0, damage: 1e6, cause: 'crash' });
    until(() => run.stage === 'tally', 10);
    expect([player.hull, events('kill', player)]).toEqual([player.maxHull, []]);
  },
);

test('nothing outlasts a flagship, not even the brood of a splitter that dies with it', () => {
  const { run, state, until } = waveIn('flagship');
  until(() => state.duel, 3);
  const flight = { state, rules: arcadeFlightSetup(run).rules, events: [] };
  const [flagship] = state.raiders;
  applyDamage(flight, flagship, { x: 0, y: 0, damage: 1e9, cause: 'shot' });
  until(() => flagship.fuse.ticks < 3, 3);
  applyDamage(flight, addRaider(flight, 'splitter', { x: -1200, y: 0 }), { x: 0, y: 0, damage: 1e9, cause: 'emp' });
  until(() => run.stage === 'cards', 5);
  expect(state.raiders).toEqual([]);
});

test('the finale tours the worlds in the order flown, and ends in a win', () => {
  const { run, fly } = atFinale();
  const toured = [];
  fly({}, FINALE_TICKS_PER_WORLD * 8 - 1, () => toured.at(-1) === run.world || toured.push(run.world));
  expect([toured, arcade.status(run).outcome]).toEqual([worldsOf(run), 'playing']);
  fly();
  expect(arcade.status(run).outcome).toBe('won');
});

test.each([{ next: true }, { order: { type: 'leave', stage: 'finale' } }])(
  'it is skipped by %j, for the same score',
  (command) => {
    const { run, step } = atFinale();
    const { score } = run;
    step(command);
    expect(arcade.status(run)).toMatchObject({ outcome: 'won', score });
  },
);

test.each([
  ['original', 0],
  ['original', 7.1],
  ['original', 8],
  ['second', 7.1],
])(
  'in the %s ruleset, after %d worlds of the finale and a long wait, Endless opens at Eclipse’s depot with the ship that won',
  (ruleset, share) => {
    const { run: won, fly } = atFinale({ ruleset });
    fly({}, Math.round(FINALE_TICKS_PER_WORLD * share));
    fly({ next: true }, seconds(15));
    const { cards, outfit, score } = structuredClone(won);
    const game = playing(reloaded(continueAsEndless(won)));
    const { run, player } = game;
    expect(run).toMatchObject({ stage: 'depot', world: 8, endless: true, cards, outfit, score });
    expect([player.hull, run.stock.length > 0]).toEqual([player.maxHull, true]);
    winUntil(game, 'fight');
    expect(difficultyStepOf(run)).toBe(8);
    expect(arcadeFlightSetup(run).rules.harm).toBeGreaterThan(difficultyAt(RULESETS[ruleset], 7, 'normal').harm);
  },
);

test('Endless goes on past Eclipse, and when the cards have run out', () => {
  const game = playing(runAt({ ruleset: 'original', endless: true }));
  const { run, events } = game;
  while (run.reports.length < 24) {
    winUntil(game, 'route');
    expect(new Set(run.ways).size).toBe([6, 7].includes(run.reports.length) ? 1 : 2);
    winUntil(game, 'fight');
  }
  expect(run.cards.toSorted()).toEqual(ORIGINAL_CARDS.toSorted());
  expect(events('stage').filter(({ stage }) => stage === 'finale')).toEqual([]);
  expect(hashState(reloaded(run))).toBe(hashState(run));
});
