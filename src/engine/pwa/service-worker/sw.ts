// The service worker: precaches the build for offline play, and keeps a backup of each save.

import { clientsClaim } from 'workbox-core';
import { cleanupOutdatedCaches, precacheAndRoute } from 'workbox-precaching';
import { BACKUP_CACHE, backupUrl, toResponse, type WorkerMessage } from './backup-protocol';

declare const self: ServiceWorkerGlobalScope;

async function handleMessage(message: WorkerMessage): Promise<void> {
  if (message.type === 'SKIP_WAITING') return self.skipWaiting();
  const cache = await caches.open(BACKUP_CACHE);
  await Promise.all(message.records.map(([key, record]) => cache.put(backupUrl(key), toResponse(record))));
}

precacheAndRoute(self.__WB_MANIFEST, { ignoreURLParametersMatching: [/./] });
cleanupOutdatedCaches();
// Without this the first visit would not work offline until it had been reloaded.
clientsClaim();

self.addEventListener('message', (event) => {
  const message: WorkerMessage = event.data;
  event.waitUntil(handleMessage(message).finally(() => event.ports[0]?.postMessage(null)));
});
