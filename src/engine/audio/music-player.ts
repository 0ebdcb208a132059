// Plays one score at a time: it cross-fades to a new score, and resumes from the same bar after a pause.

import { Sequencer } from './sequencer';
import type { Mixer } from './mixer-and-effects-player';
import type { MusicMood } from './music-mood';
import type { Score } from './score-parser';

const CROSS_FADE_SECONDS = 1.6;
const RESUME_SECONDS = 0.4;
const PAUSE_FADE_SECONDS = 0.12;

export class MusicPlayer {
  private sequencer: Sequencer | undefined;
  private fadingOut: Sequencer | undefined;
  private resumePoint: { score: Score; bar: number } | undefined;

  constructor(private readonly mixer: Mixer) {}

  play(score: Score, mood: MusicMood): void {
    if (this.sequencer?.score !== score) {
      const fadeSeconds = this.sequencer ? CROSS_FADE_SECONDS : RESUME_SECONDS;
      this.fadingOut = this.sequencer;
      this.fadingOut?.fadeOut(CROSS_FADE_SECONDS);
      const bar = this.resumePoint?.score === score ? this.resumePoint.bar : 0;
      this.sequencer = new Sequencer(score, this.mixer, bar, fadeSeconds);
      this.resumePoint = undefined;
    }
    this.sequencer.play(mood);
  }

  pause(): void {
    if (!this.sequencer) return;
    this.resumePoint = { score: this.sequencer.score, bar: this.sequencer.bar };
    for (const sequencer of [this.sequencer, this.fadingOut]) sequencer?.fadeOut(PAUSE_FADE_SECONDS);
    this.sequencer = this.fadingOut = undefined;
  }
}
