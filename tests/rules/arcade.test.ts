import { expect, test } from 'vitest';
import { DRAWINGS } from '../../assets/sprites/3d';
import { REACTION_TICKS } from '../../src/bots/novice';
import { playOut } from '../../src/bots/play-out';
import { look } from '../../src/bots/sight';
import { flightBot } from '../../src/bots/skills';
import { ARENAS } from '../../src/content/arenas';
import { BASE_RULES } from '../../src/content/flight-rules';
import { WORLDS } from '../../src/content/worlds';
import { distance, gap, ORIGIN } from '../../src/core/vector';
import { NO_COMMAND } from '../../src/flight/command';
import { hurt } from '../../src/flight/damage';
import { addRaider } from '../../src/flight/spawn';
import { arcade } from '../../src/modes/arcade/game';
import { arcadeScene, missionOf } from '../../src/modes/arcade/mission';
import { ARCADE_RULES, ARENA_RADIUS } from '../../src/modes/arcade/rules';
import { keepScore } from '../../src/modes/arcade/scoring';
import { seconds, seeds } from './scenario';

const outcomeOf = (skill, seed) =>
  playOut(arcade, arcade.create({ seed }), flightBot(skill, seed, arcadeScene)).outcome;

test.each(seeds(4, 40))('the expert clears two waves and both phases of the flagship (seed %i)', (seed) => {
  const run = arcade.create({ seed });
  const bot = flightBot('expert', seed, arcadeScene);
  const story = [];
  while (arcade.status(run).outcome === 'playing' && run.flight.tick < seconds(300)) {
    for (const event of arcade.step(run, bot(run))) {
      if (event.own?.type === 'stage' && event.own.stage !== 'lull')
        story.push(event.own.stage === 'fight' ? run.task : run.stage);
      if (event.type === 'enraged' || event.own?.type === 'lode') story.push(event.own?.type ?? event.type);
    }
    expect(distance(run.flight.player, ORIGIN)).toBeLessThan(ARENA_RADIUS);
  }
  expect(story).toEqual(['assault', 'lodes', 'lode', 'lode', 'lode', 'flagship', 'enraged', 'gather', 'won']);
});

test.each(seeds(4, 40))('the idle bot and the circler die (seed %i)', (seed) => {
  expect([outcomeOf('idle', seed), outcomeOf('circler', seed)]).toEqual(['lost', 'lost']);
});

test.each(seeds(2, 20))('they die against the flagship too, if they are put in front of it (seed %i)', (seed) => {
  for (const skill of ['idle', 'circler']) {
    const run = Object.assign(arcade.create({ seed }), { task: 'flagship' });
    expect(playOut(arcade, run, flightBot(skill, seed, arcadeScene)).outcome).toBe('lost');
  }
});

test('the novice clears the world three times in four or more, and is never stuck', () => {
  const outcomes = seeds(8, 40).map((seed) => outcomeOf('novice', seed));
  expect(outcomes).not.toContain('stuck');
  expect(outcomes.filter((outcome) => outcome === 'won').length / outcomes.length).toBeGreaterThanOrEqual(0.75);
});

test('the novice acts 300 ms after it sees', () => {
  const run = arcade.create({ seed: 1 });
  const bot = flightBot('novice', 1, arcadeScene);
  const steered = Array.from({ length: 30 }, () => bot(run)).findIndex(({ x, y }) => x !== 0 || y !== 0);
  expect([steered, REACTION_TICKS]).toEqual([18, 18]);
});

test('a bot is not told of a raider that is off the screen', () => {
  const run = arcade.create({ seed: 1 });
  const [near] = [200, 800].map((y) => addRaider({ state: run.flight, rules: ARCADE_RULES }, 'chaser', { x: 0, y }));
  expect(look(arcadeScene(run)).raiders.map(({ id }) => id)).toEqual([near.id]);
});

test('the map is the same on every seed, with lanes between its rocks', () => {
  const [first, second] = [1, 2].map((seed) => arcade.create({ seed }).flight.rocks);
  expect(first).toEqual(second);
  const anchored = first.filter(({ kind }) => kind !== 'debris');
  expect(Math.min(...anchored.flatMap((a, index) => anchored.slice(index + 1).map((b) => gap(a, b))))).toBeGreaterThan(
    100,
  );
});

test('the mission’s key starts a wave early, and in a fight aims at the goal', () => {
  const run = Object.assign(arcade.create({ seed: 1 }), { task: 'lodes' });
  arcade.step(run, { ...NO_COMMAND, next: true });
  expect(run.stage).toBe('fight');
  arcade.step(run, { ...NO_COMMAND, next: true });
  expect(run.lodeIds).toContain(run.flight.kit.aimedId);
  expect(missionOf(run)).toMatchObject({ step: 'Crack the ore lodes', word: '0 of 3' });
});

test('a kill scores its points times the combo, more in a chain, and a hit ends the combo', () => {
  const run = arcade.create({ seed: 1 });
  const kill = (depth) =>
    keepScore(run, { type: 'kill', target: { kind: 'raider', model: 'chaser' }, cause: 'shot', depth }).points;
  expect([0, 0, 0, 0, 0, 1, 3].map(kill)).toEqual([100, 100, 100, 100, 200, 300, 500]);
  keepScore(run, { type: 'hit', target: run.flight.player, damage: 5 });
  expect(kill(0)).toBe(100);
});

test('the tables name nothing that is missing', () => {
  const raiders = Object.values(BASE_RULES.raiders);
  const named = [
    ...raiders.flatMap(({ brood }) => brood?.model ?? []),
    ...raiders.flatMap(({ phases = [] }) =>
      phases.flatMap(({ attacks }) => attacks.flatMap(({ model }) => model ?? [])),
    ),
    ...raiders.flatMap(({ bay }) => bay?.model ?? []),
    ...WORLDS.flatMap(({ patrols }) => patrols.flatMap((squad) => squad.raiders)),
    ...ARENAS.flatMap(({ assault, guards, flagship }) => [
      flagship,
      ...[...assault, ...guards].flatMap((squad) => squad.raiders),
    ]),
  ];
  expect(new Set(named)).toEqual(new Set(Object.keys(BASE_RULES.raiders)));
  expect(Object.keys(DRAWINGS)).toEqual(expect.arrayContaining([...named, ...Object.keys(BASE_RULES.ships)]));
});

test.each([0, 30, 100])('a ship that is lost %i ticks after it has beaten the flagship has still won', (delay) => {
  const run = Object.assign(arcade.create({ seed: 1 }), { task: 'flagship' });
  while (!run.flight.duel) arcade.step(run, NO_COMMAND);
  const destroy = (body) => hurt({ events: [] }, body, { x: 0, y: 0, damage: 1e6, cause: 'crash' });
  destroy(run.flight.raiders[0]);
  for (let tick = 0; tick < delay; tick++) arcade.step(run, NO_COMMAND);
  destroy(run.flight.player);
  expect(playOut(arcade, run, () => NO_COMMAND).outcome).toBe('won');
});
