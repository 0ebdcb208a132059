// Tells a fresh press from a stray one: the second half of a double tap, or a fighting thumb that goes on tapping.
//
// A tap that follows another closely, in time and place, acts only on a different button that was there already,
// or on the same one if that is a stepper or a switch. And a screen that appears unasked takes no press at first.

import { distance, type Point } from '../sim/vector';

/** From one tap's lift to the next one's landing. */
export const DOUBLE_TAP_MILLISECONDS = 600;
const DOUBLE_TAP_PIXELS = 48;
/** A button's centre shifts a little while it is pressed. */
const UNMOVED_PIXELS = 6;
/** How long an unasked screen takes no press: at first, and after each press that it has ignored. */
const INTERRUPTION_MILLISECONDS = { first: 650, next: 450 };
/** A player who pressed something this recently is taken to be pressing still. */
const BUSY_MILLISECONDS = 1000;

/** A finger or the mouse, in CSS pixels, at the time that the device gave. */
export interface Touch extends Point {
  id: number;
  milliseconds: number;
}

/** A button or a field as it was at one moment. */
export interface ControlSnapshot {
  element: object;
  centre: Point;
  /** Its first words, which say what it does. */
  name: string;
  /** All its words and figures. */
  text: string;
  /** A press that comes right after another acts too. */
  repeats: boolean;
  dimmed: boolean;
}

interface Tap {
  touch: Touch;
  /** The pointer is still down. */
  down: boolean;
  /** Null for a tap on a surface, such as the canvas. */
  target: ControlSnapshot | null;
  /** Every control that was on the screen as it landed. */
  controls: readonly ControlSnapshot[];
}

function isSame(one: ControlSnapshot, other: ControlSnapshot): boolean {
  return (
    one.element === other.element && one.name === other.name && distance(one.centre, other.centre) <= UNMOVED_PIXELS
  );
}

/** Whether a tap that closely follows `first` is stray. On a surface it is if the first one's button has gone. */
function isStrayRepeat(first: Tap, { target, controls }: Tap): boolean {
  const { target: pressed } = first;
  if (!target) return pressed !== null && !controls.some((control) => isSame(control, pressed));
  const before = first.controls.find((control) => isSame(control, target));
  if (!before || target.element !== pressed?.element) return !before;
  // A press on a dimmed button did nothing, so the next may act as soon as the button is ready.
  return !before.repeats && !(before.dimmed && !target.dimmed);
}

export class PressGuard {
  /** The latest tap that acted in each place. Each thumb has a place of its own. */
  private taps: Tap[] = [];
  private readonly strays = new Set<number>();
  private deafUntil = -Infinity;
  private lastPress = -Infinity;

  constructor(private readonly now: () => number = () => performance.now()) {}

  /** Judges a pointer as it lands, for `isStray`. */
  land(touch: Touch, target: ControlSnapshot | null, controls: readonly ControlSnapshot[]): void {
    const tap = { touch, down: true, target, controls };
    const isRecent = (one: Tap): boolean => touch.milliseconds - one.touch.milliseconds < DOUBLE_TAP_MILLISECONDS;
    this.taps = this.taps.filter((one) => one.down || isRecent(one));
    const first = this.taps.findLast((one) => isRecent(one) && distance(one.touch, touch) <= DOUBLE_TAP_PIXELS);
    const heard = this.acceptsPress() || !target;
    if (heard && !(first && isStrayRepeat(first, tap))) {
      this.strays.delete(touch.id);
      this.taps = [...this.taps.filter((one) => one !== first), tap];
      return;
    }
    this.strays.add(touch.id);
    // Whatever has come under a tapping thumb waits until the thumb rests. An unchanged button waits only once.
    const unchanged = target?.element === first?.target?.element && target?.text === first?.target?.text;
    if (first && !unchanged) Object.assign(first, { touch, down: true });
    // So does a screen that a thumb began to tap before it could have been seen.
    else if (!first) this.taps.push({ ...tap, target: null, controls: [] });
  }

  /** A press that ends where it began was a tap, and its time counts from here. A drag or a scroll was none. */
  lift(touch: Touch, cancelled = false): void {
    // A thumb that lifts so soon may only be shifting its grip.
    this.prolongInterruption();
    const tap = this.taps.find((one) => one.down && one.touch.id === touch.id);
    if (!tap) return;
    if (cancelled || distance(tap.touch, touch) > DOUBLE_TAP_PIXELS) this.taps = this.taps.filter((one) => one !== tap);
    else Object.assign(tap, { touch, down: false });
  }

  /** Whether this pointer's latest press must not act as a tap. It may still steer. */
  isStray(pointerId: number): boolean {
    return this.strays.has(pointerId);
  }

  /** Notes a press of any kind, and returns false if it comes too soon after an interruption. */
  acceptsPress(): boolean {
    this.lastPress = this.now();
    return !this.prolongInterruption();
  }

  /** Returns false if there is none. */
  private prolongInterruption(): boolean {
    const now = this.now();
    if (now >= this.deafUntil) return false;
    this.deafUntil = Math.max(this.deafUntil, now + INTERRUPTION_MILLISECONDS.next);
    return true;
  }

  /** For a screen that appears in mid-play: no button or key acts until the player has had time to see it. */
  interrupt(): void {
    this.deafUntil = this.now() + INTERRUPTION_MILLISECONDS.first;
  }

  /** For a screen that the player may be waiting for, and should then be able to press at once. */
  interruptIfBusy(): void {
    if (this.now() - this.lastPress < BUSY_MILLISECONDS) this.interrupt();
  }

  /** The screen that interrupted has gone. */
  endInterruption(): void {
    this.deafUntil = -Infinity;
  }

  /** For the probe, which makes the game's time pass faster than the page's. */
  forgetTaps(): void {
    this.taps = [];
  }

  reset(): void {
    this.forgetTaps();
    this.endInterruption();
    this.lastPress = -Infinity;
  }
}

export const pressGuard = new PressGuard();
