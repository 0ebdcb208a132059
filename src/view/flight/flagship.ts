// The flagship's moving parts: a ring of links whose gap turns to where the safe way will be, and the core's petals.

import { lerp, TURN, wrapAngle } from '../../core/maths';
import { TICK_SECONDS } from '../../core/time';
import { offset } from '../../core/vector';
import { flagshipOf } from '../../flight/pilots/core';
import { tellOf } from '../../flight/pilots/tells';
import type { Scene } from '../../flight/scene';
import { INK } from '../palette';
import { tintOf, type Frame } from './frame';
import { poseOf } from './ships';

const LINK_SLOTS = 14;
const LINKS_IN_GAP = 2;
const PETALS = 6;
const IDLE_TURN_RATE = 0.5;

export class FlagshipRig {
  private gap = 0;
  private open = 0;
  private rage = 0;

  advance({ flight, rules }: Scene): void {
    const { duel } = flight;
    if (!duel) return;
    const tell = tellOf(flight, rules);
    if (tell?.plan.kind === 'ring') this.gap += wrapAngle(tell.direction - this.gap) * 0.14;
    else this.gap += IDLE_TURN_RATE * (1 + this.rage * 2) * TICK_SECONDS;
    this.open = lerp(this.open, duel.openTicks > 0 ? 1 : 0, 0.14);
    this.rage = lerp(this.rage, duel.phase > 0 ? 1 : 0, 0.04);
  }

  draw(frame: Frame): void {
    const flagship = flagshipOf(frame.scene.flight);
    if (!flagship || !frame.lens.sees(flagship, flagship.radius * 2)) return;
    const { models, sprites, seconds } = frame;
    const pose = { ...poseOf(frame, flagship), roll: 0 };
    const tint = tintOf(frame, flagship);
    for (let slot = 0; slot < LINK_SLOTS - LINKS_IN_GAP; slot++) {
      const heading = this.gap + (TURN * (slot + (LINKS_IN_GAP + 1) / 2)) / LINK_SLOTS;
      // In its second phase the ring breaks loose, and every other link rides out.
      const out = this.rage * pose.radius * (0.1 + (slot % 2) * (0.1 + 0.05 * Math.sin(seconds * 5)));
      models.draw(`${flagship.model}Link`, { ...pose, ...offset(pose, heading, out), heading, height: 4 }, tint);
      sprites.glow(offset(pose, heading, pose.radius * 0.88 + out), 16).tint(INK.hostile, 0.12 + this.rage * 0.55);
    }
    for (let petal = 0; petal < PETALS; petal++) {
      const heading = pose.heading + (TURN * petal) / PETALS + this.open * 0.5;
      const slid = offset(pose, heading, this.open * pose.radius * 0.3);
      models.draw(`${flagship.model}Lid`, { ...pose, ...slid, heading }, tint);
    }
    const core = { x: pose.x, y: pose.y + pose.radius * 0.07 };
    const beat = 1 + 0.12 * Math.sin(seconds * 9);
    sprites.glow(core, pose.radius * (0.3 + this.open * 0.6) * beat, this.open).tint(INK.goal, 0.35 + this.open * 0.6);
    sprites.glow(pose, pose.radius * 2).tint(INK.hostile, this.rage * 0.22 * beat);
  }
}
