import { expect, test } from 'vitest';
import { distance, offset, ORIGIN } from '@/engine/sim/vector';
import { arenaMapOf } from '@/games/arcade/sim/arena-map';
import { SWARM_SHAPES } from '@/games/arcade/sim/crowd/shapes';
import { addRock } from '@/space/sim/spawn';
import { seconds } from '@tests/space/sim/scenario';
import { WORLD } from '../run-scenario';
import { killsOf, swarmOf } from './crowd-scenario';

const NORTH = Math.PI / 2;
const hazardsOf = (world) => arenaMapOf(world).hazards;

/** A swarm that gathers over a place, with the ship to one side of it. */
function swarmOver(place, model, size, { side = NORTH, ...setup }) {
  return swarmOf(model, size, { ...setup, side, at: offset(place, side, -SWARM_SHAPES[model].arrivalMetres) });
}

test('a whirlpool breaks up a wall that marches into it, one by one', () => {
  const world = WORLD.undertow;
  const game = swarmOver(hazardsOf(world).gyres[0], 'picket', 10, { world });
  game.fly({}, seconds(12));
  const kills = killsOf(game, 'crash');
  expect(kills.length).toBeGreaterThan(4);
  expect(new Set(kills.map(({ tick }) => tick)).size).toBeGreaterThan(4);
});

test('a cliff buries a bloom in its zone', () => {
  const world = WORLD.dustfall;
  const [cliff] = hazardsOf(world).cliffs;
  const game = swarmOver(offset(cliff, cliff.direction, 400), 'spore', 16, { world, keep: ['cliff'] });
  game.fly({}, seconds(1));
  game.state.rocks.find(({ x, y }) => x === cliff.x && y === cliff.y).hull = 0;
  game.fly({}, seconds(1.5));
  expect(killsOf(game, 'fall').length).toBeGreaterThan(12);
});

test('a fence burns a bloom that drifts through it', () => {
  const world = WORLD.stormglass;
  const game = swarmOver(hazardsOf(world).fences[0], 'spore', 16, { world, keep: ['pylon'] });
  game.fly({}, seconds(7));
  expect(killsOf(game, 'lightning').length).toBeGreaterThan(4);
});

test('Obsidian’s heavy handling dashes a diving flock on rocks that it would miss elsewhere', () => {
  const crashesIn = (world) =>
    [-60, -30, 0, 30, 60].reduce((sum, x) => {
      const game = swarmOf('gnat', 20, { world });
      for (const across of [-200, 0, 200]) addRock(game.state, { kind: 'asteroid', x: x + across, y: 170, radius: 55 });
      game.fly({}, seconds(9));
      return sum + killsOf(game, 'crash').length;
    }, 0);
  const [heavy, usual] = [crashesIn(WORLD.obsidian), crashesIn(WORLD.anchorage)];
  expect(heavy).toBeGreaterThan(Math.max(15, 2 * usual));
});

test('the shards of burst ice cut through a bloom', () => {
  const game = swarmOf('spore', 24, { world: WORLD.rime });
  const ice = addRock(game.state, { kind: 'ice', x: 0, y: 400, radius: 30 });
  game.fly({}, seconds(2));
  ice.hull = 0;
  game.fly({}, seconds(1));
  expect(killsOf(game, 'shot').length).toBeGreaterThan(8);
});

test('a flare burns a whole ring', () => {
  const game = swarmOf('burr', 20, { world: WORLD.cinder });
  game.state.arrivedTick -= seconds(6);
  game.fly({}, seconds(5));
  expect(killsOf(game, 'flare')).toHaveLength(20);
});

test('the hole swallows a flock that dives across it', () => {
  const game = swarmOf('gnat', 20, { world: WORLD.eclipse, at: { x: 0, y: 190 } });
  game.fly({}, game.swarm.tellTicks + 1, () => game.moveTo({ x: 0, y: 190 }));
  // The ship waits on the far side, once the flock has stopped keeping pace with it.
  game.swarm.ageTicks = SWARM_SHAPES.gnat.gatherTicks;
  game.fly({}, seconds(5), () => game.moveTo({ x: 0, y: -300 }));
  // Those that the core takes first pop among the rest.
  expect(killsOf(game, 'hole').length).toBeGreaterThan(4);
  expect(killsOf(game).filter((kill) => distance(kill, ORIGIN) < 120).length).toBeGreaterThan(15);
});
