// Draws a flagship's entrance, rig, guard and wreck, easing the values that animate them from tick to tick.

import { lerp, TURN, wrapAngle } from '@/engine/sim/maths';
import { TICK_SECONDS } from '@/engine/sim/ticks';
import { offset } from '@/engine/sim/vector';
import { flagshipOf } from '../../sim/flagship/core';
import { telegraphOf } from '../../sim/flagship/telegraph';
import { raiderHull } from '../../sim/flight-context';
import type { FlightScene } from '../../sim/scene';
import { PALETTE } from '@/engine/render/palette';
import { tintOf, type FlightFrame } from '../flight-frame';
import { drawDial } from '../ring-shapes';
import type { FlightEffects } from '../explosions';
import { crumbleFlagship, drawCracks, drawWreck, emitWreckFire, FALL_SECONDS, wreckOf, type Wreck } from './death';
import { drawFlagshipEntrance } from './entrance';
import { GUARD_PAINTERS } from './guards';
import { drawFlagshipRig } from './rigs';
import { poseOf } from '../ships';
import type { Raider } from '../../sim/state';
import { poseAt, type Pose } from '@/engine/render/pose';

const IDLE_TURN_RATE = 0.5;
const MARGIN_METRES = 420;
const STUN_STARS = 5;
const CRUMBLE_TICKS = 6;
const WRECK_FIRE_TICKS = 5;

/** Stars circle a stunned flagship. */
function drawStun({ sprites, seconds }: FlightFrame, pose: Pose, strength: number): void {
  for (let star = 0; star < STUN_STARS; star++) {
    const angle = seconds * 4 + (TURN * star) / STUN_STARS;
    const at = offset(pose, angle, pose.radius * 0.75);
    sprites.flame(at, angle + TURN / 4, 44, 5).tint(PALETTE.stasis, strength);
    sprites.glow(at, 15, 1).tint(PALETTE.stasis, strength);
  }
}

export class FlagshipView {
  private gap = 0;
  private spin = 0;
  private open = 0;
  private rage = 0;
  private stun = 0;
  private venting = 0;

  /** The flagship, while its fuse burns. */
  private dying: Raider | undefined;
  private wreck: Wreck | undefined;

  /** The wreck outlasts the duel, and falls on while a menu holds the flight. */
  private advanceDeath(flagship: Raider | undefined, effects: FlightEffects): void {
    const { dying, gap, spin, open, rage } = this;
    const { seconds } = effects.particles;
    const tick = Math.round(seconds / TICK_SECONDS);
    if (dying && !flagship) {
      const pose = poseAt(dying, { heading: dying.heading });
      this.wreck = wreckOf(dying.model, { pose, gap, spin, open, rage, venting: 0, seconds }, seconds);
    }
    this.dying = flagship?.fuse ? flagship : undefined;
    if (this.dying && tick % CRUMBLE_TICKS === 0) crumbleFlagship(effects, this.dying);
    if (this.wreck && seconds - this.wreck.diedAt > FALL_SECONDS) this.wreck = undefined;
    if (this.wreck && tick % WRECK_FIRE_TICKS === 0) emitWreckFire(effects, this.wreck);
  }

  advance({ flight, rules }: FlightScene, effects: FlightEffects): void {
    const { duel } = flight;
    const flagship = flagshipOf(flight);
    this.advanceDeath(flagship, effects);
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
    drawFlagshipEntrance(frame);
    if (this.wreck) drawWreck(frame, this.wreck);
    if (!duel || !flagship || !frame.camera.sees(flagship, MARGIN_METRES)) return;
    const { gap, spin, open, rage, venting } = this;
    const pose = poseOf(frame, flagship);
    const tint = tintOf(frame, flagship);
    drawFlagshipRig(frame, flagship.model, { pose, tint, gap, spin, open, rage, venting, seconds: frame.seconds });
    if (flagship.fuse) {
      drawCracks(frame, pose, flagship.fuse.ticks);
      return;
    }
    const { method = 'gap', phases } = raiderHull(rules, flagship.model);
    GUARD_PAINTERS[method]?.(frame, { pose, duel, strength: 1 - open });
    if (this.stun > 0.02) drawStun(frame, pose, this.stun);
    const left = (duel.openTicks * TICK_SECONDS) / (phases?.[duel.phase]?.openSeconds ?? 1);
    drawDial(frame, { x: pose.x, y: pose.y, radius: pose.radius * 1.6 }, Math.min(1, left), PALETTE.goal);
  }
}
