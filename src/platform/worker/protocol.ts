// What the page and the service worker agree on.

export const SPARE_CACHE = 'world-explorer-saves';

export type WorkerMessage = { type: 'SKIP_WAITING' } | { type: 'KEEP'; records: (readonly [string, unknown])[] };

/** Relative, so that the page and the worker name the same entry under any path. */
export function spareUrl(key: string): string {
  return `saves/${key}`;
}
