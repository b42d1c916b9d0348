interface Window {
  /** Set by the preload script of the desktop app, under the game's `shortId`. */
  [bridge: `${string}Desktop`]: { restart(): void; quit(): void } | undefined;
}
