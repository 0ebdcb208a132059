// Registers the service worker, and applies the updates that it finds.

import { signal } from '@preact/signals';
import type { Workbox } from 'workbox-window';

export class AppUpdates {
  readonly updateReady = signal(false);
  private workbox: Workbox | undefined;
  /** A newer build has taken this one's place, and the chunks that this page knows of may be gone. */
  readonly replaced = signal(false);

  /** Registers the service worker. If that fails the game still plays online, and the next visit tries again. */
  async registerWorker(): Promise<void> {
    if (!('serviceWorker' in navigator)) return;
    const library = await import('workbox-window').catch(() => undefined);
    if (!library) return;
    const workbox = new library.Workbox('sw.js');
    workbox.addEventListener('waiting', () => (this.updateReady.value = true));
    // Another tab may have applied the update. Nothing reloads here until this player asks.
    let controlled = navigator.serviceWorker.controller !== null;
    workbox.addEventListener('controlling', () => {
      if (controlled || this.updateReady.value) this.replaced.value = this.updateReady.value = true;
      controlled = true;
    });
    this.workbox = workbox;
    if (!(await workbox.register().catch(() => undefined))) return;
    document.addEventListener('visibilitychange', () => {
      if (!document.hidden) workbox.update().catch(() => undefined);
    });
  }

  /** Resolves when a reload would bring the new build. */
  async update(): Promise<void> {
    const { workbox } = this;
    if (this.replaced.value || !workbox) return;
    await new Promise((resolve) => {
      workbox.addEventListener('controlling', resolve);
      workbox.messageSkipWaiting();
    });
  }
}
