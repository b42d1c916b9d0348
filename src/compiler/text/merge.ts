/** Works out what a returned sheet changes, against the files as they are now. */
import type { Story } from '../../engine/story.ts';
import { disagreement } from './agreement.ts';
import { Edits } from './edits.ts';
import type { Folders } from './project.ts';
import type { ReturnedRow } from './returned-sheet.ts';
import { CHECK } from './sheet.ts';
import { finderOf, type Text } from './texts.ts';
import { fingerprint, type Translation } from './translations.ts';

export interface Merge {
  edits: Edits;
  reworded: number;
  translated: number;
  /** Each names its row. With any, nothing is to be written. */
  faults: string[];
}

class RowFault extends Error {}

/** The sheet's wording if it was edited there, and that is news to the files. */
function edited(inSheet: string, exported: string | undefined, now: string, what: string): string | undefined {
  if (fingerprint(inSheet) === exported || inSheet === now) return undefined;
  if (fingerprint(now) !== exported)
    throw new RowFault(`The ${what} has been edited both here and in the files, where it now reads “${now}”`);
  if (!inSheet) throw new RowFault(`The ${what} has been emptied. A sheet can reword a text, but not remove it.`);
  return inSheet;
}

export function mergeSheet(
  story: Story,
  texts: Text[],
  rows: ReturnedRow[],
  folders: Folders,
  translation?: Translation,
): Merge {
  const find = finderOf(texts);
  const merge: Merge = { edits: new Edits(), reworded: 0, translated: 0, faults: [] };
  const seen = new Map<string, ReturnedRow>();

  const take = (row: ReturnedRow): void => {
    const earlier = seen.get(row.id);
    seen.set(row.id, row);
    if (earlier && earlier.source === row.source && earlier.translation === row.translation) return;
    if (earlier) throw new RowFault(`${earlier.name} has the same id, and another wording.`);
    if (row.notText)
      throw new RowFault(`Its "${row.notText}" is not text. Format the cell as text, and type it again.`);
    const [, ofSource, ofTranslation] = CHECK.exec(row.check.toLowerCase()) ?? [];
    const text = find(row.id);
    if (!text) throw new RowFault(row.id ? 'There is no text with this id.' : 'Its id is missing.');
    if (!ofSource) throw new RowFault('Its "Check" is missing or changed. Copy it from the export.');
    const hasTranslation = ofTranslation !== undefined;
    if (hasTranslation !== (translation !== undefined))
      throw new Error(
        `This sheet was exported ${hasTranslation ? 'with' : 'without'} --lang. Import it in the same way.`,
      );
    const agreed = (source: Text, wording: string, isTranslation: boolean): string => {
      const fault = disagreement(source, wording, { markup: story.books[text.book ?? '']?.markup, isTranslation });
      if (fault) throw new RowFault(fault);
      return wording;
    };

    const source = edited(row.source, ofSource, text.text, 'English');
    if (source && text.kind === 'form')
      throw new RowFault('This word’s English is edited in its own row, under "words/".');
    if (source) merge.edits.reword(text, agreed(text, source, false));
    merge.reworded += Number(source !== undefined);
    const now = translation?.entries.get(text.id)?.text ?? '';
    const wording = translation && edited(row.translation ?? '', ofTranslation, now, 'translation');
    if (!translation || !wording) return;
    // It was made from the English beside it, so it is stale at once if the files have moved on.
    merge.edits.translate(folders, translation, text, agreed({ ...text, text: row.source }, wording, true), row.source);
    merge.translated++;
  };

  for (const row of rows) {
    try {
      take(row);
    } catch (error) {
      if (!(error instanceof RowFault)) throw error;
      merge.faults.push(`${row.name} (${row.id}): ${error.message}`);
    }
  }
  return merge;
}
