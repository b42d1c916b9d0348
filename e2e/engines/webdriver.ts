/** Just enough of the WebDriver protocol to play in a browser of the system's own. */
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { type AddressInfo, createServer } from 'node:net';
import { expect } from '@playwright/test';

export interface Engine {
  /** The driver's command line, which is given its port. */
  command: string[];
  capabilities: object;
  env?: NodeJS.ProcessEnv;
}

export const WEBKIT: Engine = { command: ['xvfb-run', '--auto-servernum', 'WebKitWebDriver'], capabilities: {} };

/** Headless, unless `env` leads to a display. */
export function firefox(prefs: Record<string, boolean | number> = {}, env?: NodeJS.ProcessEnv): Engine {
  return {
    command: ['geckodriver', '--websocket-port=0'],
    capabilities: { 'moz:firefoxOptions': { args: env ? [] : ['-headless'], prefs } },
    env,
  };
}

/** A tab, in whichever browser. */
export interface Tab {
  open(url: string): Promise<unknown>;
  /** Runs the function in the page. */
  run<Result, Input = undefined>(script: (input: Input) => Result, input?: Input): Promise<Result>;
  /** A character, `Enter` or `Escape`. */
  press(key: string): Promise<unknown>;
  click(xpath: string): Promise<unknown>;
  /** Types into a field, or gives a file field the path of a file. */
  fill(xpath: string, text: string): Promise<unknown>;
}

export interface DrivenTab extends Tab {
  screenshot(): Promise<Buffer>;
  close(): Promise<void>;
}

const KEYS: Record<string, string> = { Enter: '\uE006', Escape: '\uE00C' };

async function freePort(): Promise<number> {
  const holder = createServer().listen(0, '127.0.0.1');
  await once(holder, 'listening');
  const { port } = holder.address() as AddressInfo;
  await once(holder.close(), 'close');
  return port;
}

async function call<Value>(method: string, url: string, body?: object): Promise<Value> {
  const response = await fetch(url, {
    method,
    headers: { 'Content-Type': 'application/json' },
    body: JSON.stringify(body),
  });
  const { value } = await response.json();
  if (!response.ok) throw new Error(`${value.error}: ${value.message}`);
  return value;
}

export async function launch({ command: [program = '', ...options], capabilities, env }: Engine): Promise<DrivenTab> {
  const port = await freePort();
  // In a process group of its own, so that the browser and its display end with it.
  const driver = spawn(program, [...options, `--port=${port}`], { env, detached: true, stdio: 'ignore' });
  await once(driver, 'spawn').catch(() => {
    throw new Error(`${program} is not installed. See "Three engines" in docs/architecture.md.`);
  });
  const stop = (): void => void (driver.exitCode ?? (driver.pid && process.kill(-driver.pid)));
  process.once('exit', stop);
  const root = `http://127.0.0.1:${port}`;
  await expect(() => call('GET', `${root}/status`), `${options.at(-1)} must start`).toPass({ timeout: 30_000 });
  const { sessionId } = await call<{ sessionId: string }>('POST', `${root}/session`, {
    capabilities: { alwaysMatch: capabilities },
  });
  const session = `${root}/session/${sessionId}`;
  const post = <Value>(path: string, body = {}): Promise<Value> => call('POST', `${session}/${path}`, body);
  const element = async (xpath: string): Promise<string> =>
    `element/${Object.values(await post<object>('element', { using: 'xpath', value: xpath }))[0]}`;
  await post('timeouts', { implicit: 30_000 });
  await post('window/rect', { width: 1280, height: 900 });
  return {
    open: (url) => post('url', { url }),
    run: (script, input) => post('execute/sync', { script: `return (${script})(arguments[0])`, args: [input] }),
    press(key) {
      const actions = ['keyDown', 'keyUp'].map((type) => ({ type, value: KEYS[key] ?? key }));
      return post('actions', { actions: [{ type: 'key', id: 'keyboard', actions }] });
    },
    click: async (xpath) => post(`${await element(xpath)}/click`),
    fill: async (xpath, text) => post(`${await element(xpath)}/value`, { text }),
    screenshot: async () => Buffer.from(await call<string>('GET', `${session}/screenshot`), 'base64'),
    async close() {
      await call('DELETE', session).finally(stop);
      process.off('exit', stop);
    },
  };
}
