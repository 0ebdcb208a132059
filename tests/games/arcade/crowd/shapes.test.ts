import { describe, expect, test } from 'vitest';
import { distance, gap, inFrameOf, offset } from '@/engine/sim/vector';
import { STREAM, SWARM_SHAPES } from '@/games/arcade/sim/crowd/shapes';
import { MIN_ARRIVAL_METRES, STRAY_METRES } from '@/games/arcade/sim/crowd/swarms';
import { SHIPS } from '@/space/content/ships';
import { SWARMER_MODELS } from '@/space/content/swarmers';
import { STICK_STEPS } from '@/space/sim/command';
import { addRock } from '@/space/sim/spawn';
import { deepestOverlap, EAST, seconds } from '@tests/space/sim/scenario';
import { killsOf, swarmOf } from './crowd-scenario';

const BROADEST_SHIP = 2 * Math.max(...Object.values(SHIPS).map(({ radius }) => radius));
const nearestTo = ({ player, members }) => Math.min(...members().map((member) => distance(member, player)));
const stings = (game) => game.events('hit', game.player).length;

describe.each(SWARMER_MODELS)('a swarm of %ss', (model) => {
  const { tellTicks, lifeTicks, maxSize } = SWARM_SHAPES[model];

  test('is shown first, and arrives clear of a ship that races at it', () => {
    const game = swarmOf(model, maxSize);
    game.fly({ y: STICK_STEPS, turbo: true }, tellTicks - 1);
    expect([tellTicks >= seconds(0.7), game.members()]).toEqual([true, []]);
    game.fly({ y: STICK_STEPS, turbo: true });
    expect(game.members().length).toBeGreaterThan(maxSize / 2);
    expect(nearestTo(game)).toBeGreaterThanOrEqual(MIN_ARRIVAL_METRES);
  });

  test('stings a ship that sits still, never overlaps, and is gone when its time is up', () => {
    const game = swarmOf(model, maxSize);
    game.fly({}, tellTicks + lifeTicks + seconds(1), () => expect(deepestOverlap(game.state)).toBeLessThanOrEqual(1));
    expect([stings(game) > 0, killsOf(game, 'crash')]).toEqual([true, []]);
    expect([game.members(), game.run.crowd.swarms]).toEqual([[], []]);
  });

  test('gets past a rock in its way with few losses', () => {
    const game = swarmOf(model, 12);
    addRock(game.state, { kind: 'asteroid', x: 10, y: 200, radius: 60 });
    game.until(() => game.members().some(({ y }) => y < 100), 14);
    expect(killsOf(game, 'crash').length).toBeLessThanOrEqual(2);
  });

  test('that is left far behind is retired, for no reward', () => {
    const game = swarmOf(model, 12);
    game.fly({}, tellTicks + 1);
    game.moveTo({ x: STRAY_METRES + 450, y: 0 });
    game.fly();
    expect([game.members(), game.events('leave').length, game.run.score]).toEqual([[], 12, 0]);
  });
});

test.each(['gnat', 'picket', 'eel', 'spore'])('%ss gather at a distance, and keep pace with the ship', (model) => {
  const game = swarmOf(model, 14, { at: { x: -400, y: 0 } });
  game.fly(EAST, game.swarm.tellTicks + SWARM_SHAPES[model].gatherTicks, () => {
    expect(nearestTo(game)).toBeGreaterThan(200);
    expect(Math.abs(game.swarm.x - game.player.x)).toBeLessThan(260);
  });
  expect(game.members()).toHaveLength(14);
});

test('a flock lights up a second before it dives, and a step aside is enough', () => {
  const game = swarmOf('gnat', 16);
  game.until(() => game.members()[0]?.move === 'attack', 8);
  game.fly({}, seconds(1));
  expect(nearestTo(game)).toBeGreaterThan(200);
  game.fly(EAST, seconds(1.5));
  game.fly({}, seconds(1.8));
  expect([stings(game), game.swarm.y < 0]).toEqual([0, true]);
});

test.each([5, 14, 15, 28])('a wall of %i has one door, which the broadest ship fits', (size) => {
  const game = swarmOf('picket', size);
  game.fly({}, seconds(5));
  const row = game.members().toSorted((a, b) => a.x - b.x);
  const gaps = row.slice(1).map((member, index) => member.x - row[index].x - 2 * member.radius);
  expect(gaps.filter((metres) => metres > 2 * SHIPS.scout.radius)).toEqual([
    expect.toSatisfy((metres) => metres > BROADEST_SHIP),
  ]);
});

test('a ring tightens round the ship, with a way out while it is still wide', () => {
  const game = swarmOf('burr', SWARM_SHAPES.burr.maxSize);
  game.fly({}, seconds(2));
  expect(nearestTo(game)).toBeGreaterThan(350);
  game.until(() => nearestTo(game) < 200, 8);
  expect(gap(game.members()[0], game.members().at(-1))).toBeGreaterThan(BROADEST_SHIP);
});

test('each link of a snake passes where its head has been', () => {
  const game = swarmOf('eel', 8);
  game.fly({}, seconds(4.3));
  const [head, tail, path] = [game.members()[0], game.members().at(-1), []];
  game.fly({}, seconds(2.4), () => path.push({ x: head.x, y: head.y }));
  expect(Math.min(...path.map((place) => distance(place, tail)))).toBeLessThan(15);
});

test('a stream keeps to the lane that was shown, so a ship beside it is safe', () => {
  const game = swarmOf('dart', 12);
  const lane = { ...game.swarm };
  game.moveTo(offset(game.player, 0, STREAM.halfWidth + game.player.radius));
  game.fly({}, seconds(5), () => {
    for (const dart of game.members())
      expect(Math.abs(inFrameOf(lane, dart).across) + dart.radius).toBeLessThanOrEqual(STREAM.halfWidth);
  });
  expect(stings(game)).toBe(0);
});
