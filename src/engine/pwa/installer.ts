// Installs the game on the home screen, registers the service worker and applies updates.

import { signal } from '@preact/signals';
import type { Workbox } from 'workbox-window';

/** How this browser installs: by its own prompt, by steps that we show, or not at all. */
export type InstallMethod = 'prompt' | 'ios' | 'menu' | 'insecure' | 'installed';

declare global {
  interface WindowEventMap {
    beforeinstallprompt: Event & { prompt(): Promise<unknown> };
  }
}

function detectMethod(): InstallMethod {
  if (matchMedia('(display-mode: standalone), (display-mode: fullscreen)').matches) return 'installed';
  if (!isSecureContext) return 'insecure';
  // An iPad calls itself a Mac.
  const apple = /iPhone|iPad|Macintosh/.test(navigator.userAgent) && navigator.maxTouchPoints > 0;
  return apple ? 'ios' : 'menu';
}

export class Installer {
  readonly method = signal(detectMethod());
  readonly updateReady = signal(false);
  private offer: WindowEventMap['beforeinstallprompt'] | undefined;
  private workbox: Workbox | undefined;
  /** A newer build has taken this one's place, and the chunks that this page knows of may be gone. */
  readonly replaced = signal(false);
  private askedToKeep = false;

  constructor() {
    addEventListener('beforeinstallprompt', (event) => {
      event.preventDefault();
      this.offer = event;
      this.method.value = 'prompt';
    });
    addEventListener('appinstalled', () => (this.method.value = 'installed'));
  }

  private noteReplaced(): void {
    this.replaced.value = true;
    this.updateReady.value = true;
  }

  /** Asks the browser, once a visit, not to clear the saves when it wants room. It may refuse. */
  requestPersistentStorage(): void {
    if (!this.askedToKeep && 'storage' in navigator) navigator.storage.persist().catch(() => undefined);
    this.askedToKeep = true;
  }

  /** Shows the browser's install prompt. It works once; after that the player must use the browser's menu. */
  prompt(): void {
    this.offer?.prompt().catch(() => undefined);
    this.offer = undefined;
    this.method.value = 'menu';
  }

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
      if (controlled || this.updateReady.value) this.noteReplaced();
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
