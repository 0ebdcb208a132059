import { expect, test } from 'vitest';
import { DRAWINGS } from '@assets/sprites/3d';
import { ARENAS } from '@/games/arcade/content/arenas';
import { BASE_RULES } from '@/space/content/base-rules';
import { CROWD_PLAN } from '@/games/arcade/content/crowd';
import { EXTRA_RAIDERS, FIRST_ASSAULT, FIRST_GUARDS, SQUAD_TEMPLATES } from '@/games/arcade/content/squads';
import { WORLDS } from '@/space/content/worlds';
import { gap } from '@/engine/sim/vector';
import { arcade } from '@/games/arcade/sim/game';
import { arcadeScene } from '@/games/arcade/sim/scene';
import { IDLE } from './run-scenario';
import { EVERY_WORLD } from '@tests/games/campaign/scenario';
import { describeMission } from '@/games/arcade/text/mission';
import { PATROLS } from '@/games/campaign/content/patrols';

test.each(EVERY_WORLD)('%s is the same on every seed, with lanes between its rocks', (_, world) => {
  const [first, second] = [1, 2].map((seed) => arcade.create({ seed, world }).flight.rocks);
  expect(first).toEqual(second);
  const anchored = first.filter(({ kind }) => kind !== 'debris');
  expect(Math.min(...anchored.flatMap((a, index) => anchored.slice(index + 1).map((b) => gap(a, b))))).toBeGreaterThan(
    100,
  );
});

test('the mission’s key starts a wave early, and in a fight aims at the goal', () => {
  const run = Object.assign(arcade.create({ seed: 1 }), { wave: 'task' });
  arcade.step(run, { ...IDLE, next: true });
  expect(run.stage).toBe('fight');
  arcade.step(run, { ...IDLE, next: true });
  expect(run.task.goals.map(({ id }) => id)).toContain(run.flight.kit.aimedId);
  expect(describeMission(arcadeScene(run), run).step).toBe('Crack the ore lodes');
  expect(describeMission(arcadeScene(run), run).word).toContain(`0/${run.task.goals.length}`);
});

test('the tables name nothing that is missing', () => {
  const raiders = Object.values(BASE_RULES.raiders);
  const squads = [
    ...FIRST_ASSAULT,
    ...FIRST_GUARDS,
    ...Object.values(SQUAD_TEMPLATES),
    ...Object.values(PATROLS).flat(),
  ];
  const named = [
    ...raiders.flatMap(({ brood }) => brood?.model ?? []),
    ...raiders.flatMap(({ phases = [] }) =>
      phases.flatMap(({ attacks }) => attacks.flatMap(({ model }) => model ?? [])),
    ),
    ...raiders.flatMap(({ bay }) => bay?.model ?? []),
    ...squads.flatMap((squad) => squad.raiders).filter((model) => model !== 'local'),
    ...ARENAS.map(({ local }) => local),
    ...WORLDS.map(({ flagship }) => flagship),
    ...EXTRA_RAIDERS,
    ...Object.values(CROWD_PLAN.modelsByWorld).flat(),
    ...BASE_RULES.elites.summons,
    // Dustfall's task brings it.
    'digger',
  ];
  expect(new Set(named)).toEqual(new Set(Object.keys(BASE_RULES.raiders)));
  expect([...new Set(named), ...Object.keys(BASE_RULES.ships)].filter((model) => !(model in DRAWINGS))).toEqual([]);
});
