import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import compression from '@polka/compression';
import sirv from 'sirv';

export interface Site {
  url: string;
  stop(): Promise<void>;
}

/** Serves a build on a free loopback port, under a path as a static host would. */
export async function serve(folder = 'dist', path = '/', { compressed = false } = {}): Promise<Site> {
  const files = sirv(folder, { dev: true });
  const compress = compression({ level: 6 });
  const server = createServer((request, response) => {
    if (compressed) compress(request, response);
    if (request.url?.startsWith(path))
      files(Object.assign(request, { url: request.url.slice(path.length - 1) }), response);
    else response.writeHead(404).end();
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}${path}`,
    async stop() {
      if (!server.listening) return;
      server.close().closeAllConnections();
      await once(server, 'close');
    },
  };
}
