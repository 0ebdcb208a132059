// What holds for the gun, pulse and speed cards as a whole.

import { expect, test } from 'vitest';
import { CARDS, EVOLUTION_NAMES } from '@/games/arcade/content/cards';
import { EAST, raiderAt, seconds } from '@tests/space/sim/scenario';
import { arena } from '../run-scenario';
import { copies } from './card-claims';
import { damageInBrawl, escorted } from './weapon-measurements';

const EVOLUTIONS = EVOLUTION_NAMES.filter((card) => ['guns', 'pulse', 'speed'].includes(CARDS[card].build));

test.each(EVOLUTIONS)('%s outdoes the card that it replaces', (evolution) => {
  const { from, partner } = CARDS[evolution].evolves;
  const before = [...copies(from, 3), partner];
  expect(damageInBrawl([...before, evolution])).toBeGreaterThan(damageInBrawl(before) * 1.5);
});

test.each(['tailGunner', 'prism', 'broadside', 'heartbeat', 'tuningFork', 'volley', 'caltrops', 'bowWave', 'lasso'])(
  'each rank of %s deals far more than the one before',
  (card) => {
    const [none, first, second, third] = [0, 1, 2, 3].map((rank) => damageInBrawl(copies(card, rank)));
    expect(first).toBeGreaterThan(none);
    expect(second - none).toBeGreaterThan((first - none) * 1.4);
    expect(third - none).toBeGreaterThan((second - none) * 1.4);
  },
);

test.each(EVOLUTIONS)('%s hurts nothing beyond the side of a phone', (evolution) => {
  const far = [
    [380, 0],
    [0, 380],
    [0, -380],
  ];
  expect(escorted([evolution, CARDS[evolution].evolves.partner], far, EAST, 4).struck).toEqual([false, false, false]);
});

test('a ship that rams at cruise can still be hurt for most of the time', () => {
  const game = arena({}, { cards: copies('batteringRam', 3) });
  let graced = 0;
  game.fly(EAST, seconds(6), () => {
    const { player, state } = game;
    state.raiders = [];
    raiderAt('dummy', player.x + 5, player.y + 45, { hull: 1e6, maxHull: 1e6 })(game);
    graced += Math.sign(player.graceTicks);
  });
  expect(graced).toBeGreaterThan(0);
  expect(graced).toBeLessThan(seconds(6) * 0.4);
});

test.each([['heartbeat'], ['bowWave'], ['afterburner', 'afterburner'], ['carillon'], ['comet'], ['sonicBoom']])(
  'the waves of %s set off none of the missiles of the ship',
  (...cards) => {
    const game = arena({ far: raiderAt('dummy', 200, 600) }, { cards: [...cards, 'volley'] });
    game.fly(EAST, seconds(1));
    game.fly({ ...EAST, pulse: true }, seconds(0.8));
    expect(game.state.shots.filter(({ kind }) => kind === 'missile')).toHaveLength(5);
  },
);
