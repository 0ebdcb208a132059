// Short flights that measure the storm's and the ordnance's weapons.

import { expect, test } from 'vitest';
import { distance, offset, ORIGIN } from '@/engine/sim/vector';
import { CARD_NAMES, CARDS } from '@/games/arcade/content/cards';

import { dummyAt, seconds } from '@tests/space/sim/scenario';
import { arena, reloaded, runAt, TOUGH } from '../run-scenario';
import { copies } from './card-claims';

export const postAt = (x, y) => dummyAt(x, y, 1e6);

/** So many tough raiders, evenly round the ship. */
export const ringOfPosts = (count, metres) =>
  Object.fromEntries(
    Array.from({ length: count }, (_, index) => {
      const { x, y } = offset(ORIGIN, (index * 2 * Math.PI) / count, metres);
      return [`post${index}`, postAt(x, y)];
    }),
  );

/** Flies with every raider held at its place beside the ship. */
export function escorted(cards, things, during, { eachTick = () => {}, ...command } = {}) {
  const game = arena(things, { cards });
  const places = game.state.raiders.map((raider) => [raider, raider.x, raider.y]);
  const { player } = game;
  Object.assign(player, TOUGH);
  game.fly(command, seconds(during), () => {
    for (const [raider, x, y] of places)
      Object.assign(raider, { x: player.x + x, y: player.y + y, vx: player.vx, vy: player.vy });
    eachTick(game);
  });
  return game;
}

/** Gathers the events of each tick, as `{ tick, count }`. */
export const volleysOf = (events) =>
  [...new Set(events.map(({ tick }) => tick))].map((tick) => ({
    tick,
    count: events.filter((event) => event.tick === tick).length,
  }));

export const damageIn = (game, target) => game.events('hit', target).reduce((sum, { damage }) => sum + damage, 0);

/** The greatest distance of a raider's edge, within 3 m, at which something is so. */
export function expectReach(metres, holdsAt) {
  expect([holdsAt(metres - 3), holdsAt(metres + 3)]).toEqual([true, false]);
}

/** Flies straight inside a ring of raiders, with the pulse charged. `most` is the most things alive at once. */
function brawl(cards) {
  let most = 0;
  const things = { ...ringOfPosts(7, 160), near: postAt(30, 90) };
  const game = escorted(cards, things, 7, {
    y: 22,
    eachTick({ run, state: { shots, waves, crafts } }) {
      most = Math.max(most, shots.length + waves.length + crafts.length + run.devices.length);
    },
  });
  const damage = game.state.raiders.reduce((sum, raider) => sum + damageIn(game, raider), 0);
  return { ...game, most, damage };
}

/** What holds for every weapon of a build. `inert` are its cards that harm nothing by themselves. */
export function testWeaponsOf(build, inert) {
  const cards = CARD_NAMES.filter((card) => CARDS[card].build === build);
  const weapons = cards.filter((card) => !inert.includes(card));
  const top = (card) => copies(card, CARDS[card].ranks.length);

  test.each(weapons.filter((card) => !CARDS[card].evolves))('each rank of %s deals more than the last', (card) => {
    const [first, second, third] = [1, 2, 3].map((rank) => brawl(copies(card, rank)).damage);
    expect(first).toBeGreaterThan(0);
    expect(second).toBeGreaterThan(first * 1.2);
    expect(third).toBeGreaterThan(second * 1.2);
  });

  test.each(cards.filter((card) => CARDS[card].evolves))('%s outdoes the card that it replaces', (card) => {
    const { from } = CARDS[card].evolves;
    const alone = (held) => damageIn(escorted(held, { target: postAt(0, -150) }, 10));
    const evolved = brawl([card]);
    expect(evolved.damage).toBeGreaterThan(brawl(top(from)).damage * 1.3);
    expect(alone([card])).toBeGreaterThan(alone(top(from)) * 1.5);
    expect(evolved.most).toBeLessThan(60);
  });

  test.each(weapons)('%s gains from Hot Load and from Squall', (card) => {
    const plain = brawl(top(card)).damage;
    expect(brawl([...top(card), ...top('hotLoad')]).damage).toBeGreaterThan(plain * 1.8);
    expect(brawl([...top(card), ...top('squall')]).damage).toBeGreaterThan(plain * 1.1);
  });

  test('no card of the build hurts a raider that is off the screen', () => {
    const game = escorted(cards.filter((card) => card !== 'bigBang').flatMap(top), ringOfPosts(8, 440), 4);
    expect(game.events('hit')).toEqual([]);
  });

  test('the whole build at once stays bounded, and its devices can be saved', () => {
    const game = brawl([...cards.flatMap(top), ...(build === 'storm' ? [] : top('squall'))]);
    expect(game.most).toBeLessThan(140);
    expect(reloaded({ ...runAt(), devices: game.run.devices, counters: game.run.counters }).devices).toHaveLength(
      game.run.devices.length,
    );
    for (const device of game.run.devices) expect(distance(device, game.player)).toBeLessThan(2500);
  });
}
