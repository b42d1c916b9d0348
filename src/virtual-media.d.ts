declare module 'virtual:pictures' {
  /** The painters of the settings that the books use. */
  export const painters: Record<string, () => Promise<{ default: import('./art/types.ts').Setting }>>;
  export const pictures: import('./art/own/pictures.ts').OwnPictures;
}

declare module 'virtual:things' {
  /** The painters of evidence and items, a download for each case or book. */
  const groups: { ids: string[]; load(): Promise<{ things: Record<string, import('./art/thing.ts').Thing> }> }[];
  export default groups;
}

declare module 'virtual:recordings' {
  /** The address of each, by a name such as "music/theme.ogg". */
  const addresses: Record<string, string>;
  export default addresses;
}
