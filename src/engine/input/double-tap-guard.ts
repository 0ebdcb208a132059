// A button that has just appeared under a finger, or has just become another, lets the second half of a double tap go by.

const DOUBLE_TAP_MILLISECONDS = 400;
/** Long enough to see that a menu has come up in the middle of play. */
const SURPRISE_MILLISECONDS = 650;

export class DoubleTapGuard {
  private until = -Infinity;
  private surprised = false;

  /** A game with a clock of its own may give it, in milliseconds. */
  constructor(private readonly now: () => number = () => performance.now()) {}

  arm(): void {
    this.until = this.now() + DOUBLE_TAP_MILLISECONDS;
    this.surprised = false;
  }

  /** For buttons that the player did not ask for. It stays up for as long as the tapping goes on. */
  armForSurprise(): void {
    this.until = this.now() + SURPRISE_MILLISECONDS;
    this.surprised = true;
  }

  /** Whether a press that comes now is to be let go by. */
  blocks(): boolean {
    const now = this.now();
    if (now >= this.until) return false;
    if (this.surprised) this.until = Math.max(this.until, now + DOUBLE_TAP_MILLISECONDS);
    return true;
  }
}
