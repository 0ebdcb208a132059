// The ways into a replay. The work is in a chunk of its own, which the title never waits for.

import { computed, signal } from '@preact/signals';
import { FAILURE_MESSAGES } from '../error-messages';
import type { Replaying, Viewing } from '@/engine/game/host';
import type { Host } from '../host';
import type { Launcher } from '../launcher';
import type { ReplayLoader } from './replay-loader';

export class Replays implements Replaying {
  readonly viewer = signal<Viewing | null>(null);
  readonly practising = computed(() => this.host.runner.current.value?.session.practice ?? false);

  constructor(
    private readonly host: Host,
    private readonly launcher: Launcher,
  ) {}

  private async attempt(work: (projector: ReplayLoader) => unknown): Promise<void> {
    try {
      const chunk = await import('./replay-loader');
      await work(new chunk.ReplayLoader(this.host, this.launcher, this.viewer));
    } catch {
      this.host.fail(FAILURE_MESSAGES.download);
    }
  }

  watch(): Promise<void> {
    return this.attempt((projector) => projector.watch());
  }

  save(): void {
    if (this.viewer.value) this.viewer.value.save();
    else void this.attempt((projector) => projector.saveEvidence());
  }

  openFile(file: File): void {
    void this.attempt((projector) => projector.openFile(file));
  }
}
