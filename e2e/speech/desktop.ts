/** A Linux desktop with Orca running, which shares no display, bus or home folder with the user's. */
import { type ChildProcess, execFile, spawn } from 'node:child_process';
import { once } from 'node:events';
import { copyFileSync, mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { promisify } from 'node:util';
import { expect } from '@playwright/test';
import { openVoice, type Voice } from './voice.ts';

/** Orca's defaults, but that it does not name each key, nor read a page through as it loads. */
const ORCA_SETTINGS = {
  general: { enableKeyEcho: false, sayAllOnLoad: false },
  profiles: { default: { profile: ['Default', 'default'] } },
  pronunciations: {},
  keybindings: {},
};

function endGroup({ pid }: ChildProcess, signal: NodeJS.Signals): void {
  try {
    if (pid) process.kill(-pid, signal);
  } catch {
    // It has ended already.
  }
}

export class Desktop {
  readonly #home = mkdtempSync(join(tmpdir(), 'speech-'));
  readonly #programs: ChildProcess[] = [];
  #voice: Voice | undefined;
  /** A program started with this opens on the desktop. */
  readonly env: NodeJS.ProcessEnv = {
    PATH: process.env.PATH,
    HOME: this.#home,
    TMPDIR: this.#home,
    XDG_RUNTIME_DIR: this.#home,
    SPEECHD_ADDRESS: `unix_socket:${join(this.#home, 'voice')}`,
    LANG: 'C.UTF-8',
    GSETTINGS_BACKEND: 'memory',
    GNOME_ACCESSIBILITY: '1',
  };

  get said(): Voice['said'] {
    return this.#voice?.said ?? [];
  }

  /** Call `close` afterwards, even if this fails. */
  async open(orcaOptions: string[] = []): Promise<void> {
    process.once('exit', this.#kill);
    this.#voice = await openVoice(join(this.#home, 'voice'));
    this.env.DISPLAY = `:${await this.#firstLineOf('Xvfb', '-displayfd', '1', '-noreset', '-screen', '0', '1280x900x24')}`;
    const bus = this.#writeBusConfig();
    this.env.DBUS_SESSION_BUS_ADDRESS = await this.#firstLineOf('dbus-daemon', '--print-address', '--config-file', bus);
    // Orca follows the active window, and it takes a window manager to make one active.
    await this.#start('openbox');
    const settings = join(this.#home, '.local/share/orca');
    mkdirSync(settings, { recursive: true });
    writeFileSync(join(settings, 'user-settings.conf'), JSON.stringify(ORCA_SETTINGS));
    const orca = await this.#start('orca', ...orcaOptions);
    await expect.poll(() => this.said.some(Boolean) || orca.exitCode !== null, { timeout: 60_000 }).toBe(true);
    if (orca.exitCode !== null) throw new Error('Orca did not start. It refuses while this user has another running.');
  }

  /** Through the X server, so that Orca has the key before the page does. Names are X's, such as `shift+Tab`. */
  async press(key: string): Promise<void> {
    await promisify(execFile)('xdotool', ['key', '--delay', '40', key], { env: this.env });
  }

  async close(): Promise<void> {
    for (const program of this.#programs.toReversed()) {
      if (!program.pid || program.exitCode !== null || program.signalCode) continue;
      const ended = once(program, 'exit');
      // Orca is slow to end by itself. The display must have time to remove its socket.
      endGroup(program, program.spawnfile === 'Xvfb' ? 'SIGTERM' : 'SIGKILL');
      await ended;
    }
    process.off('exit', this.#kill);
    this.#kill();
    this.#voice?.stop();
    rmSync(this.#home, { recursive: true, force: true, maxRetries: 10 });
  }

  readonly #kill = (): void => {
    for (const program of this.#programs.splice(0)) endGroup(program, 'SIGKILL');
  };

  /** The bus can start the accessibility service alone. A desktop's portals would leave a mount behind. */
  #writeBusConfig(): string {
    const [services, config] = [join(this.#home, 'services'), join(this.#home, 'bus.conf')];
    mkdirSync(services);
    copyFileSync('/usr/share/dbus-1/services/org.a11y.Bus.service', join(services, 'org.a11y.Bus.service'));
    writeFileSync(
      config,
      `<busconfig>
        <type>session</type><listen>unix:path=${join(this.#home, 'bus')}</listen><servicedir>${services}</servicedir>
        <policy context="default"><allow send_destination="*"/><allow receive_sender="*"/><allow own="*"/></policy>
      </busconfig>`,
    );
    return config;
  }

  /** In a process group of its own, so that the services that it starts end with it. */
  async #start(command: string, ...options: string[]): Promise<ChildProcess> {
    const program = spawn(command, options, { env: this.env, detached: true, stdio: ['ignore', 'pipe', 'ignore'] });
    this.#programs.push(program);
    await once(program, 'spawn').catch(() => {
      throw new Error(`${command} is not installed. See "A screen reader" in docs/architecture.md.`);
    });
    program.stdout.resume();
    return program;
  }

  async #firstLineOf(command: string, ...options: string[]): Promise<string> {
    const { stdout } = await this.#start(command, ...options);
    if (stdout) for await (const line of createInterface({ input: stdout })) return line;
    throw new Error(`${command} ended as it started.`);
  }
}
