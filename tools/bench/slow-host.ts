import { existsSync, readFileSync } from 'node:fs';
import { createServer, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { extname, join } from 'node:path';
import { gzipSync } from 'node:zlib';

const BYTES_PER_MS = 1_600_000 / 8 / 1000;
const ROUND_TRIP = 150;
const TEXT_TYPES: Record<string, string> = {
  '.html': 'text/html',
  '.js': 'text/javascript',
  '.css': 'text/css',
  '.svg': 'image/svg+xml',
};

export interface SlowHost {
  url: string;
  /** The compressed size of each file that has been sent in full, and when that was. */
  sent: { path: string; bytes: number; at: number }[];
  /** The same for each file that has been asked for. */
  asked: SlowHost['sent'];
  close(): void;
}

interface Transfer {
  response: ServerResponse;
  rest: Buffer;
  done(): void;
}

/** Serves a folder with gzip over one shared, slow line. Slowing the server, not the page, also slows its workers. */
export async function slowHost(folder: string): Promise<SlowHost> {
  const transfers = new Set<Transfer>();
  const sent: SlowHost['sent'] = [];
  const asked: SlowHost['sent'] = [];
  const bodies = new Map<string, Buffer>();
  let last = performance.now();
  const line = setInterval(() => {
    const share = Math.round(((performance.now() - last) * BYTES_PER_MS) / transfers.size);
    last = performance.now();
    for (const transfer of transfers) {
      transfer.response.write(transfer.rest.subarray(0, share));
      transfer.rest = transfer.rest.subarray(share);
      if (transfer.rest.length === 0) transfer.done();
      if (transfer.rest.length === 0 || transfer.response.destroyed) transfers.delete(transfer);
    }
  }, 4);

  const server = createServer((request, response) => {
    const path = new URL(request.url ?? '', 'http://localhost').pathname.replace(/\/$/, '/index.html');
    const file = join(folder, path);
    if (!existsSync(file)) return void response.writeHead(404).end();
    const type = TEXT_TYPES[extname(file)];
    const body = bodies.get(file) ?? (type ? gzipSync(readFileSync(file)) : readFileSync(file));
    bodies.set(file, body);
    asked.push({ path, bytes: body.length, at: Date.now() });
    response.writeHead(200, type ? { 'Content-Type': type, 'Content-Encoding': 'gzip' } : {});
    const done = (): void => {
      response.end();
      sent.push({ path, bytes: body.length, at: Date.now() });
    };
    setTimeout(() => transfers.add({ response, rest: body, done }), ROUND_TRIP);
  });
  await new Promise<void>((listening) => server.listen(0, 'localhost', listening));
  return {
    url: `http://localhost:${(server.address() as AddressInfo).port}/`,
    sent,
    asked,
    close: () => {
      clearInterval(line);
      server.close().closeAllConnections();
    },
  };
}
