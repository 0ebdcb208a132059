// The flight's view, drawn on a fake renderer.

import { expect, test } from 'vitest';
import { drawingsFor } from '@assets/sprites/3d';
import { arcadeBot } from '@/games/arcade/bot/arcade-bot';
import { ARENAS } from '@/games/arcade/content/arenas';
import { WORLDS, worldAt } from '@/space/content/worlds';
import { createDice, roll } from '@/engine/sim/dice';
import { TURN } from '@/engine/sim/maths';
import { seconds } from '@/engine/sim/ticks';
import { offset, ORIGIN } from '@/engine/sim/vector';
import { NO_COMMAND } from '@/space/sim/command';
import { flagshipOf } from '@/space/sim/flagship/core';
import { currentAttackPlan } from '@/space/sim/flagship/duel';
import { telegraphOf } from '@/space/sim/flagship/telegraph';
import { addRaider, addRock } from '@/space/sim/spawn';
import { arcade } from '@/games/arcade/sim/game';
import { arcadeScene } from '@/games/arcade/sim/scene';
import { gunHintFor, showArcadeEvent } from '@/games/arcade/view/overlays';
import { drawArenaRim } from '@/space/view/arena-rim';
import { Camera } from '@/engine/render/camera';
import { ASTEROID_MODELS } from '@/space/view/places/place';
import { SPRITE_SHAPE } from '@/engine/render/shaders/sprite';
import { Sprites } from '@/engine/render/sprites';
import { watchScene } from './fake-renderer';

const watch = (run) => watchScene(() => arcadeScene(run));

/** A duel in an empty sky, about to make one attack of one phase. */
function duelIn(world, phase, cursor) {
  const run = { ...arcade.create({ seed: 1, world }), wave: 'flagship', stage: 'fight' };
  const { flight, rules } = arcadeScene(run);
  flight.rocks = [];
  addRaider({ state: flight, rules }, WORLDS[world - 1].flagship, { x: flight.player.x + 300, y: flight.player.y });
  Object.assign(flight.duel, { phase, cursor, restTicks: 0 });
  return { run, flight, rules };
}

const WORLD_NUMBERS = ARENAS.map((_, index) => index + 1);

test.each(WORLD_NUMBERS)('world %i’s task and flagship are painted from drawings that the world has built', (world) => {
  const names = new Set();
  for (const wave of ['task', 'flagship']) {
    const run = { ...arcade.create({ seed: 1, world }), wave };
    const [bot, view] = [arcadeBot('expert', 0), watch(run)];
    for (let tick = 0; tick < seconds(10); tick++) {
      view.tick(arcade.step(run, bot(run)).filter(({ type }) => type !== 'mode'));
      if (run.flight.duel && tick === seconds(7)) run.flight.duel.phase = 1;
      if (tick % 30 !== 0) continue;
      const { hulls, quads } = view.draw();
      for (const { name } of hulls) names.add(name);
      expect(quads.flatMap((quad) => Object.values(quad)).every(Number.isFinite)).toBe(true);
    }
  }
  const { key } = worldAt(world);
  const built = (name) =>
    [...ASTEROID_MODELS, 'ore'].includes(name) || name in drawingsFor() || name in drawingsFor(key);
  expect([...names].filter((name) => !built(name))).toEqual([]);
  expect(names).toContain(`${WORLDS[world - 1].flagship}Lid`);
});

function liesAlong(shot, beam) {
  const [cos, sin] = [Math.cos(beam.angle), Math.sin(beam.angle)];
  const aside = Math.abs((shot.y - beam.y) * cos - (shot.x - beam.x) * sin);
  return aside < 0.5 && Math.abs(shot.vy * cos - shot.vx * sin) < 0.5 && beam.length * 2 >= shot.metresLeft;
}

test('every shot of every flagship’s lanes and combs flies along a line that was painted first', () => {
  let checked = 0;
  for (const world of WORLD_NUMBERS) {
    for (const [phase, cursor] of [0, 1].flatMap((one) => [0, 1, 2, 3, 4].map((other) => [one, other]))) {
      const { run, flight, rules } = duelIn(world, phase, cursor);
      const flagship = flagshipOf(flight);
      if (!['lanes', 'comb'].includes(currentAttackPlan(rules, flagship, flight.duel).kind)) continue;
      const step = () => arcade.step(run, { ...NO_COMMAND, order: null });
      const fired = () => flight.shots.filter(({ ownerId }) => ownerId === flagship.id);
      while (!telegraphOf(flight, rules) && run.tick < seconds(10)) step();
      const view = watch(run);
      view.tick();
      const beams = view.draw().quads.filter(({ shape }) => shape === SPRITE_SHAPE.beam);
      while (fired().length === 0 && run.tick < seconds(12)) step();
      expect(fired().filter((shot) => !beams.some((beam) => liesAlong(shot, beam)))).toEqual([]);
      checked += fired().length;
    }
  }
  expect(checked).toBeGreaterThan(80);
});

