import { expect, test } from 'vitest';
import { CARD_NAMES, CARDS } from '@/games/arcade/content/cards';
import { GUN_NAMES } from '@/space/content/guns';
import { offset, ORIGIN } from '@/engine/sim/vector';
import { quantiseStick } from '@/space/sim/command';
import { addRaider } from '@/space/sim/spawn';
import { CARD_EFFECTS } from '@/games/arcade/sim/card-effects';
import { arcadeFlightSetup } from '@/games/arcade/sim/flight-setup';
import { playing, reloaded, runAt } from './run-scenario';
import { LONG, seconds } from '@tests/space/sim/scenario';

const hasHook = (card, hook) => hook in (CARD_EFFECTS[card] ?? {});

test('there are 40 cards of three sorts, and half or more change behaviour', () => {
  const behavioural = CARD_NAMES.filter((card) => hasHook(card, 'tick') || hasHook(card, 'react'));
  expect(CARD_NAMES.length).toBeGreaterThanOrEqual(40);
  expect(behavioural.length).toBeGreaterThanOrEqual(CARD_NAMES.length / 2);
  expect(new Set(CARD_NAMES.map((card) => CARDS[card].sort))).toEqual(new Set(['boon', 'trade-off', 'gamble']));
});

/** A brawl that sets off every kind of card effect. Returns the most events of any tick. */
function brawl(setup, duration) {
  const run = runAt(setup);
  const { state, player, kit, step } = playing(run);
  state.rocks = [];
  let busiest = 0;
  for (let tick = 0; tick < seconds(duration); tick++) {
    if (tick % seconds(1.5) === 0) {
      ['chaser', 'splitter', 'shooter', 'missileBoat'].forEach((model, index) => {
        addRaider({ state, rules: arcadeFlightSetup(run).rules }, model, offset(player, index * 1.6, 70 + index * 30));
      });
      Object.assign(player, { hull: player.maxHull * 0.34, shield: 1 });
      kit.pulseCharge = 1;
    }
    run.stageTicks = 0;
    player.hull = Math.max(player.hull, player.maxHull * 0.3);
    const stick = quantiseStick(offset(ORIGIN, tick / 20, 1));
    const events = step({ ...stick, pulse: tick % 90 === 25, turbo: tick % 90 > 55, brake: tick % 90 > 80 });
    busiest = Math.max(busiest, events.length);
  }
  // The schema refuses any NaN or Infinity.
  reloaded(run);
  return busiest;
}

test('no pair of cards feeds itself without end, or spoils the run', () => {
  // In the short form, the pairs of those that answer an event, which are the ones that could loop.
  const cards = LONG ? CARD_NAMES : CARD_NAMES.filter((card) => hasHook(card, 'react'));
  const pairs = cards.flatMap((card, index) => cards.slice(index + 1).map((other) => [card, other]));
  expect(Math.max(...pairs.map((pair) => brawl({ cards: pair }, 1.9)))).toBeLessThan(100);
});

test.each(GUN_NAMES)('nor does every card at once, with the %s', (gun) => {
  const world = GUN_NAMES.indexOf(gun) + 1;
  expect(brawl({ cards: CARD_NAMES, guns: { [gun]: 1 }, world }, LONG ? 60 : 3)).toBeLessThan(300);
});
