// What the HUD shows at once, and what waits for its slower reading.

import { expect, test } from 'vitest';
import { arcade } from '@/games/arcade/sim/game';
import { arcadeScene } from '@/games/arcade/sim/scene';
import { FlightHudStore } from '@/space/hud/flight-hud-store';

test('harm shows at once, and a shield that is only recovering waits with the rest of what drifts', () => {
  const scene = arcadeScene(arcade.create({ seed: 1 }));
  const readings = new FlightHudStore();
  const drift = () => readings.updateSlowValues(scene, (point) => point);
  const shown = (change) => {
    Object.assign(scene.flight.player, change);
    readings.update(scene);
    return [readings.hull.figure.value, readings.shield.figure.value];
  };
  drift();
  expect(shown({ hull: 70, shield: 10 })).toEqual([70, 10]);
  expect(shown({ shield: 12 })).toEqual([70, 10]);
  drift();
  expect(shown({})).toEqual([70, 12]);
});
