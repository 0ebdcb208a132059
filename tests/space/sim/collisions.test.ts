// Bodies never overlap, and a crash above cruising speed costs hull.

import { describe, expect, test } from 'vitest';
import { RAIDERS } from '@/space/content/raiders';
import { worldAt } from '@/space/content/worlds';
import { distance, gap, offset, ORIGIN } from '@/engine/sim/vector';
import { NO_COMMAND } from '@/space/sim/command';
import { addShot } from '@/space/sim/shots';
import { bodiesOf, ROCK_KINDS } from '@/space/sim/state';
import { generateScenery } from '@/space/sim/terrain';
import { arcade } from '@/games/arcade/sim/game';
import { ARENA_RADIUS, arenaMapOf } from '@/games/arcade/sim/arena-map';
import { stress } from '@/devtools/stress/sim';
import { craftAt, deepestOverlap, dummyAt, EAST, LONG, raiderAt, rockAt, scenario, seconds, seeds } from './scenario';

// A mine goes off before a ship can touch it.
const SOLIDS = [
  ...ROCK_KINDS.filter((kind) => kind !== 'mine').map((kind) => [kind, rockAt(kind, 400, 0)]),
  ...['station', 'depot', 'outpost', 'freighter'].map((model) => [model, craftAt(model, 400, 0)]),
  ['hull', dummyAt(400, 0)],
];

describe.each(SOLIDS)('%s', (kind, place) => {
  test('at cruising speed a ship is pushed off it, unhurt', () => {
    const { thing, player, fly, events } = scenario({ thing: place });
    while (events('bump').length === 0) fly(EAST);
    expect(player.vx).toBeLessThan(thing.vx);
    fly(EAST, seconds(2), () => expect(gap(player, thing)).toBeGreaterThan(-1));
    expect([player.hull, player.shield]).toEqual([player.maxHull, player.maxShield]);
  });

  test('above cruising speed a crash costs hull, whatever the shield', () => {
    const { player, fly } = scenario({ thing: place });
    fly({ ...EAST, turbo: true }, seconds(1.2));
    expect(player.hull).toBeLessThan(player.maxHull);
  });

  // The damage table lets the player's shots through friends, and nothing marks a station, a pylon or a cask.
  test.each([300, 5000, 60_000])('a shot at %i m/s stops on it', (speed) => {
    const { behind, thing, state, player, fly } = scenario({ thing: place, behind: dummyAt(600, 0) });
    const owner = ['outpost', 'freighter'].includes(kind) ? { id: 1, kind: 'raider' } : player;
    const harm = ['station', 'depot', 'pylon', 'puck'].includes(kind) ? 0 : 1;
    addShot({ state }, owner, { speed, damage: 1, range: 5000, shotRadius: 1 }, { x: 50, y: 0, direction: 0 });
    fly({}, seconds(3));
    expect([thing.maxHull - thing.hull, behind.maxHull - behind.hull, state.shots.length]).toEqual([harm, 0, 0]);
  });
});

test('scenery is no body: a world’s bodies are its rocks, the depot and the player', () => {
  const { terrain } = worldAt(1);
  expect(new Set(generateScenery(terrain, ARENA_RADIUS).map(({ kind }) => kind))).toEqual(
    new Set(['rock', 'wreck', 'satellite']),
  );
  expect(bodiesOf(arcade.create({ seed: 1 }).flight)).toHaveLength(arenaMapOf(1).rocks.length + 2);
});

// A digger never moves.
describe.each(Object.keys(RAIDERS).filter((model) => RAIDERS[model].cruise > 0))('a %s', (model) => {
  const NEAR_SIDE = 380;
  test.each(ROCK_KINDS)('steers round %s that lies dead ahead', (kind) => {
    const { raider, rock, player, fly } = scenario({ rock: rockAt(kind, 620, 0, 60), raider: raiderAt(model, 900, 0) });
    // Some kinds keep their distance, so it has passed once it is well clear on the near side.
    for (let tick = 0; tick < seconds(12) && distance(raider, player) > NEAR_SIDE; tick++) {
      fly();
      expect(gap(raider, rock)).toBeGreaterThan(1);
    }
    expect(distance(raider, player)).toBeLessThanOrEqual(NEAR_SIDE);
  });
});

test('a raider that is thrown at debris or at another raider collides with it', () => {
  for (const place of [rockAt('debris', 200, 500, 20), dummyAt(200, 500)]) {
    const { raider, thing, fly } = scenario({ thing: place, raider: raiderAt('dummy', 0, 500, { vx: 200 }) });
    fly({}, seconds(1));
    expect(thing.vx).toBeGreaterThan(0);
    expect(raider.vx).toBeLessThan(200);
  }
});

test.each(seeds(2, 20))(
  'no two hulls overlap when a hundred raiders press the player against rocks (seed %i)',
  (seed) => {
    const models = Object.keys(RAIDERS);
    const crowd = Array.from({ length: 100 }, (_, index) => {
      const { x, y } = offset(ORIGIN, index + seed, 200 + index * 3);
      return raiderAt(models[index % models.length], x, y);
    });
    const things = [
      rockAt('asteroid', 90, 50, 50),
      rockAt('asteroid', 90, -55, 50),
      raiderAt('tollkeeper', -600, 0),
      ...crowd,
    ];
    const { state, player, fly } = scenario(things, { seed });
    const check = () => {
      player.hull = player.maxHull;
      expect(deepestOverlap(state)).toBeLessThanOrEqual(1);
    };
    fly(EAST, seconds(6), check);
    fly({ x: -31, turbo: true, pulse: true }, seconds(3), check);
  },
);

test('the stress fight keeps its numbers, and no two of its hulls overlap', () => {
  const fight = stress.create({ seed: 1 });
  for (let tick = 0; tick < seconds(LONG ? 60 : 5); tick++) {
    stress.step(fight, NO_COMMAND);
    expect(deepestOverlap(fight.flight)).toBeLessThanOrEqual(1);
  }
  const { raiders, rocks, shots } = fight.flight;
  expect([raiders.length + 1 >= 300, rocks.length, shots.length]).toEqual([true, 300, 1500]);
});
