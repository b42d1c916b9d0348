import type { HistoryEntries } from '../systems/input/back-button.ts';

const depth = (): number => history.state?.depth ?? 0;

export const browserHistory: HistoryEntries = {
  depth,
  push: () => history.pushState({ depth: depth() + 1 }, ''),
  go: (entries) => history.go(entries),
  onMove: (listener) => addEventListener('popstate', listener),
};
