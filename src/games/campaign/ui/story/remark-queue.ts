// Remarks are lines from outside the story. They change nothing in play, so they are timed here, and never saved.

import { signal } from '@preact/signals';
import { TICK_SECONDS } from '@/engine/sim/ticks';
import type { Speech } from '../../text/speakers';

const READING = { seconds: 1.9, charactersPerSecond: 21 };
const MAX_WAITING = 8;

/** What the story has for the strip: a line on it, a line that waits only for the strip, or neither. */
export type StoryClaim = 'speaking' | 'ready' | 'silent';

/** While both have something to say, a remark and a line of the story take the strip in turns. */
export class RemarkQueue {
  readonly current = signal<Speech | undefined>(undefined);
  private waiting: Speech[] = [];
  private secondsShown = 0;
  private story: StoryClaim = 'silent';
  private isStorysTurn = false;

  /** Whether the story should hold its next line back. */
  get wantsStrip(): boolean {
    return this.waiting.length > 0 && !this.isStorysTurn;
  }

  push(speech: Speech, { passing } = { passing: false }): void {
    if (passing && (this.story !== 'silent' || this.waiting.length > 0)) return;
    if (this.waiting.some(({ text }) => text === speech.text)) return;
    this.waiting = [...this.waiting, speech].slice(-MAX_WAITING);
  }

  skip(): void {
    this.waiting.shift();
    this.secondsShown = 0;
    this.isStorysTurn = this.story === 'ready';
    this.current.value = this.story === 'silent' ? this.waiting[0] : undefined;
  }

  /** `pace` is how many times faster than real time the ticks come. */
  tick(story: StoryClaim, pace: number): void {
    this.story = story;
    this.isStorysTurn &&= story === 'ready';
    const shown = story === 'speaking' || this.isStorysTurn ? undefined : this.waiting[0];
    this.current.value = shown;
    this.secondsShown = shown ? this.secondsShown + TICK_SECONDS / pace : 0;
    if (shown && this.secondsShown > READING.seconds + shown.text.length / READING.charactersPerSecond) this.skip();
  }
}
