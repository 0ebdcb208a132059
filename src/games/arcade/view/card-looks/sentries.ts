// The looks of turrets and of the stockade. Its fences are straight, steady and lime, where those of Stormglass are violet bolts.

import { varied } from '@assets/sounds/layer-builders';
import { PALETTE } from '@/engine/render/palette';
import { poseAt } from '@/engine/render/pose';
import { LAYER_HEIGHT } from '@/engine/render/sprites';
import { inverseLerp, TURN } from '@/engine/sim/maths';
import { seconds as ticksIn } from '@/engine/sim/ticks';
import { bearing, distance, offset, type Point } from '@/engine/sim/vector';
import { sparks } from '@/space/view/explosions';
import { interpolatedCircle, tintOf, type FlightFrame } from '@/space/view/flight-frame';
import type { ORDNANCE_CARDS } from '../../content/cards/ordnance';
import { fencesBetween } from '../../sim/card-effects/sentries';
import type { CardFrame, CardLook, CardLooks } from './card-look';
import { LIME } from './ordnance-fire';

/** The gun's drawing has room round it for the platform that it was made for. */
const GUN_SCALE = 2;
const FENCE = { halfWidth: 8, picketMetres: 24 };

const PLINK = varied(0.1, [{ wave: 'square', from: 880, to: 330, seconds: 0.05, gain: 0.03 }]);
const TWANG = varied(0.06, [
  { wave: 'sawtooth', from: 165, to: 147, seconds: 0.22, gain: 0.03 },
  { wave: 'triangle', from: 1320, to: 660, seconds: 0.08, gain: 0.04 },
]);

/** The arc round a turret is the time that it has left. */
function drawTurrets(frame: CardFrame<{ lifeSeconds: number }>): void {
  const { sprites, models, run, numbers } = frame;
  for (const device of frame.devices) {
    const turret = run.flight.crafts.find(({ id }) => id === device.targetId);
    if (!turret) continue;
    const at = interpolatedCircle(frame, turret);
    const left = 1 - device.ageTicks / ticksIn(numbers.lifeSeconds);
    const radius = at.radius * GUN_SCALE * (0.4 + 0.6 * inverseLerp(device.ageTicks, 0, 10));
    models.draw('platformTurret', poseAt({ ...at, radius }, { heading: turret.heading }), tintOf(frame, turret));
    sprites.height = LAYER_HEIGHT.under;
    sprites.glow(at, at.radius * 4).tint(LIME, 0.45);
    sprites.blot(at, at.radius * 1.8).tint(PALETTE.night, 0.9);
    const clock = { width: 3.5, direction: TURN / 4, halfAngle: (left * TURN) / 2 };
    sprites.ring({ ...at, radius: at.radius * 1.55 }, clock).tint(LIME);
  }
}

/** Two rails, and a lattice that runs along between them. */
function drawFence({ sprites, seconds, calm }: FlightFrame, from: Point, to: Point): void {
  const [direction, metres] = [bearing(from, to), distance(from, to)];
  const beside = (along: number, side: number): Point =>
    offset(offset(from, direction, along), direction + TURN / 4, side * FENCE.halfWidth);
  sprites.beam(from, to, FENCE.halfWidth * 3.2).tint(LIME, 0.22);
  for (const side of [1, -1]) sprites.beam(beside(0, side), beside(metres, side), 3).tint(LIME, 1.2);
  const { picketMetres } = FENCE;
  for (let along = calm ? 0 : (seconds * 50) % picketMetres; along < metres - picketMetres; along += picketMetres) {
    const middle = beside(along + picketMetres / 2, -1);
    sprites.beam(beside(along, 1), middle, 2).tint(LIME, 0.8);
    sprites.beam(middle, beside(along + picketMetres, 1), 2).tint(LIME, 0.8);
  }
}

const TURRET_LOOK: CardLook<{ lifeSeconds: number }> = {
  paint: drawTurrets,
  shot({ sprites }, shot, at) {
    sprites.flame(at, Math.atan2(shot.vy, shot.vx), 52, 5).tint(LIME);
  },
  event(effects, event) {
    if (event.type !== 'fire') return;
    const { direction } = event;
    sparks(effects, offset(event, direction, 26), LIME, {
      count: 2,
      size: 3,
      speed: 340,
      seconds: 0.12,
      direction,
      spread: 0.4,
    });
  },
  acted: (effects, at) => sparks(effects, at, LIME, { count: 12, size: 2.6, speed: 260, seconds: 0.45 }),
  sound: PLINK,
};

export const SENTRY_LOOKS: CardLooks<keyof typeof ORDNANCE_CARDS> = {
  sentry: TURRET_LOOK,
  stockade: {
    ...TURRET_LOOK,
    paint(frame) {
      const ship = interpolatedCircle(frame, frame.run.flight.player);
      frame.sprites.height = LAYER_HEIGHT.under;
      for (const [from, to] of fencesBetween(frame.devices, ship)) drawFence(frame, from, to);
      drawTurrets(frame);
    },
    sound: TWANG,
  },
};
