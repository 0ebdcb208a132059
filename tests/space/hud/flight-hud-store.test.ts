// What the HUD shows at once, and what waits for its slower update.

import { expect, test } from 'vitest';
import { arcade } from '@/games/arcade/sim/game';
import { arcadeScene } from '@/games/arcade/sim/scene';
import { FlightHudStore } from '@/space/hud/flight-hud-store';
import { describeMission } from '@/games/arcade/text/mission';

test('harm shows at once, and a shield that is only recovering waits with the other slow values', () => {
  const run = arcade.create({ seed: 1 });
  const scene = arcadeScene(run);
  const store = new FlightHudStore();
  const updateSlowValues = () => store.updateSlowValues(scene, (point) => point);
  const shown = (change) => {
    Object.assign(scene.flight.player, change);
    store.update(scene, describeMission(scene, run));
    return [store.hull.amount.value, store.shield.amount.value];
  };
  updateSlowValues();
  expect(shown({ hull: 70, shield: 10 })).toEqual([70, 10]);
  expect(shown({ shield: 12 })).toEqual([70, 10]);
  updateSlowValues();
  expect(shown({})).toEqual([70, 12]);
});
