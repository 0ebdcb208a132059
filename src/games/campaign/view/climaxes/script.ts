// What a chapter's staged scene is written with. A scene is a function of its time, so a save can open in the middle of one.

import { clamp, inverseLerp, lerp } from '@/engine/sim/maths';
import type { Point } from '@/engine/sim/vector';
import type { FlightEffects } from '@/space/view/explosions';
import type { FlightFrame } from '@/space/view/flight-frame';
import type { ChapterLandmark } from '../../sim/story/chapter-landmarks';
import type { CampaignState } from '../../sim/state';

/** Where a scene is played. */
export interface Setting {
  campaign: CampaignState;
  /** What the chapter leaves in its world: one monument, or a lane's lights from the station outward. */
  monuments: readonly ChapterLandmark[];
  /** The monument, or the light that carries a lane's name. */
  centre: ChapterLandmark;
  /** The way that a lane runs, or else to the right. */
  direction: number;
  /** The point so many metres from the centre, along `direction` and to its left. */
  at: (along: number, left: number) => Point;
}

export interface Stage extends Setting {
  frame: FlightFrame;
  /** Seconds since the scene began. */
  time: number;
  /** Eases from 0 to 1 between two times. */
  during: (from: number, to: number) => number;
}

/** A keyframe of the camera. A zoom of 1 is that of a ship at rest. `dark` dims the sky, from 0 to 1. */
export interface Shot {
  time: number;
  at: Point;
  zoom: number;
  dark?: number;
}

export interface ClimaxScript {
  shots(setting: Setting): readonly [Shot, ...Shot[]];
  paint(stage: Stage): void;
  /** Particles, and the time at which each burst is let off. */
  bursts: readonly (readonly [time: number, burst: (effects: FlightEffects, setting: Setting) => void])[];
}

/** A place at any time of the scene. */
export type Path = (time: number) => Point;

export function eased(time: number, from: number, to: number): number {
  const share = clamp(inverseLerp(time, from, to), 0, 1);
  return share * share * (3 - 2 * share);
}

export function between(from: Point, to: Point, share: number): Point {
  return { x: lerp(from.x, to.x, share), y: lerp(from.y, to.y, share) };
}

/** From -1 to 1, and the same every time for one index. */
export const scatter = (index: number): number => Math.sin(index * 12.9898 + 4.1);
