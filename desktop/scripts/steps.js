/** @typedef {{ folder: 'root' | 'desktop', command: string }} Step */

const NUMBER = '(?:0|[1-9]\\d*)';
const LABEL = `(?:${NUMBER}|\\d*[A-Za-z-][\\dA-Za-z-]*)`;
const VERSION = new RegExp(`^(${NUMBER})\\.(${NUMBER})\\.(${NUMBER})(?:-${LABEL}(?:\\.${LABEL})*)?$`);
const LARGEST_WINDOWS_VERSION_PART = 65535;

/** @type {(folder: Step['folder'], ...commands: string[]) => Step[]} */
const inFolder = (folder, ...commands) => commands.map((command) => ({ folder, command }));

// Electron fetches its binary when first run, so no install script is needed.
const SET_UP = [...inFolder('root', 'node tools/setup/install.js'), ...inFolder('desktop', 'npm ci --ignore-scripts')];
const CHECK = [...inFolder('root', 'npm run lint', 'npm test'), ...inFolder('desktop', 'npm run check')];
const BUILD = [...inFolder('root', 'npm run build'), ...inFolder('desktop', 'npm run compile')];

/** @type {(version: string, ...targets: string[]) => Step[]} */
const packageFor = (version, ...targets) =>
  inFolder(
    'desktop',
    ['electron-builder --win', ...targets, `--x64 --publish never --config.extraMetadata.version=${version}`].join(' '),
  );

/** @type {(version: string) => string} */
const checked = (version) => {
  const parts = VERSION.exec(version)?.slice(1);
  if (!parts) throw new Error(`"${version}" is not a version. Write it like 1.2.0 or 1.2.0-beta.1.`);
  if (parts.some((part) => Number(part) > LARGEST_WINDOWS_VERSION_PART)) {
    throw new Error(`Windows allows no number above ${LARGEST_WINDOWS_VERSION_PART} in a version such as ${version}.`);
  }
  return version;
};

/**
 * The commands that take a fresh clone through a task. Each reads the same in cmd.exe and in sh.
 * @type {(task: string, args: string[], gameVersion: string) => Step[]}
 */
export const stepsFor = (task, args, gameVersion) => {
  if (task === 'release:windows') {
    const [version, ...rest] = args;
    if (!version || rest.length > 0) throw new Error('Give one version: npm run release:windows -- 1.2.0');
    return [...SET_UP, ...CHECK, ...BUILD, ...packageFor(checked(version))];
  }
  if (args.length > 0) throw new Error(`${task} takes no arguments.`);
  if (task === 'dev:electron') return [...SET_UP, ...BUILD, ...inFolder('desktop', 'electron .')];
  if (task === 'dist:win') return [...SET_UP, ...BUILD, ...packageFor(checked(gameVersion))];
  if (task === 'dist:portable') return [...SET_UP, ...BUILD, ...packageFor(checked(gameVersion), 'portable')];
  throw new Error(`There is no task "${task}".`);
};
