import { expect, test } from 'vitest';
import { attackers } from '@/games/attackers/sim/game';
import { paintClassic } from '@/games/attackers/view/paint';
import { sceneryOfWave } from '@/games/attackers/view/scenery';
import { CabinetView } from '@/engine/cabinet/view';
import { Camera } from '@/engine/render/camera';
import { recordingContext } from '@tests/engine/cabinet/recording-context';

const SCENERY = sceneryOfWave(1);

function paintedAttackers(changes) {
  const { drawn, context } = recordingContext();
  paintClassic(context, Object.assign(attackers.create({ seed: 1 }), changes));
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
  for (const kind of kinds) expect(SCENERY.drawings[kind]).not.toEqual(SCENERY.drawings[kind.replace('2', '1')]);
});

test('the stars scroll, at the title and in play, and are drawn first', () => {
  const { drawn, context } = recordingContext();
  const backdrop = { draw: (_camera, _seconds, { viewpoint }) => drawn.push({ what: 'stars', y: viewpoint.y }) };
  const view = new CabinetView(
    { ...context, backdrop, camera: new Camera(), setEnvironment() {}, render() {} },
    SCENERY,
  );
  const frames = [undefined, () => {}, undefined].map((paint) => {
    drawn.length = 0;
    view.effects.advance(1, { density: 1, calm: false });
    view.draw({ left: 0, top: 0, right: 224, bottom: 288 }, 1, paint);
    return drawn[0];
  });
  expect(frames).toEqual([0, 1, 2].map((second) => ({ what: 'stars', y: frames[0].y + second * SCENERY.scroll })));
  expect(SCENERY.scroll).toBeGreaterThan(0);
});
