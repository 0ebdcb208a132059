// A Sortie's chart and stops.

import { inPlay, type ProbeModule } from '@/engine/game/probe-screens';
import { seconds } from '@/engine/sim/ticks';
import { NO_COMMAND } from '@/space/sim/command';
import type { StopName } from '../content/sortie';
import { availableCards, topRankOf } from '../sim/card-pool';
import { arcade } from '../sim/game';
import { refitShip } from '../sim/flight-setup';
import { nextWorldChoices } from '../sim/route';
import { chartOf, legsAhead } from '../sim/sortie/chart';
import { newTally, type ArcadeState } from '../sim/state';
import { describeCard } from '../text/cards';
import { holding, type ArcadeClip } from './fight-scenes';

/** A Sortie at its chart, having taken the upper leg to each of the worlds freed. */
export function sortieAtChart(freed: number, seed = 1): ArcadeState {
  const run = arcade.create({ seed, ruleset: 'sortie' });
  for (const [world = run.world] of chartOf(run).columns.slice(0, freed)) {
    run.reports.push({ ...newTally(), ticks: seconds(170), world, grade: freed > 1 ? 'A' : 'S', bonus: 6000 });
    Object.assign(run, { world, wave: 'flagship', score: 48_200 * freed });
  }
  if (freed > 0) {
    run.cards = ['ricochet', 'ricochet', 'hairTrigger', 'temper', 'echo'];
    run.flight.kit.salvage = 180;
    refitShip(run);
  }
  run.ways = nextWorldChoices(run);
  return run;
}

/** The first Sortie, by seed, that can begin with this stop or come to it after one world, at that stop. */
export function sortieAtStop(stop: StopName, firstSeed = 1): ArcadeState {
  const run = sortieAtChart(stop === 'armoury' ? 0 : 1, firstSeed);
  const leg = legsAhead(run).find((one) => one.stop === stop);
  if (!leg) return sortieAtStop(stop, firstSeed + 1);
  arcade.step(run, { ...NO_COMMAND, order: { type: 'world', world: leg.to } });
  return run;
}

/** Offers the cards with the most words. */
function withLongestPrizes(run: ArcadeState): ArcadeState {
  const prizes = availableCards(run)
    .map((card) => ({ card, rank: topRankOf(run, card) }))
    .toSorted((a, b) => describeCard(b.card, b.rank).length - describeCard(a.card, a.rank).length);
  run.sortie?.stop?.offers.forEach((offer, index) => (offer.prizes = prizes.slice(index, index + 1)));
  return run;
}

function still(state: ArcadeState): ArcadeClip {
  return { state, commands: holding({}, 2) };
}

export const SORTIE_SCREENS: ProbeModule['screens'] = {
  'sortie-start': inPlay(() => still(sortieAtChart(0))),
  'sortie-route': inPlay(() => still(sortieAtChart(2, 2))),
  'sortie-ambush': inPlay(() => still(withLongestPrizes(sortieAtStop('ambush')))),
  'sortie-shrine': inPlay(() => still(sortieAtStop('shrine'))),
  'sortie-trader': inPlay(() => still(sortieAtStop('trader'))),
};
