// What the flight's view asks of the renderer's lights and lenses, and how it shows damage and a flagship's coming and going.

import { expect, test } from 'vitest';
import { SOUNDS } from '@assets/sounds/effects';
import { seconds } from '@/engine/sim/ticks';
import { distance } from '@/engine/sim/vector';
import { SPRITE_SHAPE } from '@/engine/render/shaders/sprite';
import { arcade } from '@/games/arcade/sim/game';
import { arcadeScene } from '@/games/arcade/sim/scene';
import { FlightSounds } from '@/space/audio/flight-sounds';
import { RAIDERS } from '@/space/content/raiders';
import { WORLD_NUMBERS, worldAt } from '@/space/content/worlds';
import { shipSheddingAt } from '@/space/shed-plates';
import { NO_COMMAND, STICK_STEPS } from '@/space/sim/command';
import { applyDamage } from '@/space/sim/damage';
import { flagshipOf } from '@/space/sim/flagship/core';
import { addShot } from '@/space/sim/shots';
import { addRaider } from '@/space/sim/spawn';
import { watchScene } from './fake-renderer';

const LIVELY = { calm: false, density: 1 };

function sky(options = LIVELY, changes = {}, world = 1) {
  const run = { ...arcade.create({ seed: 1, world }), ...changes };
  run.flight.rocks = [];
  const context = { state: run.flight, rules: arcadeScene(run).rules, events: [] };
  const view = watchScene(() => arcadeScene(run), options);
  const heard = [];
  const sounds = new FlightSounds({ play: (sound) => heard.push(sound), setThrust() {} });
  const step = (command = NO_COMMAND) => {
    const events = arcade.step(run, command).filter(({ type }) => type !== 'mode');
    view.tick(events);
    sounds.tick(arcadeScene(run), events);
  };
  view.tick();
  return { run, context, view, step, heard };
}

test('a bolt, an engine and a blast each give light where they are', () => {
  const { context, view } = sky();
  const raider = addRaider(context, 'chaser', { x: 150, y: 150 });
  const litAt = (point) => view.draw().lights.some((light) => distance(light, point) < 40 && light.strength > 0);
  const [bolt, blast] = [
    { x: -150, y: 0 },
    { x: 0, y: -200 },
  ];
  expect([bolt, raider, blast].map(litAt)).toEqual([false, false, false]);
  addShot(context, raider, RAIDERS.tank.gun, { ...bolt, direction: 0 });
  raider.thrust = 1;
  view.tick([{ type: 'kill', ...blast, target: { ...raider, ...blast }, depth: 0 }]);
  expect([bolt, raider, blast].map(litAt)).toEqual([true, true, true]);
});

test.each([
  [false, true],
  [true, false],
])('with reduced motion %s, a pulse and a black hole bend the picture: %s', (calm, bent) => {
  const pulsed = sky({ calm });
  pulsed.run.flight.kit.pulseCharge = 1;
  for (let tick = 0; tick < 12; tick++) pulsed.step({ ...NO_COMMAND, pulse: true });
  expect(pulsed.run.flight.waves).not.toEqual([]);
  expect(pulsed.view.draw().lenses.length > 0).toBe(bent);

  const { run, view } = sky({ calm }, {}, 8);
  const [hole] = arcadeScene(run).hazards.holes;
  Object.assign(run.flight.player, { x: hole.x, y: hole.y - hole.radius * 3 });
  view.tick();
  const lenses = view.draw().lenses.filter((lens) => distance(lens, hole) < 1);
  // The core is left as large as it is.
  expect(lenses.map((lens) => Math.round(lens.radius - lens.halfWidth))).toEqual(bent ? [hole.radius] : []);
});

test('a hull is scorched in step with its hurt, and smokes once it is half gone', () => {
  const looks = [1, 0.7, 0.4].map((left) => {
    const { run, context, view } = sky();
    const raider = addRaider(context, 'tank', { x: 100, y: 100 });
    raider.hull *= left;
    for (; run.flight.tick < 20; run.flight.tick++) view.tick();
    const { hulls, quads } = view.draw();
    const { wear } = hulls.find(({ name }) => name === 'tank');
    return [Number(wear.toFixed(2)), quads.some(({ shape }) => shape === SPRITE_SHAPE.puff)];
  });
  expect(looks).toEqual([
    [0, false],
    [0.19, false],
    [0.37, true],
  ]);
});

test('a hull sheds plates at each quarter that it loses', () => {
  const { context } = sky();
  const raider = Object.assign(addRaider(context, 'chaser', { x: 100, y: 100 }), { hull: 100, maxHull: 100 });
  const left = [];
  while (raider.hull > 0) {
    applyDamage(context, raider, { damage: 10, cause: 'shot' });
    if (context.events.splice(0).some(shipSheddingAt)) left.push(raider.hull);
  }
  expect(left).toEqual([70, 50, 20]);
});

test('a ship lifts its nose under thrust', () => {
  const { view, step, run } = sky();
  const pitch = () => view.draw().hulls.find(({ name }) => name === run.flight.player.model).pitch;
  expect(pitch()).toBeCloseTo(0);
  for (let tick = 0; tick < 40; tick++) step({ ...NO_COMMAND, y: STICK_STEPS });
  expect(pitch()).toBeLessThan(-0.15);
});

test.each(WORLD_NUMBERS)('world %i’s flagship rises into view before it arrives, and its wreck falls away', (world) => {
  const { run, context, view, step, heard } = sky(LIVELY, { wave: 'flagship' }, world);
  const hull = () => view.draw().hulls.find(({ name }) => name === worldAt(world).flagship);
  const sizes = [];
  while (!flagshipOf(run.flight)) {
    const [warp] = run.flight.warps;
    if (warp?.ticksLeft < 40) sizes.push(view.camera.sees(warp, 0) && hull().radius / warp.radius);
    step();
  }
  expect(sizes).toEqual(sizes.toSorted((a, b) => a - b));
  expect([sizes[0] > 0, sizes[0] < 0.5, sizes.at(-1) > 0.95]).toEqual([true, true, true]);

  const flagship = flagshipOf(run.flight);
  Object.assign(flagship, { hull: 0, fuse: { ticks: 5, cause: 'shot', depth: 0 } });
  while (flagshipOf(context.state)) step();
  for (let tick = 0; tick < seconds(1); tick++) step();
  expect([hull().radius < flagship.radius * 0.9, hull().height < 0, hull().wear]).toEqual([true, true, 0.8]);
  for (let tick = 0; tick < seconds(3); tick++) step();
  expect(hull()).toBeUndefined();
  expect(['rift', 'horn', 'sinking'].filter((name) => !heard.includes(SOUNDS[name]))).toEqual([]);
});
