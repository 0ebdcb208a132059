import { expect, test } from 'vitest';
import { breaker } from '@/games/breaker/sim/game';
import { BONUS_TYPES, BONUSES } from '@/games/breaker/content/bonuses';
import { PLATFORM_SIZES } from '@/games/breaker/sim/state';
import { bonusDrawing, paintBreaker, sceneryOfLevel, themeNumberOf } from '@/games/breaker/view/paint';
import { recordingContext } from '@tests/engine/cabinet/recording-context';
import { loadPlaces } from '@/space/view/world-environments';
import { watchCabinet } from '@tests/engine/cabinet/watch-cabinet';
import { breakerBot } from '@/games/breaker/bot/bots';
import { finaleWithEveryPerk } from './scenario';

test('Brick Breaker has a drawing for each size of platform and each bonus, and two bonuses are bad', () => {
  const platforms = PLATFORM_SIZES.map((size) => {
    const { drawn, context } = recordingContext();
    const state = breaker.create({ seed: 1 });
    state.platform.size = size;
    paintBreaker(context, state);
    return drawn.find(({ what }) => what.endsWith('Platform')).what;
  });
  expect([
    new Set(platforms).size,
    new Set(BONUS_TYPES.map((type) => sceneryOfLevel(1).drawings[bonusDrawing(type)])).size,
  ]).toEqual([3, 8]);
  expect(BONUS_TYPES.filter((type) => !BONUSES[type].good)).toEqual([15, 16]);
});

test('with every perk at work against the Warden, each model is loaded, and half the draw calls are left to the world', async () => {
  await loadPlaces();
  const [state, expert] = [finaleWithEveryPerk(), breakerBot('expert', 1)];
  const scenery = sceneryOfLevel(themeNumberOf(state));
  const cabinet = watchCabinet(scenery);
  const loaded = Object.keys({ ...scenery.drawings, ...scenery.buildStructure() });
  while (state.warden.phase < 3) {
    breaker.step(state, expert(state));
    if (state.tick % 30 > 0) continue;
    const names = new Set(cabinet.draw((context) => paintBreaker(context, state)).hulls.map(({ name }) => name));
    expect(loaded).toEqual(expect.arrayContaining([...names]));
    expect([names.has('warden'), names.size <= 24]).toEqual([true, true]);
  }
});
