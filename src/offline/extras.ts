/** Sound and the emblem's shapes are most of a build, and the game plays without them. They are stored apart, and later. */

export function isSound(url: string): boolean {
  return /\.(ogg|mp3)$/.test(url);
}

export function isEmblemFile(url: string): boolean {
  return /(^|\/)emblems\/[^/]+\.json$/.test(url);
}

/** The licences are long and not needed for play, so they are kept only once they have been opened. */
export function isExtra(url: string): boolean {
  return isSound(url) || isEmblemFile(url) || /(^|\/)licences\.txt$/.test(url);
}
