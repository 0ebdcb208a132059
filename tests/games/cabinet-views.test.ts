// What the cabinets' painters ask to have drawn, and in what order.

import { expect, test } from 'vitest';
import { attackers } from '@/games/attackers/sim/game';
import { paintAttackers, BASE_SCENERY } from '@/games/attackers/view/paint';
import { breaker } from '@/games/breaker/sim/game';
import { BONUS_TYPES, PLATFORM_SIZES } from '@/games/breaker/sim/state';
import { BONUS_LOOKS, paintBreaker } from '@/games/breaker/view/paint';
import { towers } from '@/games/towers/sim/game';
import { centreOf, MAPS } from '@/games/towers/content/maps';
import { TOWERS } from '@/games/towers/content/units';
import { routeOf } from '@/games/towers/sim/pathfinding';
import { distance } from '@/engine/sim/vector';
import { suggestSquare } from '@/games/towers/ui/build-suggestion';
import { CabinetView } from '@/engine/cabinet/view';
import { Camera } from '@/engine/render/camera';

/** A canvas that lists what is drawn on it. */
function recordingCanvas() {
  const drawn = [];
  const sprites = new Proxy(
    {},
    { get: (_, what) => (at, text) => (drawn.push({ what, text, x: at.x, y: at.y }), sprites) },
  );
  const models = { draw: (what, { x, y }) => drawn.push({ what, x, y }), setLights() {} };
  return { drawn, canvas: { sprites, models, blend: 1, seconds: 0 } };
}

function paintedAttackers(changes) {
  const { drawn, canvas } = recordingCanvas();
  paintAttackers(canvas, Object.assign(attackers.create({ seed: 1 }), changes));
  return drawn;
}

test('Star Attackers draws the score and lives, then enemies, shots and the player', () => {
  const drawn = paintedAttackers({ enemyShot: { x: 50, y: 100, lastY: 100 } });
  const order = drawn.map(({ what }) => what).filter((what) => /^(text|defender|orb|[a-z]+\d)$/.test(what));
  expect(order.filter((what, index) => what !== order[index - 1])).toEqual([
    'text',
    'defender',
    'moth1',
    'pincer1',
    'jelly1',
    'beetle1',
    'orb',
    'defender',
  ]);
});

test('the ships in reserve are at the top left, and the score is right-aligned at the top right', () => {
  const atTop = (changes, what) => paintedAttackers(changes).filter((one) => one.what === what && one.y > 260);
  expect([3, 2, 1].map((lives) => atTop({ lives }, 'defender').filter(({ x }) => x < 56).length)).toEqual([2, 1, 0]);
  const [[zero], long] = [0, 12_300].map((score) => atTop({ score }, 'text').toSorted((a, b) => a.x - b.x));
  expect([zero.text, zero.x > 200, long.map(({ text }) => text).join(''), long.at(-1).x]).toEqual([
    '0',
    true,
    '12300',
    zero.x,
  ]);
});

test('each kind of enemy has a second frame', () => {
  const { formation } = attackers.create({ seed: 1 });
  const kinds = new Set(
    paintedAttackers({ formation: { ...formation, frame: 1 } })
      .map(({ what }) => what)
      .filter((what) => /\d$/.test(what)),
  );
  expect([...kinds]).toEqual(['moth2', 'pincer2', 'jelly2', 'beetle2']);
  for (const kind of kinds)
    expect(BASE_SCENERY.drawings[kind]).not.toEqual(BASE_SCENERY.drawings[kind.replace('2', '1')]);
});

test('its stars scroll, at the title and in play, and are drawn first', () => {
  const { drawn, canvas } = recordingCanvas();
  const backdrop = { draw: (_lens, _seconds, _streak, { scrolled }) => drawn.push({ what: 'stars', scrolled }) };
  const view = new CabinetView(
    { ...canvas, backdrop, camera: new Camera(), setEnvironment() {}, render() {} },
    BASE_SCENERY,
  );
  const frames = [undefined, () => {}, undefined].map((paint) => {
    drawn.length = 0;
    view.advance(1, { density: 1, calm: false });
    view.draw({ left: 0, top: 0, right: 224, bottom: 288 }, 1, paint);
    return drawn[0];
  });
  expect(frames).toEqual([1, 2, 3].map((second) => ({ what: 'stars', scrolled: second * BASE_SCENERY.scroll })));
  expect(BASE_SCENERY.scroll).toBeGreaterThan(0);
});

test('Brick Breaker has a drawing for each size of platform and each bonus, and two bonuses are bad', () => {
  const platforms = PLATFORM_SIZES.map((size) => {
    const { drawn, canvas } = recordingCanvas();
    const state = breaker.create({ seed: 1 });
    state.platform.size = size;
    paintBreaker(canvas, state);
    return drawn.find(({ what }) => what.endsWith('Platform')).what;
  });
  expect([new Set(platforms).size, new Set(BONUS_TYPES.map((type) => BONUS_LOOKS[type].drawing)).size]).toEqual([3, 8]);
  expect(BONUS_TYPES.filter((type) => !BONUS_LOOKS[type].good)).toEqual([15, 16]);
});

test.each(MAPS.map(({ name }, index) => [name, index + 1]))(
  'on %s, a newcomer who builds lasers where they are shown loses no life to the first wave',
  (_name, course) => {
    const state = towers.create({ seed: 1, course });
    while (state.gold >= TOWERS.laser.prices[0]) {
      const square = suggestSquare(state);
      const nearest = Math.min(...routeOf(state).map((step) => distance(step, centreOf(square))));
      expect(nearest).toBeLessThan(TOWERS.laser.tiers[0].range);
      const { length } = state.towers;
      towers.step(state, { order: { type: 'build', kind: 'laser', ...square } });
      expect(state.towers).toHaveLength(length + 1);
    }
    const { lives } = state;
    towers.step(state, { order: { type: 'wave' } });
    while (state.cleared === 0) towers.step(state, { order: null });
    expect(state.lives).toBe(lives);
  },
);
