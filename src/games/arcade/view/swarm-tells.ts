// Shows a swarm before it arrives: a glint where each member will be, and the lane that a stream will fly down.

import { inverseLerp } from '@/engine/sim/maths';
import { offset } from '@/engine/sim/vector';
import { PALETTE } from '@/engine/render/palette';
import { LAYER_HEIGHT } from '@/engine/render/sprites';
import type { FlightFrame } from '@/space/view/flight-frame';
import { STREAM, SWARM_SHAPES } from '../sim/crowd/shapes';
import type { Swarm } from '../sim/crowd/state';
import { canArriveAt } from '../sim/crowd/swarms';
import type { ArcadeState } from '../sim/state';

const GLINT_METRES = 17;
const CHEVRON_SPEED = 260;

function drawLane({ sprites, seconds, calm }: FlightFrame, swarm: Swarm): void {
  const shape = SWARM_SHAPES.dart;
  const end = offset(swarm, swarm.direction, (1 - swarm.ageTicks / shape.lifeTicks) * STREAM.laneMetres);
  const alpha =
    inverseLerp(swarm.tellTicks, shape.tellTicks, shape.tellTicks * 0.7) *
    inverseLerp(swarm.ageTicks, shape.lifeTicks * 0.8, shape.lifeTicks * 0.5);
  sprites
    .lane(swarm, end, STREAM.halfWidth, { slid: calm ? 0 : seconds * CHEVRON_SPEED })
    .tint(PALETTE.hostile, alpha * 0.55);
}

/** A glint is a cross, since anything round would be taken for a shot. */
function drawGlints({ sprites, camera, scene }: FlightFrame, swarm: Swarm): void {
  const shape = SWARM_SHAPES[swarm.model];
  const readiness = 1 - swarm.tellTicks / shape.tellTicks;
  for (let index = 0; index < swarm.size; index++) {
    const at = shape.placeOf(swarm, index);
    if (!camera.sees(at, GLINT_METRES) || !canArriveAt({ state: scene.flight, rules: scene.rules }, at)) continue;
    const share = inverseLerp(readiness, (0.5 * index) / swarm.size, 1);
    for (const turn of [0, Math.PI / 2]) {
      const direction = share * 2 + turn;
      const [from, to] = [offset(at, direction, -GLINT_METRES * share), offset(at, direction, GLINT_METRES * share)];
      sprites.beam(from, to, 3).tint(PALETTE.hostile, 0.4 + share);
    }
  }
}

export function drawSwarmTells(frame: FlightFrame, { crowd }: ArcadeState): void {
  const { height } = frame.sprites;
  frame.sprites.height = LAYER_HEIGHT.under;
  for (const swarm of crowd?.swarms ?? []) {
    if (swarm.model === 'dart') drawLane(frame, swarm);
    if (swarm.tellTicks > 0) drawGlints(frame, swarm);
  }
  frame.sprites.height = height;
}
