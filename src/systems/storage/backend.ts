/** Where records are kept. Any of these promises may reject, or never settle. */
export interface StorageBackend {
  keys(): Promise<string[]>;
  get(key: string): Promise<unknown>;
  set(key: string, value: unknown): Promise<unknown>;
  remove(key: string): Promise<void>;
  /** Removes every record, or none. */
  clear(): Promise<void>;
  /** Runs the work while no other tab runs any under this name. */
  exclusive<Result>(name: string, work: () => Promise<Result>): Promise<Result>;
  tellOtherTabs(key: string): void;
  onOtherTab(listener: (key: string) => void): void;
  /** Asks the browser not to clear the records when it is short of room. Firefox puts the question to the player. */
  askToPersist(): void;
}
