// A sandboxed preload must be CommonJS, and can require no file of ours.
const { contextBridge, ipcRenderer } = require('electron');

contextBridge.exposeInMainWorld('starwoodDesktop', {
  restart: () => ipcRenderer.send('restart'),
  quit: () => ipcRenderer.send('quit'),
});
