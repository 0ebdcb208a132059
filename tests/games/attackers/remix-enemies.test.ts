// What each of Remix's troopers does, and what answers it.

import { expect, test } from 'vitest';
import { HALF_WIDTHS } from '@/games/attackers/content/remix/enemies';
import { seconds } from '@tests/space/sim/scenario';
import { duel, ofType } from './scenario';

const kindsIn = ({ enemies }) => enemies.map(({ kind }) => kind);

test.each(['dart', 'stinger', 'lancer', 'warden', 'jailer', 'phantom', 'weaver', 'hornet'])(
  'a %s kills a ship that stands still, and only after a tell',
  (kind) => {
    const events = duel(kind).playUntil('shipLost');
    expect(events.map(({ type }) => type).filter((type) => ['tell', 'strike'].includes(type))[0]).toBe('tell');
  },
);

test.each([
  ['stinger', 20],
  ['lancer', 16],
  ['jailer', 30],
])('a %s misses a ship that steps aside by %i as it tells', (kind, step) => {
  const { state, play, playUntil, enemy } = duel(kind);
  playUntil('tell');
  state.lullTicks = 1e6;
  play({ to: 112 + step }, seconds(6));
  expect([state.lives, enemy.mode]).toEqual([3, 'parked']);
});

test('a dart that misses leaves by the bottom, and comes back to its place from the top', () => {
  const { state, play, playUntil, enemy } = duel('dart', { ship: { safeTicks: 1e6 } });
  playUntil('strike');
  state.lullTicks = 1e6;
  const heights = Array.from({ length: seconds(5) }, () => (play(), enemy.y));
  expect([Math.min(...heights) < 0, Math.max(...heights) > 288, enemy.mode]).toEqual([true, true, 'parked']);
});

test('a pod bursts into two mites, which leave for good if they miss', () => {
  const { state, play, shoot } = duel('pod', { calm: true, ship: { safeTicks: 1e6 } });
  shoot();
  shoot();
  expect(kindsIn(state)).toEqual(['mite', 'mite']);
  play({}, seconds(5));
  expect(state.enemies).toEqual([]);
});

test('a warden’s shield stops all but a piercing shot, until it opens to fire', () => {
  const shut = duel('warden', { calm: true });
  expect([ofType(shut.shoot(), 'blocked').length, shut.enemy.hull]).toEqual([1, 2]);
  expect(ofType(shut.shoot(shut.enemy, 'lance'), 'downed')).toHaveLength(1);
  const open = duel('warden');
  open.playUntil('tell');
  open.shoot();
  expect(open.enemy.hull).toBe(1);
});

test('a sower lays a row of mines, and each blasts the ground that it lands on', () => {
  const { state, play, playUntil } = duel('sower');
  playUntil('strike');
  state.lullTicks = 1e6;
  play({}, seconds(1.7));
  const mines = state.enemies.filter(({ kind }) => kind === 'mine');
  expect(mines).toHaveLength(4);
  // Too far off to be touched by the mine itself.
  const events = playUntil('shipLost', { to: Math.round(mines[1].x + HALF_WIDTHS.blast - 2) });
  expect([ofType(events, 'blast').length, ofType(events, 'shipLost')[0].kind]).toEqual([2, 'mine']);
});

test('a jailer’s beam drags the ship, which can still pull free', () => {
  const { state, play, playUntil, enemy } = duel('jailer');
  playUntil('strike', {});
  state.player.x = enemy.x + 15;
  play({}, 10);
  expect(state.player.x).toBeLessThan(enemy.x + 5);
  play({ move: 1 }, 30);
  expect([state.lives, state.player.x > enemy.x + HALF_WIDTHS.tractor]).toEqual([3, true]);
});

test.each([
  [false, ['wingman']],
  [true, []],
])('a jailer shot down frees a wingman only if it had left its place (calm: %s)', (calm, freed) => {
  const { state, playUntil, enemy, shoot } = duel('jailer', { calm });
  if (!calm) playUntil('tell');
  enemy.hull = 1;
  shoot();
  expect(state.capsules.map(({ powerUp }) => powerUp)).toEqual(freed);
});

test('a phantom cannot be hit while it is gone, and comes back where it told', () => {
  const { play, playUntil, enemy, shoot } = duel('phantom');
  playUntil('tell');
  const { hull, aim } = enemy;
  shoot();
  playUntil('strike');
  play();
  expect(enemy).toMatchObject({ hull, ...aim });
  expect(aim.y).toBeLessThan(120);
});

test('a mirror sends a shot back only while it is lit', () => {
  const { state, playUntil, enemy, shoot } = duel('mirror');
  const { hull } = enemy;
  shoot();
  expect([enemy.hull, state.hazards.length]).toEqual([hull - 1, 0]);
  playUntil('strike');
  shoot();
  expect([enemy.hull, state.hazards.length]).toEqual([hull - 1, 1]);
});

test('a net spares a ship in its gap', () => {
  const { state, play, playUntil } = duel('weaver');
  playUntil('strike');
  state.lullTicks = 1e6;
  play();
  play({ to: Math.round(state.hazards[0].x) }, seconds(3));
  expect([state.lives, state.hazards]).toEqual([3, []]);
});

test('a nurse brings back three of the fallen, and never another nurse', () => {
  const { state, playUntil } = duel('nurse');
  state.fallen = ['nurse', 'pod', 'dart', 'dart', 'lancer'].map((kind, index) => ({
    kind,
    slot: { x: 21 * index, y: 19 },
  }));
  playUntil('revived');
  expect(kindsIn(state)).toEqual(['nurse', 'pod', 'dart', 'dart']);
  expect(state.fallen.map(({ kind }) => kind)).toEqual(['nurse', 'lancer']);
});

test('a hornet’s seekers follow a ship that has moved, and can be shot', () => {
  const { state, play, playUntil, shoot } = duel('hornet');
  playUntil('strike');
  state.lullTicks = 1e6;
  play({ to: 200 }, 30);
  expect(ofType(shoot(state.enemies[1]), 'downed')).toMatchObject([{ kind: 'seeker' }]);
  expect(ofType(playUntil('shipLost'), 'shipLost')).toMatchObject([{ kind: 'seeker', x: 200 }]);
});
