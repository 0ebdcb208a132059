// The second copy of each record, in Cache Storage. Plain HTTP has neither that nor a worker, and goes without.

import type { Envelope } from '../save/envelope';
import { withTimeout } from './with-timeout';
import { BACKUP_CACHE, backupUrl, fromResponse, type WorkerMessage } from '../pwa/service-worker/protocol';

export interface BackupCache {
  read(key: string): Promise<unknown>;
  /** Resolves once they are on their way. A worker that is written to while an update retires it stays for minutes. */
  write(records: readonly (readonly [string, Envelope])[]): Promise<void>;
  erase(key: string): Promise<unknown>;
}

/** What the worker was last handed, so that a record that has not changed is not sent again. */
const lastSent = new Map<string, string>();

export const backupCache: BackupCache = {
  async read(key) {
    if (!('caches' in window)) return undefined;
    const response = await withTimeout(caches.match(backupUrl(key), { cacheName: BACKUP_CACHE }));
    return response && fromResponse(response);
  },

  async write(all) {
    const worker = 'serviceWorker' in navigator ? navigator.serviceWorker.controller : null;
    const records = all.filter(([key, { json }]) => lastSent.get(key) !== json);
    if (!worker || records.length === 0) return;
    for (const [key, { json }] of records) lastSent.set(key, json);
    const message: WorkerMessage = { type: 'KEEP', records };
    await import('workbox-window').then(
      ({ messageSW }) => void messageSW(worker, message),
      () => lastSent.clear(),
    );
  },

  async erase(key) {
    lastSent.delete(key);
    return 'caches' in window && withTimeout(caches.open(BACKUP_CACHE).then((cache) => cache.delete(backupUrl(key))));
  },
};
