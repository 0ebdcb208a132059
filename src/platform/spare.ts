// The second copy of each record, in Cache Storage. Plain HTTP has neither that nor a worker, and goes without.

import type { Envelope } from '../saves/envelope';
import { impatiently } from './patience';
import { SPARE_CACHE, spareUrl, unwrap, type WorkerMessage } from './worker/protocol';

export interface Spare {
  read(key: string): Promise<unknown>;
  /** Resolves once they are on their way. A worker that is written to while an update retires it stays for minutes. */
  keep(records: readonly (readonly [string, Envelope])[]): Promise<void>;
  drop(key: string): Promise<unknown>;
}

/** What the worker was last handed, so that a record that has not changed is not sent again. */
const handed = new Map<string, string>();

export const spare: Spare = {
  async read(key) {
    if (!('caches' in window)) return undefined;
    const response = await impatiently(caches.match(spareUrl(key), { cacheName: SPARE_CACHE }));
    return response && unwrap(response);
  },

  async keep(all) {
    const worker = 'serviceWorker' in navigator ? navigator.serviceWorker.controller : null;
    const records = all.filter(([key, { json }]) => handed.get(key) !== json);
    if (!worker || records.length === 0) return;
    for (const [key, { json }] of records) handed.set(key, json);
    const message: WorkerMessage = { type: 'KEEP', records };
    await import('workbox-window').then(
      ({ messageSW }) => void messageSW(worker, message),
      () => handed.clear(),
    );
  },

  async drop(key) {
    handed.delete(key);
    return 'caches' in window && impatiently(caches.open(SPARE_CACHE).then((cache) => cache.delete(spareUrl(key))));
  },
};
