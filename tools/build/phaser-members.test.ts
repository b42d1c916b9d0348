import { mkdirSync, mkdtempSync, realpathSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { basename, join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { withoutUnusedMembers } from './phaser-members.ts';

test('only what a name leads to is kept', () => {
  const scratch = realpathSync(mkdtempSync(join(tmpdir(), 'members-')));
  onTestFinished(() => rmSync(scratch, { recursive: true }));
  const folder = join(scratch, 'phaser/src');
  mkdirSync(folder, { recursive: true });
  const files = {
    'main.js': `var Near = require('./near'); var Far = require('./far');
      module.exports = { unused: function () { return Far; }, start: function () { return this.next() + this['byText'](); },
        next: function () { return Near; }, byText: function () { return '★'; }, size: { get: function () {} } };`,
    'near.js': 'module.exports = 1;',
    'far.js': 'module.exports = 2;',
  };
  for (const [name, code] of Object.entries(files)) writeFileSync(join(folder, name), code);
  const kept = withoutUnusedMembers([join(folder, 'main.js')], ['start', 'exports'], (code) => code);
  expect([...kept.keys()].map((file) => basename(file))).toEqual(['main.js', 'near.js']);
  const module = { exports: {} };
  new Function('module', 'require', kept.get(join(folder, 'main.js')))(module, () => 1);
  expect(Object.keys(module.exports)).toEqual(['start', 'next', 'byText']);
  expect(module.exports.start()).toBe('1★');
});
