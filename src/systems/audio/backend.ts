/** A decoded file. A sound plays once; the other kinds loop. */
export interface Clip {
  readonly durationMs: number;
  play(): void;
  setVolume(volume: number): void;
}

export type ClipKind = 'music' | 'ambience' | 'sounds';

/** Stops and frees a clip, or gives up its download. */
export type Release = () => void;

export interface AudioBackend {
  readonly soundIds: readonly string[];
  /** Calls `loaded` later, at most once and never after the release; with null if the file is missing or broken. */
  load(kind: ClipKind, id: string, loaded: (clip: Clip | null) => void): Release;
  /** False while the player has muted the game, or turned everything down to nothing. */
  setAudible(audible: boolean): void;
  setAwake(awake: boolean): void;
}
