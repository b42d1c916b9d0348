/** Works out what a returned sheet changes, against the files as they are now. */
import { lookUp, type Story } from '../../engine/story.ts';
import { SOURCE_LOCALE } from '../messages/catalogue.ts';
import type { CellText } from './cells.ts';
import { type Delivered, Deliveries } from './deliveries.ts';
import { Edits } from './edits.ts';
import type { Folders } from './project.ts';
import type { ReturnedRow } from './returned-sheet.ts';
import { CHECK } from './sheet.ts';
import { finderOf, type Text } from './texts.ts';
import { fingerprint, type Translation } from './translations.ts';
import { wordingFault } from './wording-check.ts';

export interface Merge {
  edits: Edits;
  reworded: number;
  translated: number;
  /** Each names a row that replaces what an earlier version of the sheet said. */
  replaced: string[];
  /** Each names its row. With any, nothing is to be written. */
  faults: string[];
}

class RowFault extends Error {}

/** A row's English and its translation. */
function deliveredIn({ id, check, source, translation }: ReturnedRow, locale?: string): [Delivered, Delivered] {
  const [, ofSource, ofTranslation] = CHECK.exec(check.toLowerCase()) ?? [];
  const wordingOf = (cell?: CellText): string => cell?.emphasized ?? cell?.text ?? '';
  return [
    { key: `${SOURCE_LOCALE} ${id}`, exported: ofSource, wording: wordingOf(source) },
    { key: `${locale} ${id}`, exported: ofTranslation, wording: wordingOf(translation) },
  ];
}

function checkCell(cell: CellText, { exported }: Delivered, what: string, takesEmphasis: boolean): void {
  const notText = cell.notText ?? (cell.isNumber && fingerprint(cell.text) !== exported && `the number ${cell.text}`);
  if (notText)
    throw new RowFault(`The ${what} is not text, but ${notText}. Format the cell as text, and type it again.`);
  if (cell.emphasized && !takesEmphasis)
    throw new RowFault(`The ${what} has words in italics, which this text cannot show. Take the italics off.`);
  if (cell.isAllItalic && takesEmphasis)
    throw new RowFault(`The ${what} is all in italics. Take them off, and write *asterisks* around what is stressed.`);
}

export function mergeSheet(
  story: Story,
  texts: Text[],
  rows: ReturnedRow[],
  folders: Folders,
  translation?: Translation,
): Merge {
  const find = finderOf(texts);
  const locale = translation?.locale;
  const merge: Merge = { edits: new Edits(), reworded: 0, translated: 0, replaced: [], faults: [] };
  const deliveries = new Deliveries(
    folders.story,
    rows.flatMap((row) => deliveredIn(row, locale)),
  );
  const seen = new Map<string, ReturnedRow>();

  /** The sheet's wording if it was edited there, and that is news to the files. */
  const edited = (row: ReturnedRow, delivered: Delivered, now: string, what: string): string | undefined => {
    const { wording, exported = fingerprint('') } = delivered;
    if (fingerprint(wording) === exported || wording === now) return undefined;
    if (fingerprint(now) !== exported) {
      if (!delivered.exported) throw new RowFault(`It has no "Check", and is already translated as “${now}”`);
      if (!deliveries.cameFromThisSheet(delivered, now))
        throw new RowFault(`The ${what} has been edited both here and in the files, where it now reads “${now}”`);
      merge.replaced.push(`${row.name} (${row.id}): This replaces “${now}”, from an earlier delivery.`);
    }
    if (!wording)
      throw new RowFault(`The ${what} has been emptied or struck out. A sheet can reword a text, but not remove it.`);
    deliveries.note(delivered);
    return wording;
  };

  const isRepeat = (row: ReturnedRow): boolean => {
    const earlier = seen.get(row.id);
    seen.set(row.id, row);
    const wordings = (it: ReturnedRow): string => JSON.stringify(deliveredIn(it).map(({ wording }) => wording));
    if (earlier && wordings(earlier) !== wordings(row))
      throw new RowFault(`${earlier.name} has the same id, and another wording.`);
    return earlier !== undefined;
  };

  const take = (row: ReturnedRow): void => {
    if (!row.id) throw new RowFault('Its id is missing.');
    if (isRepeat(row)) return;
    const text = find(row.id);
    if (!text) throw new RowFault('There is no text with this id.');
    const [english, translated] = deliveredIn(row, locale);
    // A translator may add a row with no more than an id and a translation.
    const isAdded = translation && !row.check && ['', text.text].includes(english.wording);
    if (!isAdded && !english.exported)
      throw new RowFault('Its "Check" is missing or changed. Copy it from the export.');
    if (!isAdded && !translated.exported !== !translation)
      throw new Error(`This sheet was exported ${translation ? 'without' : 'with'} --lang. Import it in the same way.`);
    const markup = lookUp(story.books, text.book ?? '')?.markup;
    const takesEmphasis = Boolean(markup) && text.kind === 'line';
    checkCell(row.source, english, 'English', takesEmphasis);
    if (row.translation) checkCell(row.translation, translated, 'translation', takesEmphasis);
    const agreed = (source: Text, wording: string, into?: string): string => {
      const fault = wordingFault(source, wording, { markup, locale: into });
      if (fault) throw new RowFault(fault);
      return wording;
    };

    const reworded = isAdded ? undefined : edited(row, english, text.text, 'English');
    if (reworded && text.kind === 'form')
      throw new RowFault('This word’s English is edited in its own row, under "words/".');
    if (reworded) merge.edits.reword(text, agreed(text, reworded));
    merge.reworded += Number(reworded !== undefined);
    const wording = translation && edited(row, translated, translation.entries.get(text.id)?.text ?? '', 'translation');
    if (!translation || !wording) return;
    // It was made from the English beside it, so it is stale at once if the files have moved on.
    const original = english.wording || text.text;
    merge.edits.translate(folders, translation, text, agreed({ ...text, text: original }, wording, locale), original);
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
  if (merge.reworded + merge.translated > 0) merge.edits.alsoWrite(deliveries.file, deliveries.text);
  return merge;
}
