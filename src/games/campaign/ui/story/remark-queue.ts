// Remarks are lines from outside the story. They change nothing in play, so they are timed here, and never saved.

import { signal } from '@preact/signals';
import { TICK_SECONDS } from '@/engine/sim/ticks';
import type { Speech } from '../../text/speakers';

const READING = { seconds: 1.9, charactersPerSecond: 21 };
const MAX_WAITING = 8;

export class RemarkQueue {
  readonly current = signal<Speech | undefined>(undefined);
  private waiting: Speech[] = [];
  private secondsShown = 0;
  private held = false;

  push(speech: Speech, { passing } = { passing: false }): void {
    if (passing && (this.held || this.waiting.length > 0)) return;
    if (this.waiting.some(({ text }) => text === speech.text)) return;
    this.waiting = [...this.waiting, speech].slice(-MAX_WAITING);
  }

  skip(): void {
    this.waiting.shift();
    this.secondsShown = 0;
    this.current.value = this.held ? undefined : this.waiting[0];
  }

  /** `held` while a line of the story has the strip. `pace` is how many times faster than real time the ticks come. */
  tick(held: boolean, pace: number): void {
    const [first] = this.waiting;
    this.held = held;
    this.current.value = held ? undefined : first;
    this.secondsShown = held || !first ? 0 : this.secondsShown + TICK_SECONDS / pace;
    if (first && this.secondsShown > READING.seconds + first.text.length / READING.charactersPerSecond) this.skip();
  }
}
