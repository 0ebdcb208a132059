const DENSITY = { most: 2, least: 1, step: 0.25 };
const FRAMES_JUDGED = 90;
const SLOW_MILLISECONDS = 21;
/** A steady 30 Hz is Low Power Mode, and fewer pixels would not speed it up. */
const LOW_POWER_MILLISECONDS = { least: 31, most: 36 };

/** Canvas pixels to a CSS pixel: the screen's own up to 2, and fewer while frames are slow. */
export class DynamicResolution {
  private ceiling = DENSITY.most;
  private frames = 0;
  private slowFrames = 0;

  densityFor(screenDensity: number): number {
    return Math.min(screenDensity, this.ceiling);
  }

  /** Returns whether the density should now be lower. */
  sampleFrame(frameMilliseconds: number): boolean {
    const { least, most } = LOW_POWER_MILLISECONDS;
    const lowPower = frameMilliseconds > least && frameMilliseconds < most;
    if (frameMilliseconds > SLOW_MILLISECONDS && !lowPower) this.slowFrames++;
    if (++this.frames < FRAMES_JUDGED) return false;
    const lower = this.slowFrames > FRAMES_JUDGED / 2 && this.ceiling > DENSITY.least;
    if (lower) this.ceiling -= DENSITY.step;
    this.frames = 0;
    this.slowFrames = 0;
    return lower;
  }
}
