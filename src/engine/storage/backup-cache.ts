// A backup of each record, in Cache Storage. Plain HTTP has no caches and no service worker, and so no backups.

import type { Envelope } from '../save/envelope';
import { withTimeout } from './with-timeout';
import { BACKUP_CACHE, backupUrl, fromResponse, type WorkerMessage } from '../pwa/service-worker/backup-protocol';

/** The JSON last sent under each key, so that a record that has not changed is not sent again. */
const lastSent = new Map<string, unknown>();

export const backupCache = {
  /** The record is unchecked. */
  async read(key: string): Promise<Envelope | undefined> {
    if (!('caches' in window)) return undefined;
    const response = await withTimeout(caches.match(backupUrl(key), { cacheName: BACKUP_CACHE }));
    return response && fromResponse(response);
  },

  /** Resolves once the records are sent. An update waits for that, since a worker that gets a message while it retires lingers for minutes. */
  async write(all: readonly (readonly [string, Envelope])[]): Promise<void> {
    const worker = 'serviceWorker' in navigator ? navigator.serviceWorker.controller : null;
    const records = all.filter(([key, record]) => lastSent.get(key) !== record.json);
    if (!worker || records.length === 0) return;
    for (const [key, record] of records) lastSent.set(key, record.json);
    const message: WorkerMessage = { type: 'KEEP', records };
    await import('workbox-window').then(
      ({ messageSW }) => void messageSW(worker, message),
      () => lastSent.clear(),
    );
  },

  async erase(key: string): Promise<unknown> {
    lastSent.delete(key);
    return 'caches' in window && withTimeout(caches.open(BACKUP_CACHE).then((cache) => cache.delete(backupUrl(key))));
  },
};
