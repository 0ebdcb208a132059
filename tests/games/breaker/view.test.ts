import { expect, test } from 'vitest';
import { breaker } from '@/games/breaker/sim/game';
import { BONUS_TYPES, BONUSES } from '@/games/breaker/content/bonuses';
import { PLATFORM_SIZES } from '@/games/breaker/sim/state';
import { bonusDrawing, paintBreaker, sceneryOfLevel } from '@/games/breaker/view/paint';
import { recordingContext } from '@tests/engine/cabinet/recording-context';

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
