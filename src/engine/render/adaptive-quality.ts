// Chooses the tier of quality and the canvas pixels per CSS pixel: the best at which frames keep up with the screen.

import type { TierName } from './quality';

export interface QualityLevel {
  tier: TierName;
  density: number;
}

const DENSITIES = [2, 1.75, 1.5, 1.25, 1];
/** From best to cheapest. Bloom is worth more than the last few pixels, and less than a sharp picture. */
const AUTOMATIC_LEVELS: readonly QualityLevel[] = [
  { tier: 'high', density: 2 },
  ...[2, 1.75, 1.5].map((density) => ({ tier: 'medium' as const, density })),
  ...[1.5, 1.25, 1].map((density) => ({ tier: 'low' as const, density })),
];
/** Frames are judged by their mean over this long. Each one alone is a whole number of the screen's refreshes. */
const WINDOW = { milliseconds: 1000, frames: 4 };
/** A mean past `hopeless` is more than a step or two can mend. */
const MEAN_MILLISECONDS = { hopeless: 55, slow: 18, smooth: 17.2 };
/** Two means that differ by less than this share are the same. */
const NOISE = 0.08;
/** Smooth windows before a better picture is tried. The wait doubles each time that one proves too slow. */
const PATIENCE_WINDOWS = { first: 4, most: 128 };

/** The levels open to a screen. A tier that the player has chosen leaves only the density to vary. */
export function qualityLevels(choice: TierName | 'auto', screenDensity: number): QualityLevel[] {
  const wanted = choice === 'auto' ? AUTOMATIC_LEVELS : DENSITIES.map((density) => ({ tier: choice, density }));
  return wanted
    .map(({ tier, density }) => ({ tier, density: Math.min(density, screenDensity) }))
    .filter((level, at, all) => level.tier !== all[at - 1]?.tier || level.density !== all[at - 1]?.density);
}

export class AdaptiveQuality {
  /** An index into the levels. */
  private step = 0;
  private frameTimes: number[] = [];
  /** A cheaper level is on trial. This is what came before. */
  private trial: { step: number; mean: number } | null = null;
  /** A frame time that the cheapest level did not shorten, as in Low Power Mode or with a busy processor. */
  private futileMean: number | null = null;
  private smoothWindows = 0;
  private patience = PATIENCE_WINDOWS.first;
  private justRaised = false;

  constructor(private readonly levels: readonly QualityLevel[]) {}

  get level(): QualityLevel {
    return this.levels[this.step] ?? { tier: 'low', density: 1 };
  }

  private get lastStep(): number {
    return this.levels.length - 1;
  }

  /** Returns true if the level has changed. Without `mayRaise`, smooth frames prove nothing. */
  sampleFrame(frameMilliseconds: number, mayRaise = true): boolean {
    const { frameTimes, step } = this;
    frameTimes.push(frameMilliseconds);
    const total = frameTimes.reduce((sum, time) => sum + time);
    if (total < WINDOW.milliseconds || frameTimes.length < WINDOW.frames) return false;
    this.frameTimes = [];
    // The longest is left out, since one stall says nothing of the picture's cost.
    this.judge((total - Math.max(...frameTimes)) / (frameTimes.length - 1), mayRaise);
    return this.step !== step;
  }

  private judge(mean: number, mayRaise: boolean): void {
    const { trial, justRaised } = this;
    this.justRaised = false;
    this.smoothWindows = mayRaise && mean < MEAN_MILLISECONDS.smooth ? this.smoothWindows + 1 : 0;
    if (mean <= MEAN_MILLISECONDS.slow) {
      this.trial = this.futileMean = null;
      if (this.smoothWindows >= this.patience) this.raise();
    } else if (trial && mean > trial.mean * (1 - NOISE)) this.afterNoGain(trial);
    else {
      if (justRaised) this.patience = Math.min(this.patience * 2, PATIENCE_WINDOWS.most);
      this.lower(mean);
    }
  }

  private raise(): void {
    this.smoothWindows = 0;
    this.justRaised = this.step > 0;
    this.step = Math.max(0, this.step - 1);
  }

  private lower(mean: number): void {
    const futile = this.futileMean !== null && Math.abs(mean / this.futileMean - 1) < 2 * NOISE;
    this.trial = futile || this.step === this.lastStep ? null : { step: this.step, mean };
    if (this.trial) this.step = mean > MEAN_MILLISECONDS.hopeless ? this.lastStep : this.step + 1;
  }

  /** One step may be too small to reach the next refresh, so the cheapest level is tried before giving up. */
  private afterNoGain(trial: { step: number; mean: number }): void {
    const triedAll = this.step === this.lastStep;
    this.step = triedAll ? trial.step : this.lastStep;
    if (!triedAll) return;
    this.futileMean = trial.mean;
    this.trial = null;
  }
}
