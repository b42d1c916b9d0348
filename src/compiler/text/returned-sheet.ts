/** Finds the script's rows in a spreadsheet as it comes back: sorted, annotated, or with more above and beside them. */
import { readXlsx } from 'hucre/xlsx';
import { CHECK, HEADINGS } from './sheet.ts';

export const MAX_SHEET_BYTES = 20_000_000;

export interface ReturnedRow {
  /** Such as "Row 12". */
  name: string;
  id: string;
  source: string;
  translation?: string;
  check: string;
  /** The heading of a column in which it holds a formula, a date or the like. */
  notText?: string;
}

type Sheet = Awaited<ReturnType<typeof readXlsx>>['sheets'][number];

function tidy(value: unknown): string {
  return String(value ?? '')
    .replace(/\r\n?/g, '\n')
    .replace(/^[\s\u200b]+|[\s\u200b]+$/g, '')
    .normalize();
}

function rowsIn(
  { name: sheet, rows, cells }: Sheet,
  locale: string | undefined,
  isOnly: boolean,
): ReturnedRow[] | null {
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
  const [id, source, check] = [columnOf(HEADINGS.id), columnOf(HEADINGS.source), columnOf(HEADINGS.check)];
  const translation = locale ? columnOf(locale) : undefined;
  return rows.flatMap((row, index) => {
    const at = (column: number): string => tidy(row[column]);
    // A title or a remark is no part of the script. A sort that took in the headings leaves its rows above them.
    const isScript = index < top ? CHECK.test(at(check)) : at(check) || (at(id) && at(source));
    if (!isScript || isHeader(row)) return [];
    const notText = [source, translation ?? source].find((column) => {
      const value = row[column];
      return cells?.get(`${index},${column}`)?.formula || value instanceof Date || typeof value === 'boolean';
    });
    return {
      name: `${isOnly ? 'Row' : `"${sheet}", row`} ${index + 1}`,
      id: at(id),
      source: at(source),
      translation: translation === undefined ? undefined : at(translation),
      check: at(check),
      notText: notText === undefined ? undefined : tidy(rows[top]?.[notText]),
    };
  });
}

export async function readSheet(bytes: Uint8Array, locale?: string): Promise<ReturnedRow[]> {
  const { sheets } = await readXlsx(bytes).catch((cause) => {
    throw new Error('This cannot be read as an .xlsx file. Save it as an Excel workbook, with no password.', { cause });
  });
  const found = sheets.map((sheet) => rowsIn(sheet, locale, sheets.length === 1)).filter((rows) => rows !== null);
  if (found.length === 0)
    throw new Error(`No sheet has a row of headings with "${HEADINGS.id}" and "${HEADINGS.source}".`);
  return found.flat();
}
