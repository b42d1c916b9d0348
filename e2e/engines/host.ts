import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import sirv from 'sirv';
import { DIST } from '../support/build.ts';

/** WebDriver reports no errors, so the page sends its own. */
const REPORTER = `<script>{
  const tell = (fault) => navigator.sendBeacon('/fault', String(fault));
  addEventListener('error', ({ message, target }) => tell(message ?? target.outerHTML), true);
  addEventListener('unhandledrejection', ({ reason }) => tell(reason));
  console.error = (...parts) => tell(parts);
}</script>`;

export interface Host {
  url: string;
  faults: string[];
  /** From now on, the first request for each of these paths gets a 503. */
  failEachOnce(paths: RegExp): void;
  stop(): void;
}

/** Serves the build at an address of its own, and so with empty storage. */
export async function openHost(): Promise<Host> {
  const page = readFileSync(join(DIST, 'index.html'), 'utf8').replace('<script', `${REPORTER}<script`);
  const sendFile = sirv(DIST, { dev: true });
  const faults: string[] = [];
  const failed = new Set<string>();
  let failing: RegExp | undefined;
  const server = createServer(async (request, response) => {
    const path = request.url ?? '';
    if (path === '/') response.writeHead(200, { 'Content-Type': 'text/html' }).end(page);
    else if (path === '/fault') {
      const fault = await text(request);
      // A preload is only a hint, and Firefox has failed one of a script that was already running.
      if (!fault.includes('modulepreload')) faults.push(fault);
      response.end();
    } else if (failing?.test(path) && !failed.has(path)) {
      failed.add(path);
      response.writeHead(503).end();
    } else sendFile(request, response);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const url = `http://127.0.0.1:${(server.address() as AddressInfo).port}/`;
  const failEachOnce = (paths: RegExp): void => {
    failing = paths;
  };
  return { url, faults, failEachOnce, stop: () => server.close().closeAllConnections() };
}
