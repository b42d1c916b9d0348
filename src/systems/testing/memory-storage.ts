/** One browser's storage. Each `connect()` is the backend of another tab. */
export function memoryStorage(records = {}) {
  const tabs = [];
  const held = [];
  const locks = new Map();
  const storage = {
    records: new Map(Object.entries(records)),
    /** Given the operation and key, says whether it fails. */
    fails: () => false,
    /** Nothing answers until `wake()`. */
    silent: false,
    /** Tabs hear nothing from each other. */
    deaf: false,
    askedToPersist: 0,
    wake() {
      storage.silent = false;
      for (const resume of held.splice(0)) resume();
    },
    connect,
  };

  async function perform(operation, key, work) {
    await (storage.silent && new Promise((resume) => held.push(resume)));
    if (storage.fails(operation, key)) throw new Error(`Storage refused to ${operation}`);
    return work();
  }

  function connect() {
    const own = [];
    tabs.push(own);
    return {
      keys: () => perform('keys', '', () => [...storage.records.keys()]),
      get: (key) => perform('get', key, () => structuredClone(storage.records.get(key) ?? null)),
      set: (key, value) => perform('set', key, () => storage.records.set(key, structuredClone(value))),
      remove: (key) => perform('remove', key, () => void storage.records.delete(key)),
      clear: () => perform('clear', '', () => storage.records.clear()),
      exclusive(name, work) {
        const turn = (locks.get(name) ?? Promise.resolve()).then(work, work);
        locks.set(name, turn);
        return turn;
      },
      tellOtherTabs(key) {
        if (storage.deaf) return;
        for (const listener of tabs.filter((tab) => tab !== own).flat()) queueMicrotask(() => listener(key));
      },
      onOtherTab: (listener) => own.push(listener),
      askToPersist: () => storage.askedToPersist++,
    };
  }
  return storage;
}
