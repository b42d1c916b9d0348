/** Sound is most of a build, and the game plays without it. So it is stored apart from the rest, and later. */
export function isSound(url: string): boolean {
  return /\.(ogg|mp3)$/.test(url);
}
