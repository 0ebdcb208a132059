// What makes speed felt: streaks that rush past, a bow wave on the ship, and the burst of a boost pad.

import { PALETTE, mixColours } from '@/engine/render/palette';
import { inverseLerp } from '@/engine/sim/maths';
import { bearing, distance, offset, ORIGIN, type Point } from '@/engine/sim/vector';
import { speedOf } from '@/space/sim/motion';
import { halo, ripple, sparks, type FlightEffects } from '@/space/view/explosions';
import { interpolatedCircle, type FlightFrame } from '@/space/view/flight-frame';
import { PAD_COLOUR } from './track-colours';

const RUSH_SPEED = { from: 260, full: 500, boosted: 620 };
const STREAKS = { count: 30, seconds: 0.42, clearMetres: 190 };

/** From -1 to 1, and the same for the same number. */
function scatter(seed: number): number {
  return (Math.abs(Math.sin(seed * 12.9898) * 437.5) % 1) * 2 - 1;
}

export function drawRush(frame: FlightFrame): void {
  const { sprites, camera, seconds, calm } = frame;
  const { player } = frame.scene.flight;
  const speed = speedOf(player);
  const rush = inverseLerp(speed, RUSH_SPEED.from, RUSH_SPEED.full);
  if (rush === 0) return;
  const ship = interpolatedCircle(frame, player);
  const direction = bearing(ORIGIN, { x: player.vx, y: player.vy });
  const colour = mixColours(PALETTE.stasis, PAD_COLOUR, inverseLerp(speed, RUSH_SPEED.full, RUSH_SPEED.boosted));
  for (const side of [1, -1]) {
    const nose = offset(ship, direction, ship.radius * 2.3);
    sprites.beam(nose, offset(nose, direction + Math.PI + side * 0.42, 130), 7, 1).tint(colour, 0.7 * rush);
  }
  if (calm) return;
  for (let streak = 0; streak < STREAKS.count; streak++) {
    const age = seconds / STREAKS.seconds + streak / STREAKS.count;
    const [turn, life] = [Math.floor(age) * STREAKS.count + streak, age % 1];
    const home = {
      x: camera.x + scatter(turn) * camera.halfWidth,
      y: camera.y + scatter(turn + 0.5) * camera.halfHeight,
    };
    const at = offset(home, direction, (0.5 - life) * speed * 1.1);
    // They keep clear of the ship, where they would hide what it is about to hit.
    const clear = inverseLerp(distance(at, ship), STREAKS.clearMetres, 2 * STREAKS.clearMetres);
    const alpha = rush * clear * Math.sin(life * Math.PI) * 0.55;
    sprites.flame(at, direction + Math.PI, speed * 0.5, 2.2 * camera.metresPerPixel).tint(colour, alpha);
  }
}

export function showBoost(effects: FlightEffects, at: Point, byPlayer: boolean): void {
  sparks(effects, at, PAD_COLOUR, { count: byPlayer ? 26 : 8, size: 4, speed: 700, seconds: 0.55 });
  if (!byPlayer) return;
  halo(effects, at, 220, PAD_COLOUR);
  ripple(effects, at, 340, 0.5);
}
