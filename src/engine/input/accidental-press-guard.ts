// Ignores presses just after a button appears or changes meaning, so that a double tap does not act twice.

const DOUBLE_TAP_MILLISECONDS = 400;
/** The delay after a menu interrupts play: long enough for the player to notice it. */
const SURPRISE_MILLISECONDS = 650;

export class PressGuard {
  private until = -Infinity;
  private surprised = false;

  /** `now` gives milliseconds. A game may pass its own clock. */
  constructor(private readonly now: () => number = () => performance.now()) {}

  arm(): void {
    this.until = this.now() + DOUBLE_TAP_MILLISECONDS;
    this.surprised = false;
  }

  /** Arms the guard for buttons that appear unasked. It stays armed for as long as the tapping goes on. */
  armForSurprise(): void {
    this.until = this.now() + SURPRISE_MILLISECONDS;
    this.surprised = true;
  }

  /** Returns whether a press that comes now should be ignored. */
  blocks(): boolean {
    const now = this.now();
    if (now >= this.until) return false;
    if (this.surprised) this.until = Math.max(this.until, now + DOUBLE_TAP_MILLISECONDS);
    return true;
  }
}
