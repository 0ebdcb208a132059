import { expect, test } from 'vitest';
import { FLAGSHIPS } from '@/space/content/flagships';
import { distance, offset } from '@/engine/sim/vector';
import { telegraphOf } from '@/space/sim/flagship/telegraph';
import { applyDamage } from '@/space/sim/damage';
import { arcadeFlightSetup } from '@/games/arcade/sim/flight-setup';
import { runAt } from '@tests/games/arcade/run-scenario';
import { raiderAt, rockAt, scenario, seconds, seeds } from '../scenario';

const duel = (options, changes) => scenario({ flagship: raiderAt('tollkeeper', 0, 280, changes) }, options);
test.each(seeds(5, 40))('a pilot who sits still is hit by the ring, and never opens the core (seed %i)', (seed) => {
  const { player, fly, events } = duel({ seed });
  fly({}, seconds(3.2));
  expect([events('hit', player).length, events('opened').length]).toEqual([1, 0]);
});

test('slipping through the gap opens the core for a while, and the guns then do their whole harm', () => {
  const { flagship, state, rules, player, fly, events } = duel({ armed: true });
  fly({}, seconds(1));
  const telegraph = telegraphOf(state, rules);
  Object.assign(player, offset(telegraph, telegraph.direction, 250), { heading: telegraph.direction + Math.PI });
  fly({}, seconds(2));
  const hits = events('hit', flagship);
  expect([events('opened').length, events('hit', player).length]).toEqual([1, 0]);
  expect(hits.at(-1).damage / hits[0].damage).toBeCloseTo(1 / (1 - FLAGSHIPS.tollkeeper.guard));
  expect([hits[0].landed, hits.at(-1).landed]).toEqual(['armour', 'hull']);
  player.x += 2000;
  fly({}, seconds(5));
  expect(flagship.guard).toBe(FLAGSHIPS.tollkeeper.guard);
});

test('it ploughs through a rock that is in its way', () => {
  const { state, flagship, fly } = scenario({
    flagship: raiderAt('tollkeeper', 0, 900),
    rock: rockAt('asteroid', 0, 600, 70),
  });
  fly({}, seconds(6));
  expect([state.rocks.length, flagship.y < 420]).toEqual([0, true]);
});

test('stasis slows the gap with the bolts on either side of it', () => {
  const { state, flagship, fly, events } = duel();
  while (events('fire').length === 0) fly();
  fly({ stasis: true }, seconds(2));
  const gap = state.waves.find(({ kind }) => kind === 'gap');
  const edges = [state.shots[0], state.shots.at(-1)].map((bolt) => distance(bolt, flagship));
  expect(gap.radius).toBeLessThan(250);
  expect(gap.radius).toBeCloseTo((edges[0] + edges[1]) / 2, -1);
});

test('flying into it hurts every time', () => {
  const { player, fly, events } = duel();
  fly({ y: 31 }, seconds(6), () => Object.assign(player, { hull: 100, graceTicks: 0 }));
  expect(events('hit', player).filter(({ cause }) => cause === 'ram').length).toBeGreaterThan(2);
});

test('in the arcade a duel that drags on past three minutes hurts more and more', () => {
  const harm = [0, 180, 190].map((age) => {
    const { state, rules, player } = duel();
    state.duel.ageTicks = seconds(age);
    applyDamage({ state, rules: { ...rules, fury: arcadeFlightSetup(runAt({})).rules.fury }, events: [] }, player, {
      x: 0,
      y: 0,
      damage: 10,
      cause: 'shot',
    });
    return player.maxShield - player.shield;
  });
  expect(harm).toEqual([10, 10, 20]);
});
