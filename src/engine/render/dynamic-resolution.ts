const DENSITY = { max: 2, min: 1, step: 0.25 };
const FRAMES_JUDGED = 90;
const SLOW_MILLISECONDS = 21;
/** A steady 30 Hz is Low Power Mode, and fewer pixels would not speed it up. */
const LOW_POWER_MILLISECONDS = { min: 31, max: 36 };

/** Chooses canvas pixels per CSS pixel: the screen's own ratio up to 2, and less while frames are slow. */
export class DynamicResolution {
  private ceiling = DENSITY.max;
  private frames = 0;
  private slowFrames = 0;

  densityFor(screenDensity: number): number {
    return Math.min(screenDensity, this.ceiling);
  }

  /** Returns true if it has just lowered the density. */
  sampleFrame(frameMilliseconds: number): boolean {
    const { min, max } = LOW_POWER_MILLISECONDS;
    const lowPower = frameMilliseconds > min && frameMilliseconds < max;
    if (frameMilliseconds > SLOW_MILLISECONDS && !lowPower) this.slowFrames++;
    if (++this.frames < FRAMES_JUDGED) return false;
    const lower = this.slowFrames > FRAMES_JUDGED / 2 && this.ceiling > DENSITY.min;
    if (lower) this.ceiling -= DENSITY.step;
    this.frames = 0;
    this.slowFrames = 0;
    return lower;
  }
}
