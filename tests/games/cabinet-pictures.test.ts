import { beforeAll, describe, expect, test } from 'vitest';
import { DRAWINGS } from '@assets/sprites/3d';
import { attackers } from '@/games/attackers/sim/game';
import { paintClassic, showClassicEvent } from '@/games/attackers/view/paint';
import { sceneryOfWave } from '@/games/attackers/view/scenery';
import { breaker } from '@/games/breaker/sim/game';
import { paintBreaker, sceneryOfLevel, showBreakerEvent } from '@/games/breaker/view/paint';
import { COURSE_COUNT } from '@/games/towers/content/tour';
import { towers } from '@/games/towers/sim/game';
import { courseMap, mapOf } from '@/games/towers/sim/map';
import { createTowersStressState } from '@/games/towers/sim/stress-state';
import { showTowersEvent } from '@/games/towers/view/effects';
import { sceneryOfMap } from '@/games/towers/view/ground';
import { paintTowers } from '@/games/towers/view/paint';
import { Rays } from '@/engine/render/weapon-beams';
import { loadPlaces } from '@/space/view/world-environments';
import { watchCabinet } from '@tests/engine/cabinet/watch-cabinet';

const AT = { x: 100, y: 100 };
const drawTowers = (context, state) => paintTowers(context, state, null, new Set());
const CABINETS = [
  {
    name: 'Star Attackers',
    sceneryOf: sceneryOfWave,
    themes: 8,
    paint: (context, batch) => paintClassic(context, { ...attackers.create({ seed: 1 }), batch }),
    blowUp: (effects) => showClassicEvent(effects, { type: 'death', ...AT }),
  },
  {
    name: 'Brick Breaker',
    sceneryOf: sceneryOfLevel,
    themes: 8,
    paint: (context, level) => paintBreaker(context, { ...breaker.create({ seed: 1 }), level }),
    blowUp: (effects) => showBreakerEvent(effects, { type: 'explosion', ...AT }),
  },
  {
    name: 'Tower Defense',
    sceneryOf: (course) => sceneryOfMap(courseMap(course)),
    themes: COURSE_COUNT,
    paint: (context, course) => drawTowers(context, towers.create({ seed: 1, course })),
    blowUp: (effects) => showTowersEvent(effects, new Rays(), { type: 'blast', kind: 'strike', reach: 60, ...AT }),
  },
];

beforeAll(loadPlaces);

describe.each(CABINETS)('$name', ({ sceneryOf, themes, paint, blowUp }) => {
  test('in every theme, each model that it draws is loaded, and under a name of its own', () => {
    for (let level = 1; level <= themes; level++) {
      const scenery = sceneryOf(level);
      const { hulls, environment } = watchCabinet(scenery).draw((context) => paint(context, level));
      const { solid } = environment.buildModels();
      // The renderer keeps the first model of a name, so a second would be drawn as the first.
      const loaded = [DRAWINGS, scenery.drawings, solid].flatMap((models) => Object.keys(models));
      expect(loaded.filter((name, index) => loaded.indexOf(name) !== index)).toEqual([]);
      expect(hulls.filter(({ name }) => !loaded.includes(name))).toEqual([]);
      for (const name of Object.keys(solid)) expect(solid[name].positions.every(Number.isFinite), name).toBe(true);
    }
  });

  test('a level keeps one environment from frame to frame and game to game, so no mesh is built in play', () => {
    const [first, second] = [1, 2].map(() => watchCabinet(sceneryOf(2)));
    const { environment } = first.draw();
    first.view.setScenery(sceneryOf(2));
    expect(first.draw().environment).toBe(environment);
    expect(second.draw().environment).toBe(environment);
  });

  test('a great blast bends the picture for a moment, unless motion is reduced', () => {
    const lensCounts = (calm) => {
      const cabinet = watchCabinet(sceneryOf(1), { calm });
      blowUp(cabinet.view.effects);
      return [0.1, 1].map((seconds) => (cabinet.advance(seconds), cabinet.draw().lenses.length));
    };
    expect([lensCounts(false), lensCounts(true)]).toEqual([
      [1, 0],
      [0, 0],
    ]);
  });

  test.each([
    [390, 844],
    [1440, 900],
  ])(
    'at %i by %i the field is whole, and takes at least 94% of the width or the height',
    (widthPixels, heightPixels) => {
      const cabinet = watchCabinet(sceneryOf(1), { widthPixels, heightPixels });
      const { width, height } = sceneryOf(1).field;
      cabinet.draw();
      const [from, to] = [cabinet.camera.toScreen({ x: 0, y: height }), cabinet.camera.toScreen({ x: width, y: 0 })];
      expect(Math.min(from.x, from.y, widthPixels - to.x, heightPixels - to.y)).toBeGreaterThan(-0.01);
      expect(Math.max((to.x - from.x) / widthPixels, (to.y - from.y) / heightPixels)).toBeGreaterThan(0.94);
    },
  );
});

test('a new wave’s world rushes in, unless motion is reduced', () => {
  const speedOnArrival = (calm) => {
    const cabinet = watchCabinet(sceneryOfWave(1), { calm });
    expect([1, 2, 2].map((wave) => cabinet.view.setScenery(sceneryOfWave(wave)))).toEqual([false, true, false]);
    const before = cabinet.draw().viewpoint.y;
    cabinet.advance(0.1);
    return (cabinet.draw().viewpoint.y - before) / 0.1 / sceneryOfWave(2).scroll;
  };
  expect(speedOnArrival(false)).toBeGreaterThan(5);
  expect(speedOnArrival(true)).toBeCloseTo(1);
});

test('the ball carries a light, bricks cast shadows, and only a cracked one is scorched', () => {
  const state = breaker.create({ seed: 1 });
  state.bricks = [2, 1].map((hits) => ({ ...state.bricks[0], kind: 'tough' as const, hits }));
  const { hulls, lights } = watchCabinet(sceneryOfLevel(1)).draw((context) => paintBreaker(context, state));
  const bricks = hulls.filter(({ name }) => name.endsWith('Brick'));
  expect(lights).toMatchObject([{ x: state.balls[0].x, y: state.balls[0].y }]);
  expect(bricks.map(({ wear, shadow }) => [wear > 0, shadow > 0])).toEqual([
    [false, true],
    [true, true],
  ]);
});

test('at its fullest Tower Defense leaves half the draw calls to its world, and scorches only hurt creeps', () => {
  const state = createTowersStressState(1);
  state.creeps.forEach((creep, index) => (creep.hull = index < 7 ? creep.maxHull / 2 : creep.maxHull));
  const { hulls } = watchCabinet(sceneryOfMap(mapOf(state))).draw((context) => drawTowers(context, state));
  expect(new Set(hulls.map(({ name }) => name)).size).toBeLessThanOrEqual(24);
  expect(hulls.filter(({ wear }) => wear > 0)).toHaveLength(7);
});
