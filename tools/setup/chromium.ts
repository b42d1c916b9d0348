/** The browser that the tests, the benchmark and the screenshots run in. */
import { spawnSync } from 'node:child_process';
import { existsSync, readFileSync, statSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { chromium, type LaunchOptions } from '@playwright/test';

/** The headless shell is Chromium without its windows, and the quickest to install and to start. */
const COMMANDS = [
  'chromium-headless-shell',
  'chromium',
  'chromium-browser',
  'google-chrome',
  'google-chrome-stable',
  'chrome',
  'chrome.exe',
];

/** Left to itself, Chromium calls Google's servers at every start. */
const QUIET_NETWORK = [
  '--disable-background-networking',
  '--disable-component-update',
  '--disable-quic',
  '--disable-sync',
  '--no-first-run',
];

/** The address bar's pop-ups cost two seconds of CPU in each new window, even a headless one. */
const UNUSED_FEATURES = ['WebUIOmniboxPopup', 'WebUIOmniboxAimPopup', 'WebUIOmniboxFullPopup', 'PreloadTopChromeWebUI'];
/** Our list replaces Playwright's, so it repeats those of its entries that matter here. */
const PLAYWRIGHT_FEATURES = [
  'AimEnabled',
  'AvoidUnnecessaryBeforeUnloadCheckSync',
  'DestroyProfileOnBrowserClose',
  'HttpsUpgrades',
  'LensOverlay',
  'MediaRouter',
  'NetworkTimeServiceQuerying',
  'OptimizationHints',
  'PaintHolding',
  'PreconnectToSearch',
  'SuppressFullscreenFromUnfocusedView',
];
const LEAN = ['--disable-gpu', `--disable-features=${[...UNUSED_FEATURES, ...PLAYWRIGHT_FEATURES]}`];

function isFile(path: string): boolean {
  return existsSync(path) && statSync(path).isFile();
}

function usualPlaces(env: NodeJS.ProcessEnv): string[] {
  const windowsFolders = ['PROGRAMFILES', 'PROGRAMFILES(X86)', 'LOCALAPPDATA'].flatMap((name) => env[name] ?? []);
  return [
    '/Applications/Chromium.app/Contents/MacOS/Chromium',
    '/Applications/Google Chrome.app/Contents/MacOS/Google Chrome',
    ...windowsFolders.map((folder) => join(folder, 'Google/Chrome/Application/chrome.exe')),
    '/opt/google/chrome/chrome',
    chromium.executablePath(),
  ];
}

export function findChromium(env: NodeJS.ProcessEnv = process.env): string | undefined {
  const { CHROME_PATH, PATH = '' } = env;
  if (CHROME_PATH && !isFile(CHROME_PATH)) throw new Error(`CHROME_PATH is "${CHROME_PATH}", which is not a file.`);
  const onPath = PATH.split(delimiter).flatMap((folder) => COMMANDS.map((command) => join(folder, command)));
  return CHROME_PATH || [...onPath, ...usualPlaces(env)].find(isFile);
}

function installCommands(): string[] {
  const playwright = 'npx playwright install --no-shell chromium';
  // Ubuntu's package of this name only points to a snap.
  const isDebian = isFile('/etc/os-release') && /^ID=debian$/m.test(readFileSync('/etc/os-release', 'utf8'));
  const apt = `${process.getuid?.() === 0 ? '' : 'sudo -n '}env DEBIAN_FRONTEND=noninteractive apt-get -o DPkg::Lock::Timeout=600`;
  return isDebian
    ? [`${apt} update && ${apt} install -y --no-install-recommends chromium-headless-shell`, playwright]
    : [playwright];
}

function installChromium(): string {
  for (const command of installCommands()) {
    console.error(`No Chromium or Chrome was found. Running: ${command}`);
    spawnSync(command, { shell: true, stdio: ['ignore', process.stderr, process.stderr] });
    const installed = findChromium();
    if (installed) return installed;
  }
  throw new Error('Chromium could not be installed. Install it or Chrome, and put it on PATH or in CHROME_PATH.');
}

/** For Playwright's `chromium.launch`. Installs a browser if there is none, and throws if it cannot. */
export function launchOptions(): LaunchOptions {
  return { executablePath: findChromium() ?? installChromium(), args: [...QUIET_NETWORK, ...LEAN] };
}
