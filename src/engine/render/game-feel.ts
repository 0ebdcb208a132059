// Screen shake, slow motion and the limit on flashes. None of them affects the simulation's outcome.

import type { Point } from '../sim/vector';

/** Which effects a game allows. */
export interface GameFeelOptions {
  shake: boolean;
  slowMotion: boolean;
}

const SHAKE_METRES = 22;
const SHAKE_FADE_PER_SECOND = 1.7;
const SLOW_MOTION_SCALE = 0.3;
const DAMAGE_VIGNETTE_SECONDS = 0.5;
const FLASHES_PER_SECOND = 3;

export class GameFeel {
  /** Reduced motion: no shake and no flash. */
  calm = false;
  private trauma = 0;
  private slowSeconds = 0;
  private flashCooldownSeconds = 0;
  /** The red vignette's strength, which fades from 1 after a hit on the player's hull. */
  damageVignette = 0;

  constructor(private readonly options: GameFeelOptions) {}

  advance(elapsed: number): void {
    this.trauma = Math.max(0, this.trauma - SHAKE_FADE_PER_SECOND * elapsed);
    this.slowSeconds = Math.max(0, this.slowSeconds - elapsed);
    this.damageVignette = Math.max(0, this.damageVignette - elapsed / DAMAGE_VIGNETTE_SECONDS);
    this.flashCooldownSeconds = Math.max(0, this.flashCooldownSeconds - elapsed);
  }

  /** `strength` is from 0 to 1. */
  shake(strength: number): void {
    if (this.options.shake) this.trauma = Math.min(1, Math.max(this.trauma, strength) + strength * 0.15);
  }

  slowDown(gameSeconds: number): void {
    if (this.options.slowMotion) this.slowSeconds = gameSeconds;
  }

  /** Returns whether a large flash may show now. They are rate-limited for photosensitive players. */
  tryFlash(): boolean {
    if (this.calm || this.flashCooldownSeconds > 0) return false;
    this.flashCooldownSeconds = 1 / FLASHES_PER_SECOND;
    return true;
  }

  /** The game's speed, where 1 is normal. */
  get timeScale(): number {
    return this.slowSeconds > 0 ? SLOW_MOTION_SCALE : 1;
  }

  shakeOffset(seconds: number): Point {
    const metres = this.calm ? 0 : this.trauma * this.trauma * SHAKE_METRES;
    return { x: Math.sin(seconds * 71) * metres, y: Math.cos(seconds * 89) * metres };
  }
}
