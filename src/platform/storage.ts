import localforage from 'localforage';
import { GAME } from '#game/identity';
import type { StorageBackend } from '../systems/storage/backend.ts';

export const DATABASE = GAME.storage;

/** Firefox throws here when storage is blocked, and then there is nothing to tell other tabs. */
function openChannel(): BroadcastChannel | undefined {
  try {
    return new BroadcastChannel(DATABASE);
  } catch {
    return undefined;
  }
}

export function browserBackend(): StorageBackend {
  const store = localforage.createInstance({ name: DATABASE, storeName: 'records', driver: localforage.INDEXEDDB });
  const channel = openChannel();
  return {
    keys: () => store.keys(),
    get: (key) => store.getItem(key),
    set: (key, value) => store.setItem(key, value),
    remove: (key) => store.removeItem(key),
    // This empties the game's own object store, and no other.
    clear: () => store.clear(),
    // Web Locks exist only on https and localhost.
    exclusive: (name, work) => navigator.locks?.request(`${DATABASE}/${name}`, work) ?? work(),
    tellOtherTabs: (key) => channel?.postMessage(key),
    onOtherTab: (listener) => channel?.addEventListener('message', (event) => listener(String(event.data))),
    askToPersist: () => void navigator.storage?.persist?.().catch(() => false),
  };
}
