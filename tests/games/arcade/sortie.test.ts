import { describe, expect, test } from 'vitest';
import { createDice, pick, roll } from '@/engine/sim/dice';
import { chooseSortieOrder } from '@/games/arcade/bot/sortie-choices';
import { CARDS } from '@/games/arcade/content/cards';
import { RULESETS } from '@/games/arcade/content/rulesets';
import { BRANCH_STOPS, SORTIE_PLAN, STOP_NAMES, VOWS } from '@/games/arcade/content/sortie';
import { SORTIE_WORLDS } from '@/games/arcade/content/sortie-length';
import { sortieAtChart, sortieAtStop } from '@/games/arcade/devtools/sortie-screens';
import meta from '@/games/arcade/meta';
import { openPairings, readyEvolutions, topRankOf } from '@/games/arcade/sim/card-pool';
import { arcadeFlightSetup } from '@/games/arcade/sim/flight-setup';
import { arcade } from '@/games/arcade/sim/game';
import { evolutionsOf, rankOf } from '@/games/arcade/sim/held-cards';
import { statBonus, statFactor } from '@/games/arcade/sim/modifiers';
import { worldCountOf } from '@/games/arcade/sim/route';
import { chartOf, legsAhead, legStatusOf } from '@/games/arcade/sim/sortie/chart';
import { difficultyOf, MENU_STAGES, RUN_STAGES } from '@/games/arcade/sim/state';
import { canContinueAsEndless } from '@/games/arcade/sim/world-travel';
import { WORLD_NUMBERS } from '@/space/content/worlds';
import { playing, reloaded, runAt, winUntil } from './run-scenario';

const seeds = (count) => Array.from({ length: count }, (_, index) => index + 1);
const newSortie = (setup) => arcade.create({ seed: 1, ruleset: 'sortie', ...setup });
const offersOf = (run) => run.sortie.stop.offers;
const accept = (game, { id }) => game.order({ type: 'accept', offer: id });
const LEAVE = { type: 'leave', stage: 'stop' };

/** The first stop of a kind, by seed, that has an offer like this. */
function offered(stop, isWanted) {
  for (const seed of seeds(60)) {
    const run = sortieAtStop(stop, seed);
    const offer = offersOf(run).find(isWanted);
    if (offer) return { game: playing(run), run, offer };
  }
  throw new Error(`No ${stop} has an offer for which ${isWanted}`);
}

describe('the chart', () => {
  test('any world can come first, second or last, and none twice', () => {
    const charts = seeds(80).map((seed) => chartOf({ seed }).columns);
    for (const columns of charts) expect(new Set(columns.flat()).size).toBe(6);
    for (const column of [0, 1, 2])
      expect(new Set(charts.flatMap((columns) => columns[column]))).toEqual(new Set(WORLD_NUMBERS));
  });

  test('it has every kind of stop, two kinds at each fork, and no kind twice on a way through', () => {
    for (const seed of seeds(30)) {
      const { legs, columns } = chartOf({ seed });
      const stopsFrom = (world) => legs.filter(({ from }) => from === world).map(({ stop }) => stop);
      expect(new Set(legs.map(({ stop }) => stop))).toEqual(new Set(STOP_NAMES));
      for (const world of columns.slice(0, 2).flat()) expect(new Set(stopsFrom(world)).size).toBe(2);
      for (const { to, stop } of legs) expect(stopsFrom(to)).not.toContain(stop);
    }
  });

  test('a choice closes the other branch', () => {
    const statuses = (run) => chartOf(run).legs.map((leg) => legStatusOf(run, leg));
    expect(statuses(sortieAtChart(1))).toEqual(['flown', 'next', 'next', 'beyond', 'beyond', 'beyond', 'beyond']);
    const run = sortieAtChart(2);
    expect(statuses(run)).toEqual(['flown', 'flown', 'closed', 'next', 'next', 'closed', 'closed']);
    playing(run).order({ type: 'world', world: chartOf(run).columns[2][2] });
    expect(run.stage).toBe('route');
  });
});

