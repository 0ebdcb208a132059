import { expect, test } from 'vitest';
import { SOUNDS } from '@assets/sounds/effects';
import { Controls } from '@/engine/input/controls';
import { offset, ORIGIN } from '@/engine/sim/vector';
import { arcadeScene } from '@/games/arcade/sim/scene';
import { drawSwarmTells } from '@/games/arcade/view/swarm-tells';
import { FlightSounds } from '@/space/audio/flight-sounds';
import { SWARMER_MODELS } from '@/space/content/swarmers';
import { minimapPathsOf } from '@/space/hud/minimap-paths';
import { flightCommand } from '@/space/input/flight-command';
import { applyDamage } from '@/space/sim/damage';
import { raiderAt, rockAt } from '@tests/space/sim/scenario';
import { watchScene } from '@tests/space/view/fake-renderer';
import { arena } from '../run-scenario';
import { swarmOf } from './crowd-scenario';

const HUD = { clearArea: { left: 10, top: 120, right: 380, bottom: 700 } };
const ringOf = (model, count, metres) =>
  Array.from({ length: count }, (_, index) => {
    const { x, y } = offset(ORIGIN, (index * 2 * Math.PI) / count, metres);
    return raiderAt(model, x, y);
  });

function watch({ run }, options = {}) {
  const view = watchScene(() => arcadeScene(run), options);
  view.tick();
  return view;
}

function killAll(game) {
  for (const raider of game.state.raiders) applyDamage({ ...game, events: [] }, raider, { damage: 100, cause: 'shot' });
  return game.step();
}

test('every kind together takes three models, and each has an outline of its own', () => {
  const piecesOf = (model) =>
    watch(arena([raiderAt(model, 0, 200)]))
      .draw()
      .hulls.flatMap(({ name }) => (name.startsWith('swarm') ? name : []));
  const kinds = SWARMER_MODELS.map(piecesOf);
  expect(new Set(kinds.flat()).size).toBe(3);
  expect(new Set(kinds.map(String)).size).toBe(SWARMER_MODELS.length);
});

test.each(SWARMER_MODELS)('a swarm of %ss is drawn before it arrives', (model) => {
  const game = swarmOf(model, 12);
  game.fly({}, 20);
  const quads = (options) => watch(game, options).draw().quads.length;
  expect(game.members()).toEqual([]);
  expect(quads({ paintLandmarks: (frame) => drawSwarmTells(frame, game.run) })).toBeGreaterThan(quads({}));
});

test('a swarmer off the screen has no edge marker, and is a speck on the minimap', () => {
  const [none, swarmer, chaser] = [[], [raiderAt('gnat', 700, 0)], [raiderAt('chaser', 700, 0)]].map((things) => {
    const game = arena(things);
    const { swarmers, raiders } = minimapPathsOf(arcadeScene(game.run));
    return { quads: watch(game, HUD).draw().quads.length, speck: swarmers !== '', cross: raiders !== '' };
  });
  expect(swarmer).toEqual({ ...none, speck: true });
  expect([chaser.quads > none.quads, chaser.speck, chaser.cross]).toEqual([true, false, true]);
});

test('a tap takes a swarmer only if there is nothing else under the finger', () => {
  const picked = (other) => {
    const game = arena({ swarmer: raiderAt('gnat', 0, 200), other });
    return watch(game).pick(game.swarmer) === game.swarmer.id;
  };
  expect([raiderAt('chaser', 65, 200), rockAt('ore', 85, 200), rockAt('ore', 200, 200)].map(picked)).toEqual([
    false,
    false,
    true,
  ]);
});

test('a dozen deaths at once make one small sound, and no shake or words', () => {
  const effectsOf = (model) => {
    const game = arena(ringOf(model, 12, 250));
    const [view, heard, shakes] = [watch(game), [], []];
    view.effects.feel.shake = (strength) => shakes.push(strength);
    const events = killAll(game).filter(({ type }) => type !== 'score');
    view.tick(events);
    new FlightSounds({ play: (sound) => heard.push(sound), setThrust() {} }).tick(arcadeScene(game.run), events);
    return { heard, shakes, words: view.effects.text.labels };
  };
  expect(effectsOf('spore')).toEqual({ heard: [SOUNDS.pop], shakes: [], words: [] });
  expect(effectsOf('chaser').shakes).toHaveLength(12);
});

test('the automatic pulse waits for eight swarmers', () => {
  const fires = (count) =>
    flightCommand(arcadeScene(arena(ringOf('gnat', count, 150)).run), new Controls().read(), {
      aim: null,
      autoPulse: true,
    }).pulse;
  expect([7, 8].map(fires)).toEqual([false, true]);
});
