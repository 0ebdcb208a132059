// The way to the screens that make and open links, which are fetched when they are first wanted.

import { signal } from '@preact/signals';
import type { ChallengeResult } from './link-format';
import type { Page } from './pages';
import { FAILURE_MESSAGES } from '../error-messages';
import type { Linking } from '@/engine/game/host';
import type { Host } from '../host';
import type * as Pages from '../post';

export class Challenges implements Linking {
  readonly page = signal<Page | null>(null);

  constructor(private readonly host: Host) {}

  private async show(choose: (pages: typeof Pages) => Page): Promise<void> {
    const playing = this.host.runner.current.value;
    // The challenge warns of a saved game, so it waits to know of one.
    const [pages] = await Promise.all([
      import('../post').catch(() => this.host.fail(FAILURE_MESSAGES.download)),
      this.host.keeper.ready,
    ]);
    // A game that was begun while they were on their way is not interrupted.
    if (!pages || this.host.runner.current.value !== playing) return;
    this.page.value = choose(pages);
    this.host.open('link');
  }

  open(message?: string): Promise<void> {
    return this.show(({ opening }) => opening(message));
  }

  share(feat: ChallengeResult): Promise<void> {
    return this.show(({ sharing }) => sharing(feat));
  }
}
