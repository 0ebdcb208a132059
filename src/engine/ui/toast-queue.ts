// Shows one toast at a time, and a banner under it. Both run on game time, so a pause loses none.

import { clamp } from '../sim/maths';
import { seconds } from '../sim/ticks';

export interface Toast {
  title: string;
  danger?: boolean;
  amount?: number;
  /** A newer toast on the same subject replaces an older one. */
  subject?: string;
}

export interface QueuedToast extends Toast {
  times: number;
}

const DISPLAY_TICKS = { min: seconds(1.6), max: seconds(3.5), perCharacter: seconds(0.085) };
const BACKLOG_DURATION_SHARE = 0.6;
const BANNER_TICKS = seconds(3);

export function toastText({ title, amount, times }: QueuedToast): string {
  return `${title}${amount === undefined ? '' : ` +${amount}`}${times > 1 ? ` ×${times}` : ''}`;
}

function mergeToasts(old: QueuedToast, toast: Toast): QueuedToast {
  const amount = old.amount === undefined ? toast.amount : old.amount + (toast.amount ?? 0);
  return { ...toast, amount, times: old.times + 1 };
}

export class ToastQueue {
  /** The first toast is the one on show, unless a banner is holding it back. */
  private queue: QueuedToast[] = [];
  private shownTicks = 0;
  private banners: string[] = [];
  private bannerTicks = 0;

  get banner(): string | undefined {
    return this.banners[0];
  }

  get current(): QueuedToast | undefined {
    const [first] = this.queue;
    return first?.danger || !this.banner ? first : undefined;
  }

  pushBanner(banner: string): void {
    this.banners.push(banner);
  }

  push(toast: Toast): void {
    const { current } = this;
    const related = (old: QueuedToast): boolean =>
      old.title === toast.title || (!!old.subject && old.subject === toast.subject);
    const old = this.queue.find(related);
    const queued = old?.title === toast.title ? mergeToasts(old, toast) : { ...toast, times: 1 };
    const queue = old ? this.queue.map((other) => (other === old ? queued : other)) : [...this.queue, queued];
    // Danger goes first, and what it cuts short is shown again in full afterwards.
    this.queue = [...queue.filter(({ danger }) => danger), ...queue.filter(({ danger }) => !danger)];
    if (this.current !== current) this.shownTicks = 0;
  }

  /** `ticks` is less than one where a game runs fast. */
  tick(ticks = 1): void {
    const { current } = this;
    if (current && (this.shownTicks += ticks) >= this.displayTicksOf(current)) this.queue.shift();
    if (this.banner && (this.bannerTicks += ticks) >= BANNER_TICKS) {
      this.banners.shift();
      this.bannerTicks = 0;
    }
    if (this.current !== current) this.shownTicks = 0;
  }

  private displayTicksOf(queued: QueuedToast): number {
    const full = clamp(toastText(queued).length * DISPLAY_TICKS.perCharacter, DISPLAY_TICKS.min, DISPLAY_TICKS.max);
    return this.queue.length > 1 ? Math.max(DISPLAY_TICKS.min, full * BACKLOG_DURATION_SHARE) : full;
  }
}
