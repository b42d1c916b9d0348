import { expect, test } from 'vitest';
import { stepsFor } from './steps.js';

const commands = (task, ...args) => stepsFor(task, args, '3.1.4').map(({ command }) => command);

test.each([
  ['dev:electron', 'electron .'],
  ['dist:win', 'electron-builder --win --x64 --publish never --config.extraMetadata.version=3.1.4'],
  ['dist:portable', 'electron-builder --win portable --x64 --publish never --config.extraMetadata.version=3.1.4'],
])('%s installs and builds both packages first', (task, last) => {
  expect(commands(task)).toEqual([
    'node tools/setup/install.js',
    'npm ci --ignore-scripts',
    'npm run build',
    'npm run compile',
    last,
  ]);
});

test.each(['1.0.0', '0.10.65535', '1.0.0-beta.1', '2.0.0-0a.rc-1'])('releases %s', (version) => {
  expect(commands('release:windows', version).at(-1).split('=')[1]).toBe(version);
});

test.each(['1.0', 'v1.0.0', '01.0.0', '1.0.0-', '1.0.0-01', '1.0.0+7', '1.0.0 & echo', '1.0.0\n', '../1.0.0'])(
  'refuses to release %j',
  (version) => {
    expect(() => commands('release:windows', version)).toThrow('is not a version');
  },
);

test('says what is wrong with other arguments', () => {
  expect(() => commands('release:windows', '1.65536.0')).toThrow('no number above 65535');
  expect(() => commands('release:windows')).toThrow('Give one version');
  expect(() => commands('release:windows', '1.0.0', '2.0.0')).toThrow('Give one version');
  expect(() => commands('dist:win', '1.0.0')).toThrow('dist:win takes no arguments.');
  expect(() => commands('dist:mac')).toThrow('There is no task "dist:mac".');
});
