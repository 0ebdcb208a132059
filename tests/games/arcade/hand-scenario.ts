// A run with a bar and no crowd, to try hands in.

import { CARDS, EVOLUTION_NAMES } from '@/games/arcade/content/cards';
import { RULESETS } from '@/games/arcade/content/rulesets';
import { barSizeOf } from '@/games/arcade/sim/salvage-bar';
import { seconds } from '@tests/space/sim/scenario';
import { playing, runAt, TOUGH } from './run-scenario';

export const { cardPool: POOL, hands: HANDS } = RULESETS.second;
/** Coin Toss hands out other cards, which would blur a count of what was taken. */
const NO_WINDFALLS = ['coinToss'];

export const atTopRank = (card) => Array.from({ length: HANDS.ranks }, () => card);
export const allBut = (...cards) => POOL.filter((card) => !cards.includes(card));

/** The cards that make an evolution ready. */
export function pairFor(evolution) {
  const { from, partner } = CARDS[evolution].evolves;
  return [...atTopRank(from), partner];
}

/** The cards of a run that has taken these evolutions. */
export const evolved = (count) => EVOLUTION_NAMES.slice(-count).flatMap((one) => [...pairFor(one), one]);

/** Fills the bar, as if the last hand were long past, and flies one tick. */
export function fillAndStep({ run, step }, command) {
  Object.assign(run.bar, { salvage: barSizeOf(run), ticks: seconds(30) });
  return step(command);
}

/** `hands` is how many have been answered. */
export function withBar({ hands = 1, ...setup } = {}) {
  const run = runAt({ withheld: NO_WINDFALLS, ...setup, quiet: false });
  run.crowd = null;
  run.bar.hands = hands;
  return playing(run);
}

export function atHand(setup) {
  const game = withBar(setup);
  fillAndStep(game);
  return game;
}

/** Takes a card from each of some hands, or until no hand comes. Returns the hands. */
export function playHands(game, count, choose = (hand) => hand[0]) {
  const { run, player, order } = game;
  const hands = [];
  while (hands.length < count) {
    Object.assign(player, TOUGH);
    fillAndStep(game);
    if (run.stage !== 'cards') break;
    hands.push([...run.hand]);
    order({ type: 'card', card: choose(run.hand) });
  }
  return hands;
}
