import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { readdirSync, symlinkSync, writeFileSync } from 'node:fs';
import { get } from 'node:http';
import { createServer } from 'node:net';
import { networkInterfaces } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { expect, onTestFinished, test } from 'vitest';
import { folderWith, ownFiles } from '../tools/release/testing/folder.ts';

const BIN = 'bin/starwood-academy.js';
const GAME = { 'dist/index.html': '<h1>Starwood</h1>', 'dist/assets/game.js': 'play()' };

function install(files = GAME) {
  const root = folderWith({ ...files, ...ownFiles('package.json', BIN) });
  symlinkSync(fileURLToPath(new URL('../node_modules', import.meta.url)), join(root, 'node_modules'), 'junction');
  return root;
}

const run = (root, ...args) =>
  spawnSync(process.execPath, [join(root, BIN), ...args], { encoding: 'utf8', timeout: 60_000 });

async function holdPort(host = 'localhost') {
  const holder = createServer().listen(0, host);
  onTestFinished(() => void holder.close());
  await once(holder, 'listening');
  return { holder, port: holder.address().port };
}

async function start(root = install()) {
  const { holder, port } = await holdPort();
  await once(holder.close(), 'close');
  const server = spawn(process.execPath, [join(root, BIN), '--port', `${port}`]);
  onTestFinished(() => void server.kill());
  const [greeting] = await once(server.stdout, 'data');
  return { port, pid: server.pid, address: `${greeting}`.match(/http\S+/)[0] };
}

test('serves the game at the address it prints', async () => {
  const { port, address } = await start();
  expect(address).toBe(`http://localhost:${port}/`);
  expect(await (await fetch(address)).text()).toBe('<h1>Starwood</h1>');
  expect((await fetch(`${address}assets/game.js`)).headers.get('content-type')).toBe('text/javascript');
  expect((await fetch(`${address}assets/gone.js`)).status).toBe(404);
});

test('a new build is served at once', async () => {
  const root = install();
  const { address } = await start(root);
  expect((await fetch(address)).headers.get('cache-control')).toBe('no-cache');
  writeFileSync(join(root, 'dist/index.html'), '<h1>Starwood, revised</h1>');
  expect(await (await fetch(address)).text()).toBe('<h1>Starwood, revised</h1>');
});

test('serves nothing outside dist and outlives malformed requests', async () => {
  const { port, address } = await start();
  for (const path of ['/package.json', '/../package.json', '/%2e%2e/package.json', '/%00', '/%E0%A4%A']) {
    const [response] = await once(get({ host: 'localhost', port, path }), 'response');
    expect(response.resume().statusCode, path).toBe(404);
  }
  expect(await (await fetch(address, { headers: { range: 'bytes=5-2' } })).text()).toBe('<h1>Starwood</h1>');
});

test.runIf(process.platform === 'linux')('a cancelled download leaves no file open', async () => {
  const { address, pid } = await start(install({ ...GAME, 'dist/track.ogg': 'la'.repeat(16_000_000) }));
  const openFiles = () => readdirSync(`/proc/${pid}/fd`).length;
  const before = openFiles();
  for (let download = 0; download < 20; download++) {
    const [response] = await once(get(`${address}track.ogg`), 'response');
    response.destroy();
  }
  await expect.poll(openFiles, { timeout: 10_000 }).toBeLessThan(before + 5);
});

const LOOPBACKS = Object.values(networkInterfaces())
  .flat()
  .flatMap(({ address }) => (['127.0.0.1', '::1'].includes(address) ? address : []));

test.each(LOOPBACKS)('a port that is busy on %s is refused, never swapped for another', async (host) => {
  const { port } = await holdPort(host);
  const { status, stdout, stderr } = run(install(), '--port', `${port}`);
  expect([status, stdout]).toEqual([1, '']);
  expect(stderr).toContain(`Port ${port} is in use.`);
});

test.each(['0', '65536', '-1', '80.5', '1e3', 'abc', ''])('refuses the port "%s"', (port) => {
  const stderr = `The port must be a whole number from 1 to 65535, not "${port}".\n`;
  expect(run(install(), `--port=${port}`)).toMatchObject({ status: 1, stderr });
});

test.each(['--prot', '--port', '8080'])('answers a lone %s with the usage', (argument) => {
  expect(run(install(), argument)).toMatchObject({ status: 1, stderr: expect.stringContaining('Usage:') });
});

test('--help needs no build, but serving does', () => {
  const root = install({});
  expect(run(root, '--help')).toMatchObject({ status: 0, stdout: expect.stringContaining('(default 3000)') });
  expect(run(root)).toMatchObject({ status: 1, stderr: expect.stringContaining('has not been built') });
});
