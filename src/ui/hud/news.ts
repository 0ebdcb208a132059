// Law 8: one line of news at a time, and the banner under it. Both run on game time, so a pause loses none.

import { clamp } from '../../core/maths';
import { seconds } from '../../core/time';

export interface Story {
  title: string;
  danger?: boolean;
  amount?: number;
  /** A newer story on the same subject replaces an older one. */
  subject?: string;
}

export interface Told extends Story {
  times: number;
}

const STAY = { least: seconds(1.6), most: seconds(3.5), perCharacter: seconds(0.085) };
const HURRIED_SHARE = 0.6;
const BANNER_TICKS = seconds(3);

export function lineOf({ title, amount, times }: Told): string {
  return `${title}${amount === undefined ? '' : ` +${amount}`}${times > 1 ? ` ×${times}` : ''}`;
}

function joined(old: Told, story: Story): Told {
  const amount = old.amount === undefined ? story.amount : old.amount + (story.amount ?? 0);
  return { ...story, amount, times: old.times + 1 };
}

export class News {
  /** The first is the one on show, unless a banner is holding it back. */
  private queue: Told[] = [];
  private shownTicks = 0;
  private banners: string[] = [];
  private bannerTicks = 0;

  get banner(): string | undefined {
    return this.banners[0];
  }

  get current(): Told | undefined {
    const [first] = this.queue;
    return first?.danger || !this.banner ? first : undefined;
  }

  announce(banner: string): void {
    this.banners.push(banner);
  }

  tell(story: Story): void {
    const { current } = this;
    const related = (old: Told): boolean =>
      old.title === story.title || (!!old.subject && old.subject === story.subject);
    const old = this.queue.find(related);
    const told = old?.title === story.title ? joined(old, story) : { ...story, times: 1 };
    const queue = old ? this.queue.map((other) => (other === old ? told : other)) : [...this.queue, told];
    // Danger goes first, and what it cuts short is shown again in full afterwards.
    this.queue = [...queue.filter(({ danger }) => danger), ...queue.filter(({ danger }) => !danger)];
    if (this.current !== current) this.shownTicks = 0;
  }

  /** `ticks` is less than one where a game runs fast. */
  tick(ticks = 1): void {
    const { current } = this;
    if (current && (this.shownTicks += ticks) >= this.stayOf(current)) this.queue.shift();
    if (this.banner && (this.bannerTicks += ticks) >= BANNER_TICKS) {
      this.banners.shift();
      this.bannerTicks = 0;
    }
    if (this.current !== current) this.shownTicks = 0;
  }

  private stayOf(told: Told): number {
    const full = clamp(lineOf(told).length * STAY.perCharacter, STAY.least, STAY.most);
    return this.queue.length > 1 ? Math.max(STAY.least, full * HURRIED_SHARE) : full;
  }
}
