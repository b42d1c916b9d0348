/** The file that an id names: `pencilNote` is `pencil-note.ts`. */
export function fileNameOf(id: string): string {
  return `${id.replace(/[A-Z]/g, (capital) => `-${capital.toLowerCase()}`)}.ts`;
}