test('a line of fire ends on the rock that will stop its shot', () => {
  const run = arcade.create({ seed: 1 });
  const rail = { kind: 'line', x: -200, y: 90, radius: 6, direction: 0, metres: 500, share: 0.5 };
  const view = watchScene(() => ({ ...arcadeScene(run), marks: [rail] }));
  const reach = () => {
    const { x, length } = view.draw().quads.find(({ shape, y }) => shape === SPRITE_SHAPE.beam && y === rail.y);
    return x + length;
  };
  run.flight.rocks = [];
  view.tick();
  expect(reach()).toBeCloseTo(300);
  addRock(run.flight, { kind: 'asteroid', x: 100, y: 90, radius: 44 });
  expect(reach()).toBeCloseTo(50);
});

test('the guns are explained during a run’s first kills, and then no more', () => {
  const run = arcade.create({ seed: 1 });
  const [bot, hints] = [arcadeBot('expert', 0), []];
  while (run.tally.kills < 20) {
    if (hints.length === 0 || gunHintFor(run) !== hints.at(-1)) hints.push(gunHintFor(run));
    arcade.step(run, bot(run));
  }
  expect(hints).toEqual([null, 'Guns fire by themselves', 'Guns hit hardest ahead', null]);
});

test('a flight that stands still behind a menu is painted in the same place between ticks', () => {
  const run = arcade.create({ seed: 1 });
  const view = watch(run);
  for (let tick = 0; tick < 30; tick++) view.tick(arcade.step(run, { ...NO_COMMAND, x: 10, order: null }));
  const ship = (blend) => {
    const { x, y, radius, heading } = view.draw(blend).hulls.find(({ name }) => name === 'scout');
    return { x, y, radius, heading };
  };
  expect(ship(0)).not.toEqual(ship(1));
  view.tick();
  expect(ship(0)).toEqual(ship(1));
});

test('a goal shows the count so far, and near misses close together share one word', () => {
  const { effects } = watch(arcade.create({ seed: 1 }));
  showArcadeEvent(effects, { type: 'goal', x: 400, y: 0, done: 2, of: 6, lost: false });
  for (const x of [0, 20]) showArcadeEvent(effects, { type: 'nearMiss', x, y: 0, points: 25 });
  expect(effects.text.labels.map(({ displayText }) => displayText)).toEqual(['2 of 6', 'Close!']);
});

test('every post of the rim that is in sight is drawn once, wherever the camera is', () => {
  const dice = createDice(1);
  const counts = Array.from({ length: 300 }, () => {
    const arenaRadius = roll(dice, 400, 7000);
    const place = offset(ORIGIN, roll(dice, 0, TURN), arenaRadius + roll(dice, -900, 300));
    const camera = Object.assign(new Camera(), place, {
      span: roll(dice, 300, 1200),
      widthPixels: 390,
      heightPixels: 844,
    });
    const instanceData = [];
    let quads = 0;
    const sprites = new Sprites({ instanceData, addInstance: () => 16 * quads++ });
    drawArenaRim({ sprites, camera, seconds: 0, scene: { arenaRadius, flight: { player: place } } });
    const posts = Math.round((TURN * arenaRadius) / 60);
    const all = Array.from({ length: posts }, (_, post) => offset(ORIGIN, (TURN * post) / posts, arenaRadius));
    const onScreen = (points) =>
      points.filter((point) => camera.sees(point, 0)).toSorted((a, b) => a.y - b.y || a.x - b.x);
    const lights = Array.from({ length: quads }, (_, quad) => instanceData.slice(quad * 16)).filter(
      (quad) => quad[6] === SPRITE_SHAPE.glow,
    );
    expect(onScreen(lights.map(([x, y]) => ({ x, y })))).toEqual(onScreen(all));
    return lights.length;
  });
  expect(counts.filter((count) => count > 0).length).toBeGreaterThan(100);
});
