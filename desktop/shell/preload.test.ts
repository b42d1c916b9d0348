import { runInNewContext } from 'node:vm';
import { expect, test } from 'vitest';
import { ownFiles } from '../../tools/release/testing/folder.ts';

test('the page is given restart and quit, which pass nothing on and hand nothing back', () => {
  const [source] = Object.values(ownFiles('desktop/shell/preload.cjs'));
  const page = {};
  const sent = [];
  const electron = {
    contextBridge: { exposeInMainWorld: (name, api) => Object.assign(page, { [name]: api }) },
    ipcRenderer: { send: (...message) => void sent.push(message) },
  };
  runInNewContext(source, { require: (name) => ({ electron })[name] });
  expect(page).toEqual({ starwoodDesktop: { restart: expect.any(Function), quit: expect.any(Function) } });
  page.starwoodDesktop.restart('a click event');
  page.starwoodDesktop.quit('a click event');
  expect(sent).toEqual([['restart'], ['quit']]);
});
