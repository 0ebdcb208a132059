// A flagship's entrance: a rift opens where it will arrive, and it rises through it from far below.

import { lerp, TURN } from '@/engine/sim/maths';
import { bearing, offset, type Circle } from '@/engine/sim/vector';
import { TINT_MULTIPLY } from '@/engine/render/model-renderer';
import { mixColours, PALETTE } from '@/engine/render/palette';
import { poseAt } from '@/engine/render/pose';
import { LAYER_HEIGHT } from '@/engine/render/sprites';
import type { FlightScene } from '../../sim/scene';
import type { Body, FlightState } from '../../sim/state';
import { WARP_TICKS } from '../../sim/warps';
import { flash, ripple, rings, sparks, type FlightEffects } from '../explosions';
import type { FlightFrame } from '../flight-frame';
import { drawFlagshipRig, RIGS } from './rigs';

const RIFT_RADII = 2;
const STREAKS = 22;
/** The hull's size and dye at the bottom of the rift. */
const DEEP = { scale: 0.25, dye: [0.12, 0.03, 0.06] } as const;

/** The warp of a flagship that is about to arrive. */
export function flagshipWarpIn({ flight }: FlightScene): FlightState['warps'][number] | undefined {
  return flight.warps.find(({ model }) => model in RIGS);
}

function drawRift({ sprites, seconds }: FlightFrame, rift: Circle): void {
  sprites.height = LAYER_HEIGHT.weather;
  sprites.vortex({ ...rift, radius: rift.radius * 0.45 }, rift.radius * 2, -seconds * 0.4).tint(PALETTE.hostile, 1);
  sprites.height = LAYER_HEIGHT.under;
  sprites.ring(rift, { width: 5, haze: rift.radius * 0.1 }).tint(PALETTE.hostile, 1.3);
  for (let streak = 0; streak < STREAKS; streak++) {
    const life = (seconds * 1.6 + streak * 0.618) % 1;
    const angle = (TURN * streak) / STREAKS + life * 0.5;
    const at = offset(rift, angle, rift.radius * lerp(1.9, 0.9, life));
    sprites.flame(at, angle + TURN * 0.44, rift.radius * 0.55, 4).tint(PALETTE.fire, Math.sin(life * Math.PI));
  }
  sprites.height = LAYER_HEIGHT.over;
}

export function drawFlagshipEntrance(frame: FlightFrame): void {
  const { scene, models, seconds, blend } = frame;
  const warp = flagshipWarpIn(scene);
  if (!warp || !frame.camera.sees(warp, warp.radius * RIFT_RADII * 2)) return;
  const risen = Math.max(0, 1 - (warp.ticksLeft + 1 - blend) / WARP_TICKS);
  const rift = { x: warp.x, y: warp.y, radius: warp.radius * RIFT_RADII * Math.min(1, risen * 3) ** 0.5 + 1 };
  drawRift(frame, rift);
  frame.bend({ ...rift, halfWidth: rift.radius * 0.5, shift: rift.radius * 0.12 });
  models.addLight({ ...rift, radius: rift.radius * 2.5 }, PALETTE.hostile, 1.6 * risen);
  const near = risen * risen;
  const pose = poseAt(
    { ...warp, radius: warp.radius * lerp(DEEP.scale, 1, near) },
    { heading: bearing(warp, scene.flight.player) - (1 - risen) ** 2 * 2.2, height: (near - 1) * 300 },
  );
  const tint = { colour: mixColours(DEEP.dye, PALETTE.white, near), amount: TINT_MULTIPLY };
  models.draw(warp.model, pose, tint);
  drawFlagshipRig(frame, warp.model, { pose, tint, open: 0, rage: 0, venting: 0, spin: 0, gap: 0, seconds });
}

/** The rift slams shut behind it. */
export function showFlagshipArrival(effects: FlightEffects, flagship: Body): void {
  const { radius } = flagship;
  effects.feel.shake(0.9);
  flash(effects, flagship, radius * 4.5, PALETTE.hostile);
  ripple(effects, flagship, radius * 7, 1);
  for (const delay of [0, 0.14])
    rings(effects, flagship, PALETTE.hostile, { count: 1, size: radius * 5, seconds: 0.9, delay });
  sparks(effects, flagship, PALETTE.fire, { count: 46, size: 4, speed: radius * 16, seconds: 0.9 });
}
