// The bots stand in for players, so each is held to a player's limits.

import { expect, test } from 'vitest';
import { createDice } from '@/engine/sim/dice';
import { TICK_SECONDS } from '@/engine/sim/ticks';
import { arcadeBot } from '@/games/arcade/bot/arcade-bot';
import { cardWorth, chooseFromHand } from '@/games/arcade/bot/card-choice';
import { CARDS, EVOLUTION_NAMES } from '@/games/arcade/content/cards';
import { arcadeFlightSetup } from '@/games/arcade/sim/flight-setup';
import { arcadeScene } from '@/games/arcade/sim/scene';
import { observe } from '@/space/bot/observation';
import { addRaider } from '@/space/sim/spawn';
import { seconds, seeds } from '@tests/space/sim/scenario';
import { playing, runAt } from './run-scenario';

const addChaser = (run, y) =>
  addRaider({ state: run.flight, rules: arcadeFlightSetup(run).rules }, 'chaser', { x: 0, y });

/** The least time from a raider's appearing to any change in what the bot does, over the moments that it might appear at. */
function quickestAnswerMs(skill) {
  const delays = Array.from({ length: 46 }, (_, appearsAt) => {
    const [calm, alarmed] = [runAt(), runAt()];
    const [undisturbed, watcher] = [arcadeBot(skill, 1), arcadeBot(skill, 1)];
    for (let tick = 0; tick < seconds(5); tick++) {
      if (tick === appearsAt) addChaser(alarmed, -90);
      if (JSON.stringify(undisturbed(calm)) !== JSON.stringify(watcher(alarmed))) return tick - appearsAt;
    }
    return Infinity;
  });
  return Math.round(Math.min(...delays) * TICK_SECONDS * 1000);
}

test.each([
  ['novice', 300],
  ['average', 250],
  ['expert', 150],
])('the %s bot answers a new raider no sooner than %i ms after it appears', (skill, milliseconds) => {
  expect(quickestAnswerMs(skill)).toBe(milliseconds);
});

test('a bot is not told of a raider that is off the screen', () => {
  const run = runAt();
  const [near] = [200, 800].map((y) => addChaser(run, y));
  expect(observe(arcadeScene(run)).raiders.map(({ id }) => id)).toEqual([near.id]);
});

test('the expert spends one repair kit on one wound, though it decides again before the first has landed', () => {
  const { run, player, kit, step } = playing(runAt());
  const bot = arcadeBot('expert', 1);
  player.hull = player.maxHull * 0.4;
  const kits = kit.supplies.repair;
  for (let tick = 0; tick < seconds(1); tick++) step(bot(run));
  expect(kit.supplies.repair).toBe(kits - 1);
});

test.each(EVOLUTION_NAMES)(
  'holding half of %s, the expert takes the other half before a card of any other pair',
  (evolution) => {
    const { from, partner } = CARDS[evolution].evolves;
    const run = runAt({ cards: [from, from] });
    const others = EVOLUTION_NAMES.filter((other) => other !== evolution).map((other) => CARDS[other].evolves.partner);
    expect(cardWorth(run, partner)).toBeGreaterThan(Math.max(...others.map((other) => cardWorth(run, other))));
    expect(chooseFromHand({ ...run, hand: [others[0], partner, others[1]] }, createDice(1), 1)).toEqual({
      type: 'card',
      card: partner,
    });
  },
);

test('a bot from which builds are withheld takes any card of a hand, even over an evolution', () => {
  const run = { ...runAt(), stage: 'cards', hand: [EVOLUTION_NAMES[0], 'leech', 'echo'] };
  const taken = (withheld) =>
    new Set(seeds(30, 30).map((seed) => arcadeBot('average', seed, withheld)(run).order.card));
  expect(taken('builds')).toEqual(new Set(run.hand));
  expect(taken()).toEqual(new Set([EVOLUTION_NAMES[0]]));
});
