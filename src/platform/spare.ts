// The second copy of each record, in Cache Storage. Plain HTTP has neither that nor a worker, and goes without.

import { messageSW } from 'workbox-window';
import type { Envelope } from '../saves/envelope';
import { SPARE_CACHE, spareUrl, type WorkerMessage } from './worker/protocol';

export interface Spare {
  read(key: string): Promise<unknown>;
  keep(key: string, record: Envelope): void;
  drop(key: string): Promise<unknown>;
}

/** What the worker was last handed, so that a record that has not changed is not sent again. */
const handed = new Map<string, string>();

export const spare: Spare = {
  async read(key) {
    if (!('caches' in window)) return undefined;
    const response = await caches.match(spareUrl(key), { cacheName: SPARE_CACHE });
    return response?.json();
  },

  keep(key, record) {
    const worker = 'serviceWorker' in navigator ? navigator.serviceWorker.controller : null;
    const message: WorkerMessage = { type: 'KEEP', key, record };
    if (!worker || handed.get(key) === record.json) return;
    handed.set(key, record.json);
    void messageSW(worker, message);
  },

  async drop(key) {
    handed.delete(key);
    return 'caches' in window && (await caches.open(SPARE_CACHE)).delete(spareUrl(key));
  },
};