describe('a Sortie', () => {
  test('opens on its chart, with no depot to go back to, and has a head start', () => {
    const game = playing(newSortie());
    const { run } = game;
    game.order({ type: 'backToDepot' });
    expect(run).toMatchObject({ stage: 'route', ways: chartOf(run).columns[0], outfit: { owned: { cannon: 2 } } });
    game.order({ type: 'world', world: run.ways[0] });
    const cards = offersOf(run).map(({ prizes }) => prizes[0].card);
    expect(new Set(cards.map((card) => CARDS[card].build)).size).toBe(3);
    expect(openPairings(run).map(({ from }) => from)).toEqual(expect.arrayContaining(cards));
    accept(game, offersOf(run)[1]);
    expect(run.stage).toBe('lull');
    expect(rankOf(run, cards[1])).toBe(2);
  });

  test.each([0, 2])('ends with its third flagship, with Eclipse in place %i, and is never Endless', (place) => {
    const seed = seeds(80).find((one) => chartOf({ seed: one }).columns[place][0] === 8);
    const game = playing(newSortie({ seed, endless: true }));
    const { run } = winUntil(game, 'won');
    expect(run.reports.map(({ world }) => world)).toEqual(chartOf(run).columns.map(([world]) => world));
    expect(game.events('stage').slice(-3)).toMatchObject([{ stage: 'tally' }, { stage: 'finale' }, { stage: 'won' }]);
    expect([run.endless, canContinueAsEndless(run)]).toEqual([false, false]);
    expect(canContinueAsEndless({ ...runAt(), stage: 'won' })).toBe(true);
  });

  test('fights each world at a step of the long run, whichever world it is', () => {
    for (const seed of seeds(3)) {
      const game = playing(newSortie({ seed }));
      for (const step of SORTIE_PLAN.steps) {
        expect(difficultyOf(winUntil(game, 'fight').run)).toEqual(difficultyOf(runAt({ step })));
        winUntil(game, 'tally');
      }
    }
  });

  test('is counted in threes, on the title too', () => {
    expect([worldCountOf(newSortie()), worldCountOf(runAt())]).toEqual([SORTIE_WORLDS, 8]);
    expect(meta.describeSave(newSortie())).toContain('world 1 of 3');
    expect(meta.describeSave(sortieAtChart(1))).toContain('world 1 of 3');
    expect(meta.describeSave(sortieAtStop('shrine'))).toContain('world 2 of 3');
    expect(meta.describeSave(runAt())).toContain('world 1 of 8');
  });
});

describe.each(STOP_NAMES)('the %s', (stop) => {
  test('has three offers, and costs nothing to decline', () => {
    const run = sortieAtStop(stop);
    const { cards, outfit, flight, bar } = structuredClone(run);
    expect(offersOf(run)).toHaveLength(3);
    playing(run).order(LEAVE);
    expect(run).toMatchObject({ stage: 'lull', cards, outfit, flight, bar });
    expect(run.sortie).toMatchObject({ stop: null, vows: [], dare: null, ambush: null });
  });

  test('resumes from a save', () => {
    const run = sortieAtStop(stop);
    const copy = reloaded(run);
    for (const one of [run, copy]) {
      const game = playing(one);
      accept(game, offersOf(one)[1]);
      game.order(LEAVE);
      game.fly({ next: true, x: 40 }, 120);
    }
    expect(reloaded(copy)).toEqual(reloaded(run));
  });

  test('gives nothing more for a second tap, or for an order meant for another stop', () => {
    const [once, twice] = [sortieAtStop(stop), sortieAtStop(stop)];
    const [offer, other] = [offersOf(once)[1], stop === 'trader' ? { id: 99 } : offersOf(once)[2]];
    accept(playing(once), offer);
    for (const one of [offer, offer, other]) accept(playing(twice), one);
    const gains = ({ cards, outfit, sortie, flight, bar }) => [cards, outfit, sortie, flight.kit.salvage, bar.rerolls];
    expect(gains(twice)).toEqual(gains(once));
  });
});

