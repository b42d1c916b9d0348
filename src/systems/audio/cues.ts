/** The recordings that the interface plays, whatever the books do. A build ships these, and those that a book names. */

// biome-ignore format: a word list reads better as a paragraph
export const CUES = [
  'page', 'choice', 'refuse', 'counter', 'evidence', 'write', 'crossOut', 'truth', 'proof', 'noProof', 'aside',
  'achievement', 'save', 'tick',
] as const;
export type Cue = (typeof CUES)[number];
