// Keeps one band playing: it cross-fades to a new score, and remembers its place through a silence.

import { Band } from './band';
import type { Mixer } from './mixer';
import type { Mood } from './mood';
import type { Score } from './score';

const CROSS_FADE_SECONDS = 1.6;
const RESUME_SECONDS = 0.4;
const HUSH_SECONDS = 0.12;

export class Music {
  private band: Band | undefined;
  /** The band before it, which may still be fading. */
  private leaving: Band | undefined;
  private place: { score: Score; bar: number } | undefined;

  constructor(private readonly mixer: Mixer) {}

  play(score: Score, mood: Mood): void {
    if (this.band?.score !== score) {
      const fadeSeconds = this.band ? CROSS_FADE_SECONDS : RESUME_SECONDS;
      this.leaving = this.band;
      this.leaving?.leave(CROSS_FADE_SECONDS);
      this.band = new Band(score, this.mixer, { bar: this.place?.score === score ? this.place.bar : 0, fadeSeconds });
      this.place = undefined;
    }
    this.band.play(mood);
  }

  hush(): void {
    if (!this.band) return;
    this.place = { score: this.band.score, bar: this.band.bar };
    for (const band of [this.band, this.leaving]) band?.leave(HUSH_SECONDS);
    this.band = this.leaving = undefined;
  }
}