describe('an ambush', () => {
  test('is flown, against its elites in a thicker crowd, and pays only when it is broken', () => {
    const { game, run, offer } = offered('ambush', ({ prizes }) => prizes[0].card === 'halo');
    const calm = statFactor(run, 'crowd');
    accept(game, offer);
    game.step({ next: true });
    expect(run.squads).toHaveLength(3);
    expect(run.squads.flatMap(({ tricks, raiders }) => tricks.slice(0, raiders.length))).toHaveLength(offer.elites);
    expect(statFactor(run, 'crowd')).toBeCloseTo(calm * 1.6);
    expect(rankOf(run, 'halo')).toBe(0);
    run.tally.damageTaken = 500;
    winUntil(game, 'lull');
    expect(game.events('ambushBroken')).toMatchObject([{ card: 'halo' }]);
    expect(rankOf(run, 'halo')).toBe(3);
    expect(readyEvolutions(run)).toEqual(['corona']);
    expect(run).toMatchObject({ wave: 'assault', sortie: { ambush: null }, tally: { ticks: 0, damageTaken: 0 } });
    game.step({ next: true });
    expect(run.squads.length).toBeGreaterThan(3);
  });

  test('pays with another card if a hand has raised its prize meanwhile', () => {
    const { game, run, offer } = offered('ambush', ({ prizes }) => prizes[0].card === 'halo');
    accept(game, offer);
    game.step({ next: true });
    run.cards.push('halo', 'halo', 'halo');
    winUntil(game, 'lull');
    const [{ card }] = game.events('ambushBroken');
    expect([card === 'halo', rankOf(run, card)]).toEqual([false, 3]);
  });
});

describe('a shrine', () => {
  test.each(Object.keys(VOWS))('the vow of %s has its boon and its burden to the end of the run', (vow) => {
    const { game, run, offer } = offered('shrine', (one) => one.vow === vow);
    const unbound = (stat) => statFactor({ ...run, sortie: { ...run.sortie, vows: [] } }, stat);
    accept(game, offer);
    expect(run.flight.player.maxHull).toBe(arcadeFlightSetup(run).rules.ships.scout.hull);
    winUntil(game, 'finale');
    for (const [stat, factor] of Object.entries(VOWS[vow].times))
      expect(statFactor(run, stat)).toBeCloseTo(unbound(stat) * factor);
  });

  test('takes one card, and gives another at top rank', () => {
    const { game, run, offer } = offered('shrine', ({ forfeit }) => forfeit);
    expect(run.cards).toContain(offer.forfeit);
    accept(game, offer);
    expect([rankOf(run, offer.forfeit), rankOf(run, offer.prizes[0].card)]).toEqual([0, 3]);
  });
});

describe('a trader', () => {
  test('sells all that can be paid for, refuses the rest, and waits to be left', () => {
    const run = sortieAtStop('trader');
    const game = playing(run);
    const [card, rerolls, swap] = offersOf(run);
    const before = { rerolls: run.bar.rerolls, rank: rankOf(run, swap.forfeit) };
    game.kit.salvage = card.price - 1;
    expect(accept(game, card)).toMatchObject([{ type: 'refused', refusal: { id: 'lacksSalvage', amount: 1 } }]);
    game.kit.salvage = card.price + rerolls.price;
    for (const offer of [card, rerolls, swap]) accept(game, offer);
    expect(run).toMatchObject({ stage: 'stop', flight: { kit: { salvage: 0 } }, bar: { rerolls: before.rerolls + 3 } });
    const ranks = [card.prizes[0].card, swap.prizes[0].card, swap.forfeit].map((one) => rankOf(run, one));
    expect(ranks).toEqual([2, before.rank + 1, 0]);
  });
});

