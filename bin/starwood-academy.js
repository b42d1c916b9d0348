#!/usr/bin/env node
import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { createServer } from 'node:http';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { parseArgs } from 'node:util';
import sirv from 'sirv';

const DIST = fileURLToPath(new URL('../dist', import.meta.url));
const DEFAULT_PORT = '3000';
/** A browser may mean either of these by localhost, so the game must hold the port on both. */
const LOOPBACKS = ['127.0.0.1', '::1'];
const NO_SUCH_ADDRESS = ['EADDRNOTAVAIL', 'EAFNOSUPPORT'];
const USAGE = `Usage: starwood-academy [--port N]

Serves Starwood Academy on this computer and prints its address.

  -p, --port N   the port, from 1 to 65535 (default ${DEFAULT_PORT})
  -h, --help     show this text

The browser keeps saves by address, so use the same port each time.`;

/** @type {(message: string) => never} */
const fail = (message) => {
  console.error(message);
  process.exit(1);
};

/** @returns {{ port: string, help?: boolean }} */
function readOptions() {
  try {
    return parseArgs({
      options: { port: { type: 'string', short: 'p', default: DEFAULT_PORT }, help: { type: 'boolean', short: 'h' } },
    }).values;
  } catch (error) {
    return fail(`${/** @type {Error} */ (error).message}\n\n${USAGE}`);
  }
}

/** @type {(text: string) => number} */
const readPort = (text) => {
  const port = Number(text);
  const isPort = /^\d+$/.test(text) && port >= 1 && port <= 65535;
  return isPort ? port : fail(`The port must be a whole number from 1 to 65535, not "${text}".`);
};

// `dev` reads the folder on each request and has the browser revalidate, so a new version is never stale.
const sendFile = sirv(DIST, { dev: true, etag: true });

/** @type {import('node:http').RequestListener} */
const answer = (request, response) => {
  // sirv throws on a backward range, and the game only ever needs whole files.
  delete request.headers.range;
  // It also leaves the file open when a download is cancelled.
  response.on('pipe', (file) => response.on('close', () => file.destroy()));
  sendFile(request, response);
};

/** @type {(port: number) => Promise<void>} */
const serve = async (port) => {
  if (!existsSync(join(DIST, 'index.html'))) fail(`The game has not been built in ${DIST}. Run "npm run build" first.`);
  const address = `http://localhost:${port}/`;
  /** @type {(error: NodeJS.ErrnoException) => void} */
  const refuse = ({ code = '', message }) => {
    if (NO_SUCH_ADDRESS.includes(code)) return;
    if (code !== 'EADDRINUSE') fail(`Port ${port} cannot be used (${message}). Choose another with --port N.`);
    fail(`Port ${port} is in use. If the game is already running, open ${address}
Otherwise free the port, or choose another with --port N. Saves made on one port are not seen on another.`);
  };
  for (const host of LOOPBACKS) await once(createServer(answer).listen(port, host), 'listening').catch(refuse);
  console.log(`Starwood Academy is at ${address}\nPress Ctrl+C to stop.`);
};

const { port, help } = readOptions();
if (help) console.log(USAGE);
else await serve(readPort(port));
