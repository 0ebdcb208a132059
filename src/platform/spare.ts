// The second copy of each record, in Cache Storage. Plain HTTP has neither that nor a worker, and goes without.

import { messageSW } from 'workbox-window';
import { SPARE_CACHE, spareUrl, type WorkerMessage } from './worker/protocol';

export interface Spare {
  read(key: string): Promise<unknown>;
  keep(key: string, record: unknown): void;
}

export const spare: Spare = {
  async read(key) {
    if (!('caches' in window)) return undefined;
    const response = await caches.match(spareUrl(key), { cacheName: SPARE_CACHE });
    return response?.json();
  },

  keep(key, record) {
    const worker = 'serviceWorker' in navigator ? navigator.serviceWorker.controller : null;
    const message: WorkerMessage = { type: 'KEEP', key, record };
    if (worker) void messageSW(worker, message);
  },
};
