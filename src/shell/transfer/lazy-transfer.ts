// The way to the screen that moves saves, which is fetched when it is first wanted.

import { signal } from '@preact/signals';
import { FAILURE_MESSAGES } from '../error-messages';
import type { Transferring } from '@/engine/game/host';
import type { Host } from '../host';
import type { Lobby } from '../start-screens';
import type { TransferFlow } from './transfer-flow';

export class Transfer implements Transferring {
  readonly mover = signal<TransferFlow | null>(null);

  constructor(
    private readonly host: Host,
    private readonly lobby: Lobby,
  ) {}

  private async prepared(offered?: Blob): Promise<TransferFlow> {
    const { host } = this;
    const from = host.screen.value;
    const mover = new (await import('../post')).Mover(host, this.lobby, from);
    await mover.prepare(offered);
    return mover;
  }

  rescue(): void {
    this.prepared().then(
      (mover) => mover.exportFile(),
      () => this.host.fail(FAILURE_MESSAGES.download),
    );
  }

  async open(offered?: Blob): Promise<void> {
    const { host } = this;
    const from = host.screen.value;
    try {
      const mover = await this.prepared(offered);
      // The player may have gone elsewhere, or tapped twice, in the meantime.
      if (host.screen.value !== from) return;
      this.mover.value = mover;
      host.notice.value = null;
      host.open('transfer');
    } catch {
      host.fail(FAILURE_MESSAGES.download);
    }
  }
}
