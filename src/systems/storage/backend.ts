import localforage from 'localforage';

/** Where records are kept. Any of these promises may reject, or never settle. */
export interface Backend {
  keys(): Promise<string[]>;
  get(key: string): Promise<unknown>;
  set(key: string, value: unknown): Promise<unknown>;
  remove(key: string): Promise<void>;
  /** Runs the work while no other tab runs any under this name. */
  exclusive<Result>(name: string, work: () => Promise<Result>): Promise<Result>;
  tellOtherTabs(key: string): void;
  onOtherTab(listener: (key: string) => void): void;
}

/** All games on itch.io share one origin, so the name must be ours alone. Changing it strands every save. */
export const DATABASE = 'starwood-academy-octavio-chronicles';

export function browserBackend(): Backend {
  const store = localforage.createInstance({ name: DATABASE, storeName: 'records', driver: localforage.INDEXEDDB });
  const channel = new BroadcastChannel(DATABASE);
  return {
    keys: () => store.keys(),
    get: (key) => store.getItem(key),
    set: (key, value) => store.setItem(key, value),
    remove: (key) => store.removeItem(key),
    // Web Locks exist only on https and localhost.
    exclusive: (name, work) => navigator.locks?.request(`${DATABASE}/${name}`, work) ?? work(),
    tellOtherTabs: (key) => channel.postMessage(key),
    onOtherTab: (listener) => channel.addEventListener('message', (event) => listener(String(event.data))),
  };
}
