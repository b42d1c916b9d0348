interface Window {
  /** Set by the preload script of the desktop app. */
  starwoodDesktop?: { restart(): void; quit(): void };
}
