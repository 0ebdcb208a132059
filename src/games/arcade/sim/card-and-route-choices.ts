// Deals the choices of cards and of worlds, and applies a chosen card.

import type { CardName } from '../content/cards';
import { rulesetOf } from '../content/rulesets';
import { WORLD_NUMBERS, WORLDS } from '@/space/content/worlds';
import { pickDistinct, roll } from '@/engine/sim/dice';
import { refitShip } from './flight-setup';
import { diceFor, type ArcadeEvent, type ArcadeState } from './state';

const HAND_SIZE = 3;
const LAST_WORLD = WORLDS.length;

function availableCards(run: ArcadeState): CardName[] {
  return rulesetOf(run).cardPool.filter((card) => !run.cards.includes(card) && !run.withheld.includes(card));
}

/** Deals three cards. If possible one is from the build of the last card taken, so that a build can be followed. */
export function dealHand(run: ArcadeState): CardName[] {
  const dice = diceFor(run, 'cards');
  const { cards, cardPool } = rulesetOf(run);
  // The whole pool is shuffled, so that runs of one seed are dealt alike however their cards differ.
  const shuffled = pickDistinct(dice, cardPool, cardPool.length).filter((card) => availableCards(run).includes(card));
  const latest = run.cards.at(-1);
  const sameBuild = shuffled.find((card) => latest && cards[card].build === cards[latest].build);
  return [...new Set([...shuffled.slice(0, HAND_SIZE - 1), sameBuild ?? [], ...shuffled].flat())].slice(0, HAND_SIZE);
}

function tossCoin(run: ArcadeState, events: ArcadeEvent[]): void {
  const dice = diceFor(run, 'luck');
  // The first roll is the one that Loaded Dice showed for this wave, which would give the toss away.
  roll(dice);
  if (roll(dice) < 0.5) {
    run.flight.kit.salvage = Math.floor(run.flight.kit.salvage / 2);
    events.push({ type: 'tails' });
    return;
  }
  const won = pickDistinct(dice, availableCards(run), 2);
  run.cards.push(...won);
  for (const card of won) events.push({ type: 'heads', card });
}

export function takeCard(run: ArcadeState, card: CardName, events: ArcadeEvent[]): void {
  run.cards.push(card);
  events.push({ type: 'card', card });
  if (card === 'coinToss') tossCoin(run, events);
  refitShip(run);
}

/** Freeing Eclipse ends a run, unless it is Endless. */
export function isLastWorld({ world, endless }: ArcadeState): boolean {
  return world === LAST_WORLD && !endless;
}

/** Two of the worlds still to be flown, then the one that is left, then Eclipse. Past Eclipse, any two. */
export function nextWorldChoices(run: ArcadeState): number[] {
  const flown = run.reports.map(({ world }) => world);
  const left = flown.includes(LAST_WORLD)
    ? WORLD_NUMBERS.filter((world) => !flown.slice(-3).includes(world))
    : WORLD_NUMBERS.slice(1, -1).filter((world) => !flown.includes(world));
  return left.length > 0 ? pickDistinct(diceFor(run, 'ways'), left, 2) : [LAST_WORLD];
}
