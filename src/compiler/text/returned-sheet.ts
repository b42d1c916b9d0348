/** Finds the script's rows in a spreadsheet as it comes back: sorted, annotated, or with more above and beside them. */
import { readXlsx } from 'hucre/xlsx';
import { type CellText, cellAt, tidy, type Worksheet } from './cells.ts';
import { CHECK, HEADINGS } from './sheet.ts';

export const MAX_SHEET_BYTES = 20_000_000;
/** 100 columns by 100,000 rows. A row or column that was colored to the sheet's very edge would not fit in memory. */
const AREA_READ = 'A1:CV100000';

export interface ReturnedRow {
  /** Such as "Row 12". */
  name: string;
  id: string;
  source: CellText;
  translation?: CellText;
  check: string;
}

function rowsIn(sheet: Worksheet, locale: string | undefined, isOnly: boolean): ReturnedRow[] | null {
  const { rows } = sheet;
  const headingsOf = (row: unknown[]): string[] => row.map((cell) => tidy(cell).toLowerCase());
  const isHeader = (row: unknown[]): boolean =>
    [HEADINGS.id, HEADINGS.source].every((it) => headingsOf(row).includes(it.toLowerCase()));
  const top = rows.findIndex(isHeader);
  if (top < 0) return null;
  const headings = headingsOf(rows[top] ?? []);
  const columnOf = (heading: string): number => {
    const [first, second] = headings.flatMap((it, index) => (it === heading.toLowerCase() ? [index] : []));
    if (second !== undefined)
      throw new Error(`Two columns are headed "${heading}". Rename the one that is not the script's.`);
    if (first === undefined)
      throw new Error(`The sheet has no column headed "${heading}". Put it back from the export.`);
    return first;
  };
  const [idColumn, sourceColumn, checkColumn] = [
    columnOf(HEADINGS.id),
    columnOf(HEADINGS.source),
    columnOf(HEADINGS.check),
  ];
  const translationColumn = locale ? columnOf(locale) : undefined;
  return rows.flatMap((row, index) => {
    const at = (column: number): CellText => {
      const cell = cellAt(sheet, index, column);
      // Italics over a whole row or column are its style, and no emphasis.
      const isStyle =
        cell.isAllItalic && [cellAt(sheet, index, idColumn), cellAt(sheet, top, column)].some((it) => it.isAllItalic);
      return isStyle ? { text: cell.text } : cell;
    };
    const [id, check, source] = [tidy(row[idColumn]), tidy(row[checkColumn]), at(sourceColumn)];
    const translation = translationColumn === undefined ? undefined : at(translationColumn);
    const isTranslated = translation?.text || translation?.notText;
    // A title or a remark is no part of the script. A sort that took in the headings leaves its rows above them.
    const isScript =
      index < top
        ? CHECK.test(check)
        : check || (id && source.text) || (isTranslated && (source.text || id.includes('/')));
    if (!isScript || isHeader(row)) return [];
    return { name: `${isOnly ? 'Row' : `"${sheet.name}", row`} ${index + 1}`, id, source, translation, check };
  });
}

export async function readSheet(bytes: Uint8Array, locale?: string): Promise<ReturnedRow[]> {
  const { sheets } = await readXlsx(bytes, { range: AREA_READ, readStyles: true }).catch((cause) => {
    throw new Error('This cannot be read as an .xlsx file. Save it as an Excel workbook, with no password.', { cause });
  });
  const found = sheets.map((sheet) => rowsIn(sheet, locale, sheets.length === 1)).filter((rows) => rows !== null);
  if (found.length === 0)
    throw new Error(`No sheet has a row of headings with "${HEADINGS.id}" and "${HEADINGS.source}".`);
  return found.flat();
}
