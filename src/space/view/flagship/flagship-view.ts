// Draws a flagship's rig and guard, easing the values that animate them from tick to tick.

import { lerp, inverseLerp, TURN, wrapAngle } from '@/engine/sim/maths';
import { TICK_SECONDS } from '@/engine/sim/ticks';
import { offset } from '@/engine/sim/vector';
import { flagshipOf } from '../../sim/flagship/core';
import { telegraphOf } from '../../sim/flagship/telegraph';
import { raiderHull } from '../../sim/flight-context';
import type { FlightScene } from '../../sim/scene';
import { PALETTE } from '@/engine/render/palette';
import { tintOf, type FlightFrame } from '../flight-frame';
import { drawDial } from '../ring-shapes';
import { GUARD_PAINTERS } from './guards';
import { drawFlagshipRig } from './rigs';
import { poseOf } from '../ships';
import type { Pose } from '@/engine/render/pose';

const IDLE_TURN_RATE = 0.5;
const MARGIN_METRES = 420;
const STUN_STARS = 5;
const DEATH = { rays: 11, ticks: 60 };

/** Stars circle a stunned flagship. */
function drawStun({ sprites, seconds }: FlightFrame, pose: Pose, strength: number): void {
  for (let star = 0; star < STUN_STARS; star++) {
    const angle = seconds * 4 + (TURN * star) / STUN_STARS;
    const at = offset(pose, angle, pose.radius * 0.75);
    sprites.flame(at, angle + TURN / 4, 44, 5).tint(PALETTE.stasis, strength);
    sprites.glow(at, 15, 1).tint(PALETTE.stasis, strength);
  }
}

/** Light breaks out of a dying flagship, one crack after another. */
function drawDeath({ sprites, seconds }: FlightFrame, pose: Pose, ticksLeft: number): void {
  const burnt = inverseLerp(ticksLeft, DEATH.ticks, 0);
  for (let ray = 0; ray < DEATH.rays * burnt; ray++) {
    const tip = offset(pose, ray * 2.4 + seconds * 0.4, pose.radius * (2 + burnt * 2.5 + (ray % 3)));
    sprites.beam(pose, tip, 10 + (ray % 4) * 6, 1).tint(PALETTE.goal, 1.2);
    sprites.beam(pose, tip, 4, 1).tint(PALETTE.white, 1.2);
  }
}

export class FlagshipView {
  private gap = 0;
  private spin = 0;
  private open = 0;
  private rage = 0;
  private stun = 0;
  private venting = 0;

  advance({ flight, rules }: FlightScene): void {
    const { duel } = flight;
    const flagship = flagshipOf(flight);
    if (!duel || !flagship) return;
    const { method } = raiderHull(rules, flagship.model);
    const tell = telegraphOf(flight, rules);
    if (tell?.plan.kind === 'ring') this.gap += wrapAngle(tell.direction - this.gap) * 0.14;
    else this.gap += IDLE_TURN_RATE * (1 + this.rage * 2) * TICK_SECONDS;
    this.open = lerp(this.open, duel.openTicks > 0 || flagship.fuse ? 1 : 0, 0.14);
    this.rage = lerp(this.rage, duel.phase > 0 ? 1 : 0, 0.04);
    const stunned = method !== 'gap' && duel.openTicks > 0 && duel.restTicks > 0 && !duel.attack;
    this.stun = lerp(this.stun, stunned ? 1 : 0, 0.1);
    this.venting = lerp(this.venting, method === 'vent' && duel.meter > 0 ? 1 : 0, 0.1);
    this.spin += (1 + this.rage * 0.7 + (tell?.readiness ?? 0)) * (1 - this.stun) * TICK_SECONDS;
  }

  draw(frame: FlightFrame): void {
    const { flight, rules } = frame.scene;
    const { duel } = flight;
    const flagship = flagshipOf(flight);
    if (!duel || !flagship || !frame.camera.sees(flagship, MARGIN_METRES)) return;
    const { gap, spin, open, rage, venting } = this;
    const pose = poseOf(frame, flagship);
    const tint = tintOf(frame, flagship);
    drawFlagshipRig(frame, flagship.model, { pose, tint, gap, spin, open, rage, venting, seconds: frame.seconds });
    if (flagship.fuse) {
      drawDeath(frame, pose, flagship.fuse.ticks);
      return;
    }
    const { method = 'gap', phases } = raiderHull(rules, flagship.model);
    GUARD_PAINTERS[method]?.(frame, { pose, duel, strength: 1 - open });
    if (this.stun > 0.02) drawStun(frame, pose, this.stun);
    const left = (duel.openTicks * TICK_SECONDS) / (phases?.[duel.phase]?.openSeconds ?? 1);
    drawDial(frame, { x: pose.x, y: pose.y, radius: pose.radius * 1.6 }, Math.min(1, left), PALETTE.goal);
  }
}