describe('a dare', () => {
  const hardshipOf = (run) => [arcadeFlightSetup(run).rules.harm, statBonus(run, 'elites'), statFactor(run, 'crowd')];

  test.each([
    ['liveRounds', (run) => evolutionsOf(run).length, ([harm, elites, crowd]) => [harm * 1.7, elites, crowd]],
    [
      'honourGuard',
      (run) => new Set(run.cards.filter((card) => rankOf(run, card) === 3)).size,
      ([harm, elites, crowd]) => [harm, elites + 5, crowd],
    ],
    ['swarmSeason', (run) => run.outfit.owned.cannon - 2, ([harm, elites, crowd]) => [harm, elites, crowd * 2]],
  ])('%s pays at once, and makes one world harder', (dare, prizesOf, harder) => {
    const { game, run, offer } = offered('dare', (one) => one.dare === dare);
    const before = hardshipOf(run);
    expect(prizesOf(run)).toBe(0);
    accept(game, offer);
    expect(prizesOf(run)).toBe(1);
    expect(hardshipOf(run)).toEqual(harder(before).map((value) => expect.closeTo(value)));
    expect(winUntil(game, 'route').run.sortie.dare).toBe(dare);
    expect(winUntil(game, 'stop').run.sortie.dare).toBeNull();
  });
});

function anyOrder(run, dice) {
  return pick(dice, [
    { type: 'accept', offer: Math.floor(roll(dice, 0, run.sortie.offersMade + 1)) },
    { type: 'accept', offer: Math.max(0, run.sortie.offersMade - pick(dice, [1, 2, 3])) },
    { type: 'world', world: pick(dice, WORLD_NUMBERS) },
    { type: 'leave', stage: pick(dice, [...RUN_STAGES, run.stage]) },
    { type: 'card', card: run.hand[0] ?? 'halo' },
    { type: 'buy', index: pick(dice, [0, 1, 2]) },
    { type: pick(dice, ['backToDepot', 'skip', 'reroll', 'dock']) },
  ]);
}

test.each(Object.keys(RULESETS.sortie.starters))('any orders, with any cards, lead a %s to the end', (ship) => {
  for (const seed of seeds(3)) {
    const dice = createDice(seed * 31 + ship.length);
    const withheld = RULESETS.sortie.cardPool.filter(() => roll(dice) < (seed - 1) / 2);
    const game = playing(newSortie({ seed: seed + ship.length * 3, ship, withheld }));
    const { run } = game;
    for (let orders = 0; run.stage !== 'won'; orders++) {
      expect(orders).toBeLessThan(3000);
      if (!MENU_STAGES.includes(run.stage)) winUntil(game, run.stage === 'finale' ? 'won' : 'tally');
      if (run.stage === 'depot') game.kit.salvage = pick(dice, [0, 100, 900]);
      const [stage, accepted] = [run.stage, game.events('accepted').length];
      game.order(anyOrder(run, dice));
      if (run.stage === stage && game.events('accepted').length === accepted) continue;
      expect(reloaded(run).stage).toBe(run.stage);
      expect(run.sortie.stop !== null).toBe(run.stage === 'stop');
      expect(
        run.cards.filter((card) => withheld.includes(card) && !RULESETS.sortie.starters[ship].cards?.includes(card)),
      ).toEqual([]);
      expect(run.cards.every((card) => rankOf(run, card) <= topRankOf(run, card))).toBe(true);
      expect(game.kit.salvage).toBeGreaterThanOrEqual(0);
    }
    expect(run.reports).toHaveLength(3);
  }
});

describe('a bot', () => {
  test.each(BRANCH_STOPS)('gets past the %s, careful or not', (stop) => {
    for (const careful of [true, false]) {
      const game = playing(sortieAtStop(stop));
      const dice = createDice(1);
      game.until(
        () => game.run.stage === 'lull',
        0.1,
        () => ({ order: chooseSortieOrder(game.run, dice, careful) }),
      );
      if (careful) expect(game.events('accepted').length).toBeGreaterThan(0);
      expect(game.events('refused')).toEqual([]);
    }
  });

  test('takes a leg of the chart, and leaves other stages and runs alone', () => {
    const [run, dice] = [sortieAtChart(1), createDice(1)];
    expect(legsAhead(run).map(({ to }) => to)).toContain(chooseSortieOrder(run, dice, true).world);
    expect(chooseSortieOrder({ ...run, stage: 'depot' }, dice, true)).toBeNull();
    expect(chooseSortieOrder({ ...runAt(), stage: 'route' }, dice, true)).toBeNull();
  });
});
