import { expect, test } from 'vitest';
import { distance, offset, ORIGIN } from '@/engine/sim/vector';
import { BASE_RULES } from '@/space/content/base-rules';
import { quantiseStick } from '@/space/sim/command';
import { addCraft } from '@/space/sim/spawn';
import { flyWingman, placeInWedge, turnFormation } from '@/space/sim/wingmen';
import { craftAt, deepestOverlap, EAST, lost, rockAt, scenario, seconds } from './scenario';

/** A scenario in which the player leads a wedge. */
function leading(count, things = {}, rules = {}) {
  let heading = Math.PI / 2;
  const flying = {
    afterCollisions(flight) {
      const { player, crafts } = flight.state;
      heading = turnFormation(heading, player);
      crafts.forEach((craft, index) =>
        flyWingman(flight, craft, player, { ...placeInWedge(player, heading, index), heading }),
      );
    },
  };
  const game = scenario(things, { features: [flying], rules });
  for (let index = 0; index < count; index++)
    addCraft({ state: game.state, rules: BASE_RULES }, 'wingman', placeInWedge(game.player, heading, index));
  const strays = () =>
    game.state.crafts.map((craft, index) => distance(craft, placeInWedge(game.player, heading, index)));
  return { ...game, strays };
}

/** Doubles back through the wedge, again and again. `metres` is the way flown. */
function zigzag(count, evadeSeconds) {
  const game = leading(count, {}, { gear: { ...BASE_RULES.gear, evadeSeconds, guns: [] } });
  let metres = 0;
  for (let leg = 0; leg < 8; leg++) {
    game.fly({ ...quantiseStick(offset(ORIGIN, leg * 2.6, 1)), turbo: leg % 2 === 1 }, seconds(0.9), () => {
      metres += Math.hypot(game.player.x - game.player.lastX, game.player.y - game.player.lastY);
      expect(deepestOverlap(game.state)).toBeLessThanOrEqual(1);
    });
  }
  expect([game.player, ...game.state.crafts].filter((ship) => lost(ship) > 0)).toEqual([]);
  return { player: game.player, metres };
}

test('a ship that doubles back through its wedge flies as it would alone', () => {
  expect(zigzag(10, 0).player).toEqual(zigzag(0, 0).player);
});

test('with Evasive Thrusters it steers round its wingmen, and loses little way by that', () => {
  const [alone, led] = [zigzag(0, 0.6), zigzag(10, 0.6)];
  expect(led.player).not.toEqual(alone.player);
  expect(led.metres).toBeGreaterThan(alone.metres * 0.8);
});

test('a ship under turbo pushes an idle wingman aside, and is neither slowed nor hurt', () => {
  const [alone, pushing] = [{}, { wingman: craftAt('wingman', 500, 3) }].map((things) => {
    const game = scenario(things);
    game.fly({ ...EAST, turbo: true }, seconds(2));
    return game;
  });
  expect(pushing.player).toEqual(alone.player);
  expect(pushing.wingman.y).toBeGreaterThan(20);
});

test('wingmen get round the rocks in their way, unhurt, and take their places again', () => {
  const game = leading(4, { left: rockAt('asteroid', 600, 125, 80), right: rockAt('asteroid', 800, -110, 70) });
  game.fly(EAST, seconds(7));
  expect(Math.max(...game.strays())).toBeLessThan(15);
  expect(game.state.crafts.map(lost)).toEqual([0, 0, 0, 0]);
});

test('a wingman trips no mine', () => {
  const game = scenario({ mine: rockAt('mine', 400, 0, 13), wingman: craftAt('wingman', 440, 0) });
  game.fly({}, seconds(1));
  expect(lost(game.mine)).toBe(0);
});
